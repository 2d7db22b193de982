import { describe, expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { routes } from '../support/lesson-routes.ts';
import { attempt, markerIn, windowsOf } from '../support/player.ts';
import { runUp } from '../support/run-ups.ts';
import { seeded } from '../support/runs.ts';

const seeds = Array.from({ length: 18 }, (_, seed) => seed);
const triesOf = (...levels) =>
  levels.flatMap((level) => routes[level].map((one, index) => ({ level, index, one, name: one.name })));
/** The levels after `flat` are the games' own, and no lessons. */
const names = Object.keys(coyote.levels);
const everyTry = triesOf(...names.slice(0, names.indexOf('flat') + 1));

test.each(everyTry)('$level, $name: every move has a window of 8 ticks', ({ level, index, one }) => {
  for (const seed of seeds) {
    const { world, habits, arrived } = runUp(level, index, seed);
    const start = world.save();
    expect([arrived, attempt(world, one, habits).passed], `run-up ${seed}`).toEqual([true, true]);
    world.restore(start);
    expect(Math.min(...windowsOf(world, one, habits)), `run-up ${seed}`).toBeGreaterThanOrEqual(8);
    if (index === routes[level].length - 1) {
      world.restore(start);
      attempt(world, one, habits);
      expect(world.state.finished).toBe(true);
    }
    world.dispose();
  }
});

// A long jump may carry past a flag, but not on most run-ups. The one before the playground's spring is often jumped,
// which costs nothing, since there is nowhere to fall before the next.
test.each(everyTry.filter(({ index, name }) => index > 0 && name !== 'the spring'))(
  '$level, $name: a checkpoint comes first',
  ({ level, index, one }) => {
    const saved = seeds.filter((seed) => {
      const { world, habits } = runUp(level, index, 3 * seed + 2);
      const holding = one.holding || 1;
      attempt(world, { ...one, holding, moves: [], done: ({ x }) => (x - one.from - 0.5) * holding > 0 }, habits);
      world.run([{ respawn: true }, ...Array(60).fill({})]);
      return Math.abs(world.state.x - markerIn(level, one.from).x) < 0.01;
    });
    expect(saved.length).toBeGreaterThan(seeds.length / 2);
  },
);

describe('the coyote lesson', () => {
  const level = 'coyote-time';
  const { extentsX, moveClamp } = coyote.presets.default;
  const edges = [7, 19, 31];
  const coyoteTicks = 6;
  /** From the front of the box being 100 ms short of an edge, to the first tick with no ground. */
  const lead = 6 + Math.ceil(((2 * extentsX) / moveClamp) * 60);

  /** Holds right, and presses `lateness()` ticks after the ground goes at each edge, which it finds by looking ahead. */
  function play(world, lateness, hold) {
    let events = 0;
    const step = (input = {}) => (world.step({ x: 1, ...input }), (events |= world.state.events));
    for (const edge of edges.filter((edge) => edge > world.state.x)) {
      const [here, seen] = [world.save(), events];
      let ticks = 0;
      for (; ticks < 600 && (world.state.grounded || world.state.x < edge); ticks++) step();
      world.restore(here);
      events = seen;
      for (let wait = ticks - 1 + lateness(); wait > 0; wait--) step();
      for (let tick = 0; tick <= hold; tick++) step({ jumpDown: tick === 0, jumpUp: tick === hold });
      if (world.state.deaths > 0) break;
    }
    for (let tick = 0; tick < 90; tick++) step();
    return { ...world.state, events };
  }
  const worldAt = (x, params = {}) => coyote.createWorld({ level, params, start: { x, y: markerIn(level, 2).y } });

  test('a press from 100 ms before each edge to the end of coyote time reaches the goal', () => {
    const random = seeded(1);
    for (let lateness = -lead; lateness < coyoteTicks; lateness++) {
      for (const from of [2.5, 15.5, 27.5, ...seeds.map(() => 1 + 3 * random())]) {
        const hold = random.between(14, 30);
        const passed = { finished: true, deaths: 0 };
        expect(
          play(worldAt(from), () => lateness, hold),
          `${lateness} from ${from}`,
        ).toMatchObject(passed);
        expect(play(worldAt(from), () => random.between(-lead, coyoteTicks - 1), hold)).toMatchObject(passed);
      }
    }
  });

  test.each([2.5, 15.5, 27.5])(
    'from %d, a late press clears with 0.1 s of coyote time, and falls in with none',
    (x) => {
      for (let lateness = 0; lateness < coyoteTicks; lateness++) {
        const saved = play(worldAt(x, { coyoteTimeThreshold: 0.1 }), () => lateness, 24);
        expect([saved.finished, saved.deaths, saved.events & coyote.events.coyoteJump]).toEqual([
          true,
          0,
          coyote.events.coyoteJump,
        ]);
        expect(play(worldAt(x, { coyoteTimeThreshold: 0 }), () => lateness, 24).deaths).toBeGreaterThan(0);
      }
      expect(play(worldAt(x), () => coyoteTicks, 24).deaths).toBeGreaterThan(0);
    },
  );
});

describe('the buffer lesson', () => {
  /** Holds right, and presses `early` ticks before each pillar, which it finds by looking ahead. */
  function play({ early, hold, params = {}, x = 2.5, jumpsAtEdges = false }) {
    const world = coyote.createWorld({ level: 'jump-buffer', params, start: { x, y: markerIn('jump-buffer', 2).y } });
    const run = (ticks, press = false) =>
      world.run(Array.from({ length: ticks }, (_, at) => ({ x: 1, jumpDown: press && !at, jumpUp: at === hold })));
    const ticksUntil = (isThere) => {
      const here = world.save();
      let ticks = 0;
      for (; ticks < 600 && !isThere(world.state); ticks++) world.step({ x: 1 });
      world.restore(here);
      return ticks;
    };
    for (const edge of [8, 29, 50]) {
      if (jumpsAtEdges) {
        run(ticksUntil(({ x }) => x > edge));
        run(Math.min(hold, 15) + 1, true);
      }
      run(ticksUntil(({ x, grounded }) => x > edge + 1 && grounded) - 1 - early);
      run(hold + 1, true);
    }
    run(90);
    const { finished, deaths } = world.state;
    world.dispose();
    return finished && deaths === 0;
  }
  // From a tap that is over before the landing, to half a second.
  const presses = [1, 2, 3, 4, 5].flatMap((early) => [1, 3, 6, 9, 12, 15, 30].map((hold) => ({ early, hold })));
  const plays = presses.flatMap((press) => [2.5, 2.56, 2.62].map((x) => ({ ...press, x })));

  test('any press in the buffer gets through, however short', () => {
    expect(plays.filter((one) => !play(one))).toEqual([]);
  });

  test('also for somebody who jumps at each edge', () => {
    expect(plays.filter((one) => !play({ ...one, jumpsAtEdges: true }))).toEqual([]);
  });

  test('and none does with no buffer', () => {
    expect(plays.filter((one) => play({ ...one, params: { jumpBuffer: 0 } }))).toEqual([]);
  });
});

describe.each([
  ['jump-buffer', { jumpBuffer: 0 }, 'buffered'],
  ['ledges', { ledgeNudge: 0 }, 'ledgeNudge'],
  ['multi-jump', { airJumps: 0 }, 'airJump'],
  ['wall-jump', { wallJump: false }, 'wallJump'],
  ['dash', { dashes: 0 }, 'dashed'],
  ['springs', { springSpeed: 0 }, 'sprung'],
])('%s teaches its own thing', (level, off, event) => {
  test.each(triesOf(level))(`$name is passed by it, and failed with ${JSON.stringify(off)}`, ({ index, one }) => {
    for (const seed of seeds) {
      const { world, habits } = runUp(level, index, seed);
      expect(attempt(world, one, habits).events & coyote.events[event], `run-up ${seed}`).not.toBe(0);
      expect(attempt(runUp(level, index, seed, off).world, one, habits).passed, `run-up ${seed}`).toBe(false);
    }
  });
});

test.each([
  ['multi-jump', 13, { airJumps: 0 }],
  ['dash', 21, { dashes: 0 }],
  ['ledges', 10, { ledgeNudge: 0 }],
  ['ledges', 17, { ledgeNudge: 0 }],
])('%s has no route from its checkpoint in column %d with %o', async (level, column, params) => {
  expect((await coyote.solve({ level, params, start: markerIn(level, column) })).status).toBe('no-route-found');
});

test.each([
  ['ledge-grab', 'the first ledge', /^with:.*/m, 'hoppedOver'],
  ['ledge-grab', 'the second ledge', /^with:.*/m, 'hoppedOver'],
  ['glide', 'the gap', /^with:.*/m, 'collected'],
  ['glide', 'the rising wind', /^with:.*/m, 'landed'],
  ['glide', 'the rising wind', /^zone:.*/m, 'landed'],
  ['ground-pound', 'the bounce', /^with:.*/m, 'pounded'],
  ['swimming', 'the pool', /^zone:.*/m, 'collected'],
  ['zones', 'the wind', /^zone: wind.*/m, 'landed'],
  ['zones', 'the moon', /^zone: custom.*/m, 'landed'],
  ['things', 'the crumbling bridge', /%/g, 'crumbled'],
  ['things', 'the enemy', /^enemy:.*/m, 'stomped'],
  ['things', 'the refill', /\+/, 'refilled'],
])('%s, %s: the same play fails without %s', (level, name, part, event) => {
  const { index, one } = triesOf(level).find((other) => other.name === name);
  const bare = coyote.levels[level].replace(part, (found) => (found.length > 1 ? '' : '.'));
  for (const seed of [0, 3, 6]) {
    const { world, habits } = runUp(level, index, seed);
    expect(attempt(world, one, habits).events & coyote.events[event]).not.toBe(0);
    const without = coyote.createWorld({ level: bare, start: markerIn(level, one.from) });
    expect(attempt(without, one, habits).passed).toBe(false);
  }
});

test.each(['ledge-grab', 'glide', 'zones'])('%s has no route without its move and its zones', async (name) => {
  const level = coyote.levels[name].replace(/^(with|zone):.*\n/gm, '');
  expect((await coyote.solve({ level, budget: 500_000 })).status).toBe('no-route-found');
});

describe.each(triesOf('corners'))('corners, $name', ({ level, index, one }) => {
  const onTheRun = (seed, params) => {
    const { world, habits } = runUp(level, index, seed, params);
    const { y } = markerIn(level, one.from);
    const gap = [11, 19, 9][index];
    const moves = [{ cue: ({ x }) => Math.abs(x - gap) < 1.5, press: 'jump' }];
    return windowsOf(
      world,
      { ...one, moves, done: (sight) => sight.grounded && sight.y > y + 2 },
      { ...habits, lags: [3] },
    )[0];
  };

  test('a jump on the run has a window of 8 ticks, which is narrower with no nudge', () => {
    for (const seed of seeds.filter((seed) => seed % 3 !== 2)) {
      expect(onTheRun(seed, {})).toBeGreaterThanOrEqual(8);
      expect(onTheRun(seed, { cornerNudge: 0 })).toBeLessThan(onTheRun(seed, {}));
    }
  });

  test('a stop has a window of 8 ticks only with the nudge', () => {
    for (const seed of seeds) {
      const { world, habits } = runUp(level, index, seed, { cornerNudge: 0 });
      expect(windowsOf(world, one, habits)[0]).toBeLessThan(8);
    }
  });
});

test('every hint is short enough for a phone', () => {
  for (const level of Object.keys(coyote.levels)) {
    const { length } = coyote.readLevel(level).hint;
    expect(length, level).toBeGreaterThan(0);
    expect(length, level).toBeLessThanOrEqual(80);
  }
});
