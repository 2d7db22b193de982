import type { MainModule as CoreModule } from '../../../build/wasm/headless.js';
import type { MainModule } from '../../../build/wasm/playground.js';
import { moveNumbers, symbols } from '../../../build/wasm/tables.ts';
import type { Engine } from '../engine.ts';
import { withWorld } from './replay.ts';
import type { JumpMeasures, MoveName, Params, Point } from '../types.ts';
import type { World } from '../world.ts';

/** The playground's module and the solver's both have these. */
export type PathEngine = Engine<
  CoreModule & Pick<MainModule, 'traceArc' | 'platformCentres' | 'foeCentres' | 'thingsAway'>
>;

/** Where a jump starts. */
export interface Footing extends Point {
  facing: number;
}

export const moveLabels: Record<MoveName, string> = {
  full: 'Full',
  tapped: 'Tapped',
  running: 'Running',
  multi: 'Multi-jump',
  dash: 'Dash',
  sprint: 'Run button',
  glide: 'Glide',
};

/** A point of the running arc on flat ground, as tiles ahead of and above its start, and the length that it stands for. */
export interface Landmark {
  ahead: number;
  up: number;
  length: number;
}

/** The apex and the landing, or neither for a jump that has none. */
export function landmarksOf({ height, timeToApex, airTime, distance }: JumpMeasures): Landmark[] {
  if (!Number.isFinite(distance) || height <= 0 || distance <= 0) return [];
  return [
    { ahead: (distance * timeToApex) / airTime, up: height, length: height },
    { ahead: distance, up: 0, length: distance },
  ];
}

export function placeOf({ x, y, facing }: Footing, { ahead, up }: Landmark): Point {
  return { x: x + facing * ahead, y: y + up };
}

const flatGround = `${symbols.empty.repeat(5)}${symbols.spawn}\n${symbols.solid.repeat(1000)}`;

/** x and y pairs, which stay clear of the character's face. */
export function traceArc(engine: PathEngine, world: World, move: MoveName, { x, y, facing }: Footing): number[] {
  const { extentsX, extentsY } = world.params;
  const points = Array.from(engine.module.traceArc(world.handle, moveNumbers[move], x, y, facing));
  const onFace = (at: number): boolean =>
    points.length > 4 && Math.abs(points[at] - x) < extentsX && Math.abs(points[at + 1] - y) < extentsY;
  while (onFace(0)) points.splice(0, 2);
  while (onFace(points.length - 2)) points.length -= 2;
  return points;
}

/** A running jump to the right on flat ground, from the origin, as x and y pairs. */
export function flatPoints(engine: PathEngine, params: Params): number[] {
  return withWorld(engine, { level: flatGround, params }, (world) => {
    const from = world.state;
    return traceArc(engine, world, 'running', from).map((value, at) => value - (at % 2 ? from.y : from.x));
  });
}

export function flatArc(engine: PathEngine, params: Params): string {
  return pathThrough(flatPoints(engine, params));
}

/** A path through x and y pairs. */
export function pathThrough(numbers: ArrayLike<number>): string {
  let path = '';
  for (let at = 0; at < numbers.length; at += 2)
    path += `${at ? 'L' : 'M'}${numbers[at].toFixed(3)} ${(-numbers[at + 1]).toFixed(3)}`;
  return path;
}
