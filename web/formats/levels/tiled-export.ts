import { writeLevel } from '../../engine/level-text.ts';
import type { LevelParts } from '../../engine/types.ts';
import { tileKinds } from './tiles.ts';

const tileSize = 16;

/** A Tiled JSON map that imports as the same level. The header travels in a map property. */
export function exportTiled(level: LevelParts): string {
  const { rows } = level;
  const [width, height] = [rows[0].length, rows.length];
  const kinds = tileKinds.filter(({ symbol }) => !'PG.'.includes(symbol));
  const gids = new Map(kinds.map(({ symbol }, index) => [symbol, index + 1]));
  const objects: object[] = [];
  const data = rows.flatMap((row, y) =>
    Array.from(row, (symbol, x) => {
      const name = symbol === 'P' ? 'spawn' : symbol === 'G' ? 'goal' : '';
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
