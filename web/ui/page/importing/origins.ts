// Where each cell of a preview came from.
import { symbols } from '../../../../build/wasm/tables.ts';
import type { LayerContent, LayerValue, LevelPreview } from '../../../levels/import.ts';

/** A layer, or one of its values. */
export interface Subject {
  layer: string;
  value?: string;
}

export interface Origin {
  content: LayerContent;
  value?: LayerValue;
}

export function isSame(a: Subject | undefined, b: Subject | undefined): boolean {
  return a?.layer === b?.layer && a?.value === b?.value;
}

export function subjectOf({ content, value }: Origin): Subject {
  return { layer: content.layer, value: value?.value };
}

/** For each cell, one more than the index of its value. A layer that covers few cells has a map, to save memory. */
type Index = Map<number, number> | Uint32Array;

function indexOf(preview: LevelPreview, { layer, values }: LayerContent, size: number): Index {
  const lists = values.length > 0 ? values.map(({ value }) => preview.cellsOf(layer, value)) : [preview.cellsOf(layer)];
  const count = lists.reduce((sum, { length }) => sum + length, 0);
  const index = count < size / 16 ? new Map<number, number>() : new Uint32Array(size);
  for (const [at, cells] of lists.entries()) {
    if (index instanceof Map) for (const cell of cells) index.set(cell, at + 1);
    else for (const cell of cells) index[cell] = at + 1;
  }
  return index;
}

/** Gives what is in a cell, with first what made it `symbol`. Nothing is worked out until a cell is asked about. */
export function originsIn(preview: LevelPreview, size: number): (cell: number, symbol: string) => Origin[] {
  let indexes: Index[] | undefined;
  return (cell, symbol) => {
    indexes ??= preview.contents.map((content) => indexOf(preview, content, size));
    const weight = ({ content, value }: Origin): number =>
      content.used ? (value?.tile === symbol ? 3 : value?.tile === symbols.empty ? 1 : 2) : 0;
    return indexes
      .flatMap((index, layer) => {
        const at = index instanceof Map ? index.get(cell) : index[cell];
        const content = preview.contents[layer];
        return at ? { content, value: content.values.at(at - 1) } : [];
      })
      .reverse()
      .sort((a, b) => weight(b) - weight(a));
  };
}
