import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { loadCoyote } from '../../build/package/index.js';
import { buildNative } from '../../native/toolchain/compiler.ts';
import { run } from '../../native/toolchain/shell.ts';
import { packInputs } from '../../web/engine/input.ts';
import { randomGrid, randomPlay, textOf } from '../support/runs.ts';
import { figure, median, medianRatio, timed } from './report.ts';

async function againstPeers() {
  const start = `import('tsx/esm/api').then(({ register }) => register() && import('${new URL('./peer-worker.ts', import.meta.url)}'))`;
  const { presets } = await loadCoyote();
  const small = { width: 64, height: 36 };
  const cases: { name: string; width: number; height: number; preset?: string }[] = [
    ...['Rapier', 'Phaser', 'bump-ts'].map((name) => ({ name, ...small })),
    { name: 'Coyote', width: 640, height: 360, preset: 'default' },
    ...Object.keys(presets).map((preset) => ({ name: 'Coyote', ...small, preset })),
  ];
  const workers = cases.map((workerData) => new Worker(start, { eval: true, workerData }));
  await Promise.all(workers.map((worker) => once(worker, 'message')));
  const times = cases.map(() => []);
  for (let round = -2; round < 15; round++) {
    for (const [index, worker] of workers.entries()) {
      worker.postMessage('go');
      const [{ ns, travel, inside }] = await once(worker, 'message');
      // A character that is stuck, or has fallen out, would be timed doing something else.
      if (travel < 0.05 || !inside)
        throw new Error(`${cases[index].preset ?? cases[index].name} is not playing the level: ${travel} tiles a tick`);
      if (round >= 0) times[index].push(ns);
    }
  }
  await Promise.all(workers.map((worker) => worker.terminate()));
  const [rapier, phaser, , large, ...coyotes] = times;
  cases
    .slice(0, 3)
    .forEach(({ name }, index) => figure(`${name}, a tick and its position`, median(times[index]), 'ns'));
  const names = Object.keys(presets);
  for (const [index, coyote] of coyotes.entries()) {
    figure(`${names[index]}, a tick and its position`, median(coyote), 'ns');
    figure('  Rapier over it', medianRatio(rapier, coyote), '×', { atLeast: 10 });
    figure('  Phaser over it', medianRatio(phaser, coyote), '×', { atLeast: 2 });
  }
  figure('A tick with 100 times the tiles', medianRatio(large, coyotes[names.indexOf('default')]), '×', {
    atMost: 1.2,
  });
}

async function againstNative() {
  const folder = buildNative('bench', 'building the native benchmark');
  const level = textOf(randomGrid(1, 64, 36));
  const inputs = randomPlay(1, 500_000);
  const packed = packInputs(inputs);
  writeFileSync(join(folder, 'level.txt'), level);
  writeFileSync(join(folder, 'inputs.bin'), packed);
  const world = (await loadCoyote()).createWorld({ level });
  const spawn = world.save();
  const timeRun = (list) => (world.restore(spawn), (timed(() => world.run(list)) * 1e6) / inputs.length);
  // The native side is another process, so its rounds are noisier than the Workers', and there are more.
  const rounds = Array.from({ length: 43 }, () => {
    const output = run(
      join(folder, 'tests/native/coyote_bench'),
      ['level.txt', 'inputs.bin', '--benchmark_format=json', '--benchmark_min_time=0.15'],
      { cwd: folder, quiet: true },
    );
    return [JSON.parse(output).benchmarks[0].real_time / inputs.length, timeRun(inputs), timeRun(packed)];
  });
  const [native, objects, words] = [0, 1, 2].map((column) => rounds.slice(2).map((round) => round[column]));
  figure('Native, a tick', median(native), 'ns');
  figure('world.run of input objects, over native', medianRatio(objects, native), '×');
  figure('world.run of packed inputs, over native', medianRatio(words, native), '×', { atMost: 1.2 });
}

export async function speed() {
  await againstPeers();
  await againstNative();
}
