// The page that the command `live` serves, and the file that it is bound to.
import { readFileSync, renameSync, statSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote, scratch } from '../support/coyote.ts';
import { startLive } from '../support/live.ts';
import { accessibilityViolations, paramsOf, showAll, slider, usePages } from '../support/pages.ts';

const { playground } = await usePages();
const { write } = scratch();
const original = await coyote.exportTuning('godot', { title: 'Hero', tileSize: 32, params: { fallClamp: -30 } });

async function open() {
  const path = write('hero.tres', original);
  const live = await startLive(path);
  onTestFinished(async () => void (await live.stop()));
  const page = await playground(live.address.href, { init: manualFrames });
  const text = () => readFileSync(path, 'utf8');
  const inFile = async (key: string) => (await coyote.importTuning(text())).params[key];
  const save = (field: string, value: string) =>
    renameSync(write('new', text().replace(new RegExp(`^${field} = .*`, 'm'), `${field} = ${value}`)), path);
  return { page, path, live, text, inFile, save };
}
// With the display stopped, a real click would wait for a frame.
const press = (page: Page, name: string) =>
  page.getByRole('button', { name, exact: true }).first().dispatchEvent('click');
const says = (page: Page, words: string) => expect.poll(() => page.locator('.live').innerText()).toContain(words);
const shows = (page: Page, params: object) => expect.poll(() => paramsOf(page)).toMatchObject(params);
const drag = (page: Page, key: string, value: number) =>
  slider(page, key).evaluate((input: HTMLInputElement, to) => {
    input.value = String(to);
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }, value);
/** Anything that the page meant to write has been written by then. */
async function settled(page: Page) {
  for (let count = 0; count < 2; count++) await page.waitForResponse('**/live');
}

test("edits go both ways, and nothing but an edit of the file's tuning is written", async () => {
  const { page, path, text, inFile, save } = await open();
  const { ino } = statSync(path);
  await says(page, 'In step hero.tres');
  await shows(page, { fallClamp: -30 });
  await page.getByLabel('Preset', { exact: true }).selectOption('plain', { force: true });
  await says(page, 'Not live');
  await drag(page, 'airJumps', 3);
  await press(page, 'Back to the file');
  await press(page, 'Preset');
  await says(page, 'plays only here');
  await press(page, 'Tuned');
  await press(page, 'Tour');
  await says(page, 'The tour leaves your game alone');
  await page.goBack();
  await says(page, 'In step');
  await page.evaluate(`location.hash = '${await coyote.encodeLink({ params: { airJumps: 4 }, level: 'flat' })}'`);
  await says(page, 'Not live');
  await page.reload();
  await says(page, 'In step');
  await shows(page, { fallClamp: -30, airJumps: coyote.presets.default.airJumps });
  await settled(page);
  expect([text(), statSync(path).ino]).toEqual([original, ino]);

  await showAll(page);
  await drag(page, 'airJumps', 2);
  await expect.poll(text).toBe(original.replace(/^air_jumps = .*/m, 'air_jumps = 2'));
  save('top_speed', '160.0');
  await shows(page, { moveClamp: 5, airJumps: 2 });
  // As the file has it, in pixels a second.
  await expect.poll(() => slider(page, 'moveClamp').getAttribute('aria-valuetext')).toMatch(/^160 /);
  await press(page, 'Undo');
  await expect.poll(() => inFile('moveClamp')).toBe(coyote.presets.default.moveClamp);

  // Undo comes back to the file's tuning as it was left, which must not undo what has been saved since.
  await page.getByLabel('Preset', { exact: true }).selectOption('plain', { force: true });
  save('top_speed', '192.0');
  await settled(page);
  await press(page, 'Undo');
  await shows(page, { moveClamp: 6, airJumps: 2 });
  const before = text();
  await page.getByLabel('Preset', { exact: true }).selectOption('plain', { force: true });
  await press(page, 'Write this to the file');
  await expect.poll(() => coyote.importTuning(text())).toMatchObject({ title: 'Hero', params: coyote.presets.plain });
  await press(page, 'Undo');
  await expect.poll(text).toBe(before);
  expect(await page.evaluate('localStorage.length')).toBe(0);
});

test('no edit is lost to a broken file, an older copy, the other side or a new run of the command', async () => {
  const { page, path, live, text, inFile, save } = await open();
  await drag(page, 'airJumps', 2);
  await expect.poll(() => inFile('airJumps')).toBe(2);
  write('hero.tres', original);
  await says(page, 'Overwritten');
  await press(page, 'Keep mine');
  await expect.poll(() => inFile('airJumps')).toBe(2);

  const whole = text();
  write('hero.tres', whole.slice(0, 900));
  await says(page, 'Cannot read');
  await drag(page, 'airJumps', 3);
  await drag(page, 'coyoteTimeThreshold', 0.2);
  await settled(page);
  expect(text()).toBe(whole.slice(0, 900));
  write('hero.tres', whole.replace('air_jumps = 2', 'air_jumps = 1'));
  await says(page, 'yours 3, the file’s 1');
  await expect.poll(() => inFile('coyoteTimeThreshold')).toBe(0.2);
  expect([await inFile('airJumps'), await accessibilityViolations(page)]).toEqual([1, []]);
  await press(page, 'Keep the file’s');
  await shows(page, { airJumps: 1 });

  await page.context().setOffline(true);
  await says(page, 'Trying again');
  await page.context().setOffline(false);
  await says(page, 'In step');
  await live.stop();
  await drag(page, 'airJumps', 3);
  save('top_speed', '160.0');
  const again = await startLive(path, live.address.port);
  onTestFinished(async () => void (await again.stop()));
  await page.getByLabel('The new address').fill(again.address.href, { force: true });
  await shows(page, { airJumps: 3, moveClamp: 5 });
  await expect.poll(() => inFile('airJumps')).toBe(3);
  await says(page, 'In step');
});
