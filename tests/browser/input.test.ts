import { expect, test } from 'vitest';
import { manualFrames } from '../support/browser.ts';
import { coyote } from '../support/coyote.ts';
import {
  middleOf,
  nextFrames,
  phone,
  pixelsOf,
  playUntil,
  press,
  slider,
  stateOf,
  usePages,
} from '../support/pages.ts';

const { playground } = await usePages({ looksAtPixels: true });
const flat = '#v=1&level=flat';
/** `sendKey(type, code, key, time)` sends an event with a chosen time stamp. */
const init = `${manualFrames}
  window.sendKey = (type, code, key = code, time = frameClock, more = {}) => {
    const event = new KeyboardEvent(type, { code, key, bubbles: true, cancelable: true, composed: true, ...more });
    return document.body.dispatchEvent(Object.defineProperty(event, 'timeStamp', { value: time }));
  };`;
async function manual(fragment = flat, more = '', options = {}) {
  const page = await playground(fragment, { init: init + more, viewport: { width: 900, height: 500 }, ...options });
  await expect
    .poll(() => page.evaluate("game().shadowRoot.querySelector('canvas')?.width ?? (advanceFrames(1, 1e9), 0)"))
    .toBeGreaterThan(0);
  return page;
}

test('keys play with no click first', async () => {
  const page = await manual();
  await page.keyboard.down('d');
  await playUntil(page, 'game().state.vx === 11');
  await page.keyboard.down('ArrowLeft');
  await playUntil(page, 'game().state.vx === -11');
  await page.keyboard.up('ArrowLeft');
  await page.keyboard.down('Space');
  await playUntil(page, 'game().state.y > 4 && game().state.vx > 0');
  await page.keyboard.up('d');
  await page.keyboard.press('r');
  await playUntil(page, 'game().state.x === 5.5');
  await page.keyboard.press('x');
  await playUntil(page, 'game().state.x > 9');
});

test('a dragged slider hands the keys back, and one reached by Tab keeps its arrows', async () => {
  const page = await manual();
  await slider(page, 'moveClamp').click();
  const dragged = await slider(page, 'moveClamp').inputValue();
  await page.keyboard.down('ArrowRight');
  await playUntil(page, `game().state.vx === ${dragged}`);
  await page.keyboard.up('ArrowRight');
  await playUntil(page, 'game().state.vx === 0');

  const { x } = await stateOf(page);
  await page.getByLabel('Top speed, typed').focus();
  await page.keyboard.press('Tab');
  await page.keyboard.down('ArrowRight');
  await page.evaluate('advanceFrames(6, 60)');
  expect(Number(await slider(page, 'moveClamp').inputValue())).toBeCloseTo(Number(dragged) + 0.1);
  expect((await stateOf(page)).x).toBe(x);
});

test('arrowing through the presets keeps the focus there', async () => {
  const page = await playground(flat);
  await page.getByLabel('Preset').focus();
  for (let step = 0; step < 2; step++) await page.keyboard.press('ArrowDown');
  expect(await page.evaluate('game().params')).toEqual(coyote.presets.tight);
});

test('no key sticks after a lost focus or a Meta chord, and chords reach the browser', async () => {
  const page = await manual();
  for (const release of ["dispatchEvent(new Event('blur'))", "sendKey('keyup', 'MetaLeft', 'Meta')"]) {
    expect(await page.evaluate("sendKey('keydown', 'KeyD'); advanceFrames(20, 60); game().state.vx")).toBe(11);
    expect(await page.evaluate(`${release}; advanceFrames(20, 60); game().state.vx`)).toBe(0);
  }
  for (const chord of ['metaKey', 'ctrlKey']) {
    expect(
      await page.evaluate(
        `[sendKey('keydown', 'KeyD', 'd', frameClock, { ${chord}: true }), advanceFrames(9, 60), game().state.vx]`,
      ),
    ).toEqual([true, undefined, 0]);
  }
});

test("movement goes by a key's place, and shortcuts by its letter", async () => {
  const page = await manual();
  expect(await page.evaluate("sendKey('keydown', 'KeyA', 'q'); advanceFrames(9, 60); game().state.vx")).toBe(-11);
  await slider(page, 'moveClamp').fill('5');
  expect(
    await page.evaluate("sendKey('keydown', 'KeyW', 'z', frameClock, { ctrlKey: true }); game().params.moveClamp"),
  ).toBe(11);
});

test('a replay, and the same presses, give the same run on any display', async () => {
  const inputs = Array.from({ length: 40 }, (_, tick) => ({ jumpDown: tick === 3 }));
  const world = coyote.createWorld({ level: 'flat' });
  world.run(inputs);
  const played = new Set();
  const fewPixels = { deviceScaleFactor: 0.25 };
  for (const rate of ['30', '60', '144', '240', '20 + ((frame * 37) % 200)']) {
    const replay = await manual(await coyote.encodeLink({ level: 'flat', inputs }), '', fewPixels);
    expect(
      await replay.evaluate(`for (let frame = 0; frame < 200; frame++) advanceFrames(1, ${rate}); game().hash()`),
    ).toBe(world.hash());
    const live = await manual(flat, '', fewPixels);
    played.add(
      await live.evaluate(`{
      const start = frameClock;
      const presses = [[101, 'keydown', 'KeyD'], [233, 'keydown', 'Space'], [236, 'keyup', 'Space'], [410, 'keydown', 'KeyX'], [655, 'keyup', 'KeyD']];
      for (let frame = 0; frameClock < start + 999.9; frame++) {
        const hertz = Math.max(${rate}, 1000 / (start + 1000 - frameClock));
        while (presses[0] && start + presses[0][0] <= frameClock + 1000 / hertz) {
          const [time, type, code] = presses.shift();
          sendKey(type, code, code, start + time);
        }
        advanceFrames(1, hertz);
      }
      game().state.x > 12 && game().hash();
    }`),
    );
    await Promise.all([replay.close(), live.close()]);
  }
  expect([...played]).toEqual([expect.any(String)]);
});

test.each([60, 120, 144, 360])('at %i Hz, two seconds are 120 ticks, and drawn motion is even', async (hertz) => {
  const page = await manual(
    `${await coyote.encodeLink({ level: `${'.\n'.repeat(8)}P\n${'#'.repeat(24)}`, params: { moveClamp: 8 }, view: { dust: 0, lean: 0 } })}`,
  );
  expect(
    Math.abs(
      (await page.evaluate<number>(
        `sendKey('keydown', 'KeyD'); advanceFrames(${2 * hertz}, ${hertz}); game().state.tick`,
      )) - 120,
    ),
  ).toBeLessThanOrEqual(1);
  const places = [];
  for (let frame = 0; frame < 9; frame++) {
    await page.evaluate(`advanceFrames(1, ${hertz})`);
    places.push((await pixelsOf(page)).x);
  }
  // The character moves 8 tiles a second, and the canvas shows 24. Allow one pixel.
  const width = (await page.locator('canvas').boundingBox()).width;
  for (let frame = 1; frame < 9; frame++)
    expect(Math.abs((places[frame] - places[frame - 1]) * width - (8 / hertz / 24) * width)).toBeLessThan(1);
});

test('a press shows in the first frame after the next tick, and a stall is dropped', async () => {
  const page = await manual();
  await page.evaluate('advanceFrames(30, 60)');
  const before = await pixelsOf(page);
  expect(await page.evaluate("sendKey('keydown', 'Space'); advanceFrames(1, 60); game().state.jumpingThisFrame")).toBe(
    true,
  );
  expect((await pixelsOf(page)).y).toBeLessThan(before.y - 0.003);
  expect(await page.evaluate('advanceFrames(1, 0.2); game().state.tick')).toBe(31);
  expect(await page.evaluate('advanceFrames(1, 3); game().state.tick')).toBeGreaterThan(31);
});

test('a gamepad has a dead zone and analogue running', async () => {
  const page = await manual(
    flat,
    'window.pad = { axes: [0, 0], buttons: [{ pressed: false }] }; navigator.getGamepads = () => [null, pad];',
  );
  const speedAt = (tilt) => page.evaluate(`pad.axes[0] = ${tilt}; advanceFrames(30, 60); game().state.vx`);
  expect([await speedAt(0.2), await speedAt(0.57), await speedAt(0.95)]).toEqual([0, 5.5, 11]);
  expect(
    await page.evaluate('pad.buttons[0].pressed = true; advanceFrames(1, 60); game().state.jumpingThisFrame'),
  ).toBe(true);
});

test.each([
  ['portrait', phone.viewport, 'touchEnd'],
  ['landscape', { width: 844, height: 360 }, 'touchCancel'],
])('two fingers run and jump in %s', async (_, viewport, ending) => {
  const page = await playground(flat, { ...phone, viewport, init });
  const cdp = await page.context().newCDPSession(page);
  // The browser holds a move back until its next frame.
  const touch = (type, ...touchPoints) =>
    cdp.send('Input.dispatchTouchEvent', { type, touchPoints }).then(() => nextFrames(page));
  const pad = await middleOf(page, '.pad');
  const [thumb, jump, dash] = [
    { id: 1, x: pad.x + 45, y: pad.y },
    { id: 2, ...(await middleOf(page, '.thumbs .jump')) },
    { id: 2, ...(await middleOf(page, '.thumbs .dash')) },
  ];
  await touch('touchStart', thumb);
  await playUntil(page, 'game().state.vx === 11');
  await touch('touchStart', thumb, jump);
  await playUntil(page, 'game().state.y > 4 && game().state.vx >= 11');
  await touch('touchMove', thumb, dash);
  await playUntil(page, 'game().state.dashesLeft === 0');
  await touch('touchMove', { ...thumb, y: pad.y - 150 }, dash);
  await playUntil(page, 'game().state.vx === 0 && game().state.grounded');
  await touch('touchMove', thumb, dash);
  await playUntil(page, 'game().state.vx === 11');
  await touch(ending);
  await playUntil(page, 'game().state.vx === 0');
  expect(await page.locator('.thumbs').getAttribute('data-pressed')).toBe('');
  expect(await page.evaluate('[scrollY, visualViewport.scale]')).toEqual([0, 1]);
});

test('on a phone, hints speak of touch and the sheet leaves the game in view', async () => {
  const page = await playground('#v=1&level=dash', phone);
  expect(await page.locator('.hint').innerText()).toMatch(/tap Dash/);
  await press(page, 'Tune');
  const [game, sheet] = [await page.locator('.view').boundingBox(), await page.locator('.panel').boundingBox()];
  expect(game.height).toBeGreaterThan(300);
  expect(sheet.y).toBeGreaterThanOrEqual(game.y + game.height - 1);
  await expect.poll(async () => (await pixelsOf(page)).count).toBeGreaterThan(50);
});
