import { describe, expect, test } from 'vitest';
import { cli, coyote, scratch } from '../support/coyote.ts';
import { playedLevel } from '../support/runs.ts';
import { sweep } from '../support/sweep.ts';

const { write } = scratch();
const gap = 'without: airJumps dashes\nP.............G.\n######...#######';
const { level: releasedLesson } = await coyote.decodeLink('#v=1&level=coyote-time');
const budget = 4e6;

test('the way to the nearest place replays, whichever pass found it', async () => {
  for (const preset of ['article', 'retro']) {
    for (const budget of [1e4, 1e5, 2e6]) {
      const options = { level: 'playground', preset };
      const { nearest, approach } = await coyote.solve({ ...options, budget });
      expect(coyote.replay({ ...options, inputs: approach })).toMatchObject({ x: nearest.x, y: nearest.y });
    }
  }
});

test('a level that is not solved says how near the search stood', async () => {
  const pit = `without: airJumps dashes\nP${'.'.repeat(45)}G.\n${'#'.repeat(8)}${'.'.repeat(35)}#####`;
  const { status, nearest, approach } = await coyote.solve({ level: pit });
  expect(coyote.replay({ level: pit, inputs: approach })).toMatchObject({ ...nearest, grounded: true });
  expect([status, Math.abs(nearest.x - 8) < 1, Math.floor(nearest.y)]).toEqual(['no-route-found', true, 1]);
  expect(cli('solve', write('pit.txt', pit)).stderr).toMatch(
    /The nearest to the goal that it stood was [78],1, counted from the bottom left\./,
  );
  for (const level of [gap, '.....\n#####\n#P#G#\n#####'])
    expect(await coyote.solve({ level })).not.toHaveProperty('nearest');
});

describe('timing', () => {
  test.each([
    ['the released coyote lesson', { level: releasedLesson }, 1, 3],
    ['a gap of 3 tiles', { level: gap }, 11, 30],
    ['the wall jump lesson', { level: 'wall-jump' }, 8, 30],
    ['the dash lesson', { level: 'dash' }, 8, 30],
    ['the buffer lesson', { level: 'jump-buffer' }, 8, 30],
    ['planks', { level: 'one-way' }, 8, 30],
    ['a gap at 120 Hz with the stepped mover', { level: gap, preset: 'article', params: { tickRate: 120 } }, 11, 30],
    ['a random level', { level: playedLevel(coyote, 3, 64, 36) }, 8, 30],
  ])('the windows for %s are those of a brute-force sweep', async (_, options, least, most) => {
    const { inputs, windows, tightest } = await coyote.solve({ ...options, timing: true, budget });
    const swept = sweep(options, inputs);
    expect(windows.map(({ ticks }) => ticks)).toEqual(swept);
    expect(tightest).toBe(Math.min(...swept));
    expect(tightest).toBeGreaterThanOrEqual(least);
    expect(tightest).toBeLessThanOrEqual(most);
    for (const { tick, x, y, button } of windows) {
      expect(inputs[tick][`${button}Down`]).toBe(true);
      expect(coyote.replay({ ...options, inputs: inputs.slice(0, tick) })).toMatchObject({ x, y });
    }
  });

  test('the route is more forgiving than the first that is found, and the same each time', async () => {
    const options = { level: 'multi-jump', budget };
    const first = await coyote.solve(options);
    const timed = await coyote.solve({ ...options, timing: true });
    expect(Object.keys(first).sort()).toEqual(['inputs', 'status', 'ticksUsed']);
    expect(timed.tightest).toBeGreaterThan(Math.min(...sweep(options, [...first.inputs, ...Array(60).fill({ x: 1 })])));
    expect(await coyote.solve({ ...options, timing: true })).toEqual(timed);
  });

  test.each([20, 22])('beside a hard gap of %i tiles, the easy spikes and step are not blamed', async (width) => {
    const ground = `${'#'.repeat(20)}${'.'.repeat(width)}${'#'.repeat(40 - width)}`;
    const rows = ['.', '.', '.', '.', `${'.'.repeat(56)}G`, `..P......^^${'.'.repeat(41)}########`, ground, ground];
    const options = { level: rows.join('\n') };
    const { inputs, windows } = await coyote.solve({ ...options, timing: true });
    expect(windows.map(({ ticks }) => ticks)).toEqual(sweep(options, inputs));
    expect(windows.filter(({ x, ticks }) => (x < 15 || x > 45) && ticks < 15)).toEqual([]);
  });

  test('a level that needs no press is at the cap, and one with no route has no figure', async () => {
    expect(await coyote.solve({ level: 'P....G\n######', timing: true })).toMatchObject({ tightest: 30, windows: [] });
    expect(await coyote.solve({ level: '.###\nP#G#\n####', timing: true })).not.toHaveProperty('tightest');
    await expect(coyote.solve({ level: gap, timing: 'yes' })).rejects.toThrow(/timing must be true or false/);
  });

  test('a known route that dies on its way is not the one that is timed', async () => {
    const { inputs } = await coyote.solve({ level: gap });
    const world = coyote.createWorld({ level: gap });
    const fall = [];
    while (world.state.deaths === 0) world.step(fall[fall.push({ x: 1 }) - 1]);
    const timed = await coyote.solve({ level: gap, known: [[...fall, ...inputs]], timing: true, budget });
    expect(Math.min(...sweep({ level: gap }, timed.inputs))).toBe(timed.tightest);
  });
});

describe('the command', () => {
  const [easy, hard] = [write('easy.txt', gap), write('hard.txt', releasedLesson)];
  const [none, broken] = [write('none.txt', `G\n${'.\n'.repeat(30)}P\n###`), write('broken.txt', 'P\n#')];
  const solve = (...args) => cli('solve', ...args, '--budget', '2e6');

  test('--min-window exits 1 for a level that is tighter, and still gives its replay', () => {
    const tight = solve(hard, '--min-window', '100');
    expect([tight.status, tight.stdout[0]]).toEqual([1, '#']);
    expect(tight.stderr).toMatch(/the jump at \d+,\d+, allows (17|33|50) ms.* under the 100 ms/);
    expect(solve(easy, '--min-window', '100').status).toBe(0);
    expect(solve(hard, '--min-window', '17').status).toBe(0);
    expect(solve(easy, '--min-window', 'soon')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('--min-window'),
    });
  });

  test('several files get a line each, and the highest code', () => {
    const { status, stdout } = solve(easy, none, broken, 'multi-jump', '--abilities');
    expect(status).toBe(2);
    expect(stdout.trimEnd().split('\n')).toEqual([
      expect.stringMatching(/easy.txt: Solved .* It needs no ability\.$/),
      expect.stringMatching(/none.txt: No route found/),
      expect.stringMatching(/broken.txt: Error: .*no goal/),
      expect.stringMatching(/^multi-jump: Solved .* It needs air jumps\.$/),
    ]);
    expect(solve(none, easy).status).toBe(1);
  });

  test('--json gives the same as data', async () => {
    const { status, stdout } = solve(hard, none, 'missing\u001b.txt', '--json', '--timing');
    const answers = JSON.parse(stdout);
    expect(status).toBe(2);
    expect(answers).toMatchObject([
      { file: hard, status: 'solved', code: 0, tightestMs: Math.round(answers[0].tightest / 0.06), warnings: [] },
      { file: none, status: 'no-route-found', code: 1 },
      { file: 'missing\u001b.txt', status: 'error', code: 2 },
    ]);
    expect(coyote.replay(await coyote.decodeLink(answers[0].link)).finished).toBe(true);
  });
});
