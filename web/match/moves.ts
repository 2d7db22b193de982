// Cuts a fit's path into the jumps and runs that it followed, to be looked at one by one.
import type { PathPoint } from './types.ts';

export interface Move {
  kind: 'jump' | 'run';
  points: PathPoint[];
}

/** In rows. Less than these is not worth a look. */
const shortest = { jump: 6, run: 20 };

/** The root mean square distance between the two paths. */
export function errorOf(points: PathPoint[]): number {
  const squares = points.flatMap(({ x, y, fitted }) => (fitted ? (x - fitted.x) ** 2 + (y - fitted.y) ** 2 : []));
  return Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length);
}

export function movesIn(path: PathPoint[]): Move[] {
  const changes = (at: number, axis: 'x' | 'y'): boolean =>
    Math.abs((path[at]?.fitted?.[axis] ?? NaN) - (path[at - 1]?.fitted?.[axis] ?? NaN)) > 1e-4;
  const kindAt = (at: number): Move['kind'] | undefined => {
    // A jump may be level for one tick, at its top.
    if (changes(at, 'y') || (changes(at - 1, 'y') && changes(at + 1, 'y'))) return 'jump';
    return changes(at, 'x') ? 'run' : undefined;
  };
  const moves: Move[] = [];
  for (let from = 1, to = 2; from < path.length; from = to++) {
    const kind = kindAt(from);
    while (to < path.length && kindAt(to) === kind) to++;
    if (kind && to - from >= shortest[kind]) moves.push({ kind, points: path.slice(from - 1, to) });
  }
  return moves;
}
