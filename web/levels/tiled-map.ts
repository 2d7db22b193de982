// What every Tiled JSON map that Coyote writes has: one tileset, a layer of tiles and a layer of markers.
import { writeLevel } from '../engine/level/text.ts';
import type { LevelParts } from '../engine/types.ts';

export interface MapContent {
  version: string;
  tileSize: number;
  tileset: object;
  tiles: { name: string; data: number[] };
  markers: { draworder?: string; objects: object[] };
}

/** The level's header travels in a map property. */
export function tiledMap(level: LevelParts, { version, tileSize, tileset, tiles, markers }: MapContent): object {
  const [width, height] = [level.rows[0].length, level.rows.length];
  const header = writeLevel({ ...level, rows: [] });
  const layer = { x: 0, y: 0, opacity: 1, visible: true };
  return {
    type: 'map',
    version,
    orientation: 'orthogonal',
    renderorder: 'right-down',
    infinite: false,
    width,
    height,
    tilewidth: tileSize,
    tileheight: tileSize,
    nextlayerid: 3,
    nextobjectid: markers.objects.length + 1,
    ...(header && { properties: [{ name: 'coyote', type: 'string', value: header }] }),
    tilesets: [tileset],
    layers: [
      { id: 1, name: tiles.name, type: 'tilelayer', ...layer, width, height, data: tiles.data },
      { id: 2, name: 'Markers', type: 'objectgroup', ...layer, ...markers },
    ],
  };
}
