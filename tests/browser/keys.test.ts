// Who has the keys: every kind of control, reached in every way, and then a movement key.
import { expect, test } from 'vitest';
import { manualFrames, withoutWebgl } from '../support/browser.ts';
import {
  hold,
  linkOf,
  nextFrames,
  paramsOf,
  play,
  playUntil,
  press,
  slider,
  stateOf,
  typeInto,
  until,
  showAll,
  usePages,
} from '../support/pages.ts';

const { playground, host } = await usePages();
const options = { init: manualFrames + withoutWebgl, viewport: { width: 1000, height: 560 }, hasTouch: true };
const focused = (page) =>
  page.evaluate(
    '(({ ariaLabel, id, className }) => ariaLabel ?? (id || className))(game().shadowRoot.activeElement ?? {})',
  );

/** Each kind of control, and what a person does between reaching it and going back to the game. */
const inEmbeds = {
  slider: { find: (page) => slider(page, 'acceleration') },
  number: { find: (page) => page.getByLabel('Braking, typed', { exact: true }), finish: 'Enter' },
  switch: { find: (page) => page.locator('input[name=analogSpeed]') },
  radio: { find: (page) => page.getByLabel('Swept') },
  checkbox: { find: (page) => page.getByLabel('Box', { exact: true }) },
  list: { find: (page) => page.getByLabel('Preset', { exact: true }), opens: true },
  search: { find: (page) => page.getByLabel('Search parameters'), finish: 'Enter' },
  tab: { find: (page) => page.getByRole('button', { name: 'All', exact: true }) },
  group: { find: (page) => page.locator('summary', { hasText: 'Gravity' }) },
  button: { find: (page) => page.getByRole('button', { name: 'Redo', exact: true }) },
};
const onThePage = {
  ...inEmbeds,
  title: { find: (page) => page.getByLabel('Title of the link'), finish: 'Enter' },
  'level list': { find: (page) => page.getByLabel('Level', { exact: true }), opens: true },
  "Measure's number": { find: (page) => page.getByLabel('Height (tiles)'), finish: 'Enter' },
  "Measure's list": { find: (page) => page.getByLabel('Units'), opens: true },
};

const ways = {
  mouse: (control) => control.click({ force: true }),
  touch: (control) => control.tap({ force: true }),
  async Tab(control, page) {
    await control.focus();
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Tab');
  },
};

async function opened(place) {
  const page = await (place === 'page'
    ? playground('#v=3&level=flat&moveClamp=4', options)
    : host('<coyote-playground config="#v=3&level=flat&moveClamp=4" height="540"></coyote-playground>', options));
  await page.evaluate('game().ready');
  await showAll(page);
  if (place === 'page') await press(page, 'Measure');
  await nextFrames(page);
  return page;
}

/** What a key does to the character and to the settings. */
async function effectOf(page, key) {
  const [before, link] = [await stateOf(page), await linkOf(page)];
  await hold(page, key, 3);
  const after = await stateOf(page);
  const effect = { moves: after.x !== before.x || after.y !== before.y, tunes: (await linkOf(page)) !== link };
  await page.evaluate('while (!game().state.grounded || game().state.vx || game().state.vy) advanceFrames(1, 8)');
  return effect;
}

test.each(['page', 'embed'].flatMap((place) => Object.keys(ways).map((way) => [way, place])))(
  'after any control is reached by %s in the %s, the keys go where they should',
  async (way, place) => {
    const page = await opened(place);
    const results = {};
    const wanted = {};
    for (const [name, { find, finish, opens }] of Object.entries<any>(place === 'page' ? onThePage : inEmbeds)) {
      // Tab leaves a control its arrows, which is tested apart, and the letters still play.
      for (const key of way === 'Tab' ? ['d'] : ['ArrowRight', 'Space']) {
        await find(page).scrollIntoViewIfNeeded();
        await ways[way](find(page), page);
        if (opens && way !== 'Tab') await page.keyboard.press('Escape');
        if (finish) await page.keyboard.press(finish);
        results[`${name}, ${key}`] = await effectOf(page, key);
        wanted[`${name}, ${key}`] = { moves: true, tunes: false };
      }
    }
    expect(results).toEqual(wanted);
  },
);

test('a control that was reached by Tab keeps its arrows and Space, and a field keeps every key until Enter', async () => {
  const page = await opened('page');
  for (const [name, key] of [
    ['slider', 'ArrowRight'],
    ['number', 'ArrowUp'],
    ['switch', 'Space'],
    ['radio', 'ArrowRight'],
    ['list', 'ArrowDown'],
  ]) {
    await ways.Tab(onThePage[name].find(page), page);
    const { tunes } = await effectOf(page, key);
    expect([name, tunes, (await stateOf(page)).time]).toEqual([name, true, 0]);
  }
  await page.getByLabel('Preset', { exact: true }).selectOption('default');
  await play(page, 30);
  await page.getByLabel('Title of the link').click();
  for (const key of ['d', 'Space', 'a']) expect((await effectOf(page, key)).moves).toBe(false);
  expect(await page.getByLabel('Title of the link').inputValue()).toBe('d a');
});

test('a control that was clicked stays deaf after a visit to another tab, and to keys that do not play', async () => {
  const page = await opened('page');
  await slider(page, 'acceleration').click();
  await nextFrames(page, 30);
  await slider(page, 'acceleration').evaluate((input) => {
    for (const type of ['focusout', 'focusin'])
      input.dispatchEvent(new FocusEvent(type, { bubbles: true, composed: true }));
  });
  expect(await effectOf(page, 'ArrowRight')).toEqual({ moves: true, tunes: false });
  await slider(page, 'acceleration').click();
  expect(await effectOf(page, 'End')).toEqual({ moves: false, tunes: false });
  await press(page, 'Embed');
  await page.locator('dialog').waitFor();
  await page.keyboard.press('Escape');
  await page.locator('dialog').waitFor({ state: 'detached' });
  expect(await effectOf(page, 'Space')).toEqual({ moves: true, tunes: false });
});

test('Shift+Tab only moves the focus, and Shift still dashes, alone or on the run', async () => {
  const page = await opened('page');
  await page.locator('.screen').click({ position: { x: 300, y: 90 } });
  await page.keyboard.down('Shift');
  await play(page, 5);
  await page.keyboard.press('Tab');
  await page.keyboard.up('Shift');
  await play(page, 5);
  expect([(await stateOf(page)).x, await focused(page)]).toEqual([5.5, 'bare']);
  await page.keyboard.press('Escape');
  await page.keyboard.press('Shift');
  await playUntil(page, 'game().state.dashing');
  await play(page, 40);
  await page.keyboard.down('d');
  await page.keyboard.down('Shift');
  await play(page, 2);
  expect((await stateOf(page)).dashing).toBe(true);
});

test('Escape empties the search and its filter together, and takes back a number that is half typed', async () => {
  const page = await opened('page');
  const all = await page.locator('.control').count();
  for (const [query, key] of [
    ['double jump', 'airJumps'],
    ['friction', 'deAcceleration'],
  ]) {
    await page.getByLabel('Search parameters').fill(query);
    await expect.poll(() => slider(page, key).count()).toBe(1);
    expect(await page.locator('.control').count()).toBeLessThan(6);
  }
  await page.keyboard.press('Escape');
  expect([await page.getByLabel('Search parameters').inputValue(), await page.locator('.control').count()]).toEqual([
    '',
    all,
  ]);
  await page.getByLabel('Top speed, typed').fill('20');
  await page.keyboard.press('ArrowUp');
  await page.getByLabel('Top speed, typed').fill('7');
  await page.keyboard.press('Escape');
  expect([(await paramsOf(page)).moveClamp, await page.getByLabel('Top speed, typed').inputValue()]).toEqual([
    20.1,
    '20.1',
  ]);
});

test.each(['Space', 'ArrowDown'])('an embed that has scrolled out of view leaves %s to the page', async (key) => {
  const page = await host(
    '<coyote-playground level="flat" controls="moveClamp"></coyote-playground><p style="height: 4000px">',
  );
  await slider(page, 'moveClamp').click();
  const before = await paramsOf(page);
  await page.evaluate('scrollTo(0, 900)');
  await nextFrames(page);
  await page.keyboard.press(key);
  await until(page, 'scrollY > 900');
  expect([await paramsOf(page), (await stateOf(page)).time]).toEqual([before, 0]);
});

test('a device that is no gamepad does not run the character, nor silence a real one', async () => {
  const page = await playground('#v=3&level=flat', {
    ...options,
    init: `${options.init}
      window.pads = [{ id: 'pedals', index: 0, mapping: '', axes: [-1, -1], buttons: [{ pressed: true }] }];
      navigator.getGamepads = () => pads;`,
  });
  await playUntil(page, 'game().state.tick === 20');
  expect((await stateOf(page)).time).toBe(0);
  await page.evaluate("pads.push({ id: 'pad', index: 1, mapping: 'standard', axes: [1, 0], buttons: [] })");
  await playUntil(page, 'game().state.vx === 11');
  expect(await page.locator('.screen').getAttribute('aria-label')).toContain('A is jump');
});

test('by keyboard alone the flip is near, the focus is never dropped, and the stage shows when it has it', async () => {
  const page = await playground('#v=3&level=flat&moveClamp=4', options);
  await page.getByRole('button', { name: 'Redo' }).focus();
  await page.keyboard.press('Tab');
  expect(await page.locator('.hud').evaluate((hud) => getComputedStyle(hud).boxShadow)).toMatch(
    /0px 0px 0px 3px inset/,
  );
  for (const key of ['Tab', 'Tab', 'Tab', 'Tab', 'Space']) await page.keyboard.press(key);
  expect((await paramsOf(page)).moveClamp).toBe(11);
  await page.keyboard.press('t');
  expect((await paramsOf(page)).moveClamp).toBe(4);

  await page.getByRole('button', { name: /^Reset Top speed/ }).focus();
  await page.keyboard.press('Enter');
  expect(await focused(page)).toBe('moveClamp');
  await page.keyboard.press('ArrowRight');
  expect((await paramsOf(page)).moveClamp).toBe(11.1);
  await page.getByRole('button', { name: 'Undo', exact: true }).focus();
  for (let time = 0; time < 3; time++) await page.keyboard.press('Enter');
  expect(await page.locator('button:focus[aria-disabled]').textContent()).toMatch(/Undo/);
  await typeInto(page, 'Top speed, typed', '6');
  await page.getByRole('button', { name: 'Reset all' }).focus();
  await page.keyboard.press('Enter');
  expect(await page.locator('button:focus').innerText()).toBe('Yours');
});
