// What became of each layer and value, and where each is, for the import dialog.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Placed } from '../meaning/markers.ts';
import { keyOf } from '../meaning/objects.ts';
import { type LayerPlan, type Plan, holdsTiles } from '../meaning/plan.ts';
import type { Survey } from '../meaning/survey.ts';
import { namesOf } from '../meaning/tiles.ts';
import type { LayerContent, LayerValue } from '../types.ts';
import type { Canvas } from './canvas.ts';
import type { Readings } from './frame.ts';
import { checkExtent, eachCellOf } from './place-objects.ts';
import { shown } from './turning.ts';

export function contentsOf(plan: Plan, readings: Readings, items: Placed[], survey: Survey): LayerContent[] {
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
        tile: meanings.get(cell)?.feature?.answer ?? shown(meanings.get(cell)?.tile ?? symbols.empty),
      });
    }
  }
  for (const { object, plan: layer, tile, feature } of items) {
    const value = keyOf(object);
    add(layer, { value, name: object.name || object.kind, label: value, count: 1, tile: feature ?? shown(tile) });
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
export function cellsIn(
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
