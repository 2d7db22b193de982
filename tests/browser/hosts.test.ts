// The element in hosts that treat it roughly: a React 19 application, and a server that fails for a while.
import { readFileSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { describe, expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { paramsOf, pixelsOf, playUntil, press, slider, stateOf, until, showAll, usePages } from '../support/pages.ts';
import { startCommandServer, writersSite } from '../support/servers.ts';

const { host, routes, visit } = await usePages();
const writer = await writersSite();
const server = await startCommandServer();
const draws = (page) => expect.poll(async () => (await pixelsOf(page)).count).toBeGreaterThan(30);
const presetOf = (preset) => coyote.createWorld({ level: 'flat', preset }).params;

// `show(props)` renders the element in StrictMode, with a new `params` object each time, as JSX would make.
const application = `
  import { StrictMode, createElement as h, useEffect, useRef, useState } from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot } from 'react-dom/client';
  window.log = [];
  function Article(props) {
    const ref = useRef();
    const [status, setStatus] = useState({ text: 'waiting' });
    useEffect(() => void ref.current.ready?.then(() => log.push('effect')), []);
    const hear = (event) => {
      log.push(event.message ?? event.type);
      setStatus({ text: event.detail?.params?.moveClamp ?? event.type });
    };
    const params = props.params && typeof props.params === 'object' ? { ...props.params } : props.params;
    return h('article', null,
      h('output', null, status.text),
      h('coyote-playground', {
        ref, level: 'flat', controls: 'moveClamp jumpHeight', ...props, ...('params' in props && { params }),
        onready: hear, onchange: hear, onfinish: hear, onerror: hear,
      }, 'A game.'));
  }
  const root = createRoot(document.querySelector('main'));
  window.show = (props) => flushSync(() => root.render(h(StrictMode, null, props && h(Article, props))));`;
await build({
  configFile: false,
  logLevel: 'warn',
  root: writer.folder,
  // StrictMode's second mount happens only in React's development build.
  define: { 'process.env.NODE_ENV': '"development"' },
  resolve: { alias: Object.fromEntries(['react-dom', 'react'].map((name) => [name, resolve('node_modules', name)])) },
  build: {
    outDir: join(writer.folder, 'react'),
    minify: false,
    rolldownOptions: { input: writer.write('app.js', application), output: { entryFileNames: 'app.js' } },
  },
});

describe('in React 19', () => {
  const define = (page) => page.evaluate(`import('${server}element.js').then(() => undefined)`);
  const show = (page, props) => page.evaluate((props) => window.show(props), props);
  const blankApp = () => visit(writer.publish('', '<script type="module" src="/react/app.js"></script>').url);
  const errorsOf = (page) => page.evaluate("log.filter((line) => line.includes(' '))");
  async function app(props) {
    const page = await blankApp();
    await define(page);
    await show(page, props);
    await page.evaluate('game().ready');
    return page;
  }

  test('under StrictMode it loads once, plays, and its events arrive once each', async () => {
    const page = await app({ level: 'P.G\n###', params: '{"moveClamp": 4}', height: 500 });
    await draws(page);
    await slider(page, 'moveClamp').fill('6');
    await page.locator('output').getByText('6').waitFor();
    await page.locator('[part~=stage]').click();
    await page.keyboard.down('d');
    await until(page, "log.includes('finish')");
    expect(await page.evaluate('[log.sort(), game().offsetHeight]')).toEqual([
      ['change', 'effect', 'effect', 'finish', 'ready'],
      500,
    ]);
  });

  test.each([{}, { params: undefined }, { params: null }])(
    'going on to %o clears what params had set',
    async (next) => {
      const config = await coyote.encodeLink({ params: { moveClamp: 7 } });
      const page = await app({ config, params: { moveClamp: 4, dashes: 3 } });
      expect(await paramsOf(page)).toMatchObject({ moveClamp: 4, dashes: 3 });
      await slider(page, 'jumpHeight').fill('20');
      await show(page, { config, ...next });
      expect(await paramsOf(page)).toEqual({ ...presetOf('default'), moveClamp: 7, jumpHeight: 20 });
      expect([await page.locator('article').count(), await errorsOf(page)]).toEqual([1, []]);
    },
  );

  test('params that are removed before it has loaded are never applied', async () => {
    const page = await blankApp();
    await define(page);
    await page.evaluate('show({ params: { moveClamp: 4 } }); show({}); game().ready');
    expect(await paramsOf(page)).toEqual(presetOf('default'));
  });

  test("JSON applies only the values that a render changes, and leaves the reader's", async () => {
    const page = await app({ params: '{"moveClamp": 4, "dashes": 3}' });
    await slider(page, 'moveClamp').fill('6');
    await page.locator('output').getByText('6').waitFor();
    await show(page, { params: '{"moveClamp": 4, "dashes": 2}' });
    expect(await paramsOf(page)).toMatchObject({ moveClamp: 6, dashes: 2 });
    await show(page, { params: '{"moveClamp": 5}' });
    expect(await paramsOf(page)).toEqual({ ...presetOf('default'), moveClamp: 5 });
    await show(page, {});
    expect(await paramsOf(page)).toEqual(presetOf('default'));
  });

  test('JSON stays on top of a new preset or link, and the reader starts over to it', async () => {
    const params = '{"moveClamp": 4}';
    const page = await app({ params });
    await show(page, { params, preset: 'heavy' });
    expect(await paramsOf(page)).toEqual({ ...presetOf('heavy'), moveClamp: 4 });
    await show(page, { params, config: '#v=1&preset=floaty' });
    await expect.poll(() => paramsOf(page)).toEqual({ ...presetOf('floaty'), moveClamp: 4 });
    await slider(page, 'moveClamp').fill('6');
    await press(page, 'Start over');
    await expect.poll(() => paramsOf(page)).toEqual({ ...presetOf('floaty'), moveClamp: 4 });
  });

  test('removing the other props goes back to their defaults', async () => {
    const page = await app({ preset: 'heavy', theme: 'dark', height: 600, overlays: 'all', level: '.P\n##' });
    await show(page, {});
    await until(page, 'game().state.x === 5.5');
    expect([
      await paramsOf(page),
      await page.evaluate('game().offsetHeight'),
      await page.locator('.app.dark').count(),
      await errorsOf(page),
    ]).toEqual([presetOf('default'), 420, 0, []]);
  });

  test.each([
    ['{"moveClamp": 5, "jumpHieght": 3}', /Unknown parameter "jumpHieght"/],
    ['{"moveClamp": "fast"}', /moveClamp must be a number/],
    [{ moveClamp: -3 }, /moveClamp must be a number/],
    ['7', /must be an object, not 7/],
    ['moveClamp: 5', /params must be .*JSON.*"moveClamp: 5"/],
  ])('the wrong params %o are named once, change nothing, and leave the app mounted', async (params, message) => {
    const page = await app({ params: '{"moveClamp": 4}' });
    await show(page, { params });
    await page.getByRole('alert').getByText(message).waitFor();
    await page.locator('output').getByText('error').waitFor();
    await show(page, { params });
    expect([(await paramsOf(page)).moveClamp, await errorsOf(page)]).toEqual([4, [expect.stringMatching(message)]]);
    await show(page, { params: '{"moveClamp": 6}' });
    expect([(await paramsOf(page)).moveClamp, await page.getByText(message).count()]).toEqual([6, 0]);
  });

  test('an object rendered before the tag is defined gets a message that says what to do', async () => {
    const page = await blankApp();
    await show(page, { params: { moveClamp: 4 } });
    // Without this, hearing of the error would render again, and so mend it.
    await page.evaluate("addEventListener('error', (event) => event.stopPropagation(), true)");
    await page.evaluate("addEventListener('ready', (event) => event.stopPropagation(), true)");
    await define(page);
    await page
      .getByRole('alert')
      .getByText(/before the tag was defined.*JSON\.stringify/)
      .waitFor();
    await show(page, { params: { moveClamp: 4 } });
    expect([(await paramsOf(page)).moveClamp, await page.getByText(/JSON/).count()]).toEqual([4, 0]);
  });

  test('params as JSON work before the tag is defined, and after', async () => {
    const page = await blankApp();
    await show(page, { params: '{"moveClamp": 4}' });
    await define(page);
    await page.evaluate('game().ready');
    expect((await paramsOf(page)).moveClamp).toBe(4);
    await show(page, { params: '{"dashes": 3}' });
    expect([await paramsOf(page), await errorsOf(page)]).toEqual([{ ...presetOf('default'), dashes: 3 }, []]);
  });
});

describe('from a script', () => {
  const ready = async () => {
    const page = await host('<coyote-playground level="flat"></coyote-playground>');
    await page.evaluate('game().ready');
    return page;
  };

  test('assigning params is setParams: it adds up, acts each time, and gives way to the attributes', async () => {
    const page = await ready();
    await page.evaluate('game().params = { moveClamp: 4 }; game().params = { dashes: 3 }');
    expect(await paramsOf(page)).toMatchObject({ moveClamp: 4, dashes: 3 });
    await expect(page.evaluate('game().setParams({ moveClamp: -1 })')).rejects.toThrow(/moveClamp must be/);
    await slider(page, 'moveClamp').fill('6');
    await page.evaluate('game().params = { moveClamp: 4 }');
    expect((await paramsOf(page)).moveClamp).toBe(4);
    await slider(page, 'moveClamp').fill('6');
    await press(page, 'Start over');
    await expect.poll(() => paramsOf(page)).toMatchObject({ moveClamp: 4, dashes: 3 });
    await page.evaluate("game().preset = 'heavy'");
    expect(await paramsOf(page)).toEqual(presetOf('heavy'));
    await page.evaluate('game().params = { dashes: 3 }; game().reset()');
    await expect.poll(() => paramsOf(page)).toEqual(presetOf('heavy'));
  });

  test("out of the page and back, the reader's value stays, and params can still be cleared", async () => {
    const page = await ready();
    await page.evaluate('game().params = { dashes: 3 }');
    await showAll(page);
    await slider(page, 'moveClamp').fill('6');
    await page.evaluate('window.away = game(); away.remove()');
    await page.evaluate('away.params = undefined; document.body.append(away); away.ready');
    expect(await paramsOf(page)).toEqual({ ...presetOf('default'), moveClamp: 6 });
  });
});

describe('a page written for the first release', () => {
  const { link, end } = Object.values(JSON.parse(readFileSync('tests/api/links-v1.json', 'utf8')))
    .flat()
    .find(({ about }) => about === 'the level coyote-time');

  test.each([
    ['replay', `level="coyote-time" replay="${link}"`],
    ['config', `level="coyote-time" config="${link}"`],
    ['replay, beside a new link', `config="#v=3&level=coyote-time" replay="${link}"`],
  ])('keeps the old lesson under a version 1 run in %s', async (_, attributes) => {
    const page = await host(`<coyote-playground ${attributes}>Text</coyote-playground>`, { init: manualFrames });
    await page.evaluate('game().ready');
    // A change of content reads the level again.
    await page.evaluate("game().textContent = 'Other text'");
    await playUntil(page, `game().state.tick === ${end.tick}`);
    expect(await stateOf(page)).toMatchObject({ x: end.x, y: end.y, finished: true });
  });
});

describe('after a 503', () => {
  const tag =
    '<coyote-playground level="flat" style="height: 420px"><a href="/play">Play it here</a></coyote-playground>';
  const appScript = readdirSync('dist/coyote-assets').find((name) => /^app-.*\.js$/.test(name));
  const again = 'document.body.append(away); away.ready';

  test.each([
    ['the module', '*.wasm', 'put back later', ['window.away = game(); away.remove()', again]],
    ['the module', '*.wasm', 'moved', [`window.away = game(); ${again}`]],
    ['a script', `/some/folder/coyote-assets/${appScript}`, 'moved', [`window.away = game(); ${again}`]],
  ])('for %s (%s), the fallback shows with the message, and it plays when %s', async (_, path, __, steps) => {
    routes.set(path, { status: 503, body: 'Busy' });
    const page = await host(tag);
    await expect(page.evaluate('game().ready')).rejects.toThrow(/\.wasm.*503|app-.*\.js/);
    expect(await page.getByRole('alert').innerText()).toMatch(/^Coyote cannot start/);
    const fallback = page.getByRole('link', { name: 'Play it here' });
    expect(await fallback.isVisible()).toBe(true);
    expect(await page.evaluate('game().offsetHeight')).toBeLessThan(200);

    routes.clear();
    for (const step of steps) await page.evaluate(step);
    await draws(page);
    expect([await fallback.isVisible(), await page.evaluate('game().offsetHeight'), (await stateOf(page)).x]).toEqual([
      false,
      420,
      5.5,
    ]);
  });
});
