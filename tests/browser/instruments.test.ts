import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { clipboard, paramsOf, pixelsOf, playUntil, press, slider, stateOf, until, usePages } from '../support/pages.ts';

const { playground, site } = await usePages();
const measured = async (page) => coyote.measureJump({ params: await paramsOf(page) });

test('instruments load on use', async () => {
  await playground();
  expect(site.requests.filter((path) => /measure|timeline|editor|reach|solver|import|sound/.test(path))).toEqual([]);
});

test('arcs follow a slider, and a jump is designed by typing or dragging', async () => {
  const page = await playground('#v=1&level=flat');
  await press(page, 'Measure');
  const arc = () => page.locator('path.arc.running').getAttribute('d');
  const before = await arc();
  await slider(page, 'jumpHeight').fill('25');
  await expect.poll(arc).not.toBe(before);

  await page.getByLabel('Height (tiles)').fill('3,5');
  await page.getByLabel('Time to apex (s)').fill('0.35');
  await page.keyboard.press('Enter');
  await page.locator('.readouts').getByText('3.5 tiles').waitFor();
  expect((await measured(page)).timeToApex).toBe(0.35);

  for (const [handle, dx, dy, key] of [
    [0, 0, -50, 'height'],
    [1, 60, 0, 'distance'],
  ] as const) {
    const from = await measured(page);
    const { x, y, width } = await page.locator('.handle').nth(handle).boundingBox();
    await page.mouse.move(x + width / 2, y + width / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + dx, y + width / 2 + dy, { steps: 3 });
    await page.mouse.up();
    expect((await measured(page))[key]).toBeGreaterThan(from[key] + 1);
  }
});

test('at a wall, which bends the real arc, the handles stay on the arc of flat ground', async () => {
  const page = await playground(await coyote.encodeLink({ level: `${'.\n'.repeat(6)}.P#\n${'#'.repeat(20)}` }));
  await press(page, 'Measure');
  const endOf = (name) =>
    page.locator(`path.arc.${name}`).evaluate((path: SVGPathElement) => {
      const { x, y } = path.getPointAtLength(path.getTotalLength()).matrixTransform(path.getScreenCTM());
      const handle = path.closest('svg').querySelectorAll('.handle')[1].getBoundingClientRect();
      return Math.hypot(handle.x + handle.width / 2 - x, handle.y + handle.height / 2 - y);
    });
  await expect.poll(() => endOf('flat')).toBeLessThan(1);
  expect(await endOf('running')).toBeGreaterThan(20);
});

test('the panel takes pixels and frames', async () => {
  const page = await playground('#v=1&level=flat');
  await press(page, 'Measure');
  await page.getByLabel('Units').selectOption('pixels');
  for (const [label, text] of [
    ['Top speed', '2'],
    ['Jump buffer', '7'],
  ]) {
    await page.getByLabel(`${label}, typed`).fill(text);
    await page.keyboard.press('Enter');
  }
  expect(await paramsOf(page)).toMatchObject({ moveClamp: 7.5, jumpBuffer: expect.closeTo(7 / 60, 9) });
});

test('a missed jump is explained, and its button makes it fire', async () => {
  const inputs = Array.from({ length: 50 }, (_, tick) => ({ x: 1, jumpDown: tick === 36 }));
  const page = await playground(
    await coyote.encodeLink({ level: 'coyote-time', params: { coyoteTimeThreshold: 0.05 }, inputs }),
  );
  await until(page, 'game().state.tick === 50');
  await press(page, 'Timeline');
  await page
    .locator('.presses')
    .getByText(/missed: \d+ ms too late; coyote time [\d.]+ s would have caught it/)
    .waitFor();
  await page
    .locator('.layer text')
    .getByText(/too late/)
    .waitFor();
  await press(page, /^Set coyote time/);
  await page
    .locator('.presses')
    .getByText(/coyote jump, \d+ ms after the edge/)
    .waitFor();
  await page.getByText('coyote time 1 ·').waitFor();
});

test('a run can be scrubbed, re-run, played on, and shared with its changes', async () => {
  const page = await playground('#v=1&level=flat', { init: manualFrames });
  await press(page, 'Timeline');
  await page.keyboard.down('d');
  await playUntil(page, 'game().state.x > 9');
  await page.evaluate('game().setParams({ moveClamp: 6 })');
  await playUntil(page, 'game().state.x > 12');
  await page.keyboard.press('p');
  await page.keyboard.up('d');
  const end = await stateOf(page);
  await press(page, 'Share this run');
  const viewer = await playground(await clipboard(page), { init: manualFrames });
  await playUntil(viewer, `game().state.tick === ${end.tick}`);
  expect([await stateOf(viewer), (await paramsOf(viewer)).moveClamp]).toEqual([end, 6]);
  await viewer.keyboard.down('a');
  await playUntil(viewer, 'game().state.vx === -6');

  await page.keyboard.press(',');
  expect((await stateOf(page)).tick).toBe(end.tick - 1);
  await page.keyboard.press('.');
  expect(await stateOf(page)).toEqual(end);
  await slider(page, 'moveClamp').fill('2');
  expect(await stateOf(page)).toMatchObject({ tick: end.tick, vx: 2 });
  expect((await stateOf(page)).x).toBeCloseTo(5.5 + 2 * end.time, 1);
  await page.getByLabel('Time', { exact: true }).fill('1');
  await page.keyboard.down('a');
  await playUntil(page, 'game().state.x < 5');
});

test('B plays as a ghost, swaps by a key, and travels in the link', async () => {
  const page = await playground('#v=1&level=flat');
  await press(page, 'Compare');
  await press(page, 'Pin this tuning as B');
  await slider(page, 'moveClamp').fill('3');
  expect(await page.getByRole('row', { name: /^Top speed/ }).innerText()).toMatch(/3 tiles\/s\s+11 tiles\/s/);
  await page.keyboard.press('b');
  expect(await coyote.decodeLink(await page.evaluate('game().link'))).toMatchObject({
    params: { moveClamp: 11 },
    b: { params: { moveClamp: 3 } },
  });
});

test('camera settings change the picture and not the run, and sound waits to be asked for', async () => {
  const inputs = Array(20).fill({ x: 1 });
  const init =
    'window.tones = 0; { const start = OscillatorNode.prototype.start; OscillatorNode.prototype.start = function () { tones++; start.call(this); }; }';
  const seen = [];
  for (const view of [{}, { zoom: 2, damping: 0, dust: 0 }]) {
    const page = await playground(await coyote.encodeLink({ level: 'flat', inputs, view }), { init });
    await until(page, 'game().state.tick === 20');
    seen.push({ page, hash: await page.evaluate('game().hash()'), size: (await pixelsOf(page)).count });
  }
  expect(seen[1].hash).toBe(seen[0].hash);
  expect(seen[1].size).toBeGreaterThan(3 * seen[0].size);
  const { page } = seen[1];
  expect(await page.evaluate('tones')).toBe(0);
  await press(page, 'Sound');
  await expect.poll(() => page.keyboard.press('Space').then(() => page.evaluate('tones'))).toBeGreaterThan(0);
});
