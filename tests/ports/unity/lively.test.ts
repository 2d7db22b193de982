// Zones, things and the moves that go with them, on the stand-in beside the core.
import { describe, expect, test } from 'vitest';
import { coyote } from '../../support/coyote.ts';
import { type Staging, perform, report } from './stage.ts';

interface Scene {
  header?: string[];
  /** They stand on a floor, under an open sky. */
  rows?: string[];
  params?: object;
  /** The middle of the feet. */
  feet?: [number, number];
  /** Keys, and the seconds that they are held for. */
  keys: [string, number][];
  /** Events that the core must have in it with the default preset, or states that must be true at some time. */
  shows: string;
  /** Something moves, which the component learns of a tick late. */
  moves?: boolean;
}

const cliff = (...top: string[]) => [...top, ...Array<string>(6).fill('....######'), 'P'];
const grabs = { ledgeGrab: true, wallJump: false, ledgeNudge: 0 };
const riding = (stop: string): Scene => ({
  header: [`platform: solid 3x2 at 4,6 to ${stop} speed 2 pause 0.3`],
  params: grabs,
  feet: [3.45, 7.5],
  keys: [['right', 0.3], ['', 1], ['up', 0.8]], // prettier-ignore
  shows: 'onLedge hoppedOver',
  moves: true,
});

// prettier-ignore
const scenes: Record<string, Scene> = {
  'slides on two stretches of ice, and wades through mud': {
    header: ['zone: ice 6x1 at 3.3,0', 'zone: ice 6x1 at 8,0 iceGrip=0.3', 'zone: mud 9x1 at 17.3,0'],
    keys: [['right', 0.7], ['', 0.7], ['right', 1.2], ['right jump', 0.5]], shows: 'groundJump',
  },
  'rides a conveyor up a slope, and jumps off it': {
    header: ['zone: conveyor 12x4 at 0,0'], rows: ['....../########', '.P.../#########'], keys: [['', 1.8], ['jump', 0.8]], shows: 'groundJump',
  },
  'glides into winds and a custom zone': {
    header: ['zone: wind 9x20 at 4.33,0 flow 0,6', 'zone: wind 4x20 at 6.33,0 flow -2,0', 'zone: custom 9x20 at 9.33,0 moveClamp=5 glideRatio*0.5'],
    params: { glide: true, airJumps: 0 }, feet: [2, 6], keys: [['right jump', 2], ['', 1]], shows: 'gliding',
  },
  'swims up stacked pools, and jumps out': {
    header: ['zone: water 20x2 at 0,1', 'zone: water 20x2 at 0,3 flow 1,0'],
    keys: [['right', 0.3], ['jump', 0.1], ['up', 1.2], ['jump', 0.5], ['down', 1]], shows: 'swam swimming',
  },
  'hangs from a ledge, and climbs it': {
    rows: cliff(), params: grabs, feet: [3.45, 7.5], keys: [['right', 0.5], ['', 0.2], ['up', 0.7]], shows: 'onLedge hoppedOver',
  },
  'leaps from a ledge, and drops from it': {
    rows: cliff(), params: grabs, feet: [3.45, 7.5], keys: [['right', 0.4], ['jump', 0.1], ['', 0.1], ['right', 0.1], ['down', 1]], shows: 'climbJump',
  },
  'climbs into a tunnel, if it fits': {
    rows: cliff('....######', '....######', ''), params: grabs, feet: [3.45, 7.5], keys: [['right', 0.5], ['up', 0.7]], shows: 'hoppedOver',
  },
  'passes a ledge with spikes on it': { rows: cliff('....^'), params: grabs, feet: [3.45, 7.3], keys: [['right', 0.9]], shows: 'landed' },
  'rides a ledge that goes away': riding('14,6'),
  'rides a ledge that comes': riding('0,6'),
  'rides a ledge that rises': riding('4,12'),
  'rides a ledge that sinks': riding('6,2'),
  'collects coins, and a refill when it needs one': {
    rows: ['...+', '.P.o.+..oo..+'], params: { dashes: 1 }, feet: [1.5, 2.1], keys: [['right dash', 0.1], ['right', 1], ['left', 1]], shows: 'collected refilled',
  },
  'falls through a block, which waits for it to leave': {
    rows: ['..P', '##%%###'], feet: [3, 2], keys: [['', 2.9], ['right jump', 0.4], ['', 0.6], ['left', 0.3], ['', 0.5]], shows: 'crumbled',
  },
  'hangs from a block until it crumbles': {
    rows: ['....%', '', '', 'P'], params: grabs, feet: [3.45, 4.5], keys: [['right', 0.3], ['', 1]], shows: 'onLedge crumbled',
  },
  'pounds through blocks, and bounces': {
    rows: ['#%%#', '#%%#', '#P.#'], params: { groundPound: true, poundBounce: 10 }, feet: [2, 7], keys: [['', 0.1], ['down', 1]], shows: 'crumbled pounded',
  },
  'stomps with jump held, and without': {
    header: ['enemy: 1x1 at 5,4', 'enemy: 1x1 at 5,1'], params: { airJumps: 0 }, feet: [5.5, 7], keys: [['jump', 1], ['', 3]], shows: 'stomped',
  },
  'is killed by an enemy from the side': { header: ['enemy: 1x1 at 6,1'], keys: [['right', 1.2]], shows: 'died' },
  'is killed once by a hazard that passes its spawn': { header: ['hazard: 1x1 at 5,1 to 0,1 speed 3.1 pause 0.5'], keys: [['', 3]], shows: 'died' },
  'stomps an enemy that walks': { header: ['enemy: 1x1 at 4,1 to 9,1 speed 2'], feet: [5.3, 4], keys: [['', 1.5]], shows: 'stomped' },
};

function played(name: string, { header = [], rows = ['.P'], params = {}, feet, keys }: Scene, preset: string) {
  const grid = [...Array<string>(14).fill(''), ...rows].map((row) => row.padEnd(40, '.'));
  const level = [...header, ...grid, '#'.repeat(40)].join('\n');
  const { extentsY, tickRate } = coyote.presets[preset];
  const start = feet && { x: feet[0], y: feet[1] + extentsY };
  const world = coyote.createWorld({ level, preset, start, params: { ...params, mover: 'swept' } });
  const held = keys.flatMap(([words, seconds]) => Array<string>(Math.round(seconds * tickRate)).fill(words));
  const inputs = held.map((words, tick) => {
    const [has, had] = [words, held[tick - 1] ?? ''].map((text) => (key: string) => text.includes(key));
    const jumps = { jumpDown: has('jump') && !had('jump'), jumpUp: had('jump') && !has('jump') };
    return {
      x: +has('right') - +has('left'),
      y: +has('up') - +has('down'),
      ...jumps,
      dashDown: has('dash') && !had('dash'),
    };
  });
  const states = inputs.map((input) => (world.step(input), world.state));
  world.dispose();
  return { name: `${preset} ${name}`, level, preset, params, start, inputs, states, moves: scenes[name].moves };
}

const plays = Object.entries(scenes).flatMap(([name, scene]) =>
  ['default', 'plain', 'celeste', 'mario'].map((preset) => played(name, scene, preset)),
);

test('each scene has what its name says', () => {
  const lacking = Object.entries(scenes).flatMap(([name, { shows }]) => {
    const { states } = plays.find((play) => play.name === `default ${name}`);
    const isSeen = (word: string) => states.some((state) => state.events & coyote.events[word] || state[word] === true);
    return shows.split(' ').flatMap((word) => (isSeen(word) ? [] : `${name}: ${word}`));
  });
  expect(lacking).toEqual([]);
});

const stagings: Record<string, Staging> = {
  'a collider a tile with no skin': { contactOffset: 0, skin: 0 },
  'a composite, half a unit to a tile, 500 units out': { colliders: 'composite', tileSize: 0.5, origin: 500 },
  'a tilemap with tiles of 1/8 of a unit': { colliders: 'tilemap', tileSize: 0.125 },
};

describe.each(Object.entries(stagings))('the component, on %s,', (title, staging) => {
  test('meets zones, things and ledges as the core does', async () => {
    const all = await perform(plays, staging);
    const largest = { still: 0, moving: 0 };
    const faults = plays.flatMap(({ name, states, moves }, index) => {
      const ticks = all[index];
      const wanted = states.map(({ events }) => (events & ~coyote.events.respawned) >>> 0);
      const errors = states.map(({ x, y }, tick) => Math.hypot(ticks[tick].x - x, ticks[tick].y - y));
      const kind = moves ? 'moving' : 'still';
      largest[kind] = Math.max(largest[kind], ...errors);
      // On a platform, the events must be the same and in the same order, but may be a tick apart.
      const order = (events: number[]) => events.filter(Boolean).join();
      const got = ticks.map(({ events }) => events);
      if (moves && order(got) !== order(wanted)) return `${name}: events ${order(got)}, not ${order(wanted)}`;
      const tick = errors.findIndex((error, at) =>
        moves ? !(error <= 1 / 4) : !(error <= 1 / 16) || got[at] !== wanted[at],
      );
      if (tick < 0) return [];
      return `${name}, tick ${tick}: ${ticks[tick].x}, ${ticks[tick].y} (${got[tick]}), not ${states[tick].x}, ${states[tick].y} (${wanted[tick]})`;
    });
    report(title, plays.length, 'plays', all.flat().length, 'ticks, error', largest);
    expect(faults).toEqual([]);
  });
});
