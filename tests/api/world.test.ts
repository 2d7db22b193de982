import { readFileSync, readdirSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { packInput, packInputs, unpackInput } from '../../web/engine/input.ts';
import { coyote, flat } from '../support/coyote.ts';
import { randomPlay } from '../support/runs.ts';

test.each(readdirSync('tests/traces'))('the article preset matches %s', (file) => {
  const { params, start, rows, ticks } = JSON.parse(readFileSync(`tests/traces/${file}`, 'utf8'));
  const world = coyote.createWorld({ level: rows.join('\n'), preset: 'article', params, start });
  for (const [x, jumpDown, jumpUp, px, py, vx, vy, ...flags] of ticks) {
    world.step({ x, jumpDown: !!jumpDown, jumpUp: !!jumpUp });
    const { state } = world;
    expect(Math.max(Math.abs(state.x - px), Math.abs(state.y - py))).toBeLessThan(0.001);
    expect(Math.max(Math.abs(state.vx - vx), Math.abs(state.vy - vy))).toBeLessThan(0.01);
    expect([state.grounded, state.jumpingThisFrame, state.landingThisFrame].map(Number)).toEqual(flags);
  }
});

test('every preset has every parameter, in range, and a description', () => {
  for (const [preset, params] of Object.entries(coyote.presets)) {
    expect(Object.keys(params)).toEqual(coyote.parameters.map(({ key }) => key));
    expect(coyote.createWorld({ level: 'flat', params }).params).toEqual(params);
    expect(coyote.presetDescriptions[preset]).toMatch(/\w.*\.$/);
  }
});

test('run equals step, and a state is a snapshot', () => {
  const inputs = randomPlay(1, 2000);
  const [stepped, ran] = [0, 1].map(() => coyote.createWorld({ level: 'playground' }));
  const first = stepped.state;
  for (const input of inputs) stepped.step(input);
  ran.run(inputs);
  expect(ran.state).toEqual(stepped.state);
  expect(ran.hash()).toBe(stepped.hash());
  expect(first.tick).toBe(0);
});

test('every way of writing an input packs to the same word', () => {
  const none = { x: 0, y: 0, jumpDown: false, jumpUp: false, dashDown: false, respawn: false, run: false, grab: false };
  for (const key of Object.keys(none)) {
    const cases =
      key.length === 1
        ? Array.from({ length: 129 }, (_, at) => (at - 64) / 64).flatMap((axis) => [
            [axis, axis],
            [axis * 0.995, axis],
          ])
        : [
            [true, true],
            [1, true],
            [0, false],
            [undefined, false],
          ];
    for (const [given, meant] of cases) {
      for (const rest of [{}, none])
        expect(unpackInput(packInput({ ...rest, [key]: given }))).toEqual({ ...none, [key]: meant });
    }
  }
});

test("an input's fields can come in any order, or from the getters of a class", () => {
  class Pad {
    get x() {
      return -1;
    }
    get dashDown() {
      return true;
    }
  }
  for (const input of [{ dashDown: true, x: -1 }, new Pad()]) expect(packInput(input)).toBe(0x400c0);
});

test("run leaves the caller's packed inputs alone, and a short run after a long one is short", () => {
  const world = coyote.createWorld({ level: flat });
  const packed = new Uint32Array(5000).fill(64);
  for (const inputs of [packed, Array(900).fill({ x: -1 }), [{}, {}]]) world.run(inputs);
  expect([world.state.tick, new Set(packed).size]).toEqual([5902, 1]);
});

test('a saved state survives JSON and rolls back, even into another world', () => {
  const [world, other] = [0, 1].map(() => coyote.createWorld({ level: 'platforms' }));
  world.run(randomPlay(2, 333));
  const saved = JSON.parse(JSON.stringify(world.save()));
  world.run(randomPlay(3, 500));
  other.restore(saved);
  expect(other.hash()).not.toBe(world.hash());
  other.run(randomPlay(3, 500));
  expect(other.hash()).toBe(world.hash());
});

test("the module's memory is flat over an hour of ticks, and over many worlds", async () => {
  const engine = await loadHeadless();
  const inputs = packInputs(randomPlay(4, 3600));
  const world = engine.createWorld({ level: 'playground' });
  world.run(inputs);
  const bytes = engine.module.HEAPF64.byteLength;
  for (let minute = 0; minute < 60; minute++) for (const input of inputs) world.stepPacked(input);
  for (let count = 0; count < 2000; count++) engine.createWorld({ level: 'playground' }).dispose();
  expect(engine.module.HEAPF64.byteLength).toBe(bytes);
});

test('with memory full, a new world is refused, and the others go on', async () => {
  const engine = await loadHeadless();
  const world = engine.createWorld({ level: 'flat' });
  // Real worlds would take a minute to fill it, so the module is made to say that it is full.
  const full = vi.spyOn(engine.module, 'hasRoomForWorld').mockReturnValue(false);
  expect(() => engine.createWorld({ level: 'flat' })).toThrow(/no memory left.*dispose\(\)/);
  world.step({ x: 1 });
  expect(world.state.tick).toBe(1);
  full.mockRestore();
});

test('the largest level plays', () => {
  const world = coyote.createWorld({ level: `P\r\n${`${'#'.repeat(4000)}\r\n`.repeat(999)}` });
  world.run(Array(60).fill({ x: 1 }));
  expect(world.state).toMatchObject({ grounded: true, vx: 11 });
});

describe('bad input is named, and changes nothing', () => {
  test.each<[any, RegExp]>([
    [undefined, /options must be an object/],
    [{}, /level must be text/],
    [{ level: '' }, /empty/],
    [{ level: 'ledgez' }, /Unknown level "ledgez".*ledges/],
    [{ level: '..\n##' }, /no spawn/],
    [{ level: 'P?\n##' }, /unknown tile "\?"/],
    [{ level: '#'.repeat(5e6) }, /too large/],
    [{ level: 'flat', preset: 'toString' }, /Unknown preset "toString"/],
    [{ level: 'flat', jumpHeight: 3 }, /inside params/],
    [{ level: 'flat', params: { jumpheight: 3 } }, /Did you mean jumpHeight/],
    [{ level: 'flat', start: { x: NaN, y: 1 } }, /start.x.*NaN/],
    [{ level: 'flat', start: { x: 1e300, y: 1 } }, /outside the level/],
    [{ level: '###\n#P#\n###', params: { extentsX: 1 } }, /fits nowhere/],
  ])('createWorld %#', (options, message) => expect(() => coyote.createWorld(options)).toThrow(message));

  test.each<[string, any, RegExp]>([
    ['setParams', { moveClamp: 5, jumpHeight: NaN }, /jumpHeight must be a number from 0 to 200, not NaN/],
    ['setParams', { airJumps: 1.5 }, /airJumps must be a whole number/],
    ['setParams', { wallJump: 'yes' }, /wallJump must be true or false/],
    ['setParams', { mover: 'fast' }, /swept or stepped/],
    ['setParams', { nope: 1 }, /Unknown parameter "nope"/],
    ['step', { x: NaN }, /x must be.*NaN/],
    ['step', { jump: true }, /Unknown input field "jump"/],
    ['step', [], /An input must be an object, not a list/],
    ['step', 'x', /An input must be an object/],
    ['run', [{}, null], /An input must be an object, not null/],
    [
      'run',
      [{ x: 1 }, { x: 1, y: 0, jumpDown: false, jumpUp: false, dashDown: false, respawn: false, jump: 1 }],
      /"jump"/,
    ],
    ['run', [{ x: 1 }, { y: 'up' }], /y must be/],
    ['run', 3, /list/],
    [
      'setTiles',
      [
        { x: 1, y: 1, tile: '#' },
        { x: 2, y: 1, tile: '?' },
      ],
      /Unknown tile/,
    ],
    ['setLevel', '##', /no spawn/],
    ['restore', [1, 2], /not a saved state/],
  ])('%s %#', (method, argument, message) => {
    const world = coyote.createWorld({ level: flat });
    const snapshot = () => [world.hash(), world.params, world.level];
    const before = snapshot();
    expect(() => world[method](argument)).toThrow(message);
    expect(snapshot()).toEqual(before);
  });

  test('a disposed world', () => {
    const world = coyote.createWorld({ level: flat });
    world.dispose();
    world.dispose();
    for (const use of [
      () => world.step({}),
      () => world.state,
      () => world.hash(),
      () => world.setParams({}),
      () => world.run([]),
    ])
      expect(use).toThrow(/disposed/);
  });

  test('nothing aborts the module', () => {
    const world = coyote.createWorld({ level: flat });
    const calls = ['step', 'run', 'setParams', 'setTiles', 'setLevel', 'restore'].map(
      (method) => (value) => world[method](value),
    );
    calls.push(
      (value) => coyote.createWorld(value),
      (value) => coyote.measureJump(value),
      (value) => coyote.designJump(value),
      (value) => coyote.readLevel(value),
    );
    fc.assert(
      fc.property(fc.constantFrom(...calls), fc.anything({ withBigInt: true, withTypedArray: true }), (call, value) => {
        try {
          call(value);
        } catch (error) {
          expect(error.constructor).toBe(Error);
        }
        expect(world.state.x).toBeGreaterThan(0);
      }),
      { seed: 1, numRuns: 3000 },
    );
  });
});
