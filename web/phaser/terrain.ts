import type Phaser from 'phaser';
import { symbols } from '../../build/wasm/tables.ts';
import type { Point, TileEdit } from '../engine/types.ts';
import type { World } from '../engine/world.ts';
import { tileKinds } from '../levels/tiles.ts';
import type { Grid } from './grid.ts';
import type { PlacedTile } from './objects.ts';
import { TileReader } from './tile-reader.ts';
import type { Layer } from './types.ts';

const symbolOf = new Map<string, string>(tileKinds.map(({ kind, symbol }) => [kind, symbol]));
const groundless = new Set<string>([symbols.empty, symbols.coin, symbols.refill]);

/** Keeps the core's tiles the same as the layers'. Phaser tells nobody of a change, so this looks. */
export class Terrain {
  /** What the map's objects put in cells that have no tile of any kind. */
  readonly placed: readonly PlacedTile[];
  readonly #grid: Grid;
  readonly #reader: TileReader;
  readonly #placedSymbols = new Map<number, string>();
  /** What the core has, as level text, top row first. */
  readonly #cells: string[][];

  constructor(grid: Grid, mapping: unknown, placed: PlacedTile[]) {
    this.#grid = grid;
    this.#reader = new TileReader(grid.layers, mapping);
    this.placed = placed.filter(({ x, y }) => !this.tileAt(x, y));
    for (const { kind, x, y } of this.placed)
      this.#placedSymbols.set((grid.rows - 1 - y) * grid.columns + x, symbolOf.get(kind) as string);
    this.#cells = Array.from({ length: grid.rows }, (_, row) =>
      Array.from({ length: grid.columns }, (_, column) => this.#read(column, row)),
    );
    const isBare = this.#cells.every((row) => row.every((symbol) => groundless.has(symbol)));
    const hasScenery = (layer: Layer): boolean =>
      layer.layer.data.some((row) =>
        row.some((tile) => tile?.index >= 0 && this.#reader.kindOf(layer, tile) === 'empty'),
      );
    if (isBare && grid.layers.some(hasScenery))
      throw new Error('No tile of the layer collides. Call layer.setCollisionByExclusion([-1]) or the like first');
  }

  get rows(): string[] {
    return this.#cells.map((row) => row.join(''));
  }

  /** The one that counts in a cell, whose y is up. */
  tileAt(x: number, y: number): Phaser.Tilemaps.Tile | undefined {
    const row = this.#grid.rows - 1 - y;
    const top = this.#grid.layers.findLast(
      (layer) => this.#reader.kindOf(layer, layer.layer.data[row]?.[x]) !== 'empty',
    );
    return top?.layer.data[row][x];
  }

  /** Has Arcade's bodies collide with the ground whose kind says that it is ground, and whose flags do not. */
  flagForArcade(): void {
    for (const layer of this.#grid.layers) {
      const [blocks, planks] = [new Set<number>(), [] as Phaser.Tilemaps.Tile[]];
      for (const row of layer.layer.data) {
        for (const tile of row) {
          const kind = tile?.index >= 0 && !tile.collides ? this.#reader.kindOf(layer, tile) : 'empty';
          if (kind === 'one-way') planks.push(tile);
          if (kind === 'solid' || kind === 'crumbling' || kind.startsWith('slope')) blocks.add(tile.index);
        }
      }
      for (const tile of planks) tile.setCollision(false, false, true, false, false);
      if (blocks.size + planks.length > 0) layer.setCollision([...blocks]);
    }
  }

  /** Gives `world` whatever has changed within `reach` tiles of `centre`. */
  refresh(world: World, centre: Point, reach: number): void {
    const { columns, rows } = this.#grid;
    const [left, right] = [Math.max(Math.floor(centre.x - reach), 0), Math.min(centre.x + reach, columns)];
    const [bottom, top] = [Math.max(Math.floor(centre.y - reach), 0), Math.min(centre.y + reach, rows)];
    const edits: TileEdit[] = [];
    for (let y = bottom; y < top; y++) {
      for (let x = left; x < right; x++) {
        const tile = this.#read(x, rows - 1 - y);
        if (tile !== this.#cells[rows - 1 - y][x]) edits.push({ x, y, tile });
      }
    }
    if (edits.length === 0) return;
    world.setTiles(edits);
    for (const { x, y, tile } of edits) this.#cells[rows - 1 - y][x] = tile;
  }

  #read(column: number, row: number): string {
    const { layers } = this.#grid;
    for (let index = layers.length - 1; index >= 0; index--) {
      const kind = this.#reader.kindOf(layers[index], layers[index].layer.data[row]?.[column]);
      if (kind !== 'empty') return symbolOf.get(kind) as string;
    }
    return this.#placedSymbols.get(row * this.#grid.columns + column) ?? symbols.empty;
  }
}
