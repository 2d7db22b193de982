// Finds the cells of a level's unsure things and pick-ups, and writes them as rectangles.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Area, Point, Thing } from '../../engine/types.ts';
import { tidyName } from '../meaning/answers.ts';
import type { Reason, Report } from '../report/report.ts';
import type { Canvas } from './canvas.ts';
import { boundsOf } from './geometry.ts';

/** Level text holds 10,000. Past these, a name gets one vague rectangle round all its places. */
const limits = { ofOneName: 2000, inAll: 9000, names: 900 };
/** In cells: how far past a side something still counts as at the edge, and how far above the top it is kept. */
const margin = { side: 3, sky: 64 };

/** An unsure thing while the level is painted. Its cells are `row * width + column`. */
export interface Claim extends Pick<Thing, 'name' | 'moves' | 'portal'> {
  reason: Reason;
  /** Those that its guess changed. */
  own: number[];
  /** Those that it lies over. */
  covered: number[];
  /** For one that is guessed to be nothing, in place of those. */
  area?: Area;
  /** Where it stops within that, if its path is known. */
  stops?: Area[];
}

/** As few rectangles as joining runs from row to row gives. */
export function rectanglesOf(cells: Iterable<number>, { frame: { width, height } }: Canvas): Area[] {
  const sorted = Int32Array.from(cells).sort();
  const all: Area[] = [];
  const open = new Map<number, Area>();
  for (let first = 0, end = 1; first < sorted.length; first = end++) {
    while (sorted[end] === sorted[end - 1] + 1 && sorted[end] % width > 0) end++;
    const run = {
      x: sorted[first] % width,
      y: height - 1 - Math.floor(sorted[first] / width),
      width: end - first,
      height: 1,
    };
    const above = open.get(run.x);
    if (above?.width === run.width && above.y === run.y + 1)
      Object.assign(above, { y: run.y, height: above.height + 1 });
    else open.set(run.x, all[all.push(run) - 1]);
  }
  return all;
}

/** The cells round some points of the map, or undefined if they are outside the level. `isKept` brings them to its edge. */
export function areaAround(canvas: Canvas, points: Point[], isKept = false): Area | undefined {
  const { width, height } = canvas.frame;
  const { left, top, right, bottom } = boundsOf(points.map(canvas.toCells));
  // A quarter of a cell is forgiven, and a point on a cell's top edge stands in the cell above.
  const span = (low: number, high: number, lone: number): number[] =>
    Math.floor(low + 0.25) < Math.ceil(high - 0.25)
      ? [Math.floor(low + 0.25), Math.ceil(high - 0.25)]
      : [lone, lone + 1];
  const [first, end] = span(left, right, Math.floor((left + right) / 2));
  const [upper, lower] = span(top, bottom, Math.ceil(bottom - 0.25) - 1);
  const isOutside = end <= -margin.side || first >= width + margin.side || upper >= height || lower <= -margin.sky;
  if ((isOutside && !isKept) || !Number.isFinite(first + end + upper + lower)) return undefined;
  const within = (value: number, low: number, high: number): number => Math.min(Math.max(value, low), high);
  const sky = Math.min(margin.sky, 4096 - height);
  const [x, y] = [within(first, 0, width - 1), within(height - lower, 0, height + sky - 1)];
  return { x, y, width: within(end, x + 1, width) - x, height: within(height - upper, y + 1, height + sky) - y };
}

function isClear(canvas: Canvas, { x, y, width, height }: Area): boolean {
  for (let row = Math.max(canvas.frame.height - y - height, 0); row < canvas.frame.height - y; row++)
    for (let column = x; column < x + width; column++) if (canvas.at(column, row) !== symbols.empty) return false;
  return true;
}

function thingsOf(canvas: Canvas, { name, moves, portal, own, covered, area, stops = [] }: Claim): Thing[] {
  const marks = { name: tidyName(name), ...(moves && { moves }), ...(portal && { portal }) };
  const { width } = canvas.frame;
  const mine = new Set(own);
  const others = new Set(covered.filter((cell) => !mine.has(cell)));
  const isEmpty = (cell: number): boolean => canvas.at(cell % width, Math.floor(cell / width)) === symbols.empty;
  // With a guess of its own, only the cells of that guess may go unmarked.
  const over = [...others].filter((cell) => own.length > 0 || !isEmpty(cell));
  return [
    ...rectanglesOf(own.length > 0 ? mine : [...others].filter(isEmpty), canvas).map((each) => ({ ...marks, ...each })),
    ...rectanglesOf(over, canvas).map((each) => ({ ...marks, ...each, overlay: true })),
    ...(area ? [{ ...marks, ...area, ...((own.length > 0 || !isClear(canvas, area)) && { overlay: true }) }] : []),
    ...stops.map((stop) => ({ ...marks, ...stop, overlay: true })),
  ];
}

function vagueAround(name: string, things: Thing[]): Thing {
  const { left, top, right, bottom } = boundsOf(
    things.flatMap(({ x, y, width, height }) => [
      { x, y },
      { x: x + width, y: y + height },
    ]),
  );
  return { name, x: left, y: top, width: right - left, height: bottom - top, vague: true };
}

/** Each claim's rectangles, which are also reported. */
export function unsureThings(canvas: Canvas, claims: Claim[], report: Report): Thing[] {
  const byName = new Map<string, { things: Thing[]; reason: Reason }>();
  for (const claim of claims) {
    const things = thingsOf(canvas, claim);
    if (things.length === 0) continue;
    const name = byName.size < limits.names || byName.has(things[0].name) ? things[0].name : 'other things';
    const entry = byName.get(name) ?? { things: [], reason: claim.reason };
    byName.set(name, entry);
    for (const thing of things) entry.things.push(thing);
  }
  let count = 0;
  return [...byName].flatMap(([name, { things, reason }]) => {
    const fits =
      things.length <= limits.ofOneName &&
      count + things.length <= limits.inAll &&
      things.every((thing) => thing.name === name);
    const kept = fits ? things : [vagueAround(name, things)];
    count += kept.length;
    report.mention(
      reason,
      name,
      kept.map(({ x, y, width, height }) => ({ x, y, width, height })),
    );
    return kept;
  });
}
