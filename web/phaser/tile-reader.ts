import type Phaser from 'phaser';
import { record, show } from '../engine/check.ts';
import { conventionOf, senseOf, tileOfSense } from '../levels/meaning/guess.ts';
import { objectsIn, textOf } from '../levels/source.ts';
import { tileKinds } from '../levels/tiles.ts';
import { oneOf } from './check.ts';
import { turned } from './turning.ts';
import type { Kind, Layer } from './types.ts';

type Tile = Phaser.Tilemaps.Tile;

const kinds = tileKinds.flatMap(({ kind }) => (kind === 'spawn' ? [] : [kind]));

function typesIn(layers: readonly Layer[]): string[] {
  const tilesets = layers.flatMap(({ tilemap }) => tilemap.tilesets);
  const tiles = tilesets.flatMap(({ tileData }) => objectsIn(Object.values(tileData)));
  return [...new Set(tiles.map(({ type }) => textOf(type)).filter(Boolean))];
}

function checkMapping(layers: readonly Layer[], mapping: unknown): Map<string, Kind> {
  const types = typesIn(layers);
  const entries = Object.entries(record('The option tiles', mapping)).map(([key, kind]): [string, Kind] => {
    if (!/^\d+$/.test(key) && !types.includes(key)) {
      const known = types.length > 0 ? `Its types are ${types.map(show).join(', ')}` : 'It has no types';
      throw new Error(`The option tiles has ${show(key)}, which is neither an index nor a type in the map. ${known}`);
    }
    return [key, oneOf(`The kind of tile ${show(key)}`, kinds, kind)];
  });
  return new Map(entries);
}

/** Says what each of Phaser's tiles is to the core. */
export class TileReader {
  readonly #mapping: Map<string, Kind>;
  /** For each layer, by index: the kind that the mapping or the tileset names, or null. */
  readonly #named = new Map<Layer, (Kind | null)[]>();
  readonly #warned = new Set<string>();

  constructor(layers: readonly Layer[], mapping: unknown) {
    this.#mapping = checkMapping(layers, mapping);
  }

  /** A map that was made with `insertNull` has null for an empty cell. */
  kindOf(layer: Layer, tile: Tile | null | undefined): Kind {
    if (!tile) return 'empty';
    const named = tile.index < 0 ? null : this.#namedKind(layer, tile);
    if (!named) return this.#kindByCollision(tile);
    const kind = turned(named, tile);
    if (kind) return kind;
    const instead = named.startsWith('slope') ? 'solid' : named;
    this.#warn(tile, `is a ${named} that is turned in a way that the controller has no tile for`, instead);
    return instead;
  }

  #namedKind(layer: Layer, tile: Tile): Kind | null {
    let known = this.#named.get(layer);
    if (!known) this.#named.set(layer, (known = []));
    if (known[tile.index] === undefined) known[tile.index] = this.#lookUp(layer, tile);
    return known[tile.index];
  }

  /** It asks the tileset, because a cell keeps its old properties when it is given another index. */
  #lookUp(layer: Layer, tile: Tile): Kind | null {
    const tileset = layer.tilemap.tilesets.findLast(({ firstgid }) => firstgid <= tile.index);
    const type = textOf((tileset?.getTileData(tile.index) as { type?: unknown } | null)?.type);
    const mapped = this.#mapping.get(String(tile.index)) ?? this.#mapping.get(type);
    if (mapped) return mapped;
    const property = (tileset?.getTileProperties(tile.index) as { coyote?: unknown } | null)?.coyote;
    if (property !== undefined) return oneOf(`The property coyote of tile ${tile.index}`, kinds, property);
    const kind = kinds.find((name) => name === type.toLowerCase());
    if (kind) return kind;
    if (conventionOf(type) === 'hazard') return /ceiling/i.test(type) ? 'spikes-down' : 'spikes';
    const sense = senseOf(type);
    if (/slope|spring/i.test(type) || (sense && sense !== 'spawn' && sense in tileOfSense))
      this.#warn(tile, `has the type ${show(type)}, which is none of ${kinds.join(', ')}`, 'its collision flags say');
    return null;
  }

  #kindByCollision(tile: Tile): Kind {
    const { collideUp, collideDown, collideLeft, collideRight } = tile;
    if (!collideDown && !collideLeft && !collideRight) return collideUp ? 'one-way' : 'empty';
    if (!(collideUp && collideDown && collideLeft && collideRight))
      this.#warn(tile, 'collides on some sides, and the controller knows only all four or the top', 'solid');
    return 'solid';
  }

  #warn({ index, x, y }: Tile, problem: string, instead: string): void {
    const key = `${index} ${problem}`;
    if (this.#warned.has(key)) return;
    this.#warned.add(key);
    console.warn(
      `Coyote: tile ${index}, in column ${x} and row ${y}, ${problem}. It counts as ${instead}. The option tiles can say otherwise.`,
    );
  }
}
