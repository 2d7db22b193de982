// Decodes the cells of a Tiled layer.
import { Decompress as Inflate } from 'fflate';
import { Decompress as Unzstd } from 'fzstd';
import { messageOf, show } from '../../../engine/check.ts';
import { TooLarge, fromBase64, inflateUpTo } from '../../../files/inflate.ts';
import { maxFileBytes } from '../../../files/text.ts';
import { checkGridSize, numberOr, objectsIn, textOf } from '../../source.ts';

type Node = Record<string, unknown>;

/** The top four bits are flips and a rotation. */
export const tileBits = 0x0fffffff;

/** The top three are in the order of `flip`. */
export function flipsOf(gid: number): number {
  return gid >>> 29;
}

export interface Cells {
  /** In tiles, with y down. */
  left: number;
  top: number;
  width: number;
  height: number;
  cells: Uint32Array;
}

/** A zstd frame names the memory that it wants, and the decoder takes that before it reads any data. */
function checkZstdWindow(bytes: Uint8Array): void {
  const descriptor = bytes[4];
  let size = 2 ** (10 + (bytes[5] >> 3));
  if (descriptor & 0x20) {
    const at = 5 + [0, 1, 2, 4][descriptor & 3];
    size = bytes.subarray(at, at + 2 ** (descriptor >> 6)).reduceRight((sum, byte) => sum * 256 + byte, 0);
  }
  if (size > 2 * maxFileBytes) throw new TooLarge('it declares more than the limit of 64 MB');
}

function decompress(bytes: Uint8Array, compression: string, limit: number): Uint8Array {
  if (!compression) return bytes;
  if (!['zlib', 'gzip', 'zstd'].includes(compression))
    throw new Error(`its compression is ${show(compression)}, not zlib, gzip or zstd`);
  const tooLarge = 'it decompresses to more than its size declares, and is too large';
  try {
    if (compression === 'zstd') checkZstdWindow(bytes);
    return inflateUpTo(bytes, limit, tooLarge, (onData) =>
      compression === 'zstd' ? new Unzstd(onData) : new Inflate(onData),
    );
  } catch (error) {
    throw error instanceof TooLarge ? error : new Error(`its ${compression} data is damaged (${messageOf(error)})`);
  }
}

function numbersOf(data: unknown, layer: Node, count: number): ArrayLike<unknown> {
  if (Array.isArray(data)) return data as unknown[];
  const encoding = textOf(layer.encoding).toLowerCase();
  if (typeof data !== 'string') return [];
  if (encoding === 'csv')
    return data
      .trim()
      .replace(/,$/, '')
      .split(',', count + 1)
      .map((cell) => (cell.trim() ? Number(cell) : NaN));
  if (encoding !== 'base64') throw new Error(`its encoding is ${show(encoding)}, not csv or base64`);
  let packed: Uint8Array;
  try {
    packed = fromBase64(data);
  } catch {
    throw new Error('its base64 data is damaged');
  }
  const bytes = decompress(packed, textOf(layer.compression).toLowerCase(), 4 * count);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const gids = new Uint32Array(bytes.length >> 2);
  for (let index = 0; index < gids.length; index++) gids[index] = view.getUint32(4 * index, true);
  return gids;
}

function blockOf(block: Node, layer: Node, size: Node): Cells {
  const width = numberOr(block.width ?? size.width, 0);
  const height = numberOr(block.height ?? size.height, 0);
  checkGridSize(width, height);
  const numbers = numbersOf(block.data, layer, width * height);
  if (numbers.length !== width * height) {
    throw new Error(
      `it has ${numbers.length > width * height ? 'more than' : `${numbers.length} of`} the ${width * height} cells that ${width} × ${height} needs`,
    );
  }
  const cells =
    numbers instanceof Uint32Array
      ? numbers
      : Uint32Array.from(numbers, (gid) => {
          if (!Number.isInteger(gid)) throw new Error(`it has a cell that is ${show(gid)}`);
          return gid as number;
        });
  return { left: Math.trunc(numberOr(block.x, 0)), top: Math.trunc(numberOr(block.y, 0)), width, height, cells };
}

/** The chunks of an infinite layer, cropped to the cells that are not empty. */
function joinChunks(layer: Node): Cells {
  let bytes = 0;
  const chunks = objectsIn(layer.chunks).map((chunk) => {
    bytes += 4 * Math.abs(numberOr(chunk.width, 0) * numberOr(chunk.height, 0));
    if (bytes > maxFileBytes) throw new Error('it is too large: its chunks hold more than the limit of 64 MB');
    return blockOf(chunk, layer, {});
  });
  const forEachTile = (visit: (x: number, y: number, gid: number) => void): void => {
    for (const { left, top, width, cells } of chunks) {
      cells.forEach((gid, index) => {
        if (gid & tileBits) visit(left + (index % width), top + Math.floor(index / width), gid);
      });
    }
  };
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  forEachTile((x, y) => {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  });
  if (left > right) return { left: 0, top: 0, width: 1, height: 1, cells: new Uint32Array(1) };
  const [width, height] = [right - left + 1, bottom - top + 1];
  checkGridSize(width, height);
  const cells = new Uint32Array(width * height);
  forEachTile((x, y, gid) => (cells[(y - top) * width + x - left] = gid));
  return { left, top, width, height, cells };
}

export function isEndless(layer: Node, map: Node): boolean {
  return layer.chunks !== undefined || (layer.data === undefined && (map.infinite === true || map.infinite === '1'));
}

export function cellsOf(layer: Node, map: Node): Cells & { flips: Uint8Array } {
  try {
    const block = isEndless(layer, map) ? joinChunks(layer) : blockOf(layer, layer, map);
    const { cells } = block;
    const flips = new Uint8Array(cells.length);
    for (let index = 0; index < cells.length; index++) {
      flips[index] = flipsOf(cells[index]);
      cells[index] &= tileBits;
    }
    return { ...block, flips };
  } catch (error) {
    throw new Error(`Layer ${show(layer.name ?? '')} cannot be read: ${messageOf(error)}`, { cause: error });
  }
}
