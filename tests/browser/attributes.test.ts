// Every attribute and property of the element, given something wrong, and given at an awkward moment.
import { expect, test } from 'vitest';
import { manualFrames, withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { nextFrames, noticesOf, paramsOf, play, slider, stateOf, until, usePages } from '../support/pages.ts';

const { host, routes } = await usePages();
const hear = "window.errors = []; addEventListener('error', (event) => errors.push(event.message), true);";
const init = hear + manualFrames + withoutWebgl;
const tag = (attributes = '') => `<coyote-playground ${attributes}></coyote-playground>`;
const demo = await coyote.encodeLink({ level: 'flat', inputs: Array(90).fill({ x: 1 }) });
const room = '#####\n#.P.#\n#####';
const errorsOf = (page) => page.evaluate('errors.splice(0)');
async function ready(body: string) {
  const page = await host(body, { init });
  await page.evaluate('game().ready');
  return page;
}

/** None is the default, so that a wrong value which fell back to that would show. */
const good = {
  config: '#v=3&title=Mine&dashes=2&b.preset=floaty',
  replay: '',
  preset: 'heavy',
  params: '{"jumpHeight": 21}',
  level: room,
  src: '',
  controls: 'moveClamp',
  overlays: 'buttons',
  look: 'blueprint',
  sprite: "data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg' width='16' height='8'/>",
  poses: 'idle run',
  labels: 'Old, New',
  units: 'pixels-seconds 32',
  scrubber: '',
  theme: 'dark',
  height: '500',
  playground: 'https://example.org/play/',
};
const goodTag = tag(
  Object.entries(good)
    .map(([name, value]) => `${name}="${value.replaceAll('"', '&quot;')}"`)
    .join(' '),
);
/** As script. They are what a slip or a framework gives in the place of text. */
const noText = ['({})', 'Object.create(null)', "Symbol('no')", '(() => 1)', 'NaN'];
const wrong: Record<string, [script: string, message: RegExp][]> = {
  config: [
    ["'garbage'", /config attribute must be a link with Coyote settings, not "garbage"/],
    ["'#v=3&unt'", /cut short/],
    ["'#v=3&moveClamp=-3'", /moveClamp must be a number/],
    ["'https://example.org/'", /config attribute must be a link/],
    ["'#' + 'v'.repeat(2 ** 21)", /too long/],
    ...noText.map((script) => [script, /config attribute must be a link/]),
  ],
  replay: [
    ["'garbage'", /replay attribute must be a link with a replay/],
    ["'#v=3&preset=tight'", /must be a link with a replay/],
    [`'${demo.slice(0, -12)}'`, /cut short/],
    ...noText.map((script) => [script, /must be a link with a replay/]),
  ],
  preset: ["'nope'", ...noText].map((script) => [script, /Unknown preset/]),
  params: [
    ['({ moveClamp: -3 })', /moveClamp must be a number/],
    ['({ moveClamp: 5, jumpHieght: 3 })', /Unknown parameter "jumpHieght"/],
    ['({ extentsY: 2 })', /extentsY smaller/],
    ['7', /must be an object, not 7/],
    ['[1]', /must be an object, not a list/],
    ['false', /must be an object, not false/],
    ["Symbol('no')", /must be an object/],
    ["'moveClamp: 5'", /JSON/],
    [`'{"moveClamp": -3}'`, /moveClamp must be a number/],
    [`'{"extentsY": 2}'`, /extentsY smaller/],
  ],
  level: [
    ["'nope'", /Unknown level "nope"/],
    ["'....\\n####'", /spawn/],
    ...noText.map((script) => [script, /level|tile/i]),
  ],
  src: [
    ["'/gone.txt'", /gone.txt.*404/],
    ["'/page.txt'", /answered with a web page/],
    ["'/empty.txt'", /empty/],
    ["'/broken.tmj'", /not valid JSON/],
    ["'http://'", /Could not load the level/],
    ['({})', /404/],
  ],
  controls: [
    ["'all nonsense'", /controls must be all alone.*"all nonsense"/],
    ["'none jumpHeight'", /controls must be none alone/],
    ...["'jumpHeight nope'", ...noText].map((script) => [script, /Each of the controls/]),
  ],
  overlays: ["'box nope'", ...noText].map((script) => [script, /Each of the overlays/]),
  look: ["'neon'", ...noText].map((script) => [script, /The look must be/]),
  sprite: ["'/gone.png'", '({})'].map((script) => [script, /Could not use the sprite/]),
  poses: [
    ["'idle run jump'", /does not divide into 3 poses/],
    ...["'walk'", ...noText].map((script) => [script, /Each of the poses/]),
  ],
  labels: ["'One'", ...noText].map((script) => [script, /The labels must be/]),
  units: [
    ["'pixels big'", /The tile size must be/],
    ...["'feet'", ...noText].map((script) => [script, /The units must be/]),
  ],
  scrubber: [["'perhaps'", /scrubber must be given with no value/]],
  theme: ["'night'", ...noText].map((script) => [script, /The theme must be/]),
  height: [
    ...["'100%'", "'var(--unset)'", "'calc(1px - 1px)'"].map((script) => [script, /The height .* comes to nothing/]),
    ...["'auto'", '0', "'0px'", '-5', "'1.2.3'", "'inherit'", "'fit-content'", "'9px; color: red'", ...noText].map(
      (script) => [script, /The height must be/],
    ),
  ],
  playground: ["'javascript:alert(1)'", "'http://'", '({})'].map((script) => [script, /http or https address/]),
  ready: [['1', /ready can only be read/]],
  state: [['1', /state can only be read/]],
  link: [["'#v=3'", /link can only be read/]],
} as any;

/** All that a reader or a script can see of it, but for its messages. */
const appearance = (page) =>
  page.evaluate(`(async () => {
    await new Promise(setTimeout);
    const all = (selector, read) => Array.from(game().shadowRoot.querySelectorAll(selector), read);
    return {
      link: game().link,
      hash: game().hash(),
      height: game().offsetHeight,
      classes: all('.app, .pressed, .scrubber', (part) => part.className),
      controls: all('input[type=range]', (input) => input.name),
      units: all('.control', (control) => /px\\/s/.test(control.textContent)),
      labels: all('.tag', (label) => label.textContent),
      sprites: all('.sprite img', (image) => image.src),
      bar: all('[part=link]', (link) => link.href),
    };
  })()`);

test('the table has every attribute, and every property that has a getter', async () => {
  const page = await ready(tag());
  const names = await page.evaluate<string[]>(`[
    ...game().constructor.observedAttributes,
    ...Object.entries(Object.getOwnPropertyDescriptors(game().constructor.prototype)).flatMap(([name, { get }]) => get ? name : []),
  ]`);
  expect(new Set(names)).toEqual(new Set(Object.keys(wrong)));
});

test('a wrong value never throws, sends one error, shows its cause and changes nothing', async () => {
  routes.set('/page.txt', { body: '<!DOCTYPE html><title>Home</title>' });
  routes.set('/empty.txt', { body: '' }).set('/broken.tmj', { body: '{"layers": [' });
  const page = await ready(goodTag);
  await slider(page, 'moveClamp').fill('4');
  await page.evaluate('game().focus()');
  await page.keyboard.down('d');
  await play(page, 5);
  const before = await appearance(page);
  expect([before.sprites.length, before.labels, before.height, await errorsOf(page)]).toEqual([
    2,
    ['Old', 'New'],
    500,
    [],
  ]);
  for (const [name, cases] of Object.entries(wrong)) {
    for (const [script, message] of cases) {
      const about = `${name} = ${script}`;
      await page.evaluate(`'use strict'; game().${about}; undefined`);
      await until(page, 'errors.length > 0').catch(() => expect.fail(`${about} sent no error`));
      expect(await appearance(page), about).toEqual(before);
      expect(await errorsOf(page), about).toEqual([expect.stringMatching(message)]);
      expect((await noticesOf(page)).at(-1), about).toMatch(message);
      if (!(name in good)) continue;
      await page.evaluate(([name, value]) => game().setAttribute(name, value), [name, good[name]]);
      await page.evaluate('game().params = {}');
      await until(page, "!game().shadowRoot.querySelector('.notice')").catch(() => expect.fail(`${about} stays`));
      expect(await appearance(page), `after ${about}`).toEqual(before);
    }
  }
});

test('the last good values hold through a later change, a reset and a spell out of the page', async () => {
  const page = await ready(goodTag);
  const written = await paramsOf(page);
  await page.evaluate("Object.assign(game(), { config: 'no', preset: 'no', params: 'no', level: 'no', theme: 'no' })");
  await until(page, 'errors.length === 5');
  await slider(page, 'moveClamp').fill('4');
  await page.evaluate('window.away = game(); away.remove()');
  await page.evaluate("away.replay = 'no'; document.body.append(away); away.ready");
  expect([await paramsOf(page), (await stateOf(page)).x]).toEqual([{ ...written, moveClamp: 4 }, 2.5]);
  await page.evaluate('game().reset()');
  await expect.poll(() => paramsOf(page)).toEqual(written);
  await page.evaluate("game().config = '#v=3&dashes=3'");
  await expect.poll(() => paramsOf(page)).toEqual({ ...written, dashes: 3 });
  expect((await stateOf(page)).x).toBe(2.5);
});

test('from the start, each wrong one is named and the others play', async () => {
  const page = await ready(tag(`config="no" height="100%" preset="heavy" level="${room}" params='{"extentsY": 2}'`));
  expect([await paramsOf(page), (await stateOf(page)).x, await page.evaluate('game().offsetHeight')]).toEqual([
    coyote.presets.heavy,
    2.5,
    420,
  ]);
  expect(await errorsOf(page)).toEqual([/config/, /extentsY/, /"100%"/].map((cause) => expect.stringMatching(cause)));
});

test("a share of a parent's height is a height, even if the parent is hidden at first", async () => {
  const page = await ready(`<div id="box" hidden style="height: 300px">${tag('height="100%"')}</div>`);
  await page.evaluate('box.hidden = false');
  await nextFrames(page);
  expect([await page.evaluate('game().offsetHeight'), await errorsOf(page)]).toEqual([300, []]);
});

test('before ready, a wrong assignment spoils neither the one before it nor the one after', async () => {
  const page = await host('', { init });
  await page.evaluate(`customElements.whenDefined('coyote-playground').then(() => {
    const element = document.createElement('coyote-playground');
    for (const params of [{ moveClamp: 4 }, { moveClamp: -3, dashes: 2 }, 7, { jumpHeight: 20 }]) element.params = params;
    document.body.append(element);
    return element.ready;
  })`);
  expect(await paramsOf(page)).toEqual({ ...coyote.presets.default, moveClamp: 4, jumpHeight: 20 });
  expect(await errorsOf(page)).toEqual([expect.stringMatching(/moveClamp/), expect.stringMatching(/not 7/)]);
});

test.each([
  ['pause()', 'game().pause()', false],
  ['pause() and play()', 'game().pause(); game().play()', true],
  ['pause() and reset()', 'game().pause(); game().reset()', true],
])('%s before ready count', async (_, calls, moves) => {
  const page = await host('', { init });
  await page.evaluate(`customElements.whenDefined('coyote-playground').then(() => {
    document.body.innerHTML = '${tag(`replay="${demo}"`)}';
    ${calls};
    return game().ready;
  })`);
  await page.locator('.screen').waitFor();
  await nextFrames(page);
  await play(page, 20);
  expect((await stateOf(page)).tick > 0).toBe(moves);
});

test('pause() holds through a level that is on its way, and reset() ends slow motion', async () => {
  const page = await ready(tag(`replay="${demo}" scrubber controls="none"`));
  await page.evaluate("game().level = 'slopes'; game().pause()");
  await until(page, "game().link.includes('slopes')");
  await play(page, 20);
  expect((await stateOf(page)).tick).toBe(0);
  await page.getByLabel('Speed').selectOption('0.25');
  await page.evaluate('game().reset()');
  await play(page, 41);
  expect([await page.getByLabel('Speed').inputValue(), (await stateOf(page)).tick > 30]).toEqual(['1', true]);
});
