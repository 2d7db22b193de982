import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { manualFrames, serveFolder, withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import {
  accessibilityViolations,
  middleOf,
  nextFrames,
  paramsOf,
  phone,
  pixelsOf,
  playUntil,
  press,
  slider,
  stateOf,
  until,
  usePages,
} from '../support/pages.ts';

const { host, playground, visit, site, routes } = await usePages({ looksAtPixels: true });
const tag = (attributes = 'level="flat" controls="moveClamp"', content = '') =>
  `<coyote-playground ${attributes}>${content}</coyote-playground>`;
const tall = '<div style="height: 3000px"></div>';
const draws = (page, index = 0) => expect.poll(async () => (await pixelsOf(page, index)).count).toBeGreaterThan(30);
const countFrames =
  'window.frames_ = 0; { const request = requestAnimationFrame; window.requestAnimationFrame = (callback) => (frames_++, request(callback)); }';
async function framesInAWhile(page) {
  const before = await page.evaluate('frames_');
  await nextFrames(page, 20);
  return (await page.evaluate('frames_')) - before;
}
const sleeps = (page) => expect.poll(() => framesInAWhile(page)).toBe(0);

test("the page's field gets every key, Tab goes through, and the host hears none of the game's", async () => {
  const page = await host(
    `<input id="first">${tag('level="flat"')}<script>window.heard = []; document.addEventListener('keydown', (event) => heard.push(event.key))</script>`,
  );
  await page.evaluate('game().ready');
  await page.locator('#first').pressSequentially('wasd x');
  for (const key of ['ArrowLeft', 'ArrowRight', 'Backspace']) await page.keyboard.press(key);
  expect([await page.locator('#first').inputValue(), (await stateOf(page)).x]).toEqual(['wasd ', 5.5]);

  await page.keyboard.press('Tab');
  await page.evaluate('heard.length = 0');
  for (const key of ['d', '/', 'Space']) await page.keyboard.press(key, { delay: 60 });
  await until(page, 'game().state.x > 5.5');
  await page.getByLabel('Search parameters').pressSequentially('s/n');
  expect(await page.evaluate('heard')).toEqual([]);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Escape');
  expect(await page.evaluate('document.activeElement.tagName')).toBe('BODY');
  await page.evaluate('game().focus()');
  await page.keyboard.press('Shift+Tab');
  expect(await page.evaluate('document.activeElement.id')).toBe('first');
});

test('the wheel and a swipe scroll the page, and keys that play do not', async () => {
  const page = await host(tag() + tall, phone);
  await draws(page);
  const middle = await middleOf(page, '.screen');
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.wheel(0, 40);
  await until(page, 'scrollY === 40');
  const cdp = await page.context().newCDPSession(page);
  for (let step = 0; step <= 6; step++)
    await cdp.send('Input.dispatchTouchEvent', {
      type: step === 0 ? 'touchStart' : 'touchMove',
      touchPoints: [{ x: middle.x, y: middle.y - 10 * step }],
    });
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  await until(page, 'scrollY > 60');
  expect(await page.locator('.pad').isVisible()).toBe(false);

  await page.locator('.screen').tap();
  await page.locator('.pad').waitFor();
  const scrolled = await page.evaluate('scrollY');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Space');
  await until(page, 'game().state.time > 0.5');
  expect(await page.evaluate('scrollY')).toBe(scrolled);
});

test('three embeds are three worlds', async () => {
  const page = await host(
    tag('level="flat" height="200" controls="none"') +
      tag('level="slopes" preset="heavy" height="230" controls="none"') +
      tag('level="dash" preset="article" height="250" controls="none"'),
    { init: countFrames },
  );
  for (const index of [0, 1, 2]) await draws(page, index);
  await sleeps(page);
  const third = [await page.evaluate('game(2).hash()'), await pixelsOf(page, 2)];
  await page.locator('.screen').nth(1).click();
  await page.keyboard.down('d');
  await until(page, 'game(1).state.x > 6');
  expect((await stateOf(page, 0)).x).toBe(5.5);
  await page.evaluate("game(1).style.width = '500px'; game(0).remove()");
  await until(page, "game(0).shadowRoot.querySelector('canvas').width === 498");
  await draws(page, 0);
  expect([await page.evaluate('game(1).hash()'), await pixelsOf(page, 1)]).toEqual(third);
});

test('twenty load once, each draws when seen, and none uses frames when idle', async () => {
  const page = await host(tall + tag('level="platforms" controls="none" height="200"').repeat(20), {
    init: countFrames,
  });
  await nextFrames(page, 20);
  expect(site.requests.filter((path) => path.includes('/some/'))).toEqual(['/some/folder/element.js']);
  for (let index = 0; index < 20; index++) {
    await page.evaluate(`game(${index}).scrollIntoView()`);
    await draws(page, index);
  }
  expect(site.requests.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
  expect(await page.locator('canvas').count()).toBeLessThan(6);
  await sleeps(page);
  // All at once is more than there are WebGL contexts.
  await page.setViewportSize({ width: 500, height: 4100 });
  await page.evaluate('game(0).scrollIntoView()');
  for (let index = 0; index < 20; index++) await draws(page, index);
});

test('adding and removing one 200 times leaves nothing behind', async () => {
  const page = await host('', {
    init: `${countFrames} window.contexts = []; { const get = HTMLCanvasElement.prototype.getContext; HTMLCanvasElement.prototype.getContext = function (...args) { const context = get.apply(this, args); if (args[0] === 'webgl') contexts.push(new WeakRef(context)); return context; }; }`,
  });
  const cdp = await page.context().newCDPSession(page);
  const cycle = async (count) => {
    await page.evaluate(`(async () => {
      window.gone ??= [];
      for (let time = 0; time < ${count}; time++) {
        const element = Object.assign(document.createElement('coyote-playground'), { controls: 'moveClamp', height: '150' });
        document.body.append(element);
        const ready = element.ready;
        if (time % 10 !== 9) await ready;
        while (time % 10 === 0 && !element.shadowRoot.querySelector('canvas')) await new Promise((resolve) => setTimeout(resolve, 5));
        element.remove();
        gone.push(new WeakRef(element));
      }
    })()`);
    await nextFrames(page, 20);
    for (let time = 0; time < 3; time++) await cdp.send('HeapProfiler.collectGarbage');
    return { ...(await cdp.send('Memory.getDOMCounters')), ...(await cdp.send('Runtime.getHeapUsage')) };
  };
  const [before, after] = [await cycle(20), await cycle(200)];
  expect([after.jsEventListeners, after.nodes]).toEqual([before.jsEventListeners, before.nodes]);
  expect(after.usedSize - before.usedSize).toBeLessThan(1e6);
  expect(
    await page.evaluate(
      '[gone.filter((ref) => ref.deref()).length, contexts.length > 0, contexts.filter((ref) => ref.deref()?.isContextLost() === false).length]',
    ),
  ).toEqual([0, true, 0]);
  expect(await framesInAWhile(page)).toBe(0);
  await page.evaluate("document.body.append(document.createElement('coyote-playground'))");
  await draws(page);
});

test("it survives a move, a spell out of the page and a lost context, with the reader's settings", async () => {
  const page = await host(`${tag()}<div id="there"></div>`);
  await slider(page, 'moveClamp').fill('4');
  await page.evaluate('there.append(game())');
  await page.evaluate(
    '(async () => { const element = game(); element.remove(); await new Promise(setTimeout); there.append(element); await element.ready; })()',
  );
  expect((await paramsOf(page)).moveClamp).toBe(4);
  await draws(page);
  await page.evaluate(
    "window.old = game().shadowRoot.querySelector('canvas'); old.getContext('webgl').getExtension('WEBGL_lose_context').loseContext()",
  );
  await until(page, '!old.isConnected');
  await draws(page);
});

test('attributes change after loading, events follow, and a wrong one changes nothing', async () => {
  routes.set('/mine.txt', { body: '\uFEFF...P\r\n####\r\n' });
  const page = await host(
    `${tag()}<script>window.log = []; for (const type of ['ready', 'change', 'finish', 'error']) game().addEventListener(type, (event) => log.push(event.message ?? type))</script>`,
  );
  await slider(page, 'moveClamp').fill('4');
  await page.evaluate("game().src = '/mine.txt'; game().controls = 'dashes zoom'; game().height = '20em'");
  await until(page, 'game().state.x === 3.5');
  expect([
    await page.locator('.control').count(),
    await page.evaluate('game().offsetHeight'),
    (await paramsOf(page)).moveClamp,
  ]).toEqual([2, 320, 4]);
  expect(
    await coyote.decodeLink(await page.getByRole('link', { name: 'Open in the playground' }).getAttribute('href')),
  ).toMatchObject({ params: { moveClamp: 4 }, level: '...P\r\n####\r\n' });

  await page.evaluate("game().preset = 'nope'; game().controls = 'nope'; game().src = '/gone.txt'");
  await page.getByText(/gone.txt.*404/).waitFor();
  expect([(await stateOf(page)).x, (await paramsOf(page)).moveClamp]).toEqual([3.5, 4]);
  await page.evaluate("game().src = null; game().preset = 'heavy'; game().level = 'PG\\n##'; game().focus()");
  await until(page, 'game().state.x === 0.5 && game().params.moveClamp === 10');
  await page.keyboard.down('d');
  await until(page, "log.includes('finish')");
  expect(await page.evaluate('log')).toEqual([
    'ready',
    'change',
    ...[/preset "nope"/, /controls.*"nope"/, /404/].map((text) => expect.stringMatching(text)),
    'finish',
  ]);
});

test('an attribute that is wrong from the start is shown, and the rest plays', async () => {
  const page = await host(tag('level="flat" controls="jumpHieght"'));
  await page
    .getByRole('alert')
    .getByText(/jumpHieght/)
    .waitFor();
  await page.locator('coyote-playground').focus();
  await page.keyboard.down('d');
  await until(page, 'game().state.x > 7');
});

test.each([
  ['controls="gravity"', /The key of Gravity is minFallSpeed/],
  ['level="Coyote time"', /Unknown level "Coyote time".*coyote-time/],
  ['moveClamp="4"', /moveClamp is no attribute/],
  ['control="moveClamp"', /Did you mean controls/],
])("a writer's slip, %s, is told what to write", async (attribute, message) => {
  await (await host(tag(attribute))).getByRole('alert').getByText(message).waitFor();
});

test('a level can be indented inside the tag, and prose there is fallback', async () => {
  const page = await host(
    tag('', '\n      title: Mine\n        P\n      ##/\\#\n    ') +
      tag('', 'Please enable scripts... #1.') +
      tag('level="..P\n         ####"') +
      tag('', 'title：Mine, and all mine\n.P\n##'),
  );
  await page.evaluate('Promise.all([0, 1, 2, 3].map((index) => game(index).ready))');
  expect(await page.evaluate('[0, 1, 2, 3].map((index) => game(index).state.x)')).toEqual([2.5, 4.5, 2.5, 1.5]);
  const fallback = () =>
    page.evaluate(
      "[game(1).shadowRoot.querySelector('#fallback'), game(1).shadowRoot.querySelector('#frame')].map((part) => getComputedStyle(part).display)",
    );
  expect(await fallback()).toEqual(['none', 'block']);
  await page.emulateMedia({ media: 'print' });
  expect(await fallback()).toEqual(['block', 'none']);
});

test('a demonstration loops until the reader takes over', async () => {
  const replay = await coyote.encodeLink({ level: 'flat', inputs: Array(30).fill({ x: 1 }) });
  const page = await host(tag(`replay="${replay}"`), { init: manualFrames + countFrames });
  await page.evaluate('game().ready');
  await playUntil(page, 'game().state.tick === 30');
  await playUntil(page, 'game().state.tick < 30');
  expect(await page.getByRole('link', { name: 'Open in the playground' }).getAttribute('href')).toContain(replay);
  await page.locator('.screen').click();
  await page.getByText('Replay. Press a key to take over').waitFor();
  await page.keyboard.down('a');
  await playUntil(page, 'game().state.tick > 40 && game().state.x < 5');
  await page.keyboard.up('a');
  expect(
    await page.evaluate('{ advanceFrames(240, 60); const before = frames_; advanceFrames(60, 60); frames_ - before }'),
  ).toBe(0);
});

test('from another origin, under a strict policy and included twice, it leaves the host as it was', async () => {
  const other = await serveFolder(
    'dist',
    '/',
    (_, response) => !response.setHeader('access-control-allow-origin', '*'),
  );
  const policy = `default-src 'self' ${other.origin}; script-src 'self' 'wasm-unsafe-eval' ${other.origin}; style-src 'self'`;
  const body = `<!doctype html><html lang="en"><title>Host</title><script type="module" src="${other.url}element.js"></script><script type="module" src="${site.url}element.js?again"></script><main>${tag('overlays="all"')}<h1>After</h1></main>`;
  routes.set('/strict', { body, headers: { 'content-type': 'text/html', 'content-security-policy': policy } });
  const page = await visit(`${site.origin}/strict`, {
    init: "window.violations = []; addEventListener('securitypolicyviolation', (event) => violations.push(event.violatedDirective))",
  });
  const snapshot = () =>
    page.evaluate(
      "[location.href, document.title, document.documentElement.outerHTML, document.adoptedStyleSheets.length, localStorage.length, document.querySelector('h1').offsetTop]",
    );
  const before = await snapshot();
  await slider(page, 'moveClamp').fill('4');
  await draws(page);
  expect([await snapshot(), await page.evaluate('violations')]).toEqual([before, []]);
  expect(await accessibilityViolations(page)).toEqual([]);
  other.close();
});

test.each([{ 'content-type': 'application/octet-stream' }, {}])(
  'the module plays with one download, served with %o',
  async (headers) => {
    routes.set('*.wasm', {
      headers,
      body: readFileSync(
        `dist/coyote-assets/${readdirSync('dist/coyote-assets').find((name) => /^playground.*wasm$/.test(name))}`,
      ),
    });
    await draws(await host(tag()));
    expect(site.requests.filter((path) => path.endsWith('.wasm'))).toHaveLength(1);
  },
);

test('a 404 is named, and ready rejects', async () => {
  routes.set('*.wasm', { status: 404, body: '<h1>Not here</h1>' });
  const page = await host(tag());
  await expect(page.evaluate('game().ready')).rejects.toThrow(/playground-.*\.wasm.*404/);
  expect(await page.getByRole('alert').innerText()).toMatch(/\.wasm.*404/);
});

test("it draws without WebGL, follows the site's theme, and can be restyled", async () => {
  const page = await host(
    `<style>.night { color: #eee } coyote-playground { --coyote-accent: green } ::part(hint) { display: none }</style>${tag()}`,
    { init: withoutWebgl },
  );
  await draws(page);
  await page.evaluate("document.body.className = 'night'");
  await page.locator('.app.dark').waitFor();
  expect([
    await page.locator('.hint').isVisible(),
    await page.locator('.bar a').evaluate((link) => getComputedStyle(link).color),
  ]).toEqual([false, 'rgb(0, 128, 0)']);
});

test("the Embed dialog's snippets work, and a title stays text", async () => {
  const title = '"></a><script>window.hacked = 1</script>';
  const page = await playground(await coyote.encodeLink({ title, level: 'flat', params: { moveClamp: 4 } }));
  await press(page, 'Embed');
  await page.locator('dialog canvas').waitFor();
  const reader = await host(
    (await page.getByLabel('Tag snippet').inputValue()) + (await page.getByLabel('Iframe snippet').inputValue()),
    { viewport: { width: 800, height: 900 } },
  );
  await reader.evaluate('game().ready');
  expect(await slider(reader, 'moveClamp').inputValue()).toBe('4');
  expect(await reader.frameLocator('iframe').locator('input[type=range]').inputValue()).toBe('4');
  expect(await reader.evaluate('[window.hacked, game().textContent.trim()]')).toEqual([undefined, title]);
});
