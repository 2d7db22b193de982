// A named modifier, as the module takes it.
import { finite, record } from '../engine/check.ts';
import { type Table, numberOf } from '../engine/table.ts';
import type { Params, Point } from '../engine/types.ts';
import { withOnly, within } from './check.ts';
import type { Grid } from './grid.ts';
import type { ModifierChanges } from './types.ts';

/** In tiles/s, as for a zone. */
const fastestFlow = 100;

export interface PackedModifier {
  /** For each, the parameter's number, whether it scales, and the value. */
  values: Float64Array;
  flow: Point;
}

function flowAlong(axis: string, pixels: unknown, tile: number): number {
  return within(`flow.${axis}`, pixels, -fastestFlow * tile, fastestFlow * tile, 'pixels a second') / tile;
}

/** The module checks the factors, and which parameters can be changed. */
export function packModifier(table: Table<Params>, grid: Grid, changes: ModifierChanges): PackedModifier {
  const { set = {}, scale = {}, flow = {} } = withOnly('A modifier', ['set', 'scale', 'flow'], changes);
  const { x = 0, y = 0 } = withOnly("A modifier's flow", ['x', 'y'], flow);
  const placeOf = (key: string): number => table.rows.indexOf(table.row(key));
  const values = [
    ...Object.entries(table.check(set)).map(([key, value]) => [placeOf(key), 0, numberOf(table.row(key), value)]),
    ...Object.entries(record("A modifier's scale", scale)).map(([key, factor]) => [
      placeOf(key),
      1,
      finite(`The factor of ${key}`, factor),
    ]),
  ];
  return {
    values: Float64Array.from(values.flat()),
    flow: { x: flowAlong('x', x, grid.tileWidth), y: 0 - flowAlong('y', y, grid.tileHeight) },
  };
}
