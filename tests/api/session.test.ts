import { describe, expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { jumpDownBit, packInput, packInputs, unpackInput } from '../../web/engine/input.ts';
import { explainPress } from '../../web/engine/search/presses.ts';
import { endOf } from '../../web/engine/runs/replay.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { Controls } from '../../web/input/controls.ts';
import { Session } from '../../web/ui/session/session.ts';
import { randomPlay, seeded } from '../support/runs.ts';

const engine = await loadHeadless();
const right = packInput({ x: 1 });
const start = (level: string, params = {}) =>
  new Session(engine, { ...defaultConfig(engine), level, params: engine.resolve({ params }) });
const play = (session, seed, ticks) => packInputs(randomPlay(seed, ticks)).forEach((input) => session.step(input));
const tune = (session, params) => session.dispatch({ type: 'tune', params });
const seek = (session, tick) => session.dispatch({ type: 'seek', tick });
const replayed = (session, first?) => {
  const { setup, log } = session.run.excerpt(first);
  return endOf(engine, setup, log);
};

test('seeking finds each tick as it was, across changes of tuning and tiles', () => {
  const session = start('playground');
  const hashes = packInputs(randomPlay(1, 1500)).reduce(
    (all, input, tick) => {
      session.step(input);
      if (tick % 256 === 255) tune(session, { extentsY: 0.3 + tick / 3000 });
      if (tick === 700) session.dispatch({ type: 'edit', level: 'slopes' });
      if (tick === 900) session.run.change({ tiles: [{ x: 4, y: 2, tile: '#' }] });
      return [...all, session.run.world.hash()];
    },
    [session.run.world.hash()],
  );
  const end = session.run.world.state;
  const random = seeded(1);
  for (const tick of [0, 256, 701, 1024, ...Array.from({ length: 60 }, () => random.between(0, 1500))]) {
    seek(session, tick);
    expect(session.run.world.hash()).toBe(hashes[tick]);
  }
  expect(replayed(session)).toEqual(end);
  expect(replayed(session, 1100)).toEqual(end);
});

test('while paused, a slider re-runs the input; while playing, it applies from now', () => {
  const [live, paused, fresh] = [start('flat'), start('flat'), start('flat', { moveClamp: 4 })];
  for (const session of [live, paused, fresh]) play(session, 2, 500);
  const before = live.run.world.hash();
  paused.dispatch({ type: 'pause', paused: true });
  for (const moveClamp of [9, 6, 4]) for (const session of [live, paused]) tune(session, { moveClamp });
  expect(live.run.world.hash()).toBe(before);
  expect(paused.run.world.hash()).toBe(fresh.run.world.hash());
});

test('playing on from the past drops the rest, and keeps the latest tuning', () => {
  const session = start('flat');
  play(session, 3, 600);
  tune(session, { moveClamp: 3 });
  seek(session, 100);
  session.step(right);
  expect([session.run.length, session.run.world.params.moveClamp]).toEqual([101, 3]);
  expect(replayed(session)).toEqual(session.run.world.state);
});

test('painting a tile in the past keeps the latest tuning too', () => {
  const session = start('flat');
  play(session, 3, 100);
  tune(session, { moveClamp: 4 });
  play(session, 4, 100);
  seek(session, 50);
  session.dispatch({ type: 'edit', level: 'P\n####\n' });
  session.step(right);
  expect(session.run.world.params.moveClamp).toBe(4);
});

test('while paused, a slider and its undo give the same run, though the run had a change in it', () => {
  const session = start('flat');
  play(session, 3, 100);
  tune(session, { moveClamp: 4 });
  play(session, 4, 100);
  session.dispatch({ type: 'pause', paused: true });
  const hash = session.run.world.hash();
  for (const back of [{ type: 'undo' }, { type: 'flip', toBase: false }] as const) {
    session.dispatch(
      back.type === 'undo' ? { type: 'tune', params: { moveClamp: 7 } } : { type: 'flip', toBase: true },
    );
    expect(session.run.world.hash()).not.toBe(hash);
    session.dispatch(back);
    expect(session.run.world.hash()).toBe(hash);
  }
});

test('play goes on from a time when the level was too small for the present box', () => {
  const session = start('#####\n#P..#\n#####');
  play(session, 1, 10);
  session.dispatch({ type: 'edit', level: `${'.....\n'.repeat(7)}#####\n#P..#\n#####` });
  tune(session, { extentsY: 0.8 });
  play(session, 1, 10);
  seek(session, 0);
  session.step(right);
  expect([session.run.length, session.run.world.params.extentsY, session.run.world.level.rows.length]).toEqual([
    1, 0.8, 10,
  ]);
});

test('undoing the choice of a level goes back to the very moment that it was left', () => {
  const session = start('flat');
  play(session, 1, 300);
  const hash = session.run.world.hash();
  session.dispatch({ type: 'choose-level', level: 'slopes' });
  play(session, 1, 30);
  session.dispatch({ type: 'undo' });
  expect([session.run.length, session.run.world.hash()]).toEqual([300, hash]);
});

test('past an hour the oldest part goes, and the rest still replays', () => {
  const session = start('playground', { tickRate: 30 });
  play(session, 4, 110_000);
  expect(session.run.length).toBeLessThanOrEqual(108_000);
  expect(session.run.world.state.tick).toBe(110_000);
  expect(replayed(session)).toEqual(session.run.world.state);
});

test('a drag is one step of undo, and a refused edit is none', () => {
  const session = start('###\n#P#\n###');
  for (const moveClamp of [1, 2, 3]) session.dispatch({ type: 'tune', params: { moveClamp } }, { gesture: 'drag' });
  expect(() => tune(session, { extentsX: 2 })).toThrow(/fits nowhere/);
  session.dispatch({ type: 'undo' });
  expect([session.config.params, session.run.world.params, session.state.history.past]).toEqual([
    engine.presets.default,
    engine.presets.default,
    [],
  ]);
  session.dispatch({ type: 'redo' });
  expect(session.run.world.params.moveClamp).toBe(3);
});

test('the ghost plays B on the same input, and can rejoin at a landing', () => {
  const [session, alone] = [start('flat'), start('flat', { moveClamp: 4 })];
  session.dispatch({ type: 'set', config: { b: { preset: 'default', params: alone.config.params } } });
  session.dispatch({ type: 'playback', rejoins: false });
  for (const each of [session, alone]) play(each, 5, 200);
  expect(session.ghost.world.hash()).toBe(alone.run.world.hash());
  session.dispatch({ type: 'playback', rejoins: true });
  session.step(jumpDownBit);
  while (!session.run.world.state.landingThisFrame) session.step(right);
  expect(session.ghost.world.state.x).toBe(session.run.world.state.x);
  session.dispatch({ type: 'swap' });
  expect([session.run.world.params.moveClamp, session.ghost.world.params.moveClamp]).toEqual([4, 11]);
});

describe('a ghost with a longer jump', () => {
  const jumped = () => {
    const session = start('flat');
    session.dispatch({ type: 'set', config: { b: { preset: 'floaty', params: engine.preset('floaty') } } });
    for (let tick = 0; tick < 20; tick++) session.step(right);
    session.step(right | jumpDownBit);
    while (!session.run.world.state.landingThisFrame) session.step(right);
    return session;
  };
  const gap = ({ ghost, run }) => ghost.world.state.x - run.world.state.x;

  test('lands before it rejoins', () => {
    const session = jumped();
    let ticks = 0;
    for (; gap(session) !== 0; ticks++) session.step(0);
    const airTicks = (preset) => Math.round(engine.measureJump({ preset }).airTime * 60);
    expect(ticks).toBe(airTicks('floaty') - airTicks('default'));
  });

  test('starts the next jump with the character', () => {
    const session = jumped();
    session.step(jumpDownBit);
    expect(session.ghost.world.state.jumpingThisFrame).toBe(true);
    expect(Math.abs(gap(session))).toBeLessThan(0.1);
  });

  test("never takes on the speed of the character's buffered jump", () => {
    const session = jumped();
    let fastest = 0;
    for (let tick = 0; tick < 400; tick++) {
      session.step(right | (tick % 5 === 0 ? jumpDownBit : 0));
      fastest = Math.max(fastest, session.ghost.world.state.vy);
    }
    expect(fastest).toBeLessThanOrEqual(engine.preset('floaty').jumpHeight);
  });

  test('is after a seek where it was at that tick', () => {
    const session = start('playground');
    session.dispatch({ type: 'set', config: { b: { preset: 'floaty', params: engine.preset('floaty') } } });
    const place = () => ['x', 'y', 'vx', 'vy'].map((key) => session.ghost.world.state[key]);
    const places = Array.from(packInputs(randomPlay(3, 900)), (input) => (session.step(input), place()));
    for (const tick of [700, 1, 333, 899, 57]) {
      seek(session, tick);
      expect(place()).toEqual(places[tick - 1]);
    }
  });
});

describe('why a jump failed', () => {
  const cliff = `P\n###\n${'.\n'.repeat(30)}${'#'.repeat(60)}`;
  function pressAfter(until, ticks, params) {
    const probe = start(cliff, params);
    do probe.step(right);
    while (!until(probe.run.world.state));
    const tick = probe.run.length - 1 + ticks;
    const session = start(cliff, params);
    for (let at = 0; at < tick + 90; at++) session.step(at === tick ? right | jumpDownBit : right);
    return { session, tick, press: explainPress(engine, session.run, tick) };
  }
  const offTheEdge = ({ grounded }) => !grounded;
  const atTheBottom = ({ grounded, y }) => grounded && y < 5;

  test('a press that was saved', () => {
    expect(pressAfter(offTheEdge, 3, {}).press.text).toBe('coyote jump, 67 ms after the edge');
    expect(pressAfter(atTheBottom, -3, {}).press.text).toBe('buffered jump, pressed 50 ms before landing');
  });

  test('a miss names the time and the value', () => {
    expect(pressAfter(offTheEdge, 7, { airJumps: 0 }).press.text).toBe(
      'missed: 33 ms too late; coyote time 0.12 s would have caught it',
    );
    expect(pressAfter(atTheBottom, -8, { airJumps: 0 }).press.text).toBe(
      'missed: 50 ms too early; jump buffer 0.135 s would have caught it',
    );
    expect(pressAfter(offTheEdge, 7, {}).press.text).toMatch(/^air jump: 33 ms too late/);
  });

  test.each([30, 60, 144, 240])('applying the value makes it fire at %i Hz', (tickRate) => {
    for (const [until, seconds] of [
      [offTheEdge, 0.11],
      [offTheEdge, 0.3],
      [atTheBottom, -0.12],
      [atTheBottom, -0.4],
    ] as const) {
      const { session, tick, press } = pressAfter(until, Math.sign(seconds) * Math.ceil(Math.abs(seconds) * tickRate), {
        airJumps: 0,
        tickRate,
      });
      expect(press.kind).toBe('missed');
      // It must work even for somebody who has typed the value in first.
      if (seconds > 0.2) tune(session, press.fix.params);
      session.dispatch({ type: 'tune', params: press.fix.params, from: tick });
      expect(explainPress(engine, session.run, tick).kind).toBe('assisted');
    }
  });
});

describe('controls', () => {
  const ticksOf = (count, ...events) => {
    const controls = new Controls(() => undefined);
    for (const [id, control, value] of events) controls.set(id, control, value, 0);
    return Array.from({ length: count }, () => unpackInput(controls.next(1, 1)));
  };

  test('a tap inside one frame is delivered whole', () => {
    expect(ticksOf(2, ['a', 'jump', 1], ['a', 'jump', 0], ['b', 'x', 1], ['b', 'x', 0])).toMatchObject([
      { jumpDown: true, jumpUp: false },
      { jumpUp: true },
    ]);
    expect(ticksOf(2, ['b', 'x', 1], ['b', 'x', 0])).toMatchObject([{ x: 1 }, { x: 0 }]);
  });

  test('the later of two directions wins, and the earlier comes back', () => {
    expect(ticksOf(3, ['a', 'x', -1], ['d', 'x', 1], ['d', 'x', 0]).map(({ x }) => x)).toEqual([-1, 1, -1]);
  });

  test('each of two jump keys presses, and only the last releases', () => {
    const inputs = ticksOf(3, ['a', 'jump', 1], ['b', 'jump', 1], ['a', 'jump', 0]);
    expect(inputs.map(({ jumpDown, jumpUp }) => [jumpDown, jumpUp])).toEqual([
      [true, false],
      [true, false],
      [false, false],
    ]);
  });
});
