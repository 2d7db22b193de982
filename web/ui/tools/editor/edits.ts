// What each editing tool does to a level's parts. Rows count from the bottom, as in the world.
import { symbols } from '../../../../build/wasm/tables.ts';
import { guessOf } from '../../../engine/level/things.ts';
import type { Area, LevelParts, Point, TileEdit, Timetable } from '../../../engine/types.ts';
import { checkGridSize } from '../../../levels/source.ts';

export function tileAt({ rows }: LevelParts, { x, y }: Point): string | undefined {
  return y >= 0 && y < rows.length && x >= 0 && x < rows[0].length ? rows[rows.length - 1 - y][x] : undefined;
}

/** With no gaps, however fast the pointer moved. */
export function lineCells(from: Point, to: Point): Point[] {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  const along = (start: number, end: number, step: number): number =>
    Math.round(start + ((end - start) * step) / steps);
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: along(from.x, to.x, step),
    y: along(from.y, to.y, step),
  }));
}

/** Those of its cells that are in the level. */
export function* rectangleCells({ rows }: LevelParts, from: Point, to: Point): Generator<Point> {
  const [right, top] = [
    Math.min(Math.max(from.x, to.x), rows[0].length - 1),
    Math.min(Math.max(from.y, to.y), rows.length - 1),
  ];
  for (let y = Math.max(Math.min(from.y, to.y), 0); y <= top; y++) {
    for (let x = Math.max(Math.min(from.x, to.x), 0); x <= right; x++) yield { x, y };
  }
}

/** The cells like `start` that are joined to it by their sides. */
export function* fillCells(level: LevelParts, start: Point): Generator<Point> {
  const width = level.rows[0].length;
  const kindAt = (cell: Point): string | undefined => tileAt(level, cell)?.replace(symbols.spawn, symbols.empty);
  const kind = kindAt(start);
  const seen = new Uint8Array(width * level.rows.length);
  const stack = kind ? [start] : [];
  for (let cell = stack.pop(); cell; cell = stack.pop()) {
    yield cell;
    const { x, y } = cell;
    for (const next of [
      { x: x - 1, y },
      { x: x + 1, y },
      { x, y: y - 1 },
      { x, y: y + 1 },
    ]) {
      if (kindAt(next) !== kind || seen[next.y * width + next.x]) continue;
      seen[next.y * width + next.x] = 1;
      stack.push(next);
    }
  }
}

/** Beyond this many cells, the whole level is smaller to log than its edits. */
const maxEdits = 500;

/** The painted rows, and the edits if they are few and leave the spawn alone. Undefined if nothing changes. */
export function paint(
  level: LevelParts,
  cells: Iterable<Point>,
  tile: string,
): (Pick<LevelParts, 'rows'> & { tiles?: TileEdit[]; unsure?: LevelParts['unsure'] }) | undefined {
  const touched = new Map<number, string[]>();
  const tiles: TileEdit[] = [];
  for (const { x, y } of cells) {
    const before = tileAt(level, { x, y });
    // A level always has its spawn, so that is never painted over. It moves only to an empty cell, and erases nothing.
    if (
      before === undefined ||
      before === tile ||
      before === symbols.spawn ||
      (tile === symbols.spawn && before !== symbols.empty)
    )
      continue;
    const index = level.rows.length - 1 - y;
    const row =
      touched.get(index) ??
      Array.from(tile === symbols.spawn ? level.rows[index].replace(symbols.spawn, symbols.empty) : level.rows[index]);
    touched.set(index, row);
    row[x] = tile;
    if (tiles.length <= maxEdits) tiles.push({ x, y, tile });
  }
  if (tiles.length === 0) return undefined;
  const rows = level.rows.map(
    (row, index) =>
      touched.get(index)?.join('') ?? (tile === symbols.spawn ? row.replace(symbols.spawn, symbols.empty) : row),
  );
  // A spawn that is put by hand is no longer a guess.
  if (tile === symbols.spawn)
    return { rows, unsure: level.unsure.filter((thing) => guessOf(level.rows, thing) !== symbols.spawn) };
  return tiles.length > maxEdits ? { rows } : { rows, tiles };
}

/** Of a zone or a room, in tiles. */
const leastSide = 0.01;

/** The level in a frame of another size, with all that it holds moved by `shift`. What falls outside is cut off. */
export function resized(
  level: LevelParts,
  width: number,
  height: number,
  shift: Point = { x: 0, y: 0 },
): Partial<LevelParts> {
  checkGridSize(width, height);
  const rows = Array.from({ length: height }, (_, index) => {
    const row = level.rows[index + level.rows.length - height + shift.y] ?? '';
    const shifted = symbols.empty.repeat(Math.max(shift.x, 0)) + row.slice(Math.max(-shift.x, 0));
    return shifted.padEnd(width, symbols.empty).slice(0, width);
  });
  const hasSpawn = (grid: string[]): boolean => grid.some((row) => row.includes(symbols.spawn));
  if (hasSpawn(level.rows) && !hasSpawn(rows))
    throw new Error('That size would cut off the spawn. Move the spawn first');

  // A zone may reach past the level on purpose, as a wind does into the sky, so only a side that comes in cuts it.
  const right = width < level.rows[0].length + shift.x ? width : Infinity;
  const top = height < level.rows.length + shift.y ? height : Infinity;
  const cut = <Piece extends Area>(areas: Piece[]): Piece[] =>
    areas.flatMap((area) => {
      const [left, bottom] = [area.x + shift.x, area.y + shift.y];
      const [x, y] = [Math.max(left, 0), Math.max(bottom, 0)];
      const size = {
        width: Math.min(area.width - (x - left), right - x),
        height: Math.min(area.height - (y - bottom), top - y),
      };
      return size.width >= leastSide && size.height >= leastSide ? [{ ...area, x, y, ...size }] : [];
    });
  // A path that is partly outside is drawn in.
  const fitted = <Piece extends Timetable>(pieces: Piece[]): Piece[] =>
    pieces.flatMap((piece) => {
      const [mostX, mostY] = [width - piece.size[0], height - piece.size[1]];
      const stops = piece.stops.map(([x, y]) => [x + shift.x, y + shift.y]);
      const inside = stops.map(([x, y]) => [Math.max(Math.min(x, mostX), 0), Math.max(Math.min(y, mostY), 0)]);
      const stays = stops.some(([x, y]) => x < width && y < height && x + piece.size[0] > 0 && y + piece.size[1] > 0);
      return stays && mostX >= 0 && mostY >= 0 ? [{ ...piece, stops: inside }] : [];
    });
  return {
    rows,
    platforms: fitted(level.platforms),
    foes: fitted(level.foes),
    zones: cut(level.zones),
    rooms: cut(level.rooms),
    unsure: cut(level.unsure),
    pickups: cut(level.pickups),
  };
}
