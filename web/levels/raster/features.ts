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

/** What was placed by hand needs no more than hundredths of a tile. What Coyote wrote is kept as it was. */
function rounderFor({ stated }: SourceObject): (value: number) => number {
  return stated === undefined ? (value) => Math.round(value * 100) / 100 + 0 : tidy;
}

/** In tiles, with y up. It is undefined for a point or a line. */
function boxOf(canvas: Canvas, object: SourceObject): Area | undefined {
  const bounds = boundsOf(object.shape.points.map(canvas.toCells));
  const [left, top, right, bottom] = [bounds.left, bounds.top, bounds.right, bounds.bottom].map(rounderFor(object));
  const [width, height] = [tidy(right - left), tidy(bottom - top)];
  return width >= 0.01 && height >= 0.01 && Number.isFinite(width + height)
    ? { x: left, y: tidy(canvas.frame.height - bottom), width, height }
    : undefined;
}

type Stop = [number, number];

/** The path through some places, which loops if it ends where it began. */
export function pathThrough(places: Stop[]): Sited['path'] {
  const isAt = ([x, y]: Stop, other: Stop): boolean => Math.hypot(x - other[0], y - other[1]) < 0.02;
  const stops = places.filter((place, at) => at === 0 || !isAt(place, places[at - 1]));
  const isClosed = stops.length > 2 && isAt(stops[0], stops[stops.length - 1]);
  if (isClosed) stops.pop();
  return stops.length > 1 ? { stops, loops: isClosed && stops.length > 2, pause: 0, phase: 0 } : undefined;
}

/** Without a timetable, an object sets out from where it is. */
function pathOf(object: SourceObject, { x, y }: Area, cell: Point): Sited['path'] {
  const { travel = [], timing } = object;
  const round = rounderFor(object);
  const stops = travel.map((way): Stop => [round(x + way.x / cell.x), round(y - way.y / cell.y)]);
  return timing ? { ...timing, stops, speed: tidy(timing.speed / cell.x) } : pathThrough([[x, y], ...stops]);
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
  const { stops = [], loops = false } = (body && pathOf(object, body, canvas.frame.cellSize)) ?? {};
  if (!body || stops.length < 2 || stops.length > mostStops) return [];
  const [width, height] = [Math.min(body.width, range.width), Math.min(body.height, range.height)];
  if (width * height === range.width * range.height) return [];
  return (loops && stops.length < mostStops ? [...stops, stops[0]] : stops).map(([x, y]) => ({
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
