// Zones, things, and the moves that go with them.
import { describe, expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { randomPlay } from '../support/runs.ts';

const presets = Object.keys(coyote.presets);
const sky = (rows: number, width = 400) => `${'.'.repeat(width)}\n`.repeat(rows);
const field = (...header: string[]) =>
  `${header.map((line) => `${line}\n`).join('')}${sky(30)}.....P\n${'#'.repeat(400)}`;

/** Plays each `[ticks, input]` in turn. `jump` is held, and gives the state after every tick. */
function play(options, ...stretches: [number, object?][]) {
  const world = coyote.createWorld(options);
  let held = false;
  const states = stretches.flatMap(([ticks, { jump = false, ...input } = {} as any]) =>
    Array.from({ length: ticks }, () => {
      world.step({ ...input, jumpDown: jump && !held, jumpUp: held && !jump });
      held = jump;
      return world.state;
    }),
  );
  world.dispose();
  return Object.assign(states, {
    end: states.at(-1),
    peak: Math.max(...states.map(({ y }) => y)),
    tickOf: (event: string) => states.findIndex(({ events }) => events & coyote.events[event]),
  });
}

describe.each(presets)('%s', (preset) => {
  const rate = coyote.presets[preset].tickRate;

  test('ice at least quadruples a stop', () => {
    const stop = (level: string) => {
      const states = play({ preset, level }, [4 * rate, { x: 1 }], [30 * rate]);
      return states.end.x - states[4 * rate - 1].x;
    };
    const dry = stop(field());
    const from = play({ preset, level: field() }, [4 * rate, { x: 1 }]).end.x - 0.3;
    expect(stop(field(`zone: ice 390x1 at ${from.toFixed(2)},0`))).toBeGreaterThan(Math.max(4 * dry, 0.2));
  });

  test.each(['conveyor 99x1 at 0,0 flow 5,0', 'wind 99x9 at 0,0 flow 5,0'])('%s carries it within a second', (zone) => {
    const states = play({ preset, level: field(`zone: ${zone}`) }, [rate]);
    expect((states.end.x - states.at(-2).x) * rate).toBeCloseTo(5, 3);
  });

  test('a held stomp is as high as a held jump, and a plain one is lower', () => {
    const options = { preset, level: field('enemy: 1x1 at 5,3'), start: { x: 5.5, y: 7 }, params: { airJumps: 0 } };
    const rise = (jump: boolean) => {
      const states = play(options, [3 * rate, { jump }]);
      const at = states.tickOf('stomped');
      const next = states.findIndex((state, tick) => tick > at + 1 && state.vy <= 0);
      return Math.max(...states.slice(at, next + 1).map(({ y }) => y)) - states[at].y;
    };
    expect(rise(true) / coyote.measureJump({ preset }).height).toBeCloseTo(1, 1);
    expect(rise(false)).toBeLessThan(0.8 * rise(true));
  });

  test('a glide goes three along for one down', () => {
    const options = { preset, level: field(), start: { x: 2, y: 30 }, params: { glide: true, airJumps: 0 } };
    const [from, to] = play(options, [3 * rate, { x: 1, jump: true }])
      .slice(2 * rate)
      .filter((_, at) => at % (rate - 1) === 0);
    expect([to.gliding, (to.x - from.x) / (from.y - to.y) >= 3]).toEqual([true, true]);
  });

  test('it swims, and jumps out at the surface', () => {
    const options = { preset, level: field('zone: water 40x8 at 0,1') };
    const states = play(options, [3 * rate, { y: 1 }], [rate / 2, { jump: true }]);
    expect(states[3 * rate - 1]).toMatchObject({ swimming: true, y: expect.closeTo(8.9, 1) });
    expect(states.peak).toBeGreaterThan(11);
  });

  test('it hangs from a ledge, and climbs it', () => {
    const level = `${sky(8, 12)}${'......######\n'.repeat(8)}P...........\n############`;
    const { extentsX, extentsY } = coyote.presets[preset];
    const options = {
      preset,
      level,
      params: { ledgeGrab: true, ledgeNudge: 0, mover: 'swept' },
      start: { x: 6 - extentsX - 0.01, y: 10 + extentsY - 0.1 },
    };
    const states = play(options, [rate, { x: 1 }], [rate], [rate, { y: 1 }]);
    expect(states[2 * rate - 1]).toMatchObject({ onLedge: true, y: expect.closeTo(10 - extentsY, 3) });
    expect(states.end).toMatchObject({ onLedge: false, grounded: true, y: expect.closeTo(10 + extentsY, 3) });
  });
});

describe('zones', () => {
  const jumpIn = (...zones: string[]) =>
    play({ preset: 'plain', level: field(...zones) }, [1], [200, { jump: true }]).peak;

  test('act in the order of their lines', () => {
    const [set, scale] = ['jumpHeight=10', 'jumpHeight*2'].map((rule) => `zone: custom 9x30 at 0,0 ${rule}`);
    expect([jumpIn(set, scale), jumpIn(scale, set)]).toEqual([jumpIn(), jumpIn(set)]);
    expect(jumpIn(set)).toBeLessThan(jumpIn());
  });

  test('leave no trace', () => {
    const after = (level: string) => {
      const states = play({ level }, [150, { x: 1 }], [60], [60, { x: 1, jump: true }]);
      return states.slice(210).map(({ x, y }) => [(x - states[209].x).toFixed(4), y]);
    };
    const zones = ['ice 4x1 at 4,0', 'wind 4x4 at 6,0', 'water 2x2 at 9,1', 'custom 9x9 at 0,0 moveClamp=6 dashes=3'];
    expect(after(field(...zones.map((zone) => `zone: ${zone}`)))).toEqual(after(field()));
  });

  test('a conveyor carries up a slope, and two that meet are no faster', () => {
    const level = `zone: conveyor 4x5 at 0,0\nzone: conveyor 20x5 at 4,0\n${sky(3, 30)}......../#####\n.P...../######\n##############`;
    const states = play({ level }, [150]);
    expect([states.end.y > 3, Math.max(...states.slice(1).map(({ x }, at) => x - states[at].x)) * 60]).toEqual([
      true,
      expect.closeTo(4, 3),
    ]);
  });

  test('wind lifts a glider, and not one who falls', () => {
    const options = {
      level: field('zone: wind 20x20 at 0,0 flow 0,6'),
      start: { x: 5, y: 8 },
      params: { glide: true, airJumps: 0 },
    };
    expect([true, false].map((jump) => play(options, [90, { jump }]).end.y > 8)).toEqual([true, false]);
  });
});

describe('things', () => {
  test('coins are kept through a death and an edit, and go at a new start', () => {
    const world = coyote.createWorld({ level: '.........o\nPoo.^..G..\n##########' });
    world.run(Array(25).fill({ x: 1 }));
    expect(world.state).toMatchObject({ coins: 2, deaths: 1 });
    world.setTiles([
      { x: 0, y: 0, tile: 'o' },
      { x: 0, y: 0, tile: '#' },
      { x: 4, y: 1, tile: 'o' },
      { x: 1, y: 1, tile: '.' },
    ]);
    expect(world.state.coins).toBe(1);
    world.run(Array(60).fill({ x: 1 }));
    expect(world.state).toMatchObject({ coins: 2, finished: true });
    world.step({ respawn: true });
    expect(world.state.coins).toBe(0);
  });

  test('a refill gives back the dash, and is not used up for nothing', () => {
    const level = `${sky(3, 20)}....+\n\nP\n${'#'.repeat(20)}`;
    const options = { level, start: { x: 2, y: 3.5 } };
    expect(play(options, [1, { dashDown: true }], [8]).end.dashesLeft).toBe(1);
    expect(play({ level, start: { x: 4.5, y: 5 } }, [40]).tickOf('refilled')).toBe(-1);
  });

  test('a block crumbles within a second, and comes back once it is clear', () => {
    const states = play({ level: '...\n.P.\n#%#\n###' }, [300], [40, { jump: true, x: 1 }], [10, { x: -1 }], [20]);
    expect(states.tickOf('crumbled')).toBeLessThan(60);
    expect([states[299].y < 2, states.end.y > 2]).toEqual([true, true]);
  });

  test('a pound pauses, goes through crumbling blocks, and can bounce', () => {
    const options = { level: '.P.\n...\n...\n#%#\n#%#\n#.#\n###', params: { groundPound: true, poundBounce: 10 } };
    const states = play(options, [2], [60, { y: -1 }]);
    expect(new Set(states.slice(2, 11).map(({ y }) => y)).size).toBe(1);
    const landing = states.tickOf('pounded');
    expect([landing < 25, states[landing - 1].y < 1.5, states[landing].vy]).toEqual([true, true, 10]);
  });

  test('an enemy kills from the side, a hazard from above too, and neither kills again and again at the spawn', () => {
    expect(play({ level: field('enemy: 1x1 at 8,1') }, [25, { x: 1 }]).end.deaths).toBe(1);
    expect(play({ level: field('hazard: 1x1 at 5,1'), start: { x: 5.5, y: 4 } }, [20]).end.deaths).toBe(1);
    expect(play({ level: field('hazard: 1x1 at 9,1 to 1,1 speed 2') }, [200]).end.deaths).toBe(1);
  });

  test('a saved state goes on exactly', () => {
    const level =
      'enemy: 1x1 at 3,2 to 9,2\nzone: water 3x2 at 9,2\n.o.+.o.+.o.o\n.o.o.o.o.o.o\nP...........\n#%%%%%%%%%%#\n############';
    const options = { level, params: { glide: true, groundPound: true, ledgeGrab: true } };
    const [one, other] = [coyote.createWorld(options), coyote.createWorld(options)];
    let seen = 0;
    for (const input of randomPlay(3, 4000)) {
      other.restore(one.save());
      for (const world of [one, other]) world.step(input);
      expect(other.hash()).toBe(one.hash());
      seen |= one.state.events;
    }
    expect(['collected', 'crumbled', 'stomped'].filter((name) => !(seen & coyote.events[name]))).toEqual([]);
  });
});

describe('a ledge', () => {
  const params = { ledgeGrab: true, wallJump: false };
  const wall = (top: string) => `${sky(3, 8)}${top}\n${'....####\n'.repeat(6)}P.......\n########`;
  const falling = (level: string, ...then: [number, object?][]) =>
    play({ level, params, start: { x: 3.57, y: 8 } }, [30, { x: 1 }], ...then);

  test('is jumped off, and dropped from', () => {
    expect(falling(wall('........'), [40, { jump: true }]).peak).toBeGreaterThan(10);
    expect(falling(wall('........'), [60, { x: 1, y: -1 }]).end).toMatchObject({
      onLedge: false,
      y: expect.closeTo(1.46, 2),
    });
  });

  test('with spikes on it, or too low a gap, is not caught', () => {
    expect(falling(wall('....^...')).some(({ onLedge }) => onLedge)).toBe(false);
    const low = { level: wall('....####\n........'), params: { ...params, extentsY: 0.7 }, start: { x: 3.57, y: 8 } };
    expect(play(low, [30, { x: 1 }]).some(({ onLedge }) => onLedge)).toBe(false);
  });

  test.each(['40,10', '10,40', '0,10', '10,2', '30,30'])(
    'of a platform that goes to %s is ridden and climbed',
    (stop) => {
      const level = `platform: solid 3x2 at 10,10 to ${stop} speed 3 pause 0.3\n${sky(44, 50)}P\n${'#'.repeat(50)}`;
      const states = play({ level, params, start: { x: 9.57, y: 11.9 } }, [15, { x: 1 }], [60], [60, { y: 1 }]);
      expect([states.slice(15, 75).every(({ onLedge }) => onLedge), states.end.grounded, states.end.y > 3]).toEqual([
        true,
        true,
        true,
      ]);
    },
  );
});

test.each([
  ['zone: lava 2x2 at 0,0', /a zone is ice, mud.*not "lava"/],
  ['zone: ice at 0,0', /a size and a place/],
  ['zone: wind 2x2 at 0,0 flow 3', /flow is two numbers/],
  ['zone: custom 2x2 at 0,0 tickRate=30', /cannot change tickRate/],
  ['zone: custom 2x2 at 0,0 gravity*2', /"gravity" is not a parameter/],
  ['zone: custom 2x2 at 0,0 airJumps=9', /"9" is not a value that airJumps can have/],
  ['enemy: 1x1', /an enemy needs a place/],
  ['hazard: 1x1 at 900,0', /hazard 1 leaves the level/],
  ['zone: ice 1x1 at 0,0\n'.repeat(257), /at most 256 zones/],
  ['enemy: 1x1 at 0,0\n'.repeat(257), /at most 256 enemies/],
  ['o'.repeat(1025), /at most 1024 coins/],
])('refusal %# names its cause', (text, message) => {
  expect(() => coyote.readLevel(field(text))).toThrow(message);
});
