// What a touch has become: a finger lands on every kind of control, and then scrolls, drags or pinches.
import { expect, test } from 'vitest';
import { manualFrames, withoutWebgl } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { placeIn, useFingers } from '../support/fingers.ts';
import {
  hold,
  linkOf,
  nextFrames,
  paramsOf,
  phone,
  play,
  playUntil,
  press,
  slider,
  stateOf,
  usePages,
} from '../support/pages.ts';

const { playground, host } = await usePages();
const options = { ...phone, init: manualFrames + withoutWebgl };
const centre = (control) => control.evaluate((element) => element.scrollIntoView({ block: 'center' }));
const topOf = async (control) => (await control.boundingBox()).y;

const controls = {
  slider: (page) => slider(page, 'acceleration'),
  number: (page) => page.getByLabel('Acceleration, typed', { exact: true }),
  switch: (page) => page.locator('input[name=wallJump]'),
  radio: (page) => page.getByLabel('Stepped'),
  button: (page) => page.getByRole('button', { name: /^Reset Jump speed/ }),
};

async function opened(place) {
  const link = '#v=3&level=flat&jumpHeight=25';
  const gap = '<p style="height: 1000px"></p>';
  const page = await (place === 'page'
    ? playground(link, options)
    : host(
        `${gap}<coyote-playground config="${link}" controls="acceleration wallJump mover jumpHeight"></coyote-playground>${gap}`,
        options,
      ));
  await page.evaluate('game().ready');
  if (place === 'page') await press(page, 'Tune');
  else await slider(page, 'jumpHeight').fill('30');
  return { page, ...(await useFingers(page)) };
}

test.each(['page', 'embed'])('in the %s, a swipe that starts on any control only scrolls', async (place) => {
  const { page, swipe, trace } = await opened(place);
  const link = await linkOf(page);
  await page.evaluate("window.changes = 0; game().addEventListener('change', () => changes++)");
  for (const [name, find] of Object.entries(controls)) {
    await centre(find(page));
    const top = await topOf(find(page));
    await swipe(await placeIn(find(page), 0.8), -14, -70);
    // The browser scrolls on another thread, and tells the page later.
    await expect.poll(async () => top - (await topOf(find(page))), { message: name }).toBeGreaterThan(30);
    expect([name, await linkOf(page)]).toEqual([name, link]);
  }
  expect(await page.evaluate('changes')).toBe(0);

  // A thumb that wobbles sideways first, by less than the browser waits for.
  await centre(controls.slider(page));
  await trace(await placeIn(controls.slider(page), 0.8), [11, 0], [12, -2], [12, -30], [12, -70]);
  expect([await linkOf(page), await controls.slider(page).inputValue()]).toEqual([link, '100']);
});

test.each(['page', 'embed'])('in the %s, a slider follows a drag along it, and a tap', async (place) => {
  const { page, swipe } = await opened(place);
  const control = controls.slider(page);
  await centre(control);
  await swipe(await placeIn(control, 0.4), 50, 4);
  const dragged = (await paramsOf(page)).acceleration;
  expect(dragged).toBeGreaterThan(125);
  const { x, y } = await placeIn(control, 0.15);
  await page.touchscreen.tap(x, y);
  await expect.poll(async () => (await paramsOf(page)).acceleration).toBeLessThan(60);
});

test("a swipe from the Timeline's plot or slider only scrolls, and a drag along the plot rewinds", async () => {
  const page = await playground('#v=3&level=flat', options);
  await press(page, 'Timeline');
  await page.locator('.plots').waitFor();
  await hold(page, 'd', 200);
  const { swipe } = await useFingers(page);
  const { tick } = await stateOf(page);
  for (const part of [page.locator('.scrub'), page.locator('.plots svg')]) {
    await page.locator('.dock').evaluate((dock) => (dock.scrollTop = 0));
    await swipe(await placeIn(part, 0.1, 0.3), 5, -60);
    expect([(await stateOf(page)).tick, await page.locator('.banner').count()]).toEqual([tick, 0]);
    expect(await page.locator('.dock').evaluate((dock) => dock.scrollTop)).toBeGreaterThan(20);
  }
  await swipe(await placeIn(page.locator('.plots svg'), 0.3), -50, 0);
  expect((await stateOf(page)).tick).toBeLessThan(tick / 2);
});

test.each(['Brush', 'Fill', 'Rectangle', 'Platform', 'Zone'])('a pinch in Edit only zooms, with %s', async (tool) => {
  const page = await playground('#v=3&level=flat', options);
  await press(page, 'Edit');
  await page.getByRole('radio', { name: tool, exact: true }).click();
  await nextFrames(page);
  await play(page, 2);
  const { touch } = await useFingers(page);
  const link = await linkOf(page);
  const width = async () => Number((await page.locator('.layer > svg').getAttribute('viewBox')).split(' ')[2]);
  const middle = await placeIn(page.locator('.surface'), 0.5, 0.35);
  const finger = (id, x) => ({ id, x: middle.x + x, y: middle.y });
  // The second finger lands at once, and then only after the first has set off.
  for (const lead of [0, 30]) {
    const before = await width();
    await touch('touchStart', finger(1, -20));
    await touch('touchMove', finger(1, -20 - lead));
    await touch('touchStart', finger(1, -20 - lead), finger(2, 20));
    await touch('touchMove', finger(1, -45 - lead), finger(2, 45));
    await touch('touchEnd');
    await play(page, 2);
    expect([await linkOf(page), (await width()) < before * 0.8]).toEqual([link, true]);
  }
  expect(await page.getByRole('button', { name: 'Undo the edit' }).getAttribute('aria-disabled')).toBe('true');
});

test('a number that is typed is applied when the pad is touched', async () => {
  const page = await playground('#v=3&level=flat', options);
  const { touch } = await useFingers(page);
  const touchPad = async () => {
    await touch('touchStart', await placeIn(page.locator('.pad'), 0.85));
    await playUntil(page, 'game().state.vx > 0');
    await touch('touchEnd');
  };
  await press(page, 'Tune');
  await page.getByLabel('Top speed, typed').fill('4');
  await touchPad();
  expect((await paramsOf(page)).moveClamp).toBe(4);
  await press(page, 'Measure');
  await page.getByLabel('Height (tiles)').fill('2');
  await touchPad();
  expect(coyote.measureJump({ params: await paramsOf(page) }).height).toBeCloseTo(2, 1);
});

test('there is a Dash button only where there is a dash', async () => {
  const page = await playground('#v=3&level=flat', options);
  const shown = () => page.locator('.thumbs .dash').isVisible();
  expect(await shown()).toBe(true);
  await page.getByLabel('Level', { exact: true }).selectOption('coyote-time');
  expect(await shown()).toBe(false);
  await page.getByLabel('Level', { exact: true }).selectOption('playground');
  await page.evaluate('game().setParams({ dashes: 0 })');
  expect([await shown(), await page.locator('.hint').innerText()]).toEqual([false, 'Reach the star.']);
});
