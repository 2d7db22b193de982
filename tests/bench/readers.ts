// How the time to read a hostile file grows with its size. Ten times the text should take ten times as long, not a hundred.
import { loadCoyote } from '../../build/package/index.js';
import { junk, tuningStarts, withJunk } from '../support/junk.ts';
import { figure, medianRatio } from './report.ts';

const rounds = 5;

async function ratioOf(read: (size: number) => () => Promise<unknown>, sizes: [number, number]) {
  const reads = sizes.map(read);
  const times: number[][] = [[], []];
  for (let round = 0; round < rounds; round++) {
    for (const [index, work] of reads.entries()) {
      const start = performance.now();
      // A refusal is an answer too.
      await work().catch(() => undefined);
      times[index].push(performance.now() - start);
    }
  }
  return medianRatio(times[1], times[0]);
}

/** A scene that holds ten of the next, `depth` times over. */
function nestedScenes(depth: number) {
  const nodes = Array.from({ length: 10 }, (_, at) => `[node name="N${at}" parent="." instance=ExtResource("next")]`);
  return (path: string) => {
    const next = parseInt(path) + 1;
    if (!(next <= depth + 1)) return undefined;
    const use = `[ext_resource type="PackedScene" path="res://${next}.tscn" id="next"]`;
    return ['[gd_scene format=3]', use, '[node name="Level" type="Node2D"]', ...nodes, ''].join('\n');
  };
}

export async function readers() {
  const coyote = await loadCoyote();
  const tuningRatio = (fileOf: (size: number) => string) =>
    ratioOf(
      (size) => {
        const file = fileOf(size);
        return () => coyote.importTuning(file);
      },
      [100_000, 1_000_000],
    );

  const ratios: number[] = [];
  for (const start of tuningStarts)
    for (const unit of junk) ratios.push(await tuningRatio((size) => withJunk(start, unit, size)));
  figure(`Ten times the junk in a tuning, the worst of ${ratios.length} kinds`, Math.max(...ratios), '×', {
    atMost: 30,
  });

  const asset = await coyote.exportTuning('unity', {});
  const long = await tuningRatio((size) => `${asset}  notes: {${'a'.repeat(size / 2)}\n${'    b\n'.repeat(size / 12)}`);
  figure("Ten times as long a value in Unity's YAML", long, '×', { atMost: 30 });

  const scenes = (depth: number) => {
    const neighbours = nestedScenes(depth);
    return () => coyote.importLevel(neighbours('0.tscn'), { path: '0.tscn', neighbours });
  };
  figure('Refusing a million times the nodes in a Godot scene', await ratioOf(scenes, [6, 12]), '×', { atMost: 3 });
}
