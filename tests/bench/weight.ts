import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { loadCoyote } from '../../build/package/index.js';
import { launchChromium, serveFolder } from '../support/browser.ts';
import { figure } from './report.ts';

/** Adds up what a browser really fetches at each stage. */
export async function weight() {
  const coyote = await loadCoyote();
  const html =
    '<!doctype html><link rel="icon" href="data:,"><div style="height: 5000px"></div><coyote-playground></coyote-playground>';
  const server = await serveFolder(
    '.',
    '/',
    (request, response) => request.url === '/' && !!response.setHeader('content-type', 'text/html').end(html),
  );
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(server.url);
  const kilobytes = () =>
    server.requests
      .filter((path) => path !== '/')
      .reduce((sum, path) => sum + gzipSync(readFileSync(join('.', path)), { level: 9 }).length, 0) / 1000;

  await page.evaluate("import('/dist/element.js')");
  await page.waitForTimeout(500);
  figure('Before an element nears the viewport', kilobytes(), 'kB', { atMost: 15 });
  await page.locator('coyote-playground').scrollIntoViewIfNeeded();
  await page.locator('canvas').waitFor();
  figure('A playable embed, in all', kilobytes(), 'kB', { atMost: 195 });
  const english = kilobytes();
  await page.evaluate("document.documentElement.lang = 'zh-CN'");
  await page.getByText('点击').first().waitFor({ state: 'attached' });
  figure('Chinese adds', kilobytes() - english, 'kB', { atMost: 20 });
  const plain = kilobytes();
  await page.evaluate(`{
    const game = document.querySelector('coyote-playground');
    Object.assign(game, { look: 'blueprint', overlays: 'arcs buttons', scrubber: true, config: '${await coyote.encodeLink({ b: {} })}' });
    game.sprite = 'data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8"/>';
  }`);
  for (const part of ['.sprite.ghost', '.arc.ghost', '.pressed', '.scrubber', '.tags'])
    await page.locator(part).waitFor({ state: 'attached' });
  figure('A look, a sprite, arcs, labels, buttons and a scrubber add', kilobytes() - plain, 'kB');
  server.requests.length = 0;
  await page.evaluate(
    "import('/build/package/index.js').then((api) => api.loadCoyote()).then((coyote) => coyote.createWorld({ level: 'flat' }).step({}))",
  );
  figure('The headless module with its JavaScript', kilobytes(), 'kB', { atMost: 90 });

  // The fastest preset on hills, so that the whole picture scrolls on every frame.
  const inputs = Array.from({ length: 300 }, (_, tick) => ({
    x: 1,
    jumpDown: tick % 90 === 60,
    jumpUp: tick % 90 === 80,
  }));
  await page.goto(`${server.url}dist/${await coyote.encodeLink({ preset: 'sonic', level: 'hills', inputs })}`);
  await page.getByRole('button', { name: 'Picture' }).click();
  const [gif] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('button', { name: 'Save GIF' }).click(),
  ]);
  figure('A GIF of five seconds', statSync(await gif.path()).size / 1000, 'kB', { atMost: 2000 });
  await browser.close();
  server.close();
}
