// Finds where in the level its coins, zones, enemies, hazards and rooms are.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Area, Platform, Point, Timetable } from '../../engine/types.ts';
import { tidyName } from '../meaning/answers.ts';
import { type Feature, isFoe } from '../meaning/features.ts';
import type { Placed } from '../meaning/markers.ts';
import type { SourceObject } from '../source.ts';
import type { Canvas } from './canvas.ts';
import { boundsOf } from './geometry.ts';
import { areaAround } from './things.ts';

/** A feature with its place. Whether there is room for it is not yet known. */
export interface Sited {
  feature: Feature;
  name: string;
  /** Of an enemy or a hazard, its box at its first stop. */
  area: Area;
  /** Of one that moves. */
  path?: Omit<Timetable, 'size' | 'speed'> & { speed?: number };
  /** A coin is one however large its area, and goes here if it can. */
  middle?: Point;
  /** The ground for a zone is there already, or is a moving platform. */
  hasGround?: boolean;
}

/** As many as a line of level text has. */
export const mostStops = 32;

/** Dividing pixels by a tile's size leaves noise in the last digits. */
export const tidy = (value: number): number => Math.round(value * 1e9) / 1e9 + 0;

/** In tiles, with y up. It is undefined for a point or a line. */
function boxOf(canvas: Canvas, { shape }: SourceObject): Area | undefined {
  const { left, top, right, bottom } = boundsOf(shape.points.map(canvas.toCells));
  const [width, height] = [tidy(right - left), tidy(bottom - top)];
  return width >= 0.01 && height >= 0.01 && Number.isFinite(width + height)
    ? { x: tidy(left), y: tidy(canvas.frame.height - bottom), width, height }
    : undefined;
}

/** The offsets at which an object stops, in order. Without a timetable it sets out from where it is. */
function stopsOf({ travel = [], timing }: SourceObject): Point[] {
  const all = timing ? travel : [{ x: 0, y: 0 }, ...travel];
  return timing
    ? all
    : all.filter(({ x, y }, at) => at === 0 || Math.hypot(x - all[at - 1].x, y - all[at - 1].y) > 0.01);
}

function pathOf(object: SourceObject, { x, y }: Area, cell: Point): Sited['path'] {
  const stops = stopsOf(object).map((way): [number, number] => [tidy(x + way.x / cell.x), tidy(y - way.y / cell.y)]);
  const { timing } = object;
  if (timing) return { ...timing, stops, speed: tidy(timing.speed / cell.x) };
  return stops.length > 1 ? { stops, loops: false, pause: 0, phase: 0 } : undefined;
}

/** It is undefined for one that is outside the level. */
export function siteOf(canvas: Canvas, { object, name, pickup, tile }: Placed, feature: Feature): Sited | undefined {
  const cells = areaAround(canvas, object.shape.points, object.stated !== undefined && feature.kind !== 'coin');
  if (!cells) return undefined;
  // Ground is rounded to cells, and its zone with it.
  const box = (tile === symbols.empty ? boxOf(canvas, object) : undefined) ?? cells;
  const sited = { feature, name: tidyName(pickup ?? name) };
  if (isFoe(feature)) return { ...sited, area: box, path: pathOf(object, box, canvas.frame.cellSize) };
  if (feature.kind !== 'coin')
    return { ...sited, area: box, hasGround: tile !== symbols.empty || object.stated !== undefined };
  const middle = { x: Math.floor(box.x + box.width / 2), y: Math.ceil(box.y + box.height / 2) - 1 };
  return { ...sited, area: cells, middle };
}

/** In whole cells of `range`, so that level text keeps the path of an unsure thing for when it is answered. */
export function stopsWithin(canvas: Canvas, object: SourceObject, range: Area): Area[] {
  const body = areaAround(canvas, object.shape.points);
  const stops = (body && pathOf(object, body, canvas.frame.cellSize)?.stops) ?? [];
  if (!body || stops.length < 2 || stops.length > mostStops) return [];
  const [width, height] = [Math.min(body.width, range.width), Math.min(body.height, range.height)];
  if (width * height === range.width * range.height) return [];
  return (object.timing?.loops && stops.length < mostStops ? [...stops, stops[0]] : stops).map(([x, y]) => ({
    x: Math.min(Math.max(Math.round(x), range.x), range.x + range.width - width),
    y: Math.min(Math.max(Math.round(y), range.y), range.y + range.height - height),
    width,
    height,
  }));
}

/** The cells that something crosses. */
export function rangeOf({ size: [width, height], stops }: Pick<Timetable, 'size' | 'stops'>): Area {
  const { left, top, right, bottom } = boundsOf(stops.map(([x, y]) => ({ x, y })));
  const [x, y] = [Math.floor(left), Math.floor(top)];
  return { x, y, width: Math.ceil(right + width) - x, height: Math.ceil(bottom + height) - y };
}

/** An enemy or a hazard takes a platform's place and timetable, and a zone lies over all of its path. */
export function siteOnPlatform(platform: Platform, name: string, feature: Feature): Sited {
  const { size, stops, loops, speed, pause, phase } = platform;
  if (!isFoe(feature)) return { feature, name, area: rangeOf(platform), hasGround: true };
  const area = { x: stops[0][0], y: stops[0][1], width: size[0], height: size[1] };
  return { feature, name, area, path: { stops, loops, speed, pause, phase } };
}
