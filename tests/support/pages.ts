// A browser and a copy of the built site for one test file. An uncaught error in any page fails its test.
import { readFileSync } from 'node:fs';
import type { BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, expect } from 'vitest';
import { findChromium, launchChromium, serveFolder, slowDisplay } from './browser.ts';
import { programs } from './install.ts';
import { needs } from './skip.ts';

export const phone = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** Pages have a quarter of the pixels to draw, unless the tests look at them. */
export async function usePages({ looksAtPixels = false } = {}) {
  const browser = findChromium() ? await launchChromium() : undefined;
  const routes = new Map<string, { body?: string | Buffer; headers?: object; status?: number; hangs?: boolean }>();
  const site = await serveFolder('dist', '/some/folder/', (request, response) => {
    if (routes.get(request.url)?.hangs) return true;
    const route = routes.get(request.url) ?? routes.get(request.url.replace(/.*\./, '*.'));
    return (
      !!route &&
      !!response
        .writeHead(route.status ?? 200, { ...(route.headers ?? { 'content-type': 'text/html; charset=utf-8' }) })
        .end(route.body)
    );
  });
  const contexts: BrowserContext[] = [];
  const errors: Error[] = [];
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    routes.clear();
    site.requests.length = 0;
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    site.close();
  });

  const visit = async (url: string, { init, ...options }: BrowserContextOptions & { init?: string } = {}) => {
    if (!browser) needs(programs.chromium);
    const context = await browser.newContext({
      viewport: { width: 1200, height: 700 },
      deviceScaleFactor: looksAtPixels ? 1 : 0.5,
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    contexts.push(context);
    context.on('weberror', (error) => errors.push(error.error()));
    context.setDefaultTimeout(20_000);
    await context.addInitScript(
      `window.game = (index = 0) => document.querySelectorAll('coyote-playground')[index];
      window.realFrame = requestAnimationFrame.bind(window);
      ${slowDisplay}
      ${init ?? ''}`,
    );
    const page = await context.newPage();
    await page.goto(url);
    return page;
  };
  return {
    site,
    routes,
    visit,
    /** The full playground, ready to play. Its panel shows every parameter, unless `basics` leaves it as it opens. */
    async playground(fragment = '', { basics, ...options }: Parameters<typeof visit>[1] & { basics?: boolean } = {}) {
      const page = await visit(fragment.startsWith('http') ? fragment : site.url + fragment, options);
      await page.evaluate('game().ready');
      if (!basics) await showAll(page);
      return page;
    },
    /** Somebody's page that has the script. */
    host(body: string, options?: Parameters<typeof visit>[1], headers?: object) {
      const head = `<!doctype html><html lang="en"><title>Host</title><meta name="viewport" content="width=device-width"><script type="module" src="${site.url}element.js"></script>`;
      routes.set('/host', {
        body: `${head}<main>${body}</main>`,
        headers: { 'content-type': 'text/html; charset=utf-8', ...headers },
      });
      return visit(`${site.origin}/host`, options);
    },
  };
}

/** It leaves the focus where it is, and works while the panel is put away. */
export const showAll = (page: Page) =>
  page
    .locator('.finder button', { hasText: 'All' })
    .evaluateAll((tabs: HTMLElement[]) => tabs.forEach((tab) => tab.click()));

export const stateOf = (page: Page, index = 0) => page.evaluate<any>(`game(${index}).state`);
export const paramsOf = (page: Page, index = 0) => page.evaluate<any>(`game(${index}).params`);
/** Only for a condition that lasts: a busy machine would miss a passing one. */
export const until = (page: Page, condition: string) => page.waitForFunction(condition, undefined, { polling: 10 });

/** In a page with `manualFrames`, plays a tick at a time and stops on the first where the condition holds. */
export const playUntil = (page: Page, condition: string) =>
  page.evaluate(`(async () => {
    for (let frame = 0; !(${condition}); frame++) {
      if (frame === 900) throw new Error(${JSON.stringify(`Never happened: ${condition}`)});
      advanceFrames(1, 60);
      await new Promise(setTimeout);
    }
  })()`);

/** Waits for the display's next frames, by when observers of size and visibility have run. */
export const nextFrames = (page: Page, count = 3) =>
  page.evaluate(`(async () => { for (let left = ${count}; left > 0; left--) await new Promise(realFrame); })()`);
export const press = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true }).click();
/** On a phone, it is in Share. */
export async function openEmbedding(page: Page) {
  if (await page.getByRole('button', { name: 'Embed', exact: true }).isVisible()) return press(page, 'Embed');
  await press(page, 'Share');
  await press(page, 'Embed in a page');
}
export const slider = (page: Page, key: string) => page.locator(`input[type=range][name=${key}]`);
export const clipboard = (page: Page) => page.evaluate<string>('navigator.clipboard.readText()');

export async function middleOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The canvas's pixels of a colour: how many, and their middle as a share of its size. The default is the character's fur. */
export const pixelsOf = (page: Page, index = 0, colour = [0xf2, 0x80, 0x3a]) =>
  page.evaluate<{ count: number; x: number; y: number }>(`{
    const canvas = game(${index}).shadowRoot.querySelector('canvas');
    const { width, height } = canvas ?? { width: 1, height: 1 };
    const copy = new OffscreenCanvas(width, height).getContext('2d');
    if (canvas) copy.drawImage(canvas, 0, 0);
    const { data } = copy.getImageData(0, 0, width, height);
    let count = 0, x = 0, y = 0;
    for (let at = 0; at < width * height; at++) {
      if (![${colour}].every((value, channel) => Math.abs(data[4 * at + channel] - value) < 6)) continue;
      count++;
      x += at % width + 0.5;
      y += Math.floor(at / width) + 0.5;
    }
    ({ count, x: x / count / width, y: y / count / height });
  }`);

export async function accessibilityViolations(page: Page) {
  if (await page.evaluate('!window.axe')) await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  // Every rule still runs on every element. `resultTypes` spares it working out a selector for each that passes.
  return page.evaluate(
    'axe.run({ resultTypes: ["violations"] }).then(({ violations }) => violations.map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html, failureSummary }) => html.slice(0, 150) + failureSummary)]))',
  );
}

/** In a page with `manualFrames`, plays this many ticks. */
export const play = (page: Page, ticks: number) => page.evaluate(`advanceFrames(${ticks}, 60)`);

/** In a page with `manualFrames`, holds a key for this many ticks. */
export async function hold(page: Page, key: string, ticks: number) {
  await page.keyboard.down(key);
  await play(page, ticks);
  await page.keyboard.up(key);
  await play(page, 1);
}

export async function typeInto(page: Page, label: string, text: string) {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

export const linkOf = (page: Page, index = 0) => page.evaluate<string>(`game(${index}).link`);
export const noticesOf = (page: Page) => page.locator('.notice p').allTextContents();

/** The library's documents as storage has them, oldest first. */
export async function documentsIn(page: Page) {
  const items = await page.evaluate<[string, string][]>('Object.entries(localStorage).sort()');
  return items.filter(([key]) => key.startsWith('coyote.document.')).map(([, value]) => JSON.parse(value));
}
