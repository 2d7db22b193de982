import { checkLabel } from '../engine/runs/cast.ts';
import { tunable } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import type { ParamKey, Params } from '../engine/types.ts';
import type { Config, FullTuning } from '../link/link.ts';
import type { Labels } from './looks.ts';
import { mainFigures } from '../wording/measures.ts';
import type { Side } from '../link/stretch.ts';
import { said, t } from '../text/text.ts';
import { type UnitChoice, describe } from '../wording/units.ts';
import { presetLabel } from '../wording/words.ts';

function differingKeys(engine: Engine, a: Params, b: Params): ParamKey[] {
  return Object.keys(tunable(engine).difference(a, b)) as ParamKey[];
}

export function isPreset(engine: Engine, { preset, params }: FullTuning): boolean {
  return differingKeys(engine, params, engine.preset(preset)).length === 0;
}

/** Names that say how two tunings differ: by the one value, or by their presets. Failing that, A and B. */
function automaticNames(engine: Engine, a: FullTuning, b: FullTuning, { tileSize, perSecond }: UnitChoice): Labels {
  const keys = differingKeys(engine, a.params, b.params);
  const name = (tuning: FullTuning): string => {
    const { preset, params } = tuning;
    if (a.preset !== b.preset || keys.length !== 1)
      return isPreset(engine, tuning) ? presetLabel(preset) : t('{name} (tuned)', { name: presetLabel(preset) });
    const row = engine.table.row(keys[0]);
    return `${said(row.label)} ${describe(row, params[row.key], { tileSize, perSecond, tickRate: params.tickRate }, true)}`;
  };
  return name(a) === name(b) ? ['A', 'B'] : [name(a), name(b)];
}

/** Of the character and its ghost. One with no label has a name that follows its values. */
export function namesOf(engine: Engine, config: Config, units: UnitChoice): Labels {
  const { b = config } = config;
  const [own, ghost] = automaticNames(engine, config, b, units);
  return [config.label ?? own, b.label ?? ghost];
}

export function withNames(config: Config, [own, ghost]: Labels): Config {
  return { ...config, label: own, b: config.b && { ...config.b, label: ghost } };
}

/** What to set, for a name that is typed for one of the two. An empty one brings back the automatic name. */
export function labelling({ b }: Config, side: Side, typed: string): Pick<Config, 'label' | 'b'> {
  const label = typed.trim() ? checkLabel(typed.trim()) : undefined;
  return side === 0 ? { label } : { b: b && { ...b, label } };
}

/** At most this many differing values are listed. More would crowd out the results, which then say it better. */
const maxValues = 2;

/** The same five labels for each of one or two tunings, with its figures: the values that differ, if few do, and then results. */
export function pairFigures(engine: Engine, tunings: readonly Params[], units: UnitChoice): [string, string][][] {
  const keys = differingKeys(engine, tunings[0], tunings[tunings.length - 1]);
  const rows = keys.length > maxValues ? [] : keys.map((key) => engine.table.row(key));
  return tunings.map((params, index) => {
    // Frames of two lengths do not compare.
    const { tileSize, perSecond } = keys.includes('tickRate') && !units.perSecond ? ({} as UnitChoice) : units;
    const own = { tileSize, perSecond, tickRate: params.tickRate };
    const values = rows.map((row): [string, string] => [said(row.label), describe(row, params[row.key], own, true)]);
    // The height and the distance always stay.
    return [...values, ...mainFigures(engine, params, units, tunings.at(index - 1)).toSpliced(1, values.length)];
  });
}
