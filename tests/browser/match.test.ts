// Match, by each of its three ways in.
import { readFileSync } from 'node:fs';
import { GIFEncoder } from 'gifenc';
import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote, flat } from '../support/coyote.ts';
import { useFingers } from '../support/fingers.ts';
import { drop, findingOf, inClip } from '../support/matching.ts';
import { accessibilityViolations, documentsIn, paramsOf, phone, press, typeInto, usePages } from '../support/pages.ts';

const { playground, site } = await usePages();
const options = { init: manualFrames, basics: true };

/** A run with two jumps, in pixels at 16 to a tile, with y up. */
const params = { moveClamp: 4, jumpHeight: 18, minFallSpeed: 50, tickRate: 50 };
const height = 16 * coyote.measureJump({ preset: 'plain', params }).height;
const world = coyote.createWorld({ preset: 'plain', params, level: flat });
const start = { ...world.state };
const path = Array.from({ length: 150 }, (_, tick) => {
  world.step({ x: +(tick > 5), jumpDown: tick % 60 === 30 });
  return [world.state.x - start.x, world.state.y - start.y].map((tiles) => Math.round(16 * tiles));
});

test("a script fills in Godot's constants, and its jump is played, undone and mended", async () => {
  const page = await playground('', options);
  expect(site.requests.join()).not.toMatch(/fitter|tracker|fit-worker/);
  const before = await paramsOf(page);
  await drop(page, 'hero.gd', 'extends CharacterBody2D\nconst SPEED = 130.0\nconst JUMP_VELOCITY = -300.0\n');
  await page.getByText("Gravity is Godot's default, 980").waitFor();
  expect(await page.locator('.outcomes').textContent()).toMatch(/Height\s*48\.[45] px/);
  expect(await accessibilityViolations(page)).toEqual([]);
  await press(page, 'Play it');
  expect(await paramsOf(page)).toMatchObject({ moveClamp: 130 / 16, jumpHeight: 300 / 16, minFallSpeed: 980 / 16 });
  expect((await documentsIn(page)).map(({ name }) => name)).toEqual(['hero']);
  expect(await page.locator('.panel').textContent()).toContain('px/s');
  await page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
  expect(await paramsOf(page)).toEqual(before);

  await drop(page, 'Player.cs', 'class Player : MonoBehaviour { public float jumpHeight = 3f; }');
  await page.getByLabel('Gravity scale').waitFor();
  expect([await page.getByLabel('Jump speed', { exact: true }).last().inputValue(), await paramsOf(page)]).toEqual([
    '',
    before,
  ]);
  await press(page, 'Put my numbers back');
  await press(page, 'Mend it');
  await press(page, 'Skip');
  await page.reload();
  await page.evaluate('game().ready');
  await page.getByText('After jumps just as high as your game').waitFor();
  expect(await paramsOf(page)).toMatchObject({ moveClamp: 130 / 16, jumpHeight: 300 / 16, turnFactor: 1.6 });
});

test('a recording with y up is asked about, and its fit lasts while the dialog is closed', async () => {
  const page = await playground('', options);
  await drop(page, 'up.csv', `time;x;y\n${path.map(([x, y], tick) => [tick / 50, x, y].join(';')).join('\n')}`);
  await press(page, 'y points up');
  expect(Math.abs((await findingOf(page, 'height')) - height)).toBeLessThan(1.5);
  await page.keyboard.press('Escape');
  await press(page, 'Match');
  expect(await page.locator('[data-finding=minHeight]').textContent()).toMatch(/Not shown\s*No short jump here/);
  expect(await accessibilityViolations(page)).toEqual([]);
  await typeInto(page, 'Tile size', '0');
  expect(await page.locator('.match [role=alert]').textContent()).toMatch(/tile size must be/);
});

function clipOfPath() {
  const [gif, width, tall] = [GIFEncoder(), 240, 120];
  const palette = [[120, 170, 250], [140, 90, 40], [90, 50, 20], [220, 30, 30], [250, 230, 200]]; // prettier-ignore
  for (const [along, up] of path) {
    const pixels = Uint8Array.from({ length: width * tall }, (_, at) => {
      const [x, y] = [at % width, Math.floor(at / width)];
      const [inX, inY] = [x - 16 - along, y - 80 + up];
      if (inX >= 0 && inX < 16 && inY >= 0 && inY < 16) return inY < 6 && inX > 6 ? 4 : 3;
      return y < 96 ? 0 : 1 + (((x >> 4) + (y >> 3)) % 2);
    });
    gif.writeFrame(pixels, width, tall, { palette, delay: 20 });
  }
  gif.finish();
  return Buffer.from(gif.bytes());
}

test('a clip is marked, tracked, corrected and saved with a finger', async () => {
  const page = await playground('', { ...options, ...phone });
  const { swipe } = await useFingers(page);
  const drag = async (x, y, right, down) => {
    const [from, to] = [await inClip(page, x, y), await inClip(page, x + right, y + down)];
    await swipe(from, to.x - from.x, to.y - from.y);
  };
  await drop(page, 'hop.gif', clipOfPath());
  await drag(16, 80, 16, 16);
  await press(page, 'Track');
  expect(Math.abs((await findingOf(page, 'height')) - height)).toBeLessThan(1.5);

  await page.getByLabel('Place in the clip').fill('145');
  const [x, y] = [24 + path[145][0], 88];
  await expect.poll(() => page.getByLabel('Centre x').inputValue().then(Number)).toBeCloseTo(x, 0);
  await drag(x, y, 0, -20);
  await expect.poll(() => page.getByLabel('Centre y').inputValue().then(Number)).toBeCloseTo(y - 20, 0);

  await drop(page, 'broken.mp4', 'not a video');
  await page.getByText('Could not open broken.mp4').waitFor();
  const [saved] = await Promise.all([page.waitForEvent('download'), press(page, 'Save the recording')]);
  expect(readFileSync(await saved.path(), 'utf8')).toMatch(/^time,x,y\n(.*\n){140}/);
});
