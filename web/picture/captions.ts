// What a picture says: its title, and the names and figures of those in it.
import type { Engine } from '../engine/engine.ts';
import type { Config } from '../link/link.ts';
import { isPreset, namesOf, pairFigures } from '../embedding/pair.ts';
import { tuningsOf } from '../link/stretch.ts';
import type { Units } from '../wording/units.ts';
import { presetLabel } from '../wording/words.ts';

/** A name and figures for the character, and then perhaps for its ghost. */
export interface Caption {
  names: readonly string[];
  figures: [label: string, text: string][][];
  /** For each sample, whether it holds. */
  holds: boolean[];
  /** Whether it stands for values that a slider passed through, and so states none. */
  isPassing: boolean;
}

/** Values that hold for fewer samples than this could not be read. */
const leastSamples = 8;
const passing = '…';

function titleOf(engine: Engine, config: Config, names: readonly string[]): string {
  if (config.title.trim()) return config.title.trim();
  if (config.b) return names.join(' against ');
  const preset = presetLabel(config.preset);
  return isPreset(engine, config) ? `The ${preset} preset` : `A tuning of ${preset}`;
}

/** `samples` has what holds in each, as the same object for as long as it does. A still has one. */
export function captionsOf(
  engine: Engine,
  samples: readonly Config[],
  units: Pick<Units, 'tileSize'>,
): { title: string; captions: Caption[] } {
  const starts = samples.flatMap((held, at) => (held === samples[at - 1] ? [] : at));
  const captions = new Map<string, Caption>();
  const titles = new Set<string>();
  let said: Pick<Caption, 'names' | 'figures'> = { names: [], figures: [] };
  for (const [index, start] of starts.entries()) {
    const [held, end] = [samples[start], starts.at(index + 1) ?? samples.length];
    const isPassing = start > 0 && end < samples.length && end - start < leastSamples;
    if (isPassing) {
      said = {
        names: tuningsOf(held).map(({ label }) => label ?? passing),
        figures: said.figures.map((row) => row.map(([label]) => [label, passing])),
      };
    } else {
      const tunings = tuningsOf(held).map(({ params }) => params);
      said = {
        names: namesOf(engine, held, units).slice(0, tunings.length),
        figures: pairFigures(engine, tunings, units),
      };
      titles.add(titleOf(engine, held, said.names));
    }
    const key = JSON.stringify(said);
    const caption = captions.get(key) ?? { ...said, isPassing, holds: samples.map(() => false) };
    caption.holds.fill(true, start, end);
    captions.set(key, caption);
  }
  const [first, second] = titles;
  const then = titles.size > 2 ? 'other tunings' : second;
  const title =
    titles.size > 1
      ? `${first}, then ${then.replace(/^(The|A)(?= .* preset$| tuning of )/, (word) => word.toLowerCase())}`
      : first;
  return { title, captions: [...captions.values()] };
}
