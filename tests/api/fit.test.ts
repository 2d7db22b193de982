import { describe, expect, test } from 'vitest';
import { cli, coyote, flat, scratch } from '../support/coyote.ts';
import { type Keys, csvOf, errorsOf, playing, randomTuning, rowsOf } from '../support/recordings.ts';
import { seeded } from '../support/runs.ts';

const { write } = scratch();
const params = {
  moveClamp: 8,
  acceleration: 50,
  deAcceleration: 70,
  jumpHeight: 18,
  minFallSpeed: 50,
  releaseFactor: 0.4,
};
const truth = { preset: 'plain', params };
const rows = rowsOf(coyote, truth, playing(1, 25));
const clean = csvOf(rows);
const found = await coyote.fit(clean);
const wrongIn = (fitted, tuning = truth) => errorsOf(coyote, tuning, fitted).filter(({ error }) => error > 1);
const statuses = ({ findings }) => Object.fromEntries(findings.map(({ key, status }) => [key, status]));
const fitOf = (tuning, keys: Keys, level?: string) => coyote.fit(csvOf(rowsOf(coyote, tuning, keys, level)));
const times = (count: number, keys: Keys): Keys => Array(count).fill(keys).flat();

test('letting go multiplies the rising speed once', () => {
  const world = coyote.createWorld({ level: flat, ...truth });
  const speeds = [{}, { jumpDown: true }, {}, { jumpUp: true }, {}].map((input) => (world.step(input), world.state.vy));
  const pull = 50 / 60;
  [18, 18 - pull, 0.4 * (18 - 2 * pull), 0.4 * (18 - 2 * pull) - pull].forEach((speed, at) =>
    expect(speeds[at + 1]).toBeCloseTo(speed, 9),
  );
});

test('it finds the values, and turns on only the rule that is there', () => {
  expect(found.fitted.toSorted()).toEqual([...Object.keys(params), 'maxFallSpeed'].sort());
  for (const [key, value] of Object.entries(params)) expect(Math.abs(found.params[key] / value - 1)).toBeLessThan(0.03);
  const moving = found.path.filter(
    ({ x, y }, at) => at > 0 && (x !== found.path[at - 1].x || y !== found.path[at - 1].y),
  );
  expect(moving.filter(({ fitted }) => fitted).length / moving.length).toBeGreaterThan(0.95);
  expect([found.error < 0.45, found.inferredButtons]).toEqual([true, false]);
  expect(statuses(found)).toMatchObject({ height: 'measured', minHeight: 'measured', fastestFall: 'not-shown' });
});

test.each([1, 2, 3, 4, 5, 6])('random tuning %i comes back', async (seed) => {
  const tuning = randomTuning(coyote, seed);
  expect(wrongIn(await fitOf(tuning, playing(seed)), tuning)).toEqual([]);
});

test('with no buttons it infers them, and does not call the tap measured', async () => {
  const fitted = await coyote.fit(csvOf(rows, ['frame', 'x', 'y']));
  expect([wrongIn(fitted), fitted.inferredButtons, statuses(fitted).minHeight]).toEqual([[], true, 'estimated']);
});

test('what was never shown stays neutral, with what to record', async () => {
  const fitted = await fitOf(
    truth,
    times(3, [
      [30, 0, 0],
      [50, 0, 1],
    ]),
  );
  expect(fitted.fitted).toEqual(['jumpHeight', 'minFallSpeed', 'maxFallSpeed']);
  expect(fitted.findings.find(({ key }) => key === 'minHeight')).toMatchObject({
    status: 'not-shown',
    advice: expect.stringMatching(/^No short jump/),
  });
  expect(statuses(fitted).topSpeed).toBe('not-shown');
});

test('walls, a ceiling, a slope, a spring and a cut do no harm', async () => {
  const room = ['#'.repeat(44), ...Array(14).fill(`#${'.'.repeat(42)}#`), `#${'.'.repeat(8)}####${'.'.repeat(30)}#`];
  const level = [
    ...room,
    `#${'.'.repeat(42)}#`,
    `#${'.'.repeat(19)}P${'.'.repeat(7)}/##\\${'.'.repeat(6)}S....#`,
    '#'.repeat(44),
  ];
  const keys = [
    ...times(2, [
      [70, 1, 0],
      [45, 1, 1],
      [40, 1, 0],
    ]),
    ...playing(2, 20),
    ...times(5, [
      [50, -1, 0],
      [40, -1, 1],
    ]),
  ];
  const played = rowsOf(coyote, truth, [...keys, ...playing(3, 30)], level.join('\n'));
  const cut = played.map((row, at) => (at > 900 ? { ...row, x: row.x + 500, y: row.y - 200 } : row));
  const fitted = await coyote.fit(csvOf(cut));
  expect([wrongIn(fitted), fitted.params.releaseCut, fitted.params.airJumps]).toEqual([[], false, 0]);
});

test('an air jump and a buffer are found where they show', async () => {
  const tuning = { preset: 'plain', params: { ...params, airJumps: 1, airJumpSpeed: 14 } };
  const twice = await fitOf(
    tuning,
    times(4, [
      [30, 1, 0],
      [26, 0, 1],
      [4, 0, 0],
      [40, 0, 1],
      [30, 0, 0],
    ]),
  );
  expect([twice.params.airJumps, Math.round(twice.params.airJumpSpeed)]).toEqual([1, 14]);
  const buffering = { preset: 'plain', params: { ...params, jumpBuffer: 0.15 } };
  const early = await fitOf(
    buffering,
    times(4, [
      [30, 0, 0],
      [30, 0, 1],
      [9, 0, 0],
      [60, 0, 1],
    ]),
  );
  expect([early.params.airJumps, early.params.jumpBuffer > 0.05, early.params.jumpBuffer <= 0.15]).toEqual([
    0,
    true,
    true,
  ]);
});

describe('a file as people save it', () => {
  const precise = csvOf(rows, undefined, (value) => Math.round(value * 100) / 100);
  test('gives the very same', async () => {
    const saved = `\uFEFFMy game, take 2\r\n\r\n${precise.replaceAll(',', ';').replaceAll('.', ',').toUpperCase().replaceAll('\n', '\r\n')}\r\n;;;\r\n`;
    expect(await coyote.fit(new TextEncoder().encode(saved))).toEqual(await coyote.fit(precise));
  });

  const random = seeded(5);
  const timed = (clock: (frame: number) => number) =>
    csvOf(rows.map(({ frame, ...row }) => ({ time: clock(frame), ...row })));
  test.each([
    ['missing frames', csvOf(rows.filter(() => random() > 0.1))],
    ['uneven times', timed((frame) => 12 + (frame + 0.6 * (random() - 0.5)) / 60)],
    ['milliseconds', timed((frame) => Math.round((frame * 1000) / 60))],
  ])('with %s', async (_, text) => {
    const fitted = await coyote.fit(text);
    expect([fitted.params.tickRate, wrongIn(fitted)]).toEqual([60, []]);
  });

  test("the tick rate is the recording's", async () => {
    const tuning = { preset: 'plain', params: { ...params, tickRate: 50 } };
    const fitted = await coyote.fit(csvOf(rowsOf(coyote, tuning, playing(1, 25))), { fps: 50 });
    expect([fitted.params.tickRate, wrongIn(fitted, tuning)]).toEqual([50, []]);
  });
});

test('if y seems to point up, it asks', async () => {
  const flipped = csvOf(rows.map((row) => ({ ...row, y: -Math.round(row.y) })));
  await expect(coyote.fit(flipped)).rejects.toMatchObject({ name: 'UnsureAxis' });
  expect((await coyote.fit(flipped, { yUp: true })).params).toEqual(found.params);
  expect(cli('fit', write('up.csv', flipped))).toMatchObject({ status: 2, stderr: expect.stringMatching(/--y up/) });
});

test.each([
  ['', {}, /needs a header/],
  ['x,y\n1,2', {}, /frame or time/],
  ['frame,x,y\n0,1,2\n1,one,2', {}, /line 3, x must be a number, not "one"/],
  ['frame,x,y,jump\n0,1,2,7', {}, /jump must be 0 or 1/],
  ['frame;x;y\n1.000;1,5;2\n1.001;1.234;2', {}, /By line 3, the positions have both points and commas/],
  ['frame,x,y\n0.5,1,2', {}, /frame must be a whole number/],
  ['frame,x,y\n0,1,5,2,5', {}, /decimal commas/],
  [csvOf(rows.map(({ frame }) => ({ frame, x: 3, y: 4 }))), {}, /no jump and no run.*Record a held jump/],
  [`frame,x,y\n${'1,1,1\n'.repeat(216_001)}`, {}, /limit is 216000 rows/],
  [clean, { tileSize: 0 }, /tileSize must be above 0/],
  [clean, { fps: 2 }, /fps must be from 5/],
])('refusal %# names its cause', async (text, options, message) => {
  await expect(coyote.fit(text, options)).rejects.toThrow(message);
});

test('noise is not taken for movement', async () => {
  const random = seeded(9);
  const text = csvOf(rows.map(({ frame }) => ({ frame, x: 40 * random(), y: 40 * random() })));
  await expect(coyote.fit(text, { yUp: false })).rejects.toThrow(/no jump and no run/);
});

test('the command prints a config file, and says what it measured', async () => {
  const { status, stdout, stderr } = cli('fit', write('run.csv', clean));
  expect([status, (await coyote.importTuning(stdout)).params]).toEqual([0, found.params]);
  expect(stderr).toMatch(/Jump height: 5\d(\.\d)? px, measured[^]*Fastest fall: not shown/);
});
