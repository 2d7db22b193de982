// Reads an export back from its folder, so that the next one keeps what it is not asked to change. The files are the
// only record: a zip from the page has no other, and a tuning goes on changing in the engine's inspector.
import { existsSync } from 'node:fs';
import { join, relative, resolve, sep } from 'node:path';
import { type ExportOptions, exportProject } from '../api/exporting.ts';
import { messageOf } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { withWorld } from '../engine/runs/replay.ts';
import type { Params, Point } from '../engine/types.ts';
import { defaultView, viewTable } from '../engine/tuning/view-settings.ts';
import { addon, innerTuningPath, tuningPath } from '../engines/godot/places.ts';
import type { TargetName } from '../engines/targets.ts';
import { fileText, parseJson } from '../files/text.ts';
import { parseFile } from '../levels/read/godot/file.ts';
import { type Described, flagOf, numberOf, pointOf, referenceOf } from '../levels/read/godot/values.ts';
import { openLevelFile } from '../levels/import.ts';
import { noSpawn } from '../levels/raster/spawn.ts';
import { readTuningFile } from '../tuning-files/read.ts';
import { rounded } from '../wording/units.ts';
import { readIfFile, readNeighbour } from './files.ts';

/** What a level's file holds besides the level. */
interface Staging extends Pick<ExportOptions, 'view' | 'tileSize'> {
  /** The centre of the character's box, in tiles with y up. */
  centre?: Point;
}

interface Layout {
  tuning: string;
  level?: {
    path: string;
    /** A game that has only the controller can have a file of that name too. */
    isExported: RegExp;
    /** The name of what marks the start. */
    character: string;
    staging(source: string, rows: number, extentsY: number): Staging;
  };
}

function godotView(camera: Described, tileSize: number): ExportOptions['view'] {
  const [aim, deadZone] = ['aim_offset', 'dead_zone'].map((name) => pointOf(camera, name));
  // The camera that was the example's own had Godot's smoothing.
  const isSmoothed = flagOf(camera, 'position_smoothing_enabled');
  const smoothing = isSmoothed ? 1 / numberOf(camera, 'position_smoothing_speed', 5) : 0;
  const isAddons = referenceOf(camera, 'script')?.attributes.get('path') === `res://${addon}/camera.gd`;
  const numbers = {
    zoom: (pointOf(camera, 'zoom', camera.length > 0 ? 1 : 32 / tileSize).x * tileSize) / 32,
    damping: isAddons ? numberOf(camera, 'damping', defaultView.damping) : smoothing,
    lookAhead: numberOf(camera, 'look_ahead', defaultView.lookAhead),
    facingOffset: numberOf(camera, 'facing_offset', 0) / tileSize,
    offsetX: aim.x / tileSize,
    offsetY: -aim.y / tileSize,
    deadZoneWidth: deadZone.x / tileSize,
    deadZoneHeight: deadZone.y / tileSize,
    roomTime: numberOf(camera, 'room_time', defaultView.roomTime),
    shake: numberOf(camera, 'shake', 0),
  };
  // The inspector goes further than the playground, which must not stop an update.
  const held = Object.entries(numbers).map(([key, value]): [string, number] => {
    const { min, max } = viewTable.row(key);
    return [key, Math.min(Math.max(rounded(value, 12), min), max) + 0];
  });
  return { ...Object.fromEntries(held), platformSnap: flagOf(camera, 'platform_snap') };
}

function godotStaging(source: string, rows: number): Staging {
  const { nodes } = parseFile(source, '');
  const [player, camera] = ['Player', 'Camera'].map((name) =>
    nodes.filter(({ attributes }) => attributes.get('name') === name),
  );
  const tileSize = numberOf(player, 'fall_limit', 0) / rows;
  if (tileSize <= 0) return {};
  const { x, y } = pointOf(player, 'position');
  return { view: godotView(camera, tileSize), centre: { x: x / tileSize, y: rows - y / tileSize } };
}

function phaserStaging(source: string, rows: number, extentsY: number): Staging {
  const { tilewidth: tileSize, layers } = parseJson(source) as {
    tilewidth: number;
    layers: { objects?: (Point & { name: string })[] }[];
  };
  const feet = layers.flatMap(({ objects = [] }) => objects).find(({ name }) => name === 'spawn');
  return { tileSize, centre: feet && { x: feet.x / tileSize, y: rows - feet.y / tileSize + extentsY } };
}

export const layouts: Record<TargetName, Layout> = {
  godot: {
    tuning: tuningPath,
    level: {
      path: 'main.tscn',
      isExported: /"res:\/\/game\/game\.gd"[^]*"coyote_barriers"/,
      character: 'Player',
      staging: godotStaging,
    },
  },
  unity: { tuning: 'Tuning.asset' },
  phaser: {
    tuning: 'public/tuning.json',
    level: { path: 'public/level.json', isExported: /"tiles\.svg"/, character: 'spawn', staging: phaserStaging },
  },
};

function godotTuningPath(folder: string): string {
  const [inner, outer, main] = [innerTuningPath, tuningPath, 'main.tscn'].map((path) => join(folder, path));
  const textAt = (path: string): string => Buffer.from(readIfFile(path) ?? '').toString();
  // A resource of the game's own has that name.
  if (/^\W*\[gd_resource(?![^]*(coyote\/tuning\.gd|CoyoteTuning|metadata\/playground))/i.test(textAt(outer)))
    return innerTuningPath;
  if (!existsSync(inner)) return tuningPath;
  // With both, the inner one is found first, unless the scene names the other.
  return existsSync(outer) && textAt(main).includes(`"res://${tuningPath}"`) ? tuningPath : innerTuningPath;
}

export interface EarlierExport {
  /** As much as could be read. */
  options: ExportOptions;
  /** Where the game reads its tuning from, or is to. */
  tuningPath: string;
  /** Whether it has a tuning file that could be read. */
  hasTuning: boolean;
  /** Why a file that is there could not be read. */
  problems: { tuning?: string; level?: string };
}

/** The start that puts the character at `centre`. The level's own spawn needs none, and so suits a box of any size. */
function startFor(engine: Engine, setup: { level: string; params: Params }, centre: Point): Point | undefined {
  const placed = (start?: Point): Point => withWorld(engine, { ...setup, start }, ({ state }) => state);
  const isNear = ({ x, y }: Point): boolean => Math.hypot(centre.x - x, centre.y - y) < 0.001;
  if (isNear(placed())) return undefined;
  // The box is a hair smaller than its extents, which would lower it a little with each export.
  const tried = placed(centre);
  return isNear(tried) ? { x: centre.x, y: 2 * centre.y - tried.y } : centre;
}

async function readLevelBack(
  engine: Engine,
  target: TargetName,
  folder: string,
  tuned: ExportOptions,
): Promise<ExportOptions> {
  const layout = layouts[target].level;
  const content = layout && readIfFile(join(folder, layout.path));
  const source = content && fileText(content);
  if (!layout || !source || !layout.isExported.test(source)) return {};
  // These stand in for any that have been deleted, which the export is about to bring back.
  const { files } = await exportProject(engine, target, tuned);
  const imported = openLevelFile(engine, source, {
    path: resolve(folder, layout.path),
    neighbours: (path) => readNeighbour(path) ?? files[relative(folder, path).replaceAll(sep, '/')],
  });
  const level = imported().text;
  const params = engine.resolve(tuned);
  const { centre, ...staging } = layout.staging(source, engine.readLevel(level).rows.length, params.extentsY);
  const start = centre && startFor(engine, { level, params }, centre);
  // A start can be inside a tile, such as a ladder, which a spawn in that cell would displace.
  const withoutSpawn = { mapping: { [layout.character]: 'empty' }, accept: [noSpawn] };
  return { ...staging, start, level: start ? imported(withoutSpawn).text : level };
}

export async function readEarlierExport(engine: Engine, target: TargetName, folder: string): Promise<EarlierExport> {
  const earlier: EarlierExport = { options: {}, tuningPath: layouts[target].tuning, hasTuning: false, problems: {} };
  try {
    if (target === 'godot') earlier.tuningPath = godotTuningPath(folder);
    const content = readIfFile(join(folder, earlier.tuningPath));
    if (content) {
      const { title, view, tuning, scale } = await readTuningFile(engine, content);
      Object.assign(earlier, { options: { title, view, ...tuning, tileSize: scale?.tileSize }, hasTuning: true });
    }
  } catch (error) {
    earlier.problems.tuning = messageOf(error);
  }
  try {
    Object.assign(earlier.options, await readLevelBack(engine, target, folder, earlier.options));
  } catch (error) {
    earlier.problems.level = messageOf(error);
  }
  return earlier;
}
