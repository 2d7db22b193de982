// The objects of a Tiled map whose property `coyote` says that they are zones, things or rooms.
import { zones } from '../../build/wasm/lists.ts';
import { isRecord, show } from '../engine/check.ts';
import type { Area, Point } from '../engine/types.ts';
import { objectsIn, textOf } from '../levels/source.ts';
import type { Grid } from './grid.ts';

const inCells = ['coin', 'refill', 'crumbling'] as const;

export interface PlacedTile extends Point {
  kind: (typeof inCells)[number];
}

export interface MapObjects {
  /** Header lines of level text, each with what to call its object in a message. */
  lines: { what: string; line: string }[];
  /** One for each cell. */
  tiles: PlacedTile[];
}

/** Tiled writes a list of properties since 1.2. */
export function coyoteProperty({ properties }: { properties?: unknown }): unknown {
  return isRecord(properties) ? properties.coyote : objectsIn(properties).find(({ name }) => name === 'coyote')?.value;
}

/** In tiles, and cut to the layer. A point stands for its cell. */
function areaOf(grid: Grid, what: string, object: Record<string, unknown>): Area {
  if (object.rotation) throw new Error(`${what} is rotated`);
  if (object.polygon ?? object.polyline) throw new Error(`${what} must be a rectangle, a tile or a point`);
  const { x: originX, y: originY, baseTileWidth, baseTileHeight } = grid.layers[0].layer;
  const [width, height] = [Number(object.width ?? 0) / baseTileWidth, Number(object.height ?? 0) / baseTileHeight];
  const x = (Number(object.x) - originX) / baseTileWidth;
  // A tile object hangs from its bottom edge, and any other from its top.
  const y = grid.rows - (Number(object.y) - originY) / baseTileHeight - (object.gid ? 0 : height);
  const isPoint = width === 0 || height === 0;
  const [left, bottom] = isPoint ? [Math.floor(x), Math.floor(y)] : [x, y];
  const [right, top] = isPoint ? [left + 1, bottom + 1] : [x + width, y + height];
  if (!(right > 0 && top > 0 && left < grid.columns && bottom < grid.rows))
    throw new Error(`${what} is outside ${grid.extent}`);
  const corner = { x: Math.max(left, 0), y: Math.max(bottom, 0) };
  return { ...corner, width: Math.min(right, grid.columns) - corner.x, height: Math.min(top, grid.rows) - corner.y };
}

/** Those whose middles are in a stretch, or else the one that has its middle. */
function cellsAlong(from: number, length: number): number[] {
  const [first, end] = [Math.round(from), Math.round(from + length)];
  return end > first ? Array.from({ length: end - first }, (_, at) => first + at) : [Math.floor(from + length / 2)];
}

/** A layer's property counts for each of its objects that has none. Objects of other kinds are the game's. */
export function readObjects(grid: Grid): MapObjects {
  const lines: MapObjects['lines'] = [];
  const tiles = new Map<string, PlacedTile>();
  for (const layer of objectsIn(grid.layers[0].tilemap.objects)) {
    for (const object of objectsIn(layer.objects)) {
      const [word, ...rest] = textOf(coyoteProperty(object) ?? coyoteProperty(layer))
        .trim()
        .split(/\s+/);
      const name = word.toLowerCase();
      const what = `The ${name} with ID ${Number(object.id)} in the layer ${show(layer.name)}`;
      const kind = inCells.find((each) => each === name);
      const isZone = zones.some((zone) => zone.name === name);
      if (!kind && !isZone && !['enemy', 'hazard', 'room'].includes(name)) continue;
      const { x, y, width, height } = areaOf(grid, what, object);
      if (kind) {
        for (const column of cellsAlong(x, width))
          for (const row of cellsAlong(y, height)) tiles.set(`${column} ${row}`, { kind, x: column, y: row });
      } else {
        // Rounding down keeps a foe on the layer's edge inside it.
        const [w, h, left, bottom] = [width, height, x, y].map((length) => Math.floor(length * 4096 + 1e-6) / 4096);
        const place = `${w}x${h} at ${left},${bottom}`;
        lines.push({ what, line: [isZone ? `zone: ${name}` : `${name}:`, place, ...rest].join(' ') });
      }
    }
  }
  return { lines, tiles: [...tiles.values()] };
}
