import type { Point } from '../../engine/types.ts';
import { type Shape, boxAt, flip } from '../source.ts';

export interface Bounds {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export function boundsOf(points: Iterable<Point>): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y } of points) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { left, top, right, bottom };
}

/** A direction, or a place from the middle of a tile, after `flips`. */
export function flipped({ x, y }: Point, flips: number): Point {
  const [across, down] = flips & flip.diagonal ? [y, x] : [x, y];
  return { x: flips & flip.x ? -across : across, y: flips & flip.y ? -down : down };
}

/** Clockwise on the screen, about 0,0. */
export function rotated({ x, y }: Point, degrees: number): Point {
  if (!degrees) return { x, y };
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** Whether a shape, in cells, is an upright rectangle, or so thin that it may as well be. */
export function isBox({ points, open }: Shape): boolean {
  const { left, top, right, bottom } = boundsOf(points);
  if (right - left < 0.4 || bottom - top < 0.4) return true;
  const isUpright = ({ x, y }: Point, index: number): boolean => {
    const next = points[(index + 1) % 4];
    return Math.abs(x - next.x) < 0.1 || Math.abs(y - next.y) < 0.1;
  };
  return !open && points.length === 4 && points.every(isUpright);
}

/** The areas of a shape, in cells. A line has none, so each stretch is a surface with a cell of ground under it. */
export function polygonsOf({ points, open }: Shape): Point[][] {
  if (!open) return [points];
  return points.slice(1).map((to, index) => {
    const from = points[index];
    if (Math.abs(to.x - from.x) >= Math.abs(to.y - from.y) / 2)
      return [from, to, { x: to.x, y: to.y + 1 }, { x: from.x, y: from.y + 1 }];
    // Under a line that runs to the right, the ground is on its right hand, and a wall's is on the same hand.
    const side = to.y < from.y === points[0].x <= points[points.length - 1].x ? 0 : -1;
    return boxAt(Math.round((from.x + to.x) / 2) + side, from.y, 1, to.y - from.y);
  });
}

/** The cells from `low` to `high`, as the first and one past the last. However short it is, it has one. */
export function spanOf(low: number, high: number): [number, number] {
  const [first, end] = [Math.round(low), Math.round(high)];
  const middle = Math.floor((low + high) / 2 + 1e-6);
  return first < end ? [first, end] : [middle, middle + 1];
}
