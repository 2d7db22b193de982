// The module's camera, with no screen.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import factory from '../../build/wasm/playground.js';
import { Engine } from '../../web/engine/engine.ts';
import { defaultView } from '../../web/engine/tuning/view-settings.ts';

const compiled = new WebAssembly.Module(readFileSync('build/wasm/playground.wasm'));
const module = await factory({
  instantiateWasm: (imports, done) => done(new WebAssembly.Instance(compiled, imports), compiled),
});
const engine = new Engine(module);

const row = (text = '') => `${text.padEnd(120, '.')}\n`;
/** The ground is at 20 and the spawn at 60, far from every edge. A plank is two tiles over it from 64 on. */
const field = (...header: string[]) =>
  header.map((line) => `${line}\n`).join('') +
  row().repeat(28) +
  row('.'.repeat(64) + '-'.repeat(30)) +
  row(`${'.'.repeat(60)}P`) +
  row('#'.repeat(120)).repeat(20);

/** The view is 30 by 17 tiles. `play` draws a frame a tick, and gives the camera and the state after each. */
function filmed(settings: object, options: object = {}) {
  const world = engine.createWorld({ level: field(), ...options });
  const view = module.createView();
  module.openScreen(view, 960, 544, 1, false);
  module.closeScreen(view);
  for (const [name, value] of Object.entries({ ...defaultView, ...settings }))
    module.configureView(view, name, Number(value));
  module.cutTo(view, world.handle);
  return (ticks: number, { jumpDown = false, ...input }: any = {}) => {
    const frames = Array.from({ length: ticks }, (_, tick) => {
      world.step({ ...input, jumpDown: jumpDown && tick === 0 });
      module.observe(view, world.handle);
      module.draw(view, world.handle, 1, 1 / 60);
      return { x: module.cameraX(view), y: module.cameraY(view), scale: module.cameraScale(view), state: world.state };
    });
    const spread = (axis: 'x' | 'y') =>
      Math.max(...frames.map((frame) => frame[axis])) - Math.min(...frames.map((frame) => frame[axis]));
    return Object.assign(frames, { end: frames.at(-1), across: spread('x'), up: spread('y') });
  };
}

test('the camera holds still inside the dead zone, and trails by half of it outside', () => {
  const play = filmed({ deadZoneWidth: 8, deadZoneHeight: 10 });
  play(5);
  const inside = play(15, { x: -1, jumpDown: true });
  expect([inside.across, inside.up, inside.end.state.x < 59.5]).toEqual([0, 0, true]);
  play(90, { x: -1 });
  const { end } = play(300);
  expect(end.x - end.state.x).toBeCloseTo(4, 1);
});

test('with snapping it ignores a jump, and rises to the platform that is landed on', () => {
  const [plain, snapping] = [filmed({}), filmed({ platformSnap: true })];
  expect(plain(90, { jumpDown: true }).up).toBeGreaterThan(2);
  const floor = snapping(5).end.y;
  expect(snapping(90, { jumpDown: true }).up).toBeLessThan(0.01);
  snapping(60, { x: 1 });
  expect(snapping(150, { jumpDown: true }).end.y - floor).toBeCloseTo(2, 1);
});

test('the offsets move the view, and none loses the character', () => {
  const rest = filmed({})(5).end;
  const play = filmed({ offsetX: 2, offsetY: -1, facingOffset: 3 });
  play(2, { x: 1 });
  const right = play(300).end;
  play(2, { x: -1 });
  const left = play(300).end;
  expect([right.x - right.state.x, left.x - left.state.x, left.y - rest.y]).toEqual(
    [5, -1, -1].map((tiles) => expect.closeTo(tiles, 1)),
  );
  const extreme = filmed({ zoom: 4, offsetX: 12, offsetY: 8, deadZoneWidth: 16, deadZoneHeight: 12, damping: 1 });
  for (const { x, y, scale, state } of extreme(120, { x: -1, jumpDown: true }))
    expect([Math.abs(state.x - x) * scale < 480, Math.abs(state.y - y) * scale < 272]).toEqual([true, true]);
});

test('the view rests on a room, and slides to the next in the time that is set', () => {
  const level = field('room: 30x17 at 50,18', 'room: 20x12 at 30,18');
  const slideOf = (settings: object) => {
    const play = filmed(settings, { level });
    expect(play(20, { x: -1, jumpDown: true })).toMatchObject({ across: 0, up: 0, end: { x: 65, y: 26.5, scale: 32 } });
    const frames = play(130, { x: -1 });
    expect(frames.end).toMatchObject({ x: 40, y: 24, scale: expect.closeTo(544 / 12) });
    return frames.filter(({ x }) => x > 40.001 && x < 64.999).length;
  };
  expect(slideOf({ roomTime: 0.5 })).toBe(29);
  expect([slideOf({ roomTime: 0 }), slideOf({ reducedMotion: true })]).toEqual([0, 0]);
});

test.each([
  ['a hard landing', { start: { x: 60, y: 30 } }, {}],
  ['a stomp', { level: field('enemy: 1x1 at 60,20'), start: { x: 60.5, y: 23 } }, {}],
  ['a pound', { params: { groundPound: true }, start: { x: 60, y: 23 } }, { y: -1 }],
  ['a death', { level: field('hazard: 1x1 at 58,20') }, { x: -1 }],
])('%s shakes the view for a moment, unless motion is reduced', (_, options, input) => {
  const shakeOf = (settings: object) => {
    const [shaken, steady] = [settings, { ...settings, shake: 0 }].map((each) => {
      const play = filmed(each, options);
      return [...play(2), ...play(25, input), ...play(100)];
    });
    expect(shaken.at(-1)).toEqual(steady.at(-1));
    return Math.max(...shaken.map(({ y }, at) => Math.abs(y - steady[at].y)));
  };
  expect(shakeOf({ shake: 1 })).toBeGreaterThan(0.1);
  expect([shakeOf({}), shakeOf({ shake: 1, reducedMotion: true })]).toEqual([0, 0]);
});

test('an ordinary jump shakes nothing', () => {
  expect(filmed({ shake: 3 })(90, { jumpDown: true }).across).toBe(0);
});
