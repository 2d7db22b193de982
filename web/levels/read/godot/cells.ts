// The cells of a TileMapLayer, or of one layer of a TileMap. Both keep six 16-bit numbers for each.
import { godot3 } from './file.ts';
import { type Described, badValue, numberOf, numbersOf, rawOf } from './values.ts';

/** For each cell: x, y, its source, its column and row in the atlas, and its alternative. */
export type Cells = Int16Array;
export const cellLength = 6;

/** The bits of a cell's alternative that turn it. Transposing comes first. */
export const turns = { flipH: 1 << 12, flipV: 1 << 13, transpose: 1 << 14 } as const;

function bytesOf(node: Described, name: string): Uint8Array {
  const packed = /^PackedByteArray\(\s*"([^"]*)"\s*\)$/.exec(rawOf(node, name) ?? '')?.[1];
  if (packed === undefined) return new Uint8Array(numbersOf(node, name));
  let text: string;
  try {
    text = atob(packed);
  } catch {
    throw badValue(node, name, 'base64');
  }
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
}

export function layerCells(node: Described): Cells {
  const bytes = bytesOf(node, 'tile_map_data');
  if (bytes.length === 0) return new Int16Array(0);
  if (bytes.length % (2 * cellLength) !== 2 || bytes[0] + bytes[1] !== 0)
    throw badValue(node, 'tile_map_data', 'a version of 0 and then 12 bytes for each cell');
  return new Int16Array(bytes.length / 2 - 1).map((_, at) => bytes[2 * at + 2] | (bytes[2 * at + 3] << 8));
}

export function tileMapCells(node: Described, layer: number): Cells {
  const numbers = numbersOf(node, `layer_${layer}/tile_data`, cellLength / 2);
  if (numbers.length > 0 && numberOf(node, 'format', 2) < 2) throw new Error(godot3);
  return new Int16Array(2 * numbers.length).map((_, at) => numbers[at >> 1] >> (16 * (at & 1)));
}
