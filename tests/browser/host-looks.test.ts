// An embed in pages that are dark in their own ways, and in a sandbox.
import { expect, test } from 'vitest';
import { serveFolder, withoutWebgl } from '../support/browser.ts';
import { nextFrames, pixelsOf, usePages } from '../support/pages.ts';

const { host, routes, site } = await usePages();
const options = { init: withoutWebgl };
const tag = (attributes = '') => `<coyote-playground level="flat" controls="none" ${attributes}></coyote-playground>`;
const frame = (url: string, attributes = '') =>
  `<iframe src="${url}embed.html?level=flat&controls=none" width="600" height="300" ${attributes}></iframe>`;
const night = 'main { color: #eee }';

const switches = {
  "a wrapper's class": "wrapper.className = 'night'",
  'a swapped style sheet': "theme.href = '/night.css'",
  'a new style element': `document.head.append(Object.assign(document.createElement('style'), { textContent: '${night}' }))`,
};
const tagSwitches = {
  'an adopted style sheet': `{ const sheet = new CSSStyleSheet(); sheet.replaceSync('${night}'); document.adoptedStyleSheets = [sheet]; }`,
  'a checkbox': 'dark.checked = true',
  'a move': 'shade.append(game())',
};
test.each([
  ...Object.entries({ ...switches, ...tagSwitches }).map(([name, script]) => ['A tag', name, script]),
  ...Object.entries(switches).map(([name, script]) => ['An iframe', name, script]),
])('%s follows a theme that is switched by %s', async (form, _, script) => {
  const headers = { 'content-type': 'text/css' };
  routes.set('/day.css', { body: '', headers }).set('/night.css', { body: night, headers });
  const page = await host(
    `<link id="theme" rel="stylesheet" href="/day.css"><style>.night, :checked ~ div { color: #eee }</style>
    <input id="dark" type="checkbox"><div id="wrapper">${form === 'A tag' ? tag() : frame(site.url)}</div><div id="shade" class="night"></div>`,
    options,
  );
  const place = form === 'A tag' ? page : page.frameLocator('iframe');
  await place.locator('.app.light canvas').waitFor();
  await nextFrames(page);
  await page.evaluate(script);
  await place.locator('.app.dark').waitFor();
});

test.each([
  ['a dark gradient', 'linear-gradient(#102040, #304060)', [0x10, 0x20, 0x40]],
  ['a picture', 'url(/stars.png)', [0x12, 0x12, 0x12]],
  ['a veil', '#000a', [0x12, 0x12, 0x12]],
])('the plain look is dark on %s over a white page', async (_, background, paper) => {
  const page = await host(
    `<style>body { background: white }</style><div style="color: #eee; background: ${background}">${tag('look="plain"')}</div>`,
    options,
  );
  await expect.poll(async () => (await pixelsOf(page, 0, paper)).count).toBeGreaterThan(50_000);
  expect(await page.locator('.app').evaluate((app) => getComputedStyle(app).backgroundColor)).toBe(
    `rgb(${paper.join(', ')})`,
  );
});

test('a sandboxed iframe plays where the host sends the CORS header, and else says that it must', async () => {
  const open = await serveFolder('dist', '/', (_, response) => !response.setHeader('access-control-allow-origin', '*'));
  const sandbox = 'sandbox="allow-scripts"';
  const page = await host(frame(open.url, sandbox) + frame(site.url, sandbox), options);
  const [served, refused] = [0, 1].map((index) => page.frameLocator('iframe').nth(index));
  await served.locator('.screen canvas').waitFor();
  await served.locator('.screen').click();
  await page.keyboard.down('d');
  await served.locator('.app.started').waitFor();
  expect(await served.getByText('has not started').count()).toBe(0);
  const message = refused.getByText(/sandbox.*Access-Control-Allow-Origin/s);
  await expect.poll(() => message.evaluate((text) => getComputedStyle(text).opacity)).toBe('1');
  open.close();
});
