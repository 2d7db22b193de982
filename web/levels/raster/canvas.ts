// The level's grid while it is being put together.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Point } from '../../engine/types.ts';
import { slopeHeights } from './coverage.ts';
import { type Bounds, spanOf } from './geometry.ts';
import { type Grid, checkGridSize } from '../source.ts';
import { TooManyCells, maxCells } from '../meaning/survey.ts';
import { isHazard, loose } from './turning.ts';

export type Frame = Omit<Grid, 'cells' | 'flips'>;

export function isGround(tile: string): boolean {
  return tile === symbols.solid || tile === symbols.crumbling || tile === loose.slope || slopeHeights.has(tile);
}

export class Canvas {
  readonly frame: Frame;
  readonly #codes: Uint8Array;
  #visits = 0;
  /** It gets each cell that changes, as `row * width + column`. */
  onChange: ((cell: number) => void) | undefined;

  constructor(frame: Frame) {
    checkGridSize(frame.width, frame.height);
    this.frame = frame;
    this.#codes = new Uint8Array(frame.width * frame.height).fill(symbols.empty.charCodeAt(0));
  }

  /** Outside the level it is the empty text. */
  at(column: number, row: number): string {
    const { width, height } = this.frame;
    return column >= 0 && column < width && row >= 0 && row < height
      ? String.fromCharCode(this.#codes[row * width + column])
      : '';
  }

  set(column: number, row: number, tile: string): void {
    const [cell, code] = [row * this.frame.width + column, tile.charCodeAt(0)];
    if (this.#codes[cell] !== code) this.onChange?.(cell);
    this.#codes[cell] = code;
  }

  /** A place of the map, in cells. */
  readonly toCells = ({ x, y }: Point): Point => {
    const { origin, cellSize } = this.frame;
    return { x: (x - origin.x) / cellSize.x, y: (y - origin.y) / cellSize.y };
  };

  /** The cells of a box that are in the level. */
  eachIn({ left, top, right, bottom }: Bounds, visit: (column: number, row: number) => void): void {
    const [[firstColumn, endColumn], [firstRow, endRow]] = [spanOf(left, right), spanOf(top, bottom)];
    const [from, to] = [Math.max(0, firstColumn), Math.min(this.frame.width, endColumn)];
    for (let row = Math.max(0, firstRow); from < to && row < Math.min(this.frame.height, endRow); row++)
      for (let column = from; column < to; column++) visit(column, row);
  }

  /** The cells that each filled cell of a layer covers. The layer may have an offset, or cells of another size. */
  eachOf(grid: Grid, visit: (column: number, row: number, index: number) => void): void {
    const { width, height, cellSize } = this.frame;
    const start = this.toCells(grid.origin);
    const spans = (count: number, from: number, step: number, limit: number): number[][] =>
      Array.from({ length: count }, (_, at) =>
        spanOf(from + at * step, from + (at + 1) * step).map((edge) => Math.max(0, Math.min(limit, edge))),
      );
    const columns = spans(grid.width, start.x, grid.cellSize.x / cellSize.x, width);
    const rows = spans(grid.height, start.y, grid.cellSize.y / cellSize.y, height);
    for (let index = 0; index < grid.cells.length; index++) {
      if (!grid.cells[index]) continue;
      const across = columns[index % grid.width];
      const down = rows[Math.floor(index / grid.width)];
      // Cells far larger than the level's would let a few bytes cover it again and again.
      this.#visits += Math.max(0, (across[1] - across[0]) * (down[1] - down[0]) - 1);
      if (this.#visits > maxCells) throw new TooManyCells();
      for (let row = down[0]; row < down[1]; row++)
        for (let column = across[0]; column < across[1]; column++) visit(column, row, index);
    }
  }

  /** Each cell that holds `tile`, from the top left. */
  eachWith(tile: string, visit: (column: number, row: number) => void): void {
    const [code, { width }] = [tile.charCodeAt(0), this.frame];
    for (let index = -1; (index = this.#codes.indexOf(code, index + 1)) >= 0;)
      visit(index % width, Math.floor(index / width));
  }

  /** Gives loose spikes and slopes their directions. */
  settle(): void {
    const firm = (column: number, row: number): boolean => this.at(column, row) === symbols.solid;
    this.eachWith(loose.slope, (column, row) => {
      const [left, right] = [firm(column - 1, row), firm(column + 1, row)];
      const isFloor = left !== right && !firm(column, row - 1);
      this.set(column, row, isFloor ? (right ? symbols.rise : symbols.fall) : symbols.solid);
    });
    this.eachWith(loose.spikes, (column, row) => {
      const [below, left, right] = [this.at(column, row + 1), this.at(column - 1, row), this.at(column + 1, row)];
      const isOpen = (tile: string): boolean => !isGround(tile) && !isHazard(tile);
      const hangs = below !== '' && !isGround(below) && firm(column, row - 1);
      const inRow = below === symbols.empty || isHazard(below) || isHazard(this.at(column, row - 1));
      let tile: string = symbols.spikesUp;
      if (hangs) tile = symbols.spikesDown;
      else if (inRow && left === symbols.solid && isOpen(right)) tile = symbols.spikesRight;
      else if (inRow && right === symbols.solid && isOpen(left)) tile = symbols.spikesLeft;
      this.set(column, row, tile);
    });
  }

  rows(): string[] {
    const { width, height } = this.frame;
    const text = new TextDecoder().decode(this.#codes);
    return Array.from({ length: height }, (_, row) => text.slice(row * width, (row + 1) * width));
  }
}
