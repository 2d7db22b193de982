// Turns the layers that a plan uses into rows of level text.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Platform, Point } from '../../engine/types.ts';
import { Canvas, type Frame, isGround } from './canvas.ts';
import { boundsOf } from './geometry.ts';
import { type Placed, isMarker, keyOf, readObjects } from '../meaning/objects.ts';
import { checkExtent, eachCellOf, footOf, placeFixture, placeGround, placeMarker } from './place-objects.ts';
import { type LayerPlan, type Plan, holdsTiles, openDoubts } from '../meaning/plan.ts';
import { platformCorners, platformsIn } from './platforms.ts';
import { Remarks } from '../report/remarks.ts';
import type { Doubt, SourceLayer, SourceLevel } from '../source.ts';
import { spawnDoubts, withSpawn } from './spawn.ts';
import type { Survey } from '../meaning/survey.ts';
import { type LayerMeanings, namesOf, readLayer } from '../meaning/tiles.ts';
import { isHazard, shown } from './turning.ts';
import type { LayerContent, LayerValue, LevelPreview } from '../types.ts';

export interface Converted extends Pick<LevelPreview, 'notes' | 'warnings' | 'contents' | 'cellsOf'> {
  rows: string[];
  platforms: Platform[];
  doubts: Doubt[];
}

type Readings = Map<LayerPlan<SourceLayer>, LayerMeanings>;

/** The grid of the main layer, or of the map if that layer is objects. */
function baseFrame(level: SourceLevel, { main, tiles }: Plan, survey: Survey): Frame & { endless: boolean } {
  const layer = holdsTiles(main) ? main.layer : level.frame ? undefined : tiles.at(0)?.layer;
  if (layer) return { ...survey.grid(layer), endless: layer.endless === true };
  const { cellSize = { x: 16, y: 16 }, size } = level.frame ?? {};
  return { width: size?.x ?? 1, height: size?.y ?? 1, origin: { x: 0, y: 0 }, cellSize, endless: !size };
}

/** A map with no edges is cropped to all that is used of it. */
function croppedFrame(
  { origin, cellSize }: Frame,
  readings: Readings,
  items: Placed[],
  survey: Survey,
  corners: Point[],
): Frame {
  const toCells = ({ x, y }: Point): Point => ({ x: (x - origin.x) / cellSize.x, y: (y - origin.y) / cellSize.y });
  for (const [{ layer }, { meanings }] of readings) {
    const grid = survey.grid(layer);
    const filled = function* (): Generator<Point> {
      for (let index = 0; index < grid.cells.length; index++)
        if (grid.cells[index] && meanings.get(grid.cells[index])?.tile !== symbols.empty)
          yield { x: index % grid.width, y: Math.floor(index / grid.width) };
    };
    const { left, top, right, bottom } = boundsOf(filled());
    const at = (x: number, y: number): Point =>
      toCells({ x: grid.origin.x + x * grid.cellSize.x, y: grid.origin.y + y * grid.cellSize.y });
    if (left <= right) corners.push(at(left, top), at(right + 1, bottom + 1));
  }
  for (const { object, tile } of items) {
    const bounds = boundsOf(object.shape.points.map(toCells));
    const [column, row] = footOf(bounds);
    // A long hazard is the floor of the world, and can reach far past the level.
    if (isHazard(tile) && bounds.right - bounds.left > 16) continue;
    if (isMarker(tile) || object.shape.points.length === 1)
      corners.push({ x: column, y: row }, { x: column + 1, y: row + 1 });
    else
      corners.push(
        { x: bounds.left, y: bounds.top },
        { x: Math.max(bounds.right, bounds.left + 1), y: Math.max(bounds.bottom, bounds.top + 1) },
      );
  }
  const { left, top, right, bottom } = boundsOf(
    corners.length > 0 ? corners.map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) })) : [{ x: 0, y: 0 }],
  );
  const [width, height] = [Math.max(1, right - left), Math.max(1, bottom - top)];
  return { width, height, cellSize, origin: { x: origin.x + left * cellSize.x, y: origin.y + top * cellSize.y } };
}

/** Which tile keeps a cell that two layers fill. A ladder can go through a floor. */
function strengthOf(tile: string): number {
  if (tile === symbols.empty) return 0;
  if (tile === symbols.oneWay) return 1;
  if (isGround(tile)) return tile === symbols.solid ? 5 : 4;
  return tile === symbols.ladder ? 6 : isHazard(tile) ? 3 : 2;
}

function paintTiles(canvas: Canvas, plan: Plan, readings: Readings, survey: Survey): void {
  for (const [{ layer }, { tileAt }] of readings) {
    const grid = survey.grid(layer);
    canvas.eachOf(grid, (column, row, index) => {
      const tile = tileAt(grid.cells[index], grid.flips?.[index] ?? 0);
      const old = canvas.at(column, row);
      if (old === symbols.empty || strengthOf(tile) > strengthOf(old)) canvas.set(column, row, tile);
    });
  }
  // Spikes and springs often have collision under them as well. Only lava that is drawn behind the ground is covered by it.
  const behind = new Set(
    holdsTiles(plan.main) && plan.main.sense !== 'collision' ? plan.tiles.slice(0, plan.tiles.indexOf(plan.main)) : [],
  );
  for (const [each, { tileAt, meanings }] of readings.size > 1 || !holdsTiles(plan.main) ? readings : []) {
    const acts = (tile: string): boolean => isHazard(tile) || tile === symbols.spring;
    if (![...meanings.values()].some(({ tile }) => acts(tile))) continue;
    const isBehind = !each.layer.logical && behind.has(each);
    const grid = survey.grid(each.layer);
    canvas.eachOf(grid, (column, row, index) => {
      const tile = tileAt(grid.cells[index], grid.flips?.[index] ?? 0);
      if (!acts(tile) || !isGround(canvas.at(column, row)) || (isBehind && tile === symbols.spikesUp)) return;
      const sides = [
        canvas.at(column, row - 1),
        canvas.at(column, row + 1),
        canvas.at(column - 1, row),
        canvas.at(column + 1, row),
      ];
      if (sides.includes(symbols.empty)) canvas.set(column, row, tile);
    });
  }
}

/** A layer that is named like ground is left out for a collision layer, which should then cover it. */
function checkCovered(canvas: Canvas, readings: Readings, survey: Survey, remarks: Remarks): void {
  for (const { layer, sense, tile, forced, key } of readings.keys()) {
    if ((sense !== 'terrain' && sense !== 'platform') || tile !== symbols.empty || forced) continue;
    const grid = survey.grid(layer);
    let [ledges, bare] = [0, 0];
    canvas.eachOf(grid, (column, row, index) => {
      if (index < grid.width || grid.cells[index - grid.width]) return;
      ledges++;
      if (canvas.at(column, row) === symbols.empty && !isGround(canvas.at(column, row + 1))) bare++;
    });
    if (bare > ledges / 2) remarks.add('uncovered', key);
  }
}

function contentsOf(plan: Plan, readings: Readings, items: Placed[], survey: Survey): LayerContent[] {
  const values = new Map<LayerPlan, Map<string, LayerValue>>();
  const add = (layer: LayerPlan, entry: LayerValue): void => {
    const known = values.get(layer) ?? new Map<string, LayerValue>();
    const same = known.get(entry.value);
    values.set(layer, known);
    if (!same) known.set(entry.value, entry);
    else
      Object.assign(same, {
        count: same.count + entry.count,
        tile: same.tile === symbols.empty ? entry.tile : same.tile,
      });
  };
  for (const [layer, { meanings }] of readings) {
    for (const [cell, held] of survey.tally(layer.layer).values) {
      const { value, count } = held;
      add(layer, {
        value,
        ...namesOf(held),
        count,
        tile: shown(meanings.get(cell)?.tile ?? symbols.empty),
      });
    }
  }
  for (const { object, plan: layer, tile } of items) {
    const value = keyOf(object);
    add(layer, { value, name: object.name || object.kind, label: value, count: 1, tile: shown(tile) });
  }
  return [...plan.tiles, ...plan.objects].map((layer) => {
    const held = [...(values.get(layer)?.values() ?? [])];
    const used = layer === plan.main ? layer.used : held.some(({ tile }) => tile !== symbols.empty);
    return {
      layer: layer.key,
      holds: holdsTiles(layer) ? 'tiles' : 'objects',
      tile: layer.tile,
      used,
      reason: layer.reason,
      values: held,
    };
  });
}

/** `rowsAdded` is how many rows the level has gained on top. */
function cellsIn(
  canvas: Canvas,
  { layer }: LayerPlan,
  value: string | undefined,
  survey: Survey,
  rowsAdded: number,
): number[] {
  const { width, height } = canvas.frame;
  const marks = new Uint8Array(width * height);
  const mark = (column: number, row: number): void => void (marks[row * width + column] = 1);
  if ('grid' in layer) {
    const [grid, { values }] = [survey.grid(layer), survey.tally(layer)];
    canvas.eachOf(grid, (column, row, index) => {
      if (value === undefined || values.get(grid.cells[index])?.value === value) mark(column, row);
    });
  } else {
    const objects = layer.objects.filter((object) => value === undefined || keyOf(object) === value);
    checkExtent(canvas, objects);
    for (const object of objects) eachCellOf(canvas, object, mark);
  }
  const cells: number[] = [];
  for (let index = -1; (index = marks.indexOf(1, index + 1)) >= 0;) cells.push(index + rowsAdded * width);
  return cells;
}

export function convert(level: SourceLevel, plan: Plan, survey: Survey): Converted {
  const remarks = new Remarks();
  const notes = [...level.notes];
  const readings: Readings = new Map(
    plan.tiles.filter(({ used }) => used).map((layer) => [layer, readLayer(layer, survey, remarks)]),
  );
  const base = baseFrame(level, plan, survey);
  const painted = new Set(
    [...readings.values()].flatMap(({ meanings }) => Array.from(meanings.values(), ({ tile }) => tile)),
  );
  const items = readObjects(plan, survey, base.cellSize.y, painted, remarks);
  const used = items.filter(({ tile }) => tile !== symbols.empty);
  // A layer that was asked for as it is keeps its size.
  const keepsSize = !base.endless || (plan.alone && holdsTiles(plan.main));
  const canvas = new Canvas(
    keepsSize ? base : croppedFrame(base, readings, used, survey, platformCorners(level.platforms ?? [], base)),
  );
  const moving = platformsIn(level.platforms ?? [], canvas.frame);
  checkExtent(
    canvas,
    used.map(({ object }) => object),
  );

  placeGround(
    canvas,
    used.filter(({ tile }) => isGround(tile)),
    remarks,
  );
  paintTiles(canvas, plan, readings, survey);
  const fixtures = used.filter(({ tile }) => !isGround(tile) && !isMarker(tile));
  for (const item of fixtures.sort((a, b) => strengthOf(a.tile) - strengthOf(b.tile)))
    placeFixture(canvas, item, remarks);
  canvas.settle();
  checkCovered(canvas, readings, survey, remarks);
  const spawn = used.find(({ tile }) => tile === symbols.spawn);
  let spawns = spawn ? 1 : 0;
  canvas.eachWith(symbols.spawn, (column, row) => spawns++ > 0 && canvas.set(column, row, symbols.empty));
  if (spawns > 1 && !spawn) notes.push('Several cells are spawns, so the first is used.');
  for (const item of spawn ? [spawn, ...used.filter((other) => other !== spawn)] : used)
    placeMarker(canvas, item, !plan.alone, remarks);

  notes.push(...remarks.notes);
  const drawn = canvas.rows();
  const staysFull =
    plan.alone &&
    plan.main.forced === symbols.solid &&
    drawn.every((row) => !row.includes(symbols.empty) && !row.includes(symbols.spawn));
  if (staysFull) notes.push('Every cell of this layer is solid, so it has no room for the character.');
  const rows = staysFull ? drawn : withSpawn(drawn, notes);
  const all = new Map<string, LayerPlan>([...plan.tiles, ...plan.objects].map((layer) => [layer.key, layer]));
  return {
    rows,
    platforms: moving.platforms,
    notes,
    doubts: [...(level.doubts ?? []), ...openDoubts(plan), ...remarks.doubts, ...spawnDoubts(drawn)],
    warnings: [...remarks.faults, ...moving.warnings],
    contents: contentsOf(plan, readings, items, survey),
    cellsOf(key, value) {
      const layer = all.get(key);
      return layer ? cellsIn(canvas, layer, value, survey, rows.length - drawn.length) : [];
    },
  };
}
