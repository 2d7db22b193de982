// Recordings and clips of real games, through the real page.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import { dragInClip, drop, findingOf } from '../support/matching.ts';
import { paramsOf, press, usePages } from '../support/pages.ts';

const { playground } = await usePages();
const open = async (file: string) => {
  const page = await playground('', { init: manualFrames, basics: true });
  await drop(page, join(process.env.COYOTE_RECORDING_SAMPLES, file));
  return page;
};
const expectNear = (got: number, wanted: number, share: number) =>
  expect(Math.abs(got / wanted - 1), `${got} for ${wanted}`).toBeLessThanOrEqual(share);

test.each([
  ['godot-first-game.csv', 48.45, 130, 0.03],
  ['sonic-green-hill.csv', 16 * coyote.measureJump({ preset: 'sonic' }).height, 360, 0.03],
  ['mega-man.csv', 50, 1.375 * 60, 0.05],
])('%s jumps %d px and runs %d px a second', async (file, height, speed, share) => {
  const page = await open(file);
  expectNear(await findingOf(page, 'height'), height, share);
  await press(page, 'Play it');
  expectNear(16 * (await paramsOf(page)).moveClamp, speed, share);
});

/** In tiles. */
function runningJumpOf(params) {
  const world = coyote.createWorld({ params, level: `.P\n${'#'.repeat(1000)}` });
  const running = { x: 1, run: true };
  world.run(Array.from({ length: 4 * params.tickRate }, () => running));
  const { y, vx } = world.state;
  const heights = Array.from({ length: 2 * params.tickRate }, (_, tick) => {
    world.step({ ...running, jumpDown: tick === 0 });
    return world.state.y - y;
  });
  return { height: Math.max(...heights), speed: vx };
}

test.each([
  ['mario-1-1.webm', 1],
  ['mario-1-1-720p.mp4', 3],
])('%s has a running jump of 81 px at 3 px a frame', async (file, scale) => {
  const page = await open(file);
  const bar = (Number(await page.locator('.footage canvas').getAttribute('width')) - 256 * scale) / 2;
  const at = (x: number, y: number): [number, number] => [bar + x * scale, y * scale];
  await dragInClip(page, at(40, 192), at(56, 208));
  await press(page, '2. Scale');
  await dragInClip(page, at(64, 216), at(128, 216));
  await page.getByLabel('That is').fill('4');
  await press(page, 'Track');
  await findingOf(page, 'height');
  await press(page, 'Play it');
  const { height, speed } = runningJumpOf(await paramsOf(page));
  expectNear(16 * height, 81, 0.05);
  expectNear((16 * speed) / 60, 3, 0.05);
});
