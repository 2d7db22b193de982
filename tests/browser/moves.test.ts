// The panel's results, switches and cards, and the buttons of the extra moves.
import { expect, test } from 'vitest';
import { manualFrames, withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import {
  accessibilityViolations,
  hold,
  linkOf,
  middleOf,
  nextFrames,
  paramsOf,
  phone,
  play,
  press,
  slider,
  stateOf,
  typeInto,
  usePages,
} from '../support/pages.ts';

const { playground, host } = await usePages();
const options = { basics: true, init: manualFrames + withoutWebgl };
const measured = async (page) => coyote.measureJump({ params: await paramsOf(page) });

test('the panel opens on results, and moving one holds the others or names what gave way', async () => {
  const page = await playground('', options);
  const sliders = (group: string) =>
    page.locator('details', { hasText: group }).first().locator('[type=range]').count();
  expect(await sliders('Feel')).toBe(9);
  const { timeToApex, minHeight, timeToTopSpeed, timeToStop } = await measured(page);
  await slider(page, 'height').fill('6');
  await slider(page, 'moveClamp').fill('20');
  const after = await measured(page);
  expect(after).toMatchObject({ height: expect.closeTo(6, 1), topSpeed: 20, timeToApex, timeToTopSpeed, timeToStop });
  expect(after.minHeight / minHeight).toBeCloseTo(1, 1.5);
  expect(await page.locator('.note').count()).toBe(0);

  await typeInto(page, 'Jump height, typed', '1');
  await page.getByText(/Tapped height gave way, and is now 1 tiles/).waitFor();
  await press(page, 'Undo');
  await page.getByRole('button', { name: /^Reset Jump height/ }).click();
  await page.getByRole('button', { name: /^Reset Top speed/ }).click();
  expect(await paramsOf(page)).toEqual(coyote.presets.default);
});

test('a switch unfolds its settings, and brings its key', async () => {
  const page = await playground('#level=flat', options);
  expect([await slider(page, 'runSpeed').count(), await page.locator('.legend').innerText()]).toEqual([
    0,
    expect.not.stringContaining('run'),
  ]);
  await page.getByRole('checkbox', { name: 'Run button' }).click();
  await slider(page, 'runSpeed').fill('20');
  expect(await page.locator('.legend').innerText()).toMatch(/F\s+I\s+run/);
  await page.locator('.screen').click();
  await page.keyboard.down('f');
  await page.keyboard.down('d');
  await play(page, 30);
  expect((await stateOf(page)).vx).toBe(20);
  expect(await accessibilityViolations(page)).toEqual([]);
});

test("a game's card brings its level and its units, and one undo takes them back", async () => {
  const page = await playground('', options);
  await press(page, 'Presets');
  await page.getByRole('radio', { name: 'Mario' }).click();
  expect(await coyote.decodeLink(await linkOf(page))).toMatchObject({ preset: 'mario', level: 'meadow' });
  await press(page, 'Basics');
  expect(await page.getByLabel('Jump height, typed').inputValue()).toBe('66');
  // With no dash, its key runs.
  await page.locator('.screen').click();
  await page.keyboard.down('x');
  await page.keyboard.down('d');
  await play(page, 40);
  expect((await stateOf(page)).vx).toBeGreaterThan(8);
  await page.getByRole('status').getByRole('button', { name: 'Undo' }).click();
  expect(await coyote.decodeLink(await linkOf(page))).toMatchObject({ preset: 'default', level: 'playground' });
  expect(await page.getByLabel('Jump height, typed').inputValue()).toBe('3.8');
});

test('a key that is rebound plays, shows in the hint, and is remembered', async () => {
  const page = await playground('#level=multi-jump', options);
  await press(page, 'Keys');
  await press(page, 'Add a key for jump');
  await page.keyboard.press('Control');
  await page.getByText(/Control is needed by the browser/).waitFor();
  await page.keyboard.press('w');
  await page.getByText('W is now jump, and no longer up.').waitFor();
  expect(await accessibilityViolations(page)).toEqual([]);
  await page.reload();
  await page.evaluate('game().ready');
  await nextFrames(page);
  expect(await page.locator('.hint kbd').first().innerText()).toBe('W');
  await play(page, 3);
  await hold(page, 'w', 5);
  expect((await stateOf(page)).vy).toBeGreaterThan(5);

  await page.evaluate("localStorage.setItem('coyote.setting.keys', '{\"jump\": 7}')");
  await page.reload();
  await page.evaluate('game().ready');
  expect(await page.locator('.hint kbd').first().innerText()).toBe('Space');
});

test("a ghost that dashes does not take the run from the dash's key", async () => {
  const page = await playground('#preset=mario&level=flat&b.preset=celeste', options);
  await nextFrames(page);
  await page.keyboard.down('x');
  await page.keyboard.down('d');
  await play(page, 50);
  expect((await stateOf(page)).vx).toBeGreaterThan(9);
});

test('a pad runs and grabs', async () => {
  const pad = `window.buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    navigator.getGamepads = () => [{ index: 0, id: 'pad', mapping: 'standard', axes: [1, -1], buttons }];`;
  const page = await playground('#level=climbing&runButton=true', { ...options, init: options.init + pad });
  await nextFrames(page);
  await page.evaluate('buttons[4].pressed = buttons[6].pressed = true');
  await play(page, 15);
  expect((await stateOf(page)).vx).toBe(17);
  await play(page, 30);
  expect((await stateOf(page)).climbing).toBe(true);
});

test('touch has only the buttons that the tuning uses, and a thumb keeps Run as it slides to Jump', async () => {
  const page = await playground('#preset=mario&level=flat', { ...phone, ...options });
  const shown = () => page.locator('.thumbs [role=button]:visible').allInnerTexts();
  expect(await shown()).toEqual(['Run', 'Jump']);
  await nextFrames(page);
  const touch = await page.context().newCDPSession(page);
  const [pad, run, jump] = await Promise.all(
    ['.pad .right', '.thumbs .run', '.thumbs .jump'].map((part) => middleOf(page, part)),
  );
  const fingers = (type, second) =>
    touch.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: [
        { ...pad, id: 0 },
        { ...second, id: 1 },
      ],
    });
  await fingers('touchStart', run);
  await play(page, 60);
  await fingers('touchMove', jump);
  await nextFrames(page);
  await play(page, 85);
  expect(await stateOf(page)).toMatchObject({ grounded: true, vx: expect.closeTo(9.5, 0) });
  await page.evaluate("location.hash = '#v=3&preset=celeste'");
  await expect.poll(shown).toEqual(['Grab', 'Dash', 'Jump']);
});

test("an embed takes results as controls, and opens on its preset's level", async () => {
  const page = await host('<coyote-playground preset="mega-man" controls="Height moveClamp"></coyote-playground>', {
    init: withoutWebgl,
  });
  await slider(page, 'height').fill('4');
  expect((await measured(page)).height).toBeCloseTo(4, 1);
  expect((await coyote.decodeLink(await linkOf(page))).level).toBe('factory');
  await page.evaluate("game().setAttribute('preset', 'sonic')");
  await expect.poll(async () => (await coyote.decodeLink(await linkOf(page))).level).toBe('hills');
});
