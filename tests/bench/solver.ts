import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { runnerImport } from 'vite';
import { loadCoyote } from '../../build/package/index.js';
import { buildNative } from '../../native/toolchain/compiler.ts';
import { packInputs } from '../../web/engine/input.ts';
import {
  emptyRoom,
  lowPlatforms,
  playedLevel,
  randomGrid,
  randomPlay,
  seeded,
  textOf,
  tightLevel,
} from '../support/runs.ts';
import { figure, median, medianRatio, timed } from './report.ts';
import { oldPlayground } from '../support/old-levels.ts';

const platforms =
  'platform: 3x1 at 8,4 to 30,4 speed 4\nplatform: one-way 3x1 at 34,3 to 34,25 speed 5\nplatform: 3x1 at 20,20 to 55,28 speed 3\n';

/** Gives a function that times a million ticks of packed play. */
function packedPlay(coyote) {
  const world = coyote.createWorld({ level: textOf(randomGrid(1, 64, 36)) });
  const [spawn, inputs] = [world.save(), packInputs(randomPlay(1, 1_000_000))];
  return () => (world.restore(spawn), timed(() => world.run(inputs)));
}

/** Random levels with the goal in any empty cell. The presets take turns, and every second round has moving platforms. */
async function everyAnswer(coyote, loadSolver, findRoute) {
  const [million, presets] = [packedPlay(coyote), Object.keys(coyote.presets)];
  const answers = [];
  for (let seed = 0; seed < 10 * presets.length; seed++) {
    const [grid, random] = [randomGrid(seed, 64, 36, true), seeded(seed)];
    const empty = grid.flatMap((row, y) => row.flatMap((tile, x) => (tile === '.' ? [[x, y]] : [])));
    const [x, y] = empty[random.between(0, empty.length - 1)];
    grid[y][x] = 'G';
    const level = (Math.floor(seed / presets.length) % 2 ? platforms : '') + textOf(grid);
    const [engine, start] = [await loadSolver(), performance.now()];
    const { status } = await findRoute(engine, { level, preset: presets[seed % presets.length] });
    const time = performance.now() - start;
    const ratio = time < 1000 ? 0 : time / (50 * median([million(), million(), million()]));
    answers.push({ status, ratio, memory: engine.module.HEAPF64.byteLength / 2 ** 20 });
  }
  const count = (status) => answers.filter((answer) => answer.status === status).length;
  const most = (key) => Math.max(...answers.map((answer) => answer[key]));
  const share = 100 - (100 * count('out-of-budget')) / answers.length;
  figure(`A yes (${count('solved')}) or a no (${count('no-route-found')}), with any goal`, share, '%', { atLeast: 99 });
  figure('The slowest of them, over 50 million packed ticks', most('ratio'), '×', { atMost: 1 });
  figure('The most memory', most('memory'), 'MB', { atMost: 512 });
}

/** How long "no route found" takes, over 30 million ticks of packed play. */
async function quickNo(coyote) {
  const million = packedPlay(coyote);
  const cases = {
    'an empty room': { level: emptyRoom(false) },
    'that with three moving platforms': { level: lowPlatforms + emptyRoom(false) },
    'a walled room': { level: emptyRoom(true) },
    'that with the platforms': { level: lowPlatforms + emptyRoom(true) },
    'the old playground with article': { level: oldPlayground, preset: 'article' },
    'the old playground with retro': { level: oldPlayground, preset: 'retro' },
  };
  for (const [name, options] of Object.entries(cases)) {
    const [searches, plays] = [[], []];
    for (let round = 0; round < 3; round++) {
      plays.push(30 * million());
      const start = performance.now();
      const { status } = await coyote.solve(options);
      searches.push(performance.now() - start);
      if (status !== 'no-route-found') throw new Error(`${name} is ${status}`);
    }
    figure(`A no for ${name} (${(median(searches) / 1000).toFixed(2)} s)`, medianRatio(searches, plays), '×', {
      atMost: 1,
    });
  }
}

export async function solver() {
  const coyote = await loadCoyote();
  // Shading is not part of the API.
  const source = async (file: string) => (await runnerImport<any>(`./web/engine/${file}.ts`, { root: '.' })).module;
  const [{ loadSolver }, { survey, findRoute }] = [await source('modules/solver'), await source('search/search')];
  const solveAll = async (count: number, optionsOf) => {
    const results = [];
    for (let seed = 0; seed < count; seed++) {
      const options = optionsOf(seed);
      const start = performance.now();
      const { status } = await coyote.solve(options);
      results.push({ solved: status === 'solved', seconds: (performance.now() - start) / 1000 });
    }
    return {
      share: (100 * results.filter(({ solved }) => solved).length) / count,
      slowest: Math.max(...results.map(({ seconds }) => seconds)),
    };
  };
  const firstShading = async (optionsOf, count = 5) => {
    const seconds = [];
    for (let seed = 0; seed < count; seed++) {
      const options = optionsOf(seed);
      const [controller, start] = [new AbortController(), performance.now()];
      await survey(
        await loadSolver(),
        { ...options, signal: controller.signal },
        (_, passesDone) => passesDone > 0 && controller.abort(),
      ).catch((error) => {
        if (!controller.signal.aborted) throw error;
      });
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds);
  };

  await everyAnswer(coyote, loadSolver, findRoute);
  const reach = join(buildNative('bench', 'building the native benchmarks'), 'tests/native/coyote_reach');
  const missed = Number(execFileSync(reach, ['5000'], { encoding: 'utf8' }));
  figure('Missed, of 5,000 goals that play with every button has got to', missed, '', { atMost: 5 });
  await quickNo(coyote);
  const start = performance.now();
  const { tightest } = await coyote.solve({ level: 'playground', timing: true });
  figure(`Timing playground (its tightest is ${tightest} ticks)`, (performance.now() - start) / 1000, 's');

  const small = await solveAll(200, (seed) => ({ level: playedLevel(coyote, seed, 64, 36) }));
  figure('Solved, of 200 levels of 64 × 36 that random play beat', small.share, '%', { atLeast: 99 });
  figure('The slowest of them', small.slowest, 's', { atMost: 1 });
  const large = await solveAll(20, (seed) => ({ level: playedLevel(coyote, seed, 202, 114) }));
  figure(`The slowest of 20 with ten times the tiles (${large.share}% solved)`, large.slowest, 's', { atMost: 10 });
  const moving = await solveAll(20, (seed) => ({ level: playedLevel(coyote, seed, 64, 36, platforms) }));
  figure(`The slowest of 20 with moving platforms (${moving.share}% solved)`, moving.slowest, 's');
  figure(
    'Solved, of 80 widest gaps and highest ledges',
    (await solveAll(80, (seed) => tightLevel(coyote, seed))).share,
    '%',
    { atLeast: 90 },
  );
  figure(
    'The first whole shading, 64 × 36',
    await firstShading((seed) => ({ level: playedLevel(coyote, seed, 64, 36) })),
    's',
    { atMost: 1 },
  );
  figure(
    'The same with moving platforms',
    await firstShading((seed) => ({ level: playedLevel(coyote, seed, 64, 36, platforms) })),
    's',
  );

  const homes = Object.entries<any>((await loadSolver()).presetHomes).map(([preset, { level }]) => ({ preset, level }));
  const games = await solveAll(homes.length, (index) => homes[index]);
  figure('Solved, of the game presets on their own levels', games.share, '%', { atLeast: 100 });
  figure('The slowest of them', games.slowest, 's', { atMost: 1 });
  const shadings = [];
  for (const home of homes) shadings.push(await firstShading(() => home, 1));
  figure('The slowest first whole shading of them', Math.max(...shadings), 's', { atMost: 1 });

  const isLively = (text: string) =>
    /^(zone|enemy|hazard|room):|^with:.*(ledgeGrab|glide|groundPound)|^[^:\n]*[o+%][^:\n]*$/m.test(text);
  for (const level of Object.keys(coyote.levels).filter((name) => isLively(coyote.levels[name]))) {
    const { share, slowest } = await solveAll(1, () => ({ level }));
    figure(`Solving ${level}`, share === 100 ? slowest : Infinity, 's', { atMost: 1 });
    figure('  its first whole shading', await firstShading(() => ({ level }), 1), 's', { atMost: 1 });
  }

  const engine = await loadSolver();
  const { status } = await survey(engine, { level: playedLevel(coyote, 1, 640, 360), budget: 1e12 }, () => undefined);
  figure(`Memory of a 640 × 360 search with no budget (${status})`, engine.module.HEAPF64.byteLength / 2 ** 20, 'MB', {
    atMost: 512,
  });
}
