import { isRecord, refuse, show } from '../engine/check.ts';
import type { Point } from '../engine/types.ts';
import { checkGridSize } from '../levels/source.ts';
import type { Layer, Place } from './types.ts';

const orthogonal = 0;

function checkLayer(value: unknown): Layer {
  if (value === null) throw new Error('The layer is null, which createLayer() gives for a name that the map lacks');
  if (!isRecord(value) || !('gidMap' in value) || !('tilemap' in value))
    refuse('The layer', 'a tilemap layer, such as map.createLayer() gives', value);
  if (!value.scene) throw new Error('The layer has been destroyed');
  const layer = value as unknown as Layer;
  const name = `The layer ${show(layer.layer.name)}`;
  if (Number(layer.layer.orientation) !== orthogonal) throw new Error(`${name} is not orthogonal`);
  if (layer.rotation !== 0) throw new Error(`${name} is rotated, and gravity is always down`);
  if (!(layer.scaleX > 0 && layer.scaleY > 0)) throw new Error(`${name} must have a scale above 0`);
  return layer;
}

function placingOf({ x, y, scaleX, scaleY, layer }: Layer): string {
  const tile = `${layer.baseTileWidth * scaleX} × ${layer.baseTileHeight * scaleY}`;
  return `${layer.width} × ${layer.height} tiles of ${tile} pixels at ${x}, ${y}`;
}

/** Converts between the world's pixels and the core's tiles, which have y up. It follows a layer that moves. */
export class Grid {
  readonly layers: readonly Layer[];
  readonly columns: number;
  readonly rows: number;
  readonly #first: Layer;
  readonly #unscaled: Place;

  constructor(given: unknown) {
    this.layers = (Array.isArray(given) && given.length > 0 ? given : [given]).map(checkLayer);
    const first = (this.#first = this.layers[0]);
    const stray = this.layers.find((layer) => placingOf(layer) !== placingOf(first));
    if (stray) {
      const both = [first, stray].map((layer) => `${show(layer.layer.name)} has ${placingOf(layer)}`);
      throw new Error(`The layers must share a grid, but ${both.join(', and ')}`);
    }
    this.columns = first.layer.width;
    this.rows = first.layer.height;
    this.#unscaled = { x: first.layer.baseTileWidth, y: first.layer.baseTileHeight };
    checkGridSize(this.columns, this.rows);
  }

  get tileWidth(): number {
    return this.#unscaled.x * this.#first.scaleX;
  }

  get tileHeight(): number {
    return this.#unscaled.y * this.#first.scaleY;
  }

  get container(): unknown {
    return this.#first.parentContainer;
  }

  /** For a message. */
  get extent(): string {
    const [from, to] = [this.toPixels({ x: 0, y: this.rows }), this.toPixels({ x: this.columns, y: 0 })];
    return `the layer, which goes from ${from.x}, ${from.y} to ${to.x}, ${to.y}`;
  }

  toPixels({ x, y }: Point): Place {
    return { x: this.#first.x + x * this.tileWidth, y: this.#first.y + (this.rows - y) * this.tileHeight };
  }

  toTiles({ x, y }: Place): Point {
    return { x: (x - this.#first.x) / this.tileWidth, y: this.rows - (y - this.#first.y) / this.tileHeight };
  }

  /** As `toTiles`, of a place where the character can be. Above the layer is open. */
  toTilesInside(what: string, place: Place): Point {
    const point = this.toTiles(place);
    if (point.x >= 0 && point.x <= this.columns && point.y >= 0 && point.y < 1e5) return point;
    throw new Error(`${what} is at ${place.x}, ${place.y}, outside ${this.extent}`);
  }
}
