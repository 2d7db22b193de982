import { describe, expect, test } from 'vitest';
import { cli, coyote, scratch } from '../support/coyote.ts';
import { oldPlayground } from '../support/old-levels.ts';

const { write } = scratch();
const gap = 'without: airJumps dashes\nP.............G.\n######...#######';
const { level: releasedLesson } = await coyote.decodeLink('#v=1&level=coyote-time');
const budget = 4e6;

test('the way to the nearest place replays, whichever pass found it', async () => {
  for (const preset of ['article', 'retro']) {
    for (const budget of [1e4, 1e5, 2e6]) {
      const options = { level: oldPlayground, preset };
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
  const pit = (width, before = '') =>
    `without: airJumps dashes wallJump\n${'.\n'.repeat(6)}.P${before.padEnd(38 + width + 6, '.')}G\n${'#'.repeat(40)}${'.'.repeat(width)}${'#'.repeat(8)}`;

  /** On how many ticks a held jump out of a run gets over, by playing each. */
  function clearingTicks(options) {
    const clears = (at) => {
      const inputs = Array.from({ length: at + 150 }, (_, tick) => ({ x: 1, run: true, jumpDown: tick === at }));
      const { finished, deaths } = coyote.replay({ ...options, inputs });
      return finished && deaths === 0;
    };
    return Array.from({ length: 600 }, (_, at) => clears(at)).filter(Boolean).length;
  }

  test.each([
    ['default', 8],
    ['retro', 5],
    ['heavy', 5],
    ['mega-man', 3],
  ])(
    'with %s, the window for a pit of %i is that of a running jump, whatever harmless blocks come before',
    async (preset, width) => {
      const options = { level: pit(width), preset };
      const [alone, after] = await Promise.all(
        [options.level, pit(width, '....#.....##.....#')].map((level) =>
          coyote.solve({ level, preset, timing: true, budget }),
        ),
      );
      // Where the run starts within a tick's travel can add or take one.
      expect(Math.abs(alone.tightest - clearingTicks(options))).toBeLessThanOrEqual(1);
      expect(alone.tightest).toBeLessThan(30);
      expect(Math.abs(after.tightest - alone.tightest)).toBeLessThanOrEqual(1);
      expect(after.windows.filter(({ x }) => x < 30)).toEqual([]);
      for (const { tick, x, y } of alone.windows)
        expect(coyote.replay({ ...options, inputs: alone.inputs.slice(0, tick) })).toMatchObject({ x, y });
      expect(coyote.replay({ ...options, inputs: alone.inputs })).toMatchObject({ finished: true, deaths: 0 });
    },
  );

  test('a jump that needs all of coyote time is tight, and the answer is the same each time', async () => {
    const options = { level: releasedLesson, timing: true, budget };
    const timed = await coyote.solve(options);
    expect(timed.tightest).toBeLessThanOrEqual(3);
    expect(await coyote.solve(options)).toEqual(timed);
    expect(Object.keys(await coyote.solve({ level: gap })).sort()).toEqual(['inputs', 'status', 'ticksUsed']);
  });

  test('an exact jump that can simply be tried again is not hard', async () => {
    expect(await coyote.solve({ level: 'ledges', timing: true, budget })).toMatchObject({ tightest: 30, windows: [] });
  });

  test('a turn that must be exact counts as a press', async () => {
    const rows = ['#P##', ...Array(4).fill('#..#'), '#^.#', ...Array(3).fill('#..#'), '#.^#', '#..#', '#G.#', '####'];
    const { tightest, windows } = await coyote.solve({
      level: `without: airJumps dashes wallJump\n${rows.join('\n')}`,
      preset: 'retro',
      timing: true,
      budget,
    });
    expect(tightest).toBeLessThan(15);
    expect(windows.find(({ ticks }) => ticks === tightest).button).toBe('turn');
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
    expect(coyote.replay({ level: gap, inputs: timed.inputs })).toMatchObject({ finished: true, deaths: 0 });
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

  test('several files get a line each, and the gravest code', () => {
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
