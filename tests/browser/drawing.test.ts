import { expect, test } from 'vitest';
import { manualFrames, withoutWebgl } from '../support/browser.ts';
import { playUntil, usePages } from '../support/pages.ts';

const { host, playground } = await usePages();
const viewport = { width: 900, height: 500 };
const renderers = { WebGL: '', software: withoutWebgl };
/** The module puts each of its functions on itself. */
const findModule = `Object.defineProperty(Object.prototype, 'allocations', {
  set(value) {
    Object.defineProperty((window.wasm = this), 'allocations', { value, writable: true });
  },
});`;

test.each(Object.entries(renderers))('steady play allocates nothing in C++, drawing by %s', async (_, init) => {
  const page = await playground('#v=1&level=platforms', { viewport, init: manualFrames + findModule + init });
  await page.evaluate("game().overlays = 'all'");
  await playUntil(page, 'window.wasm && game().state.tick > 1');
  const allocationsOver = (ticks) =>
    page.evaluate(`{
      const before = wasm.allocations();
      const send = (type, code) => document.body.dispatchEvent(new KeyboardEvent(type, { code, key: code, bubbles: true }));
      for (let tick = 0; tick < ${ticks}; tick++) {
        const code = ['KeyD', 'Space', 'KeyX', 'KeyA', 'Space', 'KeyR'][Math.floor(tick / 20) % 6];
        if (tick % 20 === 0) send('keydown', code);
        if (tick % 20 === 19) send('keyup', code);
        advanceFrames(1, 60);
      }
      wasm.allocations() - before;
    }`);
  expect(await allocationsOver(600)).toBe(0);
  expect(await page.evaluate('game().state.tick')).toBeGreaterThanOrEqual(600);
  expect(
    await page.evaluate(
      '{ const before = wasm.allocations(); game().setParams({ dashes: 2 }); wasm.allocations() - before }',
    ),
  ).toBeGreaterThan(0);
});

test('software draws the same picture as WebGL', async () => {
  const pictures = [];
  for (const init of Object.values(renderers)) {
    const page = await playground('#v=1&level=slopes&view.damping=0', { viewport, init: manualFrames + init });
    await playUntil(page, 'game().state.tick === 90');
    const pixels = await page.evaluate<string>(`{
      const canvas = game().shadowRoot.querySelector('canvas');
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
      copy.drawImage(canvas, 0, 0);
      copy.getImageData(0, 0, canvas.width, canvas.height).data.join();
    }`);
    pictures.push(pixels.split(',').map(Number));
  }
  const [webgl, software] = pictures;
  expect(new Set(webgl).size).toBeGreaterThan(100);
  expect(software.filter((value, index) => !(Math.abs(value - webgl[index]) <= 16)).length / webgl.length).toBeLessThan(
    0.0005,
  );
});

const lively = `with: glide groundPound
zone: ice 2x2 at 3,1
zone: conveyor 2x1 at 5,1
zone: water 3x3 at 8,2 flow 1,0
zone: wind 2x4 at 12,2 flow 0,5
oooooooooooooo
oooooooooooooo
oooooooooooooo
.o.....+......
.P............
..../.........
#%############
##############`;
const picture = "game().shadowRoot.querySelector('canvas').toDataURL()";

async function livelyEmbed(level, { init = withoutWebgl, ...options }: any = {}) {
  const page = await host(`<coyote-playground><pre>${level}</pre></coyote-playground>`, {
    viewport,
    init: manualFrames + findModule + init,
    ...options,
  });
  await page.evaluate('game().ready');
  await page.locator('.screen').focus();
  await playUntil(page, 'game().state.tick > 20');
  return page;
}

test('zones and things allocate nothing, and have their count, their keys and their settings', async () => {
  const foes = 'enemy: 1x1 at 5,2 to 7,2\nhazard: 1x1 at 9,5\nhazard: 3x0.5 at 3,4\n';
  const page = await livelyEmbed(foes + lively, { init: '' });
  const before = await page.evaluate('wasm.allocations()');
  await page.evaluate('advanceFrames(20, 10)');
  expect(await page.evaluate('wasm.allocations()')).toBe(before);

  expect(await page.locator('.coins').innerText()).toBe('0/43');
  await page.keyboard.down('Space');
  await playUntil(page, 'game().state.coins > 0');
  const coins = await page.evaluate('game().state.coins');
  expect(await page.locator('.coins').getAttribute('aria-label')).toBe(`Coins: ${coins} of 43`);
  const spoken = await page.locator('.screen').getAttribute('aria-label');
  expect(spoken).toMatch(/hold to glide.*ground pound.*swim/);
  expect(spoken).not.toMatch(/ledge/);
  const legend = () => page.locator('.keys').textContent();
  expect(await legend()).not.toMatch(/swim/);
  await page.keyboard.down('ArrowRight');
  await playUntil(page, 'game().state.x > 4.5');
  expect(await legend()).toMatch(/swim/);
  const names = await page
    .locator('.basics input')
    .evaluateAll((all: HTMLInputElement[]) => all.map(({ name }) => name));
  const inUse = [
    'ledgeGrab',
    'glide',
    'groundPound',
    'iceGrip',
    'windStrength',
    'buoyancy',
    'stompBounce',
    'crumbleTime',
  ];
  expect(names).toEqual(expect.arrayContaining(inUse));
  expect(names).not.toContain('mudSpeed');
});

test.each([
  ['no-preference', false],
  ['reduce', true],
])('with reduced motion at %s, a level of zones and things is still: %s', async (reducedMotion, isStill) => {
  const page = await livelyEmbed(lively.replace('%', '#'), { reducedMotion });
  await page.evaluate('advanceFrames(40, 10)');
  const before = await page.evaluate(picture);
  await page.evaluate('advanceFrames(3, 10)');
  expect((await page.evaluate(picture)) === before).toBe(isStill);
});

test('a block comes back in an embed whose character stands still', async () => {
  const level = '.P....\n.%....\n......\n......\n######';
  const page = await livelyEmbed(level, { reducedMotion: 'reduce' });
  await page.evaluate('game().setParams({ returnTime: 4 }); advanceFrames(20, 10)');
  const gone = await page.evaluate(picture);
  await page.evaluate('advanceFrames(40, 10)');
  expect(await page.evaluate('game().state.tick')).toBeGreaterThan(4.5 * 60);
  expect(await page.evaluate(picture)).not.toBe(gone);
});
