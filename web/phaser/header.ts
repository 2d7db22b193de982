// What a level has besides its tiles.
import { abilities } from '../../build/wasm/lists.ts';
import { symbols } from '../../build/wasm/tables.ts';
import { list, messageOf, text } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import type { LevelParts } from '../engine/types.ts';
import { oneOf } from './check.ts';
import type { Grid } from './grid.ts';
import { type MapObjects, coyoteProperty } from './objects.ts';
import type { CharacterOptions } from './types.ts';

export type Header = Required<Pick<LevelParts, 'with' | 'without' | 'platforms' | 'foes' | 'zones' | 'rooms'>>;

const abilityNames = abilities.map(({ key }) => key);
/** As many zones and foes as a level can have. */
const mostNamed = 512;

/** The map's property `coyote` holds header lines of level text, and its objects give more. */
function headerOfMap(engine: Engine, { layers, columns, rows }: Grid, objects: MapObjects['lines']): Header {
  const own = coyoteProperty(layers[0].tilemap);
  if (own === undefined && objects.length === 0)
    return { with: [], without: [], platforms: [], foes: [], zones: [], rooms: [] };
  const read = (where: string, header: string): Header => {
    try {
      return engine.readLevel(`${header.trim()}\n${`${symbols.empty.repeat(columns)}\n`.repeat(rows)}`);
    } catch (error) {
      throw new Error(`${where}: ${messageOf(error)}`, { cause: error });
    }
  };
  const header = text("The map's property coyote", own ?? '').trim();
  try {
    return read("In the map's objects", [header, ...objects.map(({ line }) => line)].join('\n'));
  } catch (error) {
    // Each is read alone only now, to name the one that is wrong.
    if (header) read("In the map's property coyote", header);
    for (const { what, line } of objects.slice(0, mostNamed)) read(what, line);
    throw error;
  }
}

/** The map's, with the options' abilities on top. */
export function readHeader(
  engine: Engine,
  grid: Grid,
  objects: MapObjects['lines'],
  options: CharacterOptions,
): Header {
  const [on, off] = (['with', 'without'] as const).map((option): string[] =>
    list(`The option ${option}`, options[option] ?? []).map((name) =>
      oneOf(`An ability in ${option}`, abilityNames, name),
    ),
  );
  const both = on.find((name) => off.includes(name));
  if (both) throw new Error(`${both} is in both with and without`);
  const ofMap = headerOfMap(engine, grid, objects);
  return {
    with: [...ofMap.with.filter((name) => !off.includes(name)), ...on],
    without: [...ofMap.without.filter((name) => !on.includes(name)), ...off],
    platforms: ofMap.platforms,
    foes: ofMap.foes,
    zones: ofMap.zones,
    rooms: ofMap.rooms,
  };
}
