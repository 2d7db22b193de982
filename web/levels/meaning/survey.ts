// Decodes a level's tile layers, each when it is first wanted, and says what they hold.
import type { Grid, SourceLayer, SourceValue } from '../source.ts';
import { TraitReader, type Traits } from './traits.ts';

export interface Held extends SourceValue {
  count: number;
  traits: Traits;
}

export interface Tally {
  /** By cell, in order. */
  values: Map<number, Held>;
  filled: number;
  /** Filled cells with an empty one above. */
  ledges: number;
  /** Filled cells with a filled one above. */
  stacked: number;
  width: number;
  height: number;
}

export const maxCells: number = 64_000_000;
/** Past this, a layer is decoded again when it is wanted, so that many large ones do not fill the memory. */
const maxCellsKept = 12_000_000;

export class TooManyCells extends Error {
  constructor() {
    super('The layers are too large together: the limit is 64 million cells. Name one layer to take it alone');
  }
}

export class Survey {
  readonly traits: TraitReader = new TraitReader();
  readonly #grids = new Map<SourceLayer, Grid>();
  readonly #tallies = new Map<SourceLayer, Tally>();
  #kept = 0;
  #counted = 0;

  grid(layer: SourceLayer): Grid {
    const known = this.#grids.get(layer);
    if (known) return known;
    const grid = layer.grid();
    if (this.#kept + grid.cells.length <= maxCellsKept) {
      this.#kept += grid.cells.length;
      this.#grids.set(layer, grid);
    }
    return grid;
  }

  tally(layer: SourceLayer): Tally {
    const known = this.#tallies.get(layer);
    if (known) return known;
    const { cells, width, height } = this.grid(layer);
    if (this.#counted + cells.length > maxCells) throw new TooManyCells();
    this.#counted += cells.length;
    const counts = new Map<number, { count: number }>();
    let [filled, ledges, stacked] = [0, 0, 0];
    for (let index = 0; index < cells.length; index++) {
      if (!cells[index]) continue;
      filled++;
      if (index >= width && !cells[index - width]) ledges++;
      else if (index >= width) stacked++;
      const seen = counts.get(cells[index]);
      if (seen) seen.count++;
      else if (counts.size < 65_536) counts.set(cells[index], { count: 1 });
      else throw new Error('The layer is too varied: the limit is 65,536 different values');
    }
    const values = new Map<number, Held>();
    for (const [cell, { count }] of [...counts].sort(([a], [b]) => a - b)) {
      const value = layer.describe(cell);
      values.set(cell, { ...value, count, traits: this.traitsOf(value) });
    }
    const tally = { values, filled, ledges, stacked, width, height };
    this.#tallies.set(layer, tally);
    return tally;
  }

  traitsOf({ name, properties, collides, shapes = [] }: SourceValue): Traits {
    const traits = this.traits.read([name, ...new Set(shapes.map((shape) => shape.name))], properties);
    // A shape's name is often only a label, such as "body", and the shape says enough.
    const unknown = shapes.length > 0 && traits.unknown !== name ? undefined : traits.unknown;
    return { ...traits, unknown, collides: collides ?? traits.collides };
  }
}

/** Whether a tile says of itself that it blocks, wherever it is put. */
export function declaresCollision({ traits, shapes }: Pick<Held, 'traits' | 'shapes'>): boolean {
  return traits.collides ?? (Boolean(shapes?.length) || traits.sense === 'collision');
}
