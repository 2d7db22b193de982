// Which part of the level a picture shows.
import type { Point } from '../engine/types.ts';
import { type Subject, samplesPerSecond } from './subject.ts';

/** `level` is all of it. `action` is what the character does, and `auto` the level if that is small enough to make out. */
export const frames = ['auto', 'level', 'action'] as const;
export type Frame = (typeof frames)[number];

export interface Area {
  left: number;
  right: number;
  bottom: number;
  top: number;
}

export interface Framing {
  /** Pixels to a tile. */
  scale: number;
  /** Of the panel, in pixels. */
  height: number;
  /** The tile at the middle of the panel: one, or one for each sample if the camera moves. */
  centres: Point[];
}

/** In pixels to a tile. */
const scales = { least: 16, panning: 24, most: 46 } as const;
const maxWholeTiles = 2 ** 16;

export function around(points: Point[], margin: Point): Area {
  const extreme = (axis: 'x' | 'y', sign: number): number =>
    sign * (points.reduce((most, point) => Math.max(most, sign * point[axis]), -Infinity) + margin[axis]);
  return { left: extreme('x', -1), right: extreme('x', 1), bottom: extreme('y', -1), top: extreme('y', 1) };
}

/** The middle of the range, if that has closed up. */
function within(value: number, low: number, high: number): number {
  return low <= high ? Math.min(Math.max(value, low), high) : (low + high) / 2;
}

/** All that the actors do. A fall out of the level is not followed. */
function actionOf({ actors }: Subject): Area {
  const points = actors.flatMap(({ places, lines, landmarks }) => [
    ...places,
    ...landmarks,
    ...lines.flatMap(({ points }) => points.flatMap((x, at) => (at % 2 ? [] : { x, y: points[at + 1] }))),
  ]);
  const { half } = actors[0].places[0];
  return around(
    points.map(({ x, y }) => ({ x, y: Math.max(y, 0) })),
    { x: half.x + 1.6, y: half.y + 1.3 },
  );
}

/** It follows the character's average place over a second or so, but never loses it. */
function panning({ actors: [{ places }] }: Subject, half: Point): Point[] {
  const reach = samplesPerSecond / 2;
  return places.map((place, at) => {
    const near = places.slice(Math.max(at - reach, 0), at + reach + 1);
    const mean = (axis: 'x' | 'y'): number =>
      within(
        near.reduce((sum, other) => sum + other[axis], 0) / near.length,
        place[axis] - 0.7 * half[axis],
        place[axis] + 0.7 * half[axis],
      );
    return { x: mean('x'), y: mean('y') - half.y / 8 };
  });
}

/** The panel is `width` wide, and its height is within `heights`. */
export function framingOf(
  subject: Subject,
  frame: Frame,
  width: number,
  heights: { least: number; most: number },
): Framing {
  const { rows } = subject.level;
  const [columns, action] = [rows[0].length, actionOf(subject)];
  if (frame === 'level' && columns * rows.length > maxWholeTiles)
    throw new Error(`A level of over ${maxWholeTiles} tiles is too large to draw whole. Frame the action instead`);
  const level = { left: 0, right: columns, bottom: 0, top: Math.max(rows.length, action.top) };
  const scaleFor = ({ left, right, bottom, top }: Area): number =>
    Math.min(width / (right - left), heights.most / (top - bottom), scales.most);
  const isWhole = frame === 'level' || (frame === 'auto' && scaleFor(level) >= scales.least);
  const area = isWhole ? level : action;
  const pans = !isWhole && !!subject.run && scaleFor(area) < scales.least;
  // A jump of hundreds of tiles is cut off, since all of it would be too small to see.
  const scale = pans ? scales.panning : Math.max(scaleFor(area), isWhole ? 0 : 4);
  const height = Math.round(within((area.top - area.bottom) * scale, heights.least, heights.most));
  const half = { x: width / scale / 2, y: height / scale / 2 };
  const [start] = subject.actors[0].places;
  const fitsAcross = area.right - area.left <= 2 * half.x + 0.1;
  const middle = {
    x: fitsAcross ? (area.left + area.right) / 2 : start.x + start.facing * 0.8 * half.x,
    y: Math.min((area.bottom + area.top) / 2, area.bottom + half.y),
  };
  const fitsUp = area.top - area.bottom <= 2 * half.y + 0.1;
  const centres = pans ? panning(subject, half).map(({ x, y }) => ({ x, y: fitsUp ? middle.y : y })) : [middle];
  return {
    scale,
    height,
    centres: centres.map(({ x, y }) => ({
      x: within(x, half.x, columns - half.x),
      y: Math.max(y, Math.min(half.y, middle.y)),
    })),
  };
}
