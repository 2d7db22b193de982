import type { LevelParts } from '../engine/types.ts';
import { tiledMap } from './tiled-map.ts';
import { tileKinds } from './tiles.ts';

const tileSize = 16;
/** These are objects in a map, and not tiles. */
const markers = tileKinds.filter(({ name }) => name === 'spawn' || name === 'goal');
/** A tile's ID is its place here. The table only grows at its end, so released IDs stay. */
const kinds = tileKinds.filter((tile) => tile.name !== 'empty' && !markers.includes(tile));

/** A Tiled JSON map that imports as the same level. */
export function exportTiled(level: LevelParts): string {
  const gids = new Map<string, number>(kinds.map(({ symbol }, index) => [symbol, index + 1]));
  const objects: object[] = [];
  const data = level.rows.flatMap((row, y) =>
    Array.from(row, (symbol, x) => {
      const name = markers.find((marker) => marker.symbol === symbol)?.kind;
      const place = { x: x * tileSize, y: y * tileSize, width: tileSize, height: tileSize };
      if (name) objects.push({ id: objects.length + 1, name, type: name, ...place, rotation: 0, visible: true });
      return gids.get(symbol) ?? 0;
    }),
  );
  const size = { tilewidth: tileSize, tileheight: tileSize };
  // A tileset without images: Tiled shows placeholders until each tile is given one.
  const tileset = {
    firstgid: 1,
    name: 'coyote',
    ...size,
    columns: 0,
    margin: 0,
    spacing: 0,
    tilecount: kinds.length,
    tiles: kinds.map(({ kind }, id) => ({ id, type: kind })),
  };
  const map = tiledMap(level, {
    version: '1.8',
    tileSize,
    tileset,
    tiles: { name: 'Collision', data },
    markers: { draworder: 'topdown', objects },
  });
  return `${JSON.stringify(map)}\n`;
}
