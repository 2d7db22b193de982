import { loadCoyote } from '../../build/package/index.js';
import { packInputs } from '../../web/engine/input.ts';
import { csvOf, errorsOf, playing, randomTuning, rowsOf } from '../support/recordings.ts';
import { randomGrid, randomPlay, textOf } from '../support/runs.ts';
import { recordedGames } from './recorded-games.ts';
import { figure, median, timed } from './report.ts';

export async function fit() {
  const coyote = await loadCoyote();
  const world = coyote.createWorld({ level: textOf(randomGrid(1, 64, 36)) });
  const inputs = packInputs(randomPlay(1, 500_000));
  for (const [name, count, columns] of [
    ['With buttons', 200, undefined],
    ['Without', 50, ['frame', 'x', 'y']],
  ] as const) {
    const [ratios, errors] = [[], []];
    for (let seed = 1000; seed < 1000 + count; seed++) {
      const tuning = randomTuning(coyote, seed);
      const recording = csvOf(rowsOf(coyote, tuning, playing(seed)), columns && [...columns]);
      const began = performance.now();
      const found = await coyote.fit(recording);
      ratios.push((performance.now() - began) / (100 * timed(() => world.run(inputs))));
      errors.push(errorsOf(coyote, tuning, found));
    }
    const share = (keep: (figure) => boolean) =>
      (100 * errors.filter((figures) => figures.filter(keep).every(({ error }) => error <= 1)).length) / count;
    const measured = errors.flat().filter(({ isMeasured }) => isMeasured);
    figure(
      `${name}: of ${count} tunings, all four figures right`,
      share(() => true),
      '%',
      columns ? undefined : { atLeast: 95 },
    );
    figure(
      '  all but the tapped height',
      share(({ key }) => key !== 'minHeight'),
      '%',
    );
    figure('  the worst measured figure, over what is allowed', Math.max(...measured.map(({ error }) => error)), '×', {
      atMost: 3,
    });
    figure("  a minute's fit over 50 million packed ticks, median", median(ratios), '×', { atMost: 1 });
    figure('  and the slowest', Math.max(...ratios), '×', { atMost: 1 });
  }
}

export function presets() {
  const folder = process.env.COYOTE_RECORDING_SAMPLES;
  if (folder) recordedGames(folder);
  else console.log('  Name the folder of recordings in COYOTE_RECORDING_SAMPLES.');
}
