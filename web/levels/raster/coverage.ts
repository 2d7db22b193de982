// Finds the tiles that are nearest to a set of polygons, by sampling each cell 8 by 8.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Point } from '../../engine/types.ts';

/** Heights at the left and right, in eighths of a cell. */
export const slopeHeights: ReadonlyMap<string, readonly [number, number]> = new Map([
  [symbols.rise, [0, 8]],
  [symbols.fall, [8, 0]],
  [symbols.riseLow, [0, 4]],
  [symbols.riseHigh, [4, 8]],
  [symbols.fallHigh, [8, 4]],
  [symbols.fallLow, [4, 0]],
] as const);

const bitCounts = Uint8Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll('0', '').length);

/** A byte for each row of samples from the top, with the leftmost in the lowest bit. */
function samplesUnder([left, right]: readonly [number, number]): number[] {
  return Array.from({ length: 8 }, (_, row) => {
    let byte = 0;
    for (let bit = 0; bit < 8; bit++) if (7.5 - row <= left + ((right - left) * (bit + 0.5)) / 8) byte |= 1 << bit;
    return byte;
  });
}

/** Level surfaces compete with the slopes, so that a low slab is not taken for a ramp. */
const patterns: [string | undefined, number[]][] = [
  ...Array.from({ length: 9 }, (_, height): [undefined, number[]] => [undefined, samplesUnder([height, height])]),
  ...Array.from(slopeHeights, ([symbol, heights]): [string, number[]] => [symbol, samplesUnder(heights)]),
];

/** Of the 64 samples. It is under half, so that either triangle of a cell is enough. */
const mostOfCell = 26;

export interface Fit {
  tile: string;
  /** Whether the tile differs from the shapes by more than a careless drawing would. */
  rough: boolean;
}

export class Coverage {
  readonly #width: number;
  readonly #height: number;
  readonly #samples: Uint8Array;

  constructor(width: number, height: number) {
    [this.#width, this.#height] = [width, height];
    this.#samples = new Uint8Array(width * height * 8);
  }

  /** `points` are in cells. */
  add(points: Point[]): void {
    const crossings = new Map<number, number[]>();
    points.forEach((from, index) => {
      const to = points[(index + 1) % points.length];
      const first = Math.max(0, Math.ceil(Math.min(from.y, to.y) * 8 - 0.5));
      const end = Math.min(this.#height * 8, Math.ceil(Math.max(from.y, to.y) * 8 - 0.5));
      for (let line = first; line < end; line++) {
        const x = from.x + ((to.x - from.x) * ((line + 0.5) / 8 - from.y)) / (to.y - from.y);
        if (!crossings.get(line)?.push(x)) crossings.set(line, [x]);
      }
    });
    for (const [line, xs] of crossings) {
      xs.sort((a, b) => a - b);
      for (let at = 0; at + 1 < xs.length; at += 2) this.#fill(line, xs[at], xs[at + 1]);
    }
  }

  #fill(line: number, from: number, to: number): void {
    const first = Math.max(0, Math.ceil(from * 8 - 0.5 - 1e-6));
    const last = Math.min(this.#width * 8 - 1, Math.floor(to * 8 - 0.5 + 1e-6));
    if (!(first <= last)) return;
    const [start, end] = [line * this.#width + (first >> 3), line * this.#width + (last >> 3)];
    const [head, tail] = [0xff << (first & 7), 0xff >> (7 - (last & 7))];
    this.#samples[start] |= start === end ? head & tail : head;
    if (start < end) this.#samples.fill(0xff, start + 1, end)[end] |= tail;
  }

  /** A cell's 8 rows of samples. */
  rowsAt(column: number, row: number): number[] {
    return Array.from({ length: 8 }, (_, line) => this.#samples[(row * 8 + line) * this.#width + column]);
  }

  countAt(column: number, row: number): number {
    if (column < 0 || column >= this.#width || row < 0 || row >= this.#height) return 0;
    let count = 0;
    for (let line = 0; line < 8; line++) count += bitCounts[this.#samples[(row * 8 + line) * this.#width + column]];
    return count;
  }

  fitAt(column: number, row: number): Fit {
    const count = this.countAt(column, row);
    if (count <= 3 || count >= 61) return { tile: count <= 3 ? symbols.empty : symbols.solid, rough: false };
    const rows = this.rowsAt(column, row);
    const misses = patterns.map(([, pattern]) =>
      pattern.reduce((sum, byte, line) => sum + bitCounts[byte ^ rows[line]], 0),
    );
    const least = Math.min(...misses);
    const [slope] = patterns[misses.indexOf(least)];
    if (slope && least <= 12) return { tile: slope, rough: least > 8 };
    // A thin floor or wall must not leave a hole, so the cell that has most of it takes it.
    const leads = (x: number, y: number): boolean =>
      count > this.countAt(column - x, row - y) && count >= this.countAt(column + x, row + y);
    const isThin =
      (rows.includes(0xff) && leads(0, 1)) || (rows.reduce((all, byte) => all & byte) !== 0 && leads(1, 0));
    const isSolid = count >= mostOfCell || isThin;
    return { tile: isSolid ? symbols.solid : symbols.empty, rough: (isSolid ? 64 - count : count) > 16 };
  }
}
