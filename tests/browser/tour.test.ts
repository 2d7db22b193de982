// The tour, as a visitor takes it.
import { expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { unpackInput } from '../../web/engine/input.ts';
import { demonstrate } from '../../web/ui/tour/demonstration.ts';
import { Progress } from '../../web/ui/tour/progress.ts';
import { steps } from '../../web/ui/tour/steps.ts';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { phoneSizes } from '../support/fingers.ts';
import {
  accessibilityViolations,
  clipboard,
  documentsIn,
  linkOf,
  nextFrames,
  noticesOf,
  paramsOf,
  phone,
  play,
  playUntil,
  press,
  slider,
  stateOf,
  until,
  usePages,
} from '../support/pages.ts';

const { playground, site } = await usePages();
const engine = await loadHeadless();
const open = (address = '', options = {}) =>
  playground(address, { basics: true, viewport: { width: 900, height: 600 }, ...options });
const heading = (page) => page.locator('.tour h2').innerText();
const status = (page) => page.locator('.tour .status').innerText();
const offer = 'Take the 10-minute tour';

/** Plays a step's demonstration on the keyboard. */
async function playByKeys(page, step) {
  const progress = Object.assign(new Progress(engine), { step });
  const held = new Set();
  let waiting = 0;
  for (const word of demonstrate(engine, progress.after(), progress.lesson)) {
    const { x, jumpDown, jumpUp } = unpackInput(word);
    const wanted = {
      ArrowRight: x > 0,
      ArrowLeft: x < 0,
      Space: jumpDown || (held.has('Space') && !jumpUp),
    };
    for (const [key, isDown] of Object.entries(wanted)) {
      if (isDown === held.has(key)) continue;
      await play(page, waiting);
      waiting = 0;
      await page.keyboard[isDown ? 'down' : 'up'](key);
      held[isDown ? 'add' : 'delete'](key);
    }
    waiting++;
  }
  // A frame can pass with no tick.
  await play(page, waiting + 3);
  for (const key of held) await page.keyboard.up(key);
}

test('a first visitor can do every step by keyboard, and ends with a link to their own tuning', async () => {
  const page = await open('', { init: manualFrames, viewport: { width: 870, height: 490 } });
  await press(page, offer);
  for (const step of steps) {
    await expect.poll(() => heading(page)).toContain(step.title);
    expect(page.url()).toBe(`${site.url}?tour=${step.id}`);
    if (!step.races && step.lessons.length === 1) await page.keyboard.press('t');
    expect(await status(page)).toBe('');
    await playByKeys(page, step);
    expect(await status(page)).toContain(step.lessons[0].praise);
    if (step.id === 'jump-buffer') await slider(page, 'jumpBuffer').fill('0.2');
    await page.keyboard.press('n');
  }
  expect(await status(page)).toMatch(/The ghost is [\d.]+ tiles behind/);
  expect(await page.locator('.tag').allInnerTexts()).toEqual(['Yours', 'The first']);
  await page.getByLabel('Title of the link').fill('My first');
  await press(page, 'Copy my link');
  await expect.poll(() => clipboard(page)).toContain('#');
  const { title, params, b } = await coyote.decodeLink(await clipboard(page));
  expect([title, params.jumpBuffer, params.airJumps, b]).toEqual(['My first', 0.2, 1, undefined]);
  await press(page, 'Start again');
  await press(page, 'Undo');
  await press(page, 'Keep tuning');
  expect([await paramsOf(page), await page.locator('.tour').count()]).toEqual([params, 0]);
  // The tuning that was kept, and its level. No step left anything.
  expect((await documentsIn(page)).map(({ kind }) => kind).sort()).toEqual(['level', 'tuning']);
  await expect.poll(() => page.url()).toMatch(/\/#v=3.*jumpBuffer=0\.2/);
});

test('it is never offered over a link, or again once declined', async () => {
  const linked = await open(`?tour=arc${await coyote.encodeLink({ params: { moveClamp: 5 } })}`);
  expect([await linked.locator('.offer, .tour').count(), (await paramsOf(linked)).moveClamp]).toEqual([0, 5]);
  const page = await open();
  await press(page, 'No thanks');
  await page.reload();
  await page.evaluate('game().ready');
  expect([await page.locator('.offer').count(), site.requests.filter((path) => path.includes('/card-'))]).toEqual([
    0,
    [],
  ]);
});

test('a reload keeps the step and its values, and leaving brings back the work from before', async () => {
  const page = await open(
    await coyote.encodeLink({ title: 'Mine', level: '..P..\n#####\n', params: { moveClamp: 5 } }),
  );
  const mine = await linkOf(page);
  await press(page, 'Tour');
  await slider(page, 'moveClamp').fill('14');
  expect(coyote.measureJump({ params: await paramsOf(page) }).timeToStop).toBeLessThan(0.2);
  await press(page, 'Before');
  expect((await paramsOf(page)).moveClamp).toBe(9);
  await press(page, 'Skip');
  await page.reload();
  await page.evaluate('game().ready');
  expect([await heading(page), (await paramsOf(page)).moveClamp]).toEqual(['2 of 9 The arc', 14]);
  await page.keyboard.press('Control+z');
  expect([await heading(page), await accessibilityViolations(page)]).toEqual(['2 of 9 The arc', []]);
  await press(page, 'Leave the tour');
  expect(await linkOf(page)).toBe(mine);
  await expect.poll(() => page.url()).toBe(mine);
});

test('Back and Forward go through the steps, and a closed tab loses no earlier work', async () => {
  const page = await open();
  await page.getByLabel('Title of the link').fill('Mine');
  const mine = await linkOf(page);
  await press(page, 'Tour');
  await press(page, 'Skip');
  await page.goBack();
  await expect.poll(() => heading(page)).toBe('1 of 9 Running');
  await page.goBack();
  await expect.poll(() => linkOf(page)).toBe(mine);
  await page.goForward();
  await expect.poll(() => heading(page)).toBe('1 of 9 Running');
  await page.goto(site.url);
  await press(page, 'Tour');
  await press(page, 'Leave the tour');
  expect(await linkOf(page)).toBe(mine);
});

test('a link that is opened in mid-tour ends it, and an unknown step is named', async () => {
  const page = await open('?tour=flying');
  expect([await heading(page), await noticesOf(page)]).toEqual([
    '1 of 9 Running',
    [expect.stringContaining('no step “flying”')],
  ]);
  await page.evaluate("location.hash = '#v=3&moveClamp=5'");
  await until(page, 'game().params.moveClamp === 5');
  await expect.poll(() => page.url()).toBe(site.url + (await coyote.encodeLink({ params: { moveClamp: 5 } })));
  expect(await page.locator('.tour').count()).toBe(0);
});

test('Show me gets through whatever was set, and does not count as doing it', async () => {
  const page = await open('?tour=arc', { init: manualFrames });
  await slider(page, 'height').fill('0.5');
  await press(page, 'Skip');
  await press(page, 'Show me');
  await playUntil(page, 'game().state.finished');
  expect(await status(page)).toContain('borrowed the suggested values');
  await until(page, 'game().state.tick === 0');
  expect(coyote.measureJump({ params: await paramsOf(page) }).height).toBeLessThan(1);
  await press(page, 'Use them');
  expect(coyote.measureJump({ params: await paramsOf(page) }).height).toBeGreaterThan(3);
  await page.getByRole('button', { name: 'Skip' }).waitFor();
});

test('a gamepad alone starts it, flips, moves a slider and goes on', async () => {
  const pad =
    "window.pad = { mapping: 'standard', axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) }; navigator.getGamepads = () => [pad];";
  const page = await open('', { init: manualFrames + pad });
  const tap = async (...buttons) => {
    for (const button of buttons)
      for (const pressed of [true, false])
        await page.evaluate(`pad.buttons[${button}].pressed = ${pressed}; advanceFrames(2, 60)`);
  };
  const [accept, shoulder, start, up, right] = [0, 4, 9, 12, 15];
  await tap(start);
  await page.locator('.tour').waitFor();
  await tap(shoulder);
  expect((await paramsOf(page)).moveClamp).toBe(11);
  const { x } = await stateOf(page);
  await tap(start, up, up, up, up, right);
  expect([(await paramsOf(page)).moveClamp, (await stateOf(page)).x]).toEqual([11.8, x]);
  await tap(start, start, accept);
  expect([await heading(page), (await stateOf(page)).vy]).toEqual(['2 of 9 The arc', 0]);
  await tap(accept);
  expect((await stateOf(page)).vy).toBeGreaterThan(0);
});

test.each(phoneSizes)(
  'at $width by $height the game, its controls and the ways on are all in view',
  async (viewport) => {
    const page = await open('?tour=ability', { ...phone, viewport });
    await page.getByRole('button', { name: 'Dash' }).last().tap();
    await nextFrames(page);
    const names = ['Before', 'After', 'Show me', 'Skip', 'Leave the tour', 'Jump'].map((name) =>
      page.getByRole('button', { name, exact: true }),
    );
    for (const control of [...names, page.locator('.thumbs .dash'), page.locator('.pad')]) {
      const { x, y, width, height } = await control.boundingBox();
      expect([x >= 0, y >= 0, x + width <= viewport.width, y + height <= viewport.height, height >= 30]).not.toContain(
        false,
      );
    }
    expect((await page.locator('.screen').boundingBox()).height).toBeGreaterThan(220);
  },
);
