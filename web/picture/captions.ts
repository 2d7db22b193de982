// What a picture says: its title, and the names and figures of those in it.
import type { Engine } from '../engine/engine.ts';
import type { Config } from '../link/link.ts';
import { isPreset, namesOf, pairFigures } from '../embedding/pair.ts';
import { tuningsOf } from '../link/stretch.ts';
import { said, t } from '../text/text.ts';
import type { UnitChoice } from '../wording/units.ts';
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

/** As it begins a title, and as it follows another. */
function titleOf(engine: Engine, config: Config, [first, second]: readonly string[]): [string, string] {
  const title = config.title.trim() || (config.b && t('{first} against {second}|names', { first, second }));
  if (title) return [title, title];
  const preset = presetLabel(config.preset);
  return isPreset(engine, config)
    ? [t('The {preset} preset|title', { preset }), t('the {preset} preset|title', { preset })]
    : [t('A tuning of {preset}|title', { preset }), t('a tuning of {preset}|title', { preset })];
}

/** `samples` has what holds in each, as the same object for as long as it does. A still has one. */
export function captionsOf(
  engine: Engine,
  samples: readonly Config[],
  units: UnitChoice,
): { title: string; captions: Caption[] } {
  const starts = samples.flatMap((held, at) => (held === samples[at - 1] ? [] : at));
  const captions = new Map<string, Caption>();
  const titles = new Map<string, string>();
  let stated: Pick<Caption, 'names' | 'figures'> = { names: [], figures: [] };
  for (const [index, start] of starts.entries()) {
    const [held, end] = [samples[start], starts.at(index + 1) ?? samples.length];
    const isPassing = start > 0 && end < samples.length && end - start < leastSamples;
    if (isPassing) {
      stated = {
        names: tuningsOf(held).map(({ label }) => label ?? passing),
        figures: stated.figures.map((row) => row.map(([label]) => [label, passing])),
      };
    } else {
      const tunings = tuningsOf(held).map(({ params }) => params);
      stated = {
        names: namesOf(engine, held, units).slice(0, tunings.length),
        figures: pairFigures(engine, tunings, units).map((row) => row.map(([label, text]) => [said(label), text])),
      };
      titles.set(...titleOf(engine, held, stated.names));
    }
    const key = JSON.stringify(stated);
    const caption = captions.get(key) ?? { ...stated, isPassing, holds: samples.map(() => false) };
    caption.holds.fill(true, start, end);
    captions.set(key, caption);
  }
  const [[first], [, second] = []] = titles;
  const then = titles.size > 2 ? t('other tunings') : second;
  const title = then ? t('{first}, then {then}|title', { first, then }) : first;
  return { title, captions: [...captions.values()] };
}
