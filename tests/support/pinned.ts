import { packInputs } from '../../web/engine/input.ts';
import { gameLevels } from './game-moves.ts';
import { oldText } from './old-levels.ts';
import { randomPlay } from './runs.ts';

/** Long runs of every preset on every kind of terrain. Some input is analogue. */
export const pinnedInputs = packInputs(
  randomPlay(7, 30_000).map((input, tick) => ({
    ...input,
    x: tick % 900 < 100 ? input.x * 0.6 : input.x,
    run: tick % 500 < 300,
    grab: tick % 700 < 300,
  })),
);
/** These levels have changed since their hashes were pinned. */
const oldTexts: Record<string, string> = {
  playground: oldText('v2/playground'),
  springs: oldText('v1/springs'),
  factory: oldText('v2/factory'),
  shafts: oldText('v2/shafts'),
};
export const pinnedRuns = ['default', 'article', 'tight', 'floaty', 'heavy', 'slippery', 'retro'].flatMap((preset) =>
  ['playground', 'one-way', 'slopes', 'platforms', 'springs'].map((level, index) => ({
    preset,
    level,
    text: oldTexts[level],
    tickRate: [60, 30, 144, 240, 97][(index + preset.length) % 5],
  })),
);
for (const [preset, level] of Object.entries(gameLevels))
  pinnedRuns.push({ preset, level, text: oldTexts[level], tickRate: 60 });

/** It is also sent to browsers as text, so it uses nothing from outside itself. */
export function hashesOf(coyote: any, runs: typeof pinnedRuns, inputs: number[]) {
  return Object.fromEntries(
    runs.map(({ preset, level, text, tickRate }) => {
      const world = coyote.createWorld({ preset, level: text ?? level, params: { tickRate } });
      world.run(Uint32Array.from(inputs));
      return [`${preset} ${level} ${tickRate}`, world.hash()];
    }),
  );
}
