import { writeLevel } from '../engine/level/text.ts';
import type { LevelParts } from '../engine/types.ts';
import { tileKinds } from './tiles.ts';

const tileSize = 16;
/** These are objects in a map, and not tiles. */
const markers = tileKinds.filter(({ name }) => name === 'spawn' || name === 'goal');
/** A tile's ID is its place here. The table only grows at its end, so released IDs stay. */
const kinds = tileKinds.filter((tile) => tile.name !== 'empty' && !markers.includes(tile));

/** A Tiled JSON map that imports as the same level. The header travels in a map property. */
export function exportTiled(level: LevelParts): string {
  const { rows } = level;
  const [width, height] = [rows[0].length, rows.length];
  const gids = new Map<string, number>(kinds.map(({ symbol }, index) => [symbol, index + 1]));
  const objects: object[] = [];
  const data = rows.flatMap((row, y) =>
    Array.from(row, (symbol, x) => {
      const name = markers.find((marker) => marker.symbol === symbol)?.kind;
      const place = { x: x * tileSize, y: y * tileSize, width: tileSize, height: tileSize };
      if (name) objects.push({ id: objects.length + 1, name, type: name, ...place, rotation: 0, visible: true });
      return gids.get(symbol) ?? 0;
    }),
  );
  const header = writeLevel({ ...level, rows: [] });
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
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
  const map = {
    type: 'map',
    version: '1.8',
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    ...size,
    nextlayerid: 3,
    nextobjectid: objects.length + 1,
    ...(header && { properties: [{ name: 'coyote', type: 'string', value: header }] }),
    tilesets: [tileset],
    layers: [
      { id: 1, name: 'Collision', type: 'tilelayer', ...layer, width, height, data },
      { id: 2, name: 'Markers', type: 'objectgroup', ...layer, draworder: 'topdown', objects },
    ],
  };
  return `${JSON.stringify(map)}\n`;
}
