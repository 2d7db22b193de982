// Puts the tile layers into the level's cells.
import { symbols } from '../../../build/wasm/tables.ts';
import { type LayerPlan, type Plan, holdsTiles } from '../meaning/plan.ts';
import type { Survey } from '../meaning/survey.ts';
import type { Meaning } from '../meaning/tiles.ts';
import type { SourceLayer } from '../source.ts';
import { type Canvas, isGround } from './canvas.ts';
import type { Readings } from './frame.ts';
import { isHazard } from './turning.ts';

/** Which tile keeps a cell that two layers fill. A ladder can go through a floor, a goal be drawn on a wall, and cracks on a block. */
export function strengthOf(tile: string): number {
  if (tile === symbols.empty) return 0;
  if (tile === symbols.oneWay) return 1;
  if (tile === symbols.crumbling) return 6;
  if (isGround(tile)) return tile === symbols.solid ? 5 : 4;
  return tile === symbols.ladder || tile === symbols.goal ? 6 : isHazard(tile) ? 3 : 2;
}

/** `begin` is called before each cell is painted, and says whether to paint it. */
export function placeTiles(
  canvas: Canvas,
  plan: Plan,
  readings: Readings,
  survey: Survey,
  begin: (meaning: Meaning) => boolean,
): void {
  const paint = (
    layer: LayerPlan<SourceLayer>,
    takes: (tile: string, column: number, row: number) => boolean,
  ): void => {
    const [grid, reading] = [survey.grid(layer.layer), readings.get(layer)];
    canvas.eachOf(grid, (column, row, index) => {
      const meaning = reading?.meanings.get(grid.cells[index]);
      if (!reading || !meaning || !begin(meaning)) return;
      const tile = reading.tileAt(grid.cells[index], grid.flips?.[index] ?? 0);
      if (takes(tile, column, row)) canvas.set(column, row, tile);
    });
  };
  const having = (wanted: (tile: string) => boolean): LayerPlan<SourceLayer>[] =>
    [...readings]
      .filter(([, { meanings }]) => [...meanings.values()].some((each) => wanted(each.tile) && begin(each)))
      .map(([layer]) => layer);
  for (const layer of having((tile) => tile !== symbols.empty))
    paint(layer, (tile, column, row) => strengthOf(tile) > strengthOf(canvas.at(column, row)));

  // Spikes and springs often have collision under them as well. Only lava that is drawn behind the ground is covered by it.
  const behind =
    holdsTiles(plan.main) && plan.main.sense !== 'collision' ? plan.tiles.slice(0, plan.tiles.indexOf(plan.main)) : [];
  const acts = (tile: string): boolean => isHazard(tile) || tile === symbols.spring;
  for (const layer of readings.size > 1 || !holdsTiles(plan.main) ? having(acts) : []) {
    const isBehind = !layer.layer.logical && behind.includes(layer);
    paint(layer, (tile, column, row) => {
      if (!acts(tile) || !isGround(canvas.at(column, row)) || (isBehind && tile === symbols.spikesUp)) return false;
      const sides = [
        canvas.at(column, row - 1),
        canvas.at(column, row + 1),
        canvas.at(column - 1, row),
        canvas.at(column + 1, row),
      ];
      return sides.includes(symbols.empty);
    });
  }
}

/**
 * How much of a layer that nothing is known of is only the picture of the level. All of one that fills the map is a
 * backdrop. One that covers most of what can be stood on draws the ground, and if it is named as ground and has no
 * ledge of its own, draws nothing else that matters.
 */
export function pictureIn(
  canvas: Canvas,
  { layer, convention }: LayerPlan<SourceLayer>,
  survey: Survey,
): 'all' | 'ground' | 'none' {
  const [grid, { filled }] = [survey.grid(layer), survey.tally(layer)];
  if (layer.logical) return 'none';
  if (!layer.endless && filled === grid.cells.length) return 'all';
  const isSurface = (column: number, row: number): boolean =>
    (isGround(canvas.at(column, row)) || canvas.at(column, row) === symbols.oneWay) &&
    canvas.at(column, row - 1) === symbols.empty;
  let [surfaces, drawn, ledges, bare] = [0, 0, 0, 0];
  canvas.eachIn({ left: 0, top: 0, right: canvas.frame.width, bottom: canvas.frame.height }, (column, row) => {
    if (isSurface(column, row)) surfaces++;
  });
  canvas.eachOf(grid, (column, row, index) => {
    if (isSurface(column, row)) drawn++;
    if (index < grid.width || grid.cells[index - grid.width]) return;
    ledges++;
    if (canvas.at(column, row) === symbols.empty && !isGround(canvas.at(column, row + 1))) bare++;
  });
  const isNamed = convention === 'terrain' || convention === 'platform';
  if (isNamed && bare === 0 && ledges > 0) return 'all';
  return isNamed || drawn >= 0.6 * surfaces ? 'ground' : 'none';
}
