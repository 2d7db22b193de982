import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { oldPlayground } from '../support/old-levels.ts';
import { emptyRoom, lowPlatforms, playedLevel, tightLevel } from '../support/runs.ts';

async function solves(options) {
  const { status, inputs } = await coyote.solve(options);
  return status === 'solved' && coyote.replay({ ...options, inputs }).finished;
}

test.each(Object.keys(coyote.levels))('%s is solved, with a replay that finishes', async (level) => {
  expect(await solves({ level })).toBe(true);
});

test.each([
  ['multi-jump', { airJumps: 0 }],
  ['wall-jump', { wallJump: false }],
  ['dash', { dashes: 0 }],
  ['ledges', { ledgeNudge: 0 }],
  ['springs', { springSpeed: 0 }],
])('%s has no route with %o', async (level, params) => {
  expect(await coyote.solve({ level, params })).toMatchObject({ status: 'no-route-found', inputs: [] });
});

test('it finds the one jump over a gap that needs all of coyote time, and none without', async () => {
  const { level } = await coyote.decodeLink('#v=1&level=coyote-time');
  expect(await solves({ level })).toBe(true);
  expect((await coyote.solve({ level, params: { coyoteTimeThreshold: 0 } })).status).toBe('no-route-found');
});

test('it solves 99% of the goals that random play reached', async () => {
  let solved = 0;
  for (let seed = 0; seed < 200; seed++) solved += Number(await solves({ level: playedLevel(coyote, seed, 64, 36) }));
  expect(solved).toBeGreaterThanOrEqual(198);
});

test('it solves 90% of the widest gaps and highest ledges', async () => {
  let solved = 0;
  for (let seed = 0; seed < 80; seed++) solved += Number(await solves(tightLevel(coyote, seed)));
  expect(solved).toBeGreaterThanOrEqual(72);
});

test.each([0.2, 4, 30])('it waits for a ferry at %d tiles/s, and rides it', async (speed) => {
  const level = `platform: 2x1 at 3,0 to 26,0 speed ${speed} pause 1 phase 0.5\nP${'.'.repeat(29)}G\n###${'.'.repeat(25)}###`;
  expect(await solves({ level, preset: 'retro' })).toBe(true);
});

test('the budget is in ticks, and known routes come first', async () => {
  const first = await coyote.solve({ level: 'playground' });
  expect(await coyote.solve({ level: 'playground' })).toEqual(first);
  expect((await coyote.solve({ level: 'playground', budget: first.ticksUsed / 2 })).status).toBe('out-of-budget');
  expect(await coyote.solve({ level: 'playground', budget: 1, known: [[{ x: -1 }], [...first.inputs, {}]] })).toEqual({
    ...first,
    ticksUsed: 0,
  });
});

test('it reports progress and can be cancelled', async () => {
  const controller = new AbortController();
  const onProgress = ({ ticksUsed }) => ticksUsed > 0 && controller.abort(new Error('enough'));
  await expect(
    coyote.solve({ level: oldPlayground, preset: 'retro', signal: controller.signal, onProgress }),
  ).rejects.toThrow('enough');
});

test('it gives the smallest sets of abilities, each with a route that needs no more', async () => {
  const shaft = (height) => `..G\n${'.\n'.repeat(height)}P\n#####`;
  const setsOf = async (options) => (await coyote.smallestAbilitySets(options)).sets.map(({ abilities }) => abilities);
  expect(await setsOf({ level: shaft(2) })).toEqual([[]]);
  expect(await setsOf({ level: shaft(10) })).toEqual([['airJumps', 'dashes']]);
  expect(await setsOf({ level: `with: airJumps\n${shaft(5)}`, preset: 'retro' })).toEqual([['airJumps']]);
  const { sets, ...rest } = await coyote.smallestAbilitySets({ level: shaft(5) });
  expect(rest).toEqual({ status: 'solved', of: ['airJumps', 'wallJump', 'dashes'], undecided: [] });
  expect(sets.map(({ abilities }) => abilities)).toEqual([['airJumps'], ['dashes']]);
  expect(coyote.replay({ level: shaft(5), params: { airJumps: 0 }, inputs: sets[1].inputs }).finished).toBe(true);
  expect(await coyote.smallestAbilitySets({ level: shaft(30) })).toMatchObject({ status: 'no-route-found', sets: [] });
});

test.each([
  ['an empty room', { level: emptyRoom(false) }],
  ['an empty room with platforms', { level: lowPlatforms + emptyRoom(false) }],
  ['a walled room with platforms', { level: lowPlatforms + emptyRoom(true) }],
  ['the old playground with article', { level: oldPlayground, preset: 'article' }],
  ['the old playground with retro', { level: oldPlayground, preset: 'retro' }],
])('%s has no route, within 3 million ticks', async (_, options) => {
  expect((await coyote.solve({ ...options, budget: 3e6 })).status).toBe('no-route-found');
});

test('it scans for the lowest value with a route', async () => {
  const { value, inputs, tried } = await coyote.lowestSolvable({ level: 'one-way', key: 'jumpHeight' });
  expect(coyote.replay({ level: 'one-way', params: { jumpHeight: value }, inputs }).finished).toBe(true);
  // The planks are 3 tiles apart.
  expect(tried).toHaveLength(12);
  for (const { value: jumpHeight, status } of tried) {
    expect(status).toBe(coyote.measureJump({ params: { jumpHeight } }).height >= 3 ? 'solved' : 'no-route-found');
  }
  expect(value).toBe(tried.find(({ status }) => status === 'solved').value);
});

test('a goal that is walled off needs no search, and one that is reached over the roof is not walled off', async () => {
  expect(await coyote.solve({ level: '.....\n..###\nP.#G#\n#####' })).toMatchObject({
    status: 'no-route-found',
    ticksUsed: 0,
  });
  expect(await solves({ level: '.#.\nP#G\n###' })).toBe(true);
});

test('a level with no goal is an error', async () => {
  await expect(coyote.solve({ level: 'P\n#' })).rejects.toThrow(/no goal/);
});
