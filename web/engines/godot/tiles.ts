// The level's tiles: a tile set with collision, a scene for each kind of trigger, and the cells.
import { tileShapes, tiles } from '../../../build/wasm/lists.ts';
import { symbols } from '../../../build/wasm/tables.ts';
import { snakeCase } from '../fields.ts';
import type { ProjectFiles } from '../project.ts';
import { tileSheet } from '../tile-sheet.ts';
import { addon } from './places.ts';
import { type Properties, ResourceFile, vector } from './text.ts';
import { tileNodes } from './things.ts';

export const tileSetPath = 'level/tiles.tres';
const sheetPath = 'level/tiles.svg';
/** In tiles. Only its top matters. */
const plankThickness = 0.25;
/** Godot takes several seconds to build this many, and each trigger is a node. */
export const maxCells = 250_000;

/** As `CoyoteTrigger.Kind` numbers them. */
const triggerKinds = ['kills', 'launches', 'saves', 'finishes', 'ladder'];

const drawn = tiles
  .map((tile, index) => ({ ...tile, ...tileShapes[index] }))
  .filter(({ name }) => name !== 'empty' && !tileNodes.some(({ tile }) => tile === name));
type Drawn = (typeof drawn)[number];
const terrain = drawn.filter(({ shape }) => shape !== 'open' && shape !== 'ladder');
/** Each is a scene. The top of a ladder is one more, as it can be stood on. */
const triggers = drawn
  .filter((tile) => !terrain.includes(tile))
  .flatMap((tile) => (tile.shape === 'ladder' ? [false, true] : [false]).map((isTop) => ({ tile, isTop })));
/** The tile set's sources. */
const [atlasSource, sceneSource] = [0, 1];

function polygonOf({ shape, heights: [left, right] }: Drawn, size: number): string {
  const low = shape === 'plank' ? 1 - plankThickness : 0;
  const corners = [[0, low], ...(left > 0 ? [[0, left / 2]] : []), ...(right > 0 ? [[1, right / 2]] : []), [1, low]];
  return `PackedVector2Array(${corners.flatMap(([x, y]) => [(x - 0.5) * size, (0.5 - y) * size]).join(', ')})`;
}

/** The properties of a CollisionShape2D. `y` is that of its middle. */
export function rectangle(file: ResourceFile, width: number, height: number, x = 0, y = 0): Properties {
  return { position: vector(x, y), shape: file.embed('RectangleShape2D', { size: vector(width, height) }) };
}

/** Its top is at `top`. */
export function plank(file: ResourceFile, width: number, x: number, top: number, size: number): Properties {
  const thickness = plankThickness * size;
  return { ...rectangle(file, width, thickness, x, top + thickness / 2), one_way_collision: true };
}

function triggerScene(tile: Drawn, isTop: boolean, size: number): string {
  const file = new ResourceFile();
  const [left, bottom, right, top] = tile.area.map((sixteenths) => (sixteenths / 16 - 0.5) * size);
  file.node(tile.label.replace(/\W/g, ''), 'Area2D', {
    script: file.use('Script', `${addon}/trigger.gd`),
    kind: triggerKinds.indexOf(tile.shape === 'ladder' ? tile.shape : tile.effect),
  });
  file.node(
    './Shape',
    'CollisionShape2D',
    rectangle(file, right - left, top - bottom, (left + right) / 2, -(bottom + top) / 2),
  );
  file.node('./Sprite', 'Sprite2D', {
    texture: file.use('Texture2D', sheetPath),
    region_enabled: true,
    region_rect: `Rect2(${drawn.indexOf(tile) * size}, 0, ${size}, ${size})`,
  });
  if (isTop) {
    file.node('./Top', 'StaticBody2D');
    file.node('./Top/Shape', 'CollisionShape2D', plank(file, size, 0, -size / 2, size));
  }
  return file.asScene();
}

export function tileSetFiles(size: number): ProjectFiles {
  const file = new ResourceFile();
  const files: ProjectFiles = { [sheetPath]: tileSheet(drawn, size) };
  const square = `Vector2i(${size}, ${size})`;
  const atlas: Properties = { texture: file.use('Texture2D', sheetPath), texture_region_size: square };
  for (const tile of terrain) {
    const id = `${drawn.indexOf(tile)}:0/0`;
    atlas[id] = 0;
    atlas[`${id}/physics_layer_0/polygon_0/points`] = polygonOf(tile, size);
    atlas[`${id}/physics_layer_0/polygon_0/one_way`] = tile.shape === 'plank' || undefined;
  }
  const scenes: Properties = {};
  for (const [index, { tile, isTop }] of triggers.entries()) {
    const path = `level/${snakeCase(tile.name)}${isTop ? '_top' : ''}.tscn`;
    files[path] = triggerScene(tile, isTop, size);
    scenes[`scenes/${index + 1}/scene`] = file.use('PackedScene', path);
  }
  files[tileSetPath] = file.asResource('type="TileSet"', {
    tile_size: square,
    'physics_layer_0/collision_layer': 1,
    [`sources/${atlasSource}`]: file.embed('TileSetAtlasSource', atlas),
    [`sources/${sceneSource}`]: file.embed('TileSetScenesCollectionSource', scenes),
  });
  return files;
}

/** A TileMapLayer's `tile_map_data`: a version, then for each cell its place, source, place in the atlas and alternative. */
export function cellsOf(rows: readonly string[]): string {
  const numbers = [0];
  let count = 0;
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === symbols.empty || row[x] === symbols.spawn) continue;
      if (++count > maxCells)
        throw new Error(`The level is too large for a Godot project: the limit is 250,000 tiles that are not empty`);
      const column = drawn.findIndex(({ symbol }) => symbol === row[x]);
      if (column < 0) continue;
      const isTop = row[x] === symbols.ladder && rows[y - 1]?.[x] !== symbols.ladder;
      const scene = triggers.findIndex((each) => each.tile === drawn[column] && each.isTop === isTop) + 1;
      numbers.push(x, y, ...(scene > 0 ? [sceneSource, 0, 0, scene] : [atlasSource, column, 0, 0]));
    }
  }
  return `PackedByteArray(${numbers.map((number) => `${number & 0xff}, ${number >> 8}`).join(', ')})`;
}
