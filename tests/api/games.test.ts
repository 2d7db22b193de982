// game-moves.json holds reference moves from frame models of each game's published rules.
import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { gameLevels, missesOf, playMove } from '../support/game-moves.ts';
import moves from './game-moves.json';

test.each(moves)('$game: $move', (move) => {
  expect(coyote.presets[move.game].tickRate).toBe(move.tickRate);
  expect(missesOf(move.expect, playMove(coyote, move)).filter(({ share }) => !(share <= 1))).toEqual([]);
});

// Each figure is worked out here from the published constants, and is in no list of moves.
test.each([
  ['celeste', 'a fast fall reaches 240 px/s', [[0, 99, 'down']], 60, 'drop', 240 / 8 / 60],
  [
    'celeste',
    'a climb down is 80 px/s',
    [
      [0, 2, 'left'],
      [0, 99, 'grab'],
      [0, 99, 'down'],
    ],
    30,
    'drop',
    80 / 8 / 60,
  ],
  [
    'celeste',
    'a down dash ends at its full 240 px/s',
    [
      [0, 4, 'down'],
      [0, 1, 'dash'],
    ],
    11,
    'drop',
    240 / 8 / 60,
  ],
  ['hollow-knight', 'a slide lasts with no direction held', [[0, 3, 'left']], 40, 'drop', 8.948 / 50],
  ['mega-man', 'the fall limit is 12 px', [], 60, 'drop', 12 / 16],
])('%s: %s', (game, _, keys, from, measure, tiles) => {
  expect(playMove(coyote, { game, scene: 'wall', keys, from, ticks: 1 })[measure]).toBeCloseTo(tiles, 4);
});

test.each(Object.entries(gameLevels))('%s opens on %s, which it and the default can finish', async (preset, level) => {
  expect((await coyote.decodeLink(`#preset=${preset}`)).level).toBe(level);
  expect((await coyote.decodeLink(await coyote.encodeLink({ preset }))).level).toBe(level);
  expect((await coyote.decodeLink(await coyote.encodeLink({ preset, level: 'playground' }))).level).toBe('playground');
  for (const tuning of [preset, 'default']) {
    const { inputs } = await coyote.solve({ level, preset: tuning, budget: 1_000_000 });
    expect(coyote.replay({ level, preset: tuning, inputs }), tuning).toMatchObject({ finished: true, deaths: 0 });
  }
});

test.each([
  ['run', 'runButton'],
  ['climbing', 'wallClimb'],
  ['crouch', 'crouch'],
  ['ladders', 'ladders'],
])('the lesson %s has no route without %s, and the search says so', async (level, ability) => {
  expect(await coyote.smallestAbilitySets({ level })).toMatchObject({
    sets: [{ abilities: [ability] }],
    undecided: [],
  });
});
