// What a level has besides its tiles.
import { abilities } from '../../build/wasm/lists.ts';
import { symbols } from '../../build/wasm/tables.ts';
import { isRecord, list, messageOf, text } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import type { LevelParts } from '../engine/types.ts';
import { objectsIn } from '../levels/source.ts';
import { oneOf } from './check.ts';
import type { Grid } from './grid.ts';
import type { CharacterOptions } from './types.ts';

export type Header = Required<Pick<LevelParts, 'with' | 'without' | 'platforms'>>;

const abilityNames = abilities.map(({ key }) => key);

/** The map's property `coyote` holds header lines of level text. */
function headerOfMap(engine: Engine, { layers, columns, rows }: Grid): Header {
  const { properties } = layers[0].tilemap;
  // Tiled writes a list since 1.2.
  const lines = isRecord(properties)
    ? properties.coyote
    : objectsIn(properties).find(({ name }) => name === 'coyote')?.value;
  if (lines === undefined) return { with: [], without: [], platforms: [] };
  const header = text("The map's property coyote", lines).trim();
  try {
    return engine.readLevel(`${header}\n${`${symbols.empty.repeat(columns)}\n`.repeat(rows)}`);
  } catch (error) {
    throw new Error(`In the map's property coyote: ${messageOf(error)}`, { cause: error });
  }
}

/** The map's, with the options' abilities on top. */
export function readHeader(engine: Engine, grid: Grid, options: CharacterOptions): Header {
  const [on, off] = (['with', 'without'] as const).map((option): string[] =>
    list(`The option ${option}`, options[option] ?? []).map((name) =>
      oneOf(`An ability in ${option}`, abilityNames, name),
    ),
  );
  const both = on.find((name) => off.includes(name));
  if (both) throw new Error(`${both} is in both with and without`);
  const ofMap = headerOfMap(engine, grid);
  return {
    with: [...ofMap.with.filter((name) => !off.includes(name)), ...on],
    without: [...ofMap.without.filter((name) => !on.includes(name)), ...off],
    platforms: ofMap.platforms,
  };
}
