// The search among zones, things and the moves that go with them. Each level needs the one thing that it is named for.
import { expect, test } from 'vitest';
import { loadCoyote } from '../../build/package/index.js';

const coyote = await loadCoyote();
const bare = { airJumps: 0, dashes: 0, wallJump: false };
const { height } = coyote.measureJump({ params: bare });

type Fill = [tile: string, left: number, bottom: number, right?: number, top?: number];

/** A floor with the spawn at its left, and then each fill. */
function levelOf(header: string, width: number, rows: number, ...fills: Fill[]) {
  const grid = Array.from({ length: rows }, () => Array<string>(width).fill('.'));
  for (const [tile, left, bottom, right = left, top = bottom] of [
    ['#', 0, 0, width - 1],
    ['P', 1, 1],
    ...fills,
  ] as Fill[])
    for (let y = bottom; y <= top; y++) grid[rows - 1 - y].fill(tile, left, right + 1);
  return `${header}\n${grid.map((row) => row.join('')).join('\n')}\n`;
}
const cliff = (header: string, top: number, ...fills: Fill[]) =>
  levelOf(header, 16, top + 4, ['#', 10, 1, 15, top], ['G', 14, top + 1], ...fills);
const pit = (header: string, width: number, ...fills: Fill[]) =>
  levelOf(header, width + 12, 10, ['^', 6, 1, 5 + width], ['G', width + 10, 1], ...fills);

const justTooHigh = Math.ceil(height + 0.35);
const vault = (lid: string) => levelOf('', 12, 8, ['#', 0, 1, 11, 3], ['P', 1, 4], [lid, 6, 2, 6, 3], ['G', 6, 1]);
const lake = (header: string) => levelOf(header, 20, 16, ['#', 6, 3, 6, 15], ['#', 12, 1, 19, 12], ['G', 18, 13]);
const water = 'zone: water 12x12 at 0,1';

const cases: Record<string, [passable: object, impassable: object]> = {
  'a ledge grab': [
    { level: cliff('', justTooHigh), params: { ledgeGrab: true, ledgeReach: 0.5 } },
    { level: cliff('', justTooHigh) },
  ],
  'a glide': [{ level: pit('', 17), params: { glide: true } }, { level: pit('', 17) }],
  "a pound's bounce": [
    { level: cliff('', 9), params: { groundPound: true, poundBounce: 60 } },
    { level: cliff('', 9), params: { groundPound: true } },
  ],
  swimming: [{ level: lake(water) }, { level: lake('') }],
  strokes: [
    { level: lake(water), params: { freeSwimming: false } },
    { level: lake('zone: water 12x3 at 0,1'), params: { freeSwimming: false } },
  ],
  stomps: [
    { level: pit('enemy: 1x1 at 11,2\nenemy: 1x1 at 17,2 to 19,2', 17) },
    { level: pit('hazard: 1x1 at 11,2\nhazard: 1x1 at 17,2 to 19,2', 17) },
  ],
  refills: [
    { level: cliff('', 12, ['+', 8, 6], ['+', 8, 8], ['+', 8, 10]), params: { airJumps: 1 } },
    { level: cliff('', 12), params: { airJumps: 1 } },
  ],
  'crumbling blocks': [{ level: vault('%') }, { level: vault('#') }],
  'a wind': [{ level: pit('zone: wind 24x9 at 0,1 flow 20,0', 17) }, { level: pit('zone: ice 6x1 at 0,0', 17) }],
  'an updraught': [
    { level: cliff('zone: wind 4x12 at 6,1 flow 0,12', 11), params: { glide: true } },
    { level: cliff('', 11), params: { glide: true } },
  ],
  'a zone that gives air jumps': [
    { level: cliff('zone: custom 10x14 at 0,1 airJumps=5', 11) },
    { level: cliff('', 11) },
  ],
  'waiting for a hazard': [
    { level: levelOf('hazard: 3x2 at 8,1 to 8,5 speed 8 pause 2', 16, 8, ['#', 0, 3, 15, 7], ['G', 14, 1]) },
    { level: levelOf('hazard: 3x2 at 8,1', 16, 8, ['#', 0, 3, 15, 7], ['G', 14, 1]) },
  ],
};
const withBare = (options) => ({ ...options, params: { ...bare, ...options.params } });

test.each(Object.keys(cases))('the search uses %s, and says no without', async (name) => {
  const [passable, impassable] = cases[name].map(withBare);
  const { status, inputs } = await coyote.solve(passable);
  expect(status).toBe('solved');
  const world = coyote.createWorld(passable);
  world.run(inputs);
  expect(world.state).toMatchObject({ finished: true, deaths: 0 });
  expect((await coyote.solve(impassable)).status).toBe('no-route-found');
});

test('the smallest sets of abilities have the moves that a level needs, and no others', async () => {
  const params = { ...bare, glide: true, ledgeGrab: true, groundPound: true };
  const { sets, undecided } = await coyote.smallestAbilitySets({ level: pit('', 17), params });
  expect([sets.map(({ abilities }) => abilities), undecided]).toEqual([[['glide']], []]);
});

test('a swim is not timed as a tight press, and a leap at an enemy is', async () => {
  const timed = (name: string) => coyote.solve({ ...withBare(cases[name][0]), timing: true, budget: 1_000_000 });
  expect((await timed('swimming')).tightest).toBe(30);
  expect((await timed('stomps')).tightest).toBeLessThan(30);
});

test('each coin that is said to be reached is collected by its route', async () => {
  const level = levelOf(
    '',
    20,
    16,
    ['o', 4, 1],
    ['o', 7, 4],
    ['o', 9, 14],
    ['#', 15, 1, 17, 2],
    ['o', 16, 1],
    ['%', 11, 1, 13, 2],
    ['o', 12, 1],
  );
  const { status, things } = await coyote.reachEach({ level, params: bare, name: 'Coin' });
  expect([status, ...things.map((thing) => `${thing.x},${thing.y} ${thing.status}`)]).toEqual([
    'no-route-found',
    '4,1 solved',
    '7,4 solved',
    '9,14 no-route-found',
    '12,1 solved',
    '16,1 no-route-found',
  ]);
  for (const { x, y, inputs } of things.filter((thing) => thing.status === 'solved')) {
    const alone = level.replaceAll('o', '.').split('\n');
    alone[16 - y] = `${alone[16 - y].slice(0, x)}o${alone[16 - y].slice(x + 1)}`;
    const world = coyote.createWorld({ level: alone.join('\n'), params: bare });
    world.run(inputs);
    expect(world.state.coins).toBe(1);
  }
});
