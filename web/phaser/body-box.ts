// The box that collides, when it is that of the sprite's Arcade body and not the tuning's.
import type { Table } from '../engine/table.ts';
import type { Params } from '../engine/types.ts';
import { oneOf } from './check.ts';
import type { Grid } from './grid.ts';
import { type MovingBody, bodySizeOf, movingBodyOf } from './sprites.ts';
import type { CharacterOptions, Sprite } from './types.ts';

type Extents = Pick<Params, 'extentsX' | 'extentsY'>;

export class BodyBox {
  readonly body: MovingBody;
  readonly #sprite: Sprite;
  readonly #grid: Grid;
  readonly #table: Table<Params>;
  #last: Extents;
  #hasWarned = false;

  /** There is none if the options choose the tuning's box. */
  static chosenBy({ sprite, box }: CharacterOptions, grid: Grid, table: Table<Params>): BodyBox | undefined {
    const body = movingBodyOf(sprite);
    if (oneOf('The option box', ['body', 'tuning'], box ?? (body?.moves ? 'body' : 'tuning')) === 'tuning') return;
    if (!body) throw new Error('The option box is "body", but the sprite has no dynamic Arcade body');
    return new BodyBox(body, sprite, grid, table);
  }

  private constructor(body: MovingBody, sprite: Sprite, grid: Grid, table: Table<Params>) {
    this.body = body;
    this.#sprite = sprite;
    this.#grid = grid;
    this.#table = table;
    this.#last = this.extents;
  }

  get extents(): Extents {
    const { width, height } = bodySizeOf(this.body, this.#sprite);
    const half = (key: keyof Extents, pixels: number, tile: number): number => {
      const { min, max } = this.#table.row(key);
      const fitting = Math.min(Math.max(pixels / tile / 2, min), max);
      if (fitting !== pixels / tile / 2 && !this.#hasWarned) {
        this.#hasWarned = true;
        const range = `${2 * min * tile} to ${2 * max * tile}`;
        console.warn(`Coyote: the body is ${width} × ${height} pixels. The box is held to ${range} each way.`);
      }
      return fitting;
    };
    const { tileWidth, tileHeight } = this.#grid;
    return { extentsX: half('extentsX', width, tileWidth), extentsY: half('extentsY', height, tileHeight) };
  }

  /** The extents, if the game has resized or scaled the body since this was last asked. */
  takeChange(): Extents | undefined {
    const [before, now] = [this.#last, (this.#last = this.extents)];
    return now.extentsX === before.extentsX && now.extentsY === before.extentsY ? undefined : now;
  }
}
