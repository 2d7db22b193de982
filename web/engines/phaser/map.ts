// A level as a Tiled map that Phaser can draw. It takes only a tileset that is one image.
import { symbols } from '../../../build/wasm/tables.ts';
import { tiledMap } from '../../levels/tiled-map.ts';
import { type TileKind, tileKinds } from '../../levels/tiles.ts';
import type { ProjectSource } from '../project.ts';

/** The box is a hair smaller than `extentsY` says. Rounding to these puts feet that stand back on the ground. */
const stepsToTile = 2 ** 16;

/** In the order of the tileset. */
export const drawnKinds: readonly TileKind[] = tileKinds.filter(
  ({ symbol }) => symbol !== symbols.empty && symbol !== symbols.spawn,
);

export function phaserMap({ level, start, config, tileSize }: ProjectSource, image: string): object {
  const height = level.rows.length;
  const gids = new Map<string, number>(drawnKinds.map(({ symbol }, index) => [symbol, index + 1]));
  const data = level.rows.flatMap((row) => Array.from(row, (symbol) => gids.get(symbol) ?? 0));
  const bottom = Math.round((start.y - config.params.extentsY) * stepsToTile) / stepsToTile;
  const feet = { x: start.x * tileSize, y: (height - bottom) * tileSize };
  const spawn = { id: 1, name: 'spawn', type: 'spawn', point: true, ...feet, width: 0, height: 0, rotation: 0 };
  const size = { tilewidth: tileSize, tileheight: tileSize };
  const tileset = {
    firstgid: 1,
    name: 'tiles',
    image,
    imagewidth: drawnKinds.length * tileSize,
    imageheight: tileSize,
    ...size,
    columns: drawnKinds.length,
    tilecount: drawnKinds.length,
    margin: 0,
    spacing: 0,
    tiles: drawnKinds.map(({ kind }, id) => ({ id, type: kind })),
  };
  const markers = { objects: [{ ...spawn, visible: true }] };
  return tiledMap(level, { version: '1.10', tileSize, tileset, tiles: { name: 'Ground', data }, markers });
}
