import { describe, expect, test } from 'vitest';
import { coyote } from '../../support/coyote.ts';
import {
  type Play,
  endingElsewhere,
  playedCorrections,
  playedLessons,
  playedMoves,
  restlessPlay,
  soakLevels,
} from '../moves.ts';
import { type Staging, measures, perform, report } from './stage.ts';

const { died, finished, respawned } = coyote.events;

const stagings: Record<string, Staging> = {
  'a collider a tile with no skin, from a script': { contactOffset: 0, skin: 0 },
  'a collider a tile, by the Input Manager': { input: 'keys' },
  'a composite, by the Input System': { colliders: 'composite', input: 'keys', handling: 'new' },
  'a tilemap at 50 Hz, from a script': { colliders: 'tilemap', setsFixedTimestep: false },
  'half a unit to a tile, 500 units out': { colliders: 'composite', tileSize: 0.5, origin: 500 },
  'tiles of 1/8 of a unit': { colliders: 'tilemap', tileSize: 0.125 },
};

function errorsOf({ states }: Play, ticks: { x: number; y: number }[]): number[] {
  return states.map(({ x, y }, tick) => Math.hypot(ticks[tick].x - x, ticks[tick].y - y));
}

const [moves, lessons] = [playedMoves(), playedLessons()];

describe.each(Object.entries(stagings))('the component, on %s,', (title, staging) => {
  test('makes every move within 1/16 of a tile of the core, and with its events', async () => {
    const played = await perform(moves, staging);
    const errors = moves.map((play, index) => errorsOf(play, played[index]));
    report(
      title,
      moves.length,
      'moves',
      errors.flat().length,
      'ticks, error',
      errors.flat().reduce((a, b) => Math.max(a, b)),
    );
    const faults = moves.flatMap(({ name, states }, index) => {
      const tick = states.findIndex(
        ({ events }, at) => !(errors[index][at] <= 1 / 16) || played[index][at].events !== (events & ~respawned) >>> 0,
      );
      if (tick < 0) return [];
      const [got, wanted] = [played[index][tick], states[tick]].map(({ x, y, events }) => `${x}, ${y} (${events})`);
      return `${name}, tick ${tick}: ${got}, not ${wanted}`;
    });
    expect(faults).toEqual([]);
  });

  test('finishes every lesson with no death, and within 1/16 of a tile where nothing moves', async () => {
    const played = await perform(lessons, staging);
    report(
      title,
      lessons.map((play, index) => `${play.name} ${Math.max(...errorsOf(play, played[index])).toFixed(4)}`).join(', '),
    );
    const strays = lessons.filter(
      (play, index) =>
        Math.max(...errorsOf(play, played[index])) > 1 / 16 && !coyote.readLevel(play.level).platforms.length,
    );
    expect(strays.map(({ name }) => name)).toEqual([]);
    const ends = played.map((ticks) => ticks.reduce((all, { events }) => all | events, 0) & (died | finished));
    expect(lessons.filter((_, index) => ends[index] !== finished).map(({ name }) => name)).toEqual([]);
  });
});

describe.each(Object.entries(soakLevels))('random play among %s', (room, level) => {
  const settings: Record<string, Staging> = {
    'tiles with no skin': { contactOffset: 0, skin: 0 },
    'a tilemap': { colliders: 'tilemap' },
    'a composite at 50 Hz': { colliders: 'composite', setsFixedTimestep: false },
    'tiles with less skin than the contact offset': { skin: 0.005 },
    'a composite with more skin than the contact offset': { colliders: 'composite', skin: 0.015 },
  };

  test.each(Object.entries(settings))('never dies, sticks or enters a solid, on %s', async (title, staging) => {
    const plays = Object.keys(coyote.presets).map((preset, seed) => {
      const inputs = restlessPlay(seed + 100 * title.length, measures ? 3600 : 400);
      return { name: preset, level, preset, params: {}, inputs };
    });
    const played = await perform(plays, staging);
    const all = played.flat();
    report(
      room,
      title,
      all.length,
      'ticks, queries a tick',
      all.reduce((sum, { queries }) => sum + queries, 0) / all.length,
    );
    const faults = plays.flatMap(({ name, inputs }, index) => {
      const ticks = played[index];
      // A wall stops one way. It is stuck if it stays put through a third of a second each of left and of right.
      let tried = { left: 0, right: 0 };
      for (const [at, { x, y, events, isFree, isInSolid }] of ticks.entries()) {
        if (at > 0 && Math.hypot(x - ticks[at - 1].x, y - ticks[at - 1].y) > 1e-4) tried = { left: 0, right: 0 };
        const { x: way, y: tilt } = inputs[at];
        if (way && !tilt && isFree) tried[way < 0 ? 'left' : 'right']++;
        const isOutside = !(x > 1 && x < 29 && y > 1);
        const fault =
          events & died
            ? 'died'
            : isInSolid || isOutside
              ? 'is in a solid'
              : Math.min(tried.left, tried.right) > 20 && 'is stuck';
        if (fault) return `${name} ${fault} on tick ${at}, after ${ticks[at - 1]?.x}, ${ticks[at - 1]?.y}`;
      }
      return [];
    });
    expect(faults).toEqual([]);
  });
});

test('the faults that edition 3 corrected are not in the component', async () => {
  const plays = playedCorrections();
  expect(endingElsewhere(plays, await perform(plays, { contactOffset: 0, skin: 0 }))).toEqual([]);
});
