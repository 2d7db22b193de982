// Turns pieces into a level's objects and moving platforms.
import type { Point } from '../../../engine/types.ts';
import { type Bounds, boundsOf } from '../../raster/geometry.ts';
import type { ObjectLayer, SourceObject, SourcePlatform } from '../../source.ts';
import { motionOf, moverOf } from './motion.ts';
import type { Piece, Reading } from './reading.ts';
import { hasCoyoteScript, labelOf } from './roles.ts';
import type { Route } from './route.ts';
import { type Outline, cornersOf } from './shapes.ts';
import { statedOf } from './stated.ts';
import { turned, worldOf } from './transform.ts';
import type { SceneNode } from './tree.ts';

export interface Stage {
  /** Round all that can be stood on, and the player. */
  bounds: Bounds;
  cellSize: Point;
}

/** One platform for all that blocks and moves together. The other pieces stay where they start. */
export function takePlatforms(
  pieces: Piece[],
  { motions, report, player }: Reading,
): { platforms: SourcePlatform[]; still: Piece[] } {
  const carried = new Map<SceneNode, { route: Route; outlines: Outline[] }>();
  const still = pieces.filter(({ node, blocks, sense, outlines }) => {
    const mover = moverOf(node, motions);
    const route = mover && motions.get(mover);
    if (!route || node === player || route === 'unknown' || !blocks || (sense && sense !== 'one-way')) return true;
    const load = carried.get(mover) ?? { route, outlines: [] };
    for (const outline of outlines)
      load.outlines.push({ ...outline, oneWay: outline.oneWay === true || sense === 'one-way' });
    carried.set(mover, load);
    return false;
  });
  const platforms = Array.from(carried, ([mover, { route, outlines }]): SourcePlatform => {
    const { isEvened, isGuess, stops, ...timing } = route;
    const { left, top, right, bottom } = boundsOf(outlines.flatMap(({ points }) => points));
    const { origin } = worldOf(mover);
    if (isEvened) report.mention('evened', mover.name);
    return {
      ...timing,
      name: labelOf(mover),
      doubt: isGuess ? 'scripted' : undefined,
      size: { x: right - left, y: bottom - top },
      stops: stops.map(({ x, y }) => ({ x: x + left - origin.x, y: y + top - origin.y })),
      oneWay: outlines.every(({ oneWay }) => oneWay),
    };
  });
  return { platforms, still };
}

/** A world boundary has no end, so it becomes a strip one tile thick that spans the level. */
function stripOf({ points: [{ x, y }] }: Outline, normal: Point, { bounds, cellSize }: Stage): Outline | undefined {
  const [across, down] = [Math.abs(normal.x), Math.abs(normal.y)];
  if (Math.min(across, down) > 0.02 * Math.max(across, down)) return undefined;
  const start = across > down ? x - (normal.x > 0 ? cellSize.x : 0) : y - (normal.y > 0 ? cellSize.y : 0);
  const sides = across > down ? { left: start, right: start + cellSize.x } : { top: start, bottom: start + cellSize.y };
  return { points: cornersOf({ ...bounds, ...sides }) };
}

/** How far a node goes with whatever carries it, if that is known. */
function travelOf(node: SceneNode | undefined, reading: Reading): Point[] | undefined {
  if (!node) return undefined;
  const route = reading.motions.get(node);
  const { origin } = worldOf(node);
  if (typeof route === 'object') return route.stops.map(({ x, y }) => ({ x: x - origin.x, y: y - origin.y }));
  return reading.animated.get(node) ?? travelOf(node.parent, reading);
}

function objectsOf(piece: Piece, stage: Stage, reading: Reading): SourceObject[] {
  const { label, word, sense, outlines, world, blocks, node } = piece;
  const { report } = reading;
  const travel = node === reading.player ? undefined : travelOf(node, reading);
  const route = travel && motionOf(node, reading.motions);
  const timing =
    typeof route === 'object' && route.stops.length === travel?.length
      ? { loops: route.loops, speed: route.speed, pause: route.pause, phase: route.phase }
      : undefined;
  const stated = statedOf(node, reading.project, stage.cellSize.x, piece.isBelt === true);
  return outlines.flatMap((whole): SourceObject | [] => {
    const strip = whole.normal && stripOf(whole, whole.normal, stage);
    // A boundary at an angle may cut across anything.
    if (whole.normal && !strip)
      return {
        name: label,
        kind: label,
        shape: { points: cornersOf(stage.bounds) },
        visible: true,
        collides: false,
        doubt: 'field',
      };
    const outline = strip ?? whole;
    const doubt = piece.doubt ?? (blocks && moverOf(node, reading.motions) ? 'moves' : undefined);
    const { points, open, oneWay } = outline;
    const isFar = boundsOf(points).top >= stage.bounds.bottom + ((whole.normal ? -1 : 1) * stage.cellSize.y) / 2;
    if (
      sense === 'hazard' &&
      isFar &&
      (whole.normal ?? boundsOf(points).right - boundsOf(points).left > 4 * stage.cellSize.x)
    ) {
      report.mention('below', label);
      return [];
    }
    const up = turned(world, { x: 0, y: -1 });
    const facing = sense === 'hazard' && !whole.normal && { up, picture: { value: label } };
    const kind = word && !label.toLowerCase().includes(word.toLowerCase()) ? word : label;
    return {
      name: label,
      kind,
      shape: { points, open, oneWay },
      visible: doubt !== 'hidden',
      collides: blocks,
      doubt,
      travel,
      timing,
      stated,
      isNamedFully: true,
      isExact: hasCoyoteScript(node, 'trigger'),
      ...facing,
    };
  });
}

export function objectLayersOf(pieces: Piece[], stage: Stage, reading: Reading): ObjectLayer[] {
  return [true, false].flatMap((blocks) => {
    const name = blocks ? 'Bodies' : 'Other nodes';
    const objects = pieces
      .filter((piece) => piece.blocks === blocks)
      .flatMap((piece) => objectsOf(piece, stage, reading));
    return objects.length > 0 ? { name, path: name, visible: true, objects, ...(blocks && { collides: true }) } : [];
  });
}
