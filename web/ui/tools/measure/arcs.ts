import type { PlaygroundEngine } from '../../../engine/playground.ts';
import { withWorld } from '../../../engine/replay.ts';
import type { MoveName, Params, State } from '../../../engine/types.ts';
import type { World } from '../../../engine/world.ts';
import { pathThrough } from '../tool.ts';

const flatGround = `.....P\n${'#'.repeat(1000)}`;

/** x and y pairs, from just clear of the character's face. */
export function traceArc(engine: PlaygroundEngine, world: World, move: MoveName, { x, y, facing }: State): number[] {
  const { extentsX, extentsY } = world.params;
  const points = Array.from(engine.module.traceArc(world.handle, engine.moves.indexOf(move), x, y, facing));
  while (points.length > 4 && Math.abs(points[0] - x) < extentsX && Math.abs(points[1] - y) < extentsY)
    points.splice(0, 2);
  return points;
}

/** The path of a running jump to the right on flat ground, from the origin. */
export function flatArc(engine: PlaygroundEngine, params: Params): string {
  return withWorld(engine, { level: flatGround, params }, (world) => {
    const from = world.state;
    return pathThrough(traceArc(engine, world, 'running', from).map((value, at) => value - (at % 2 ? from.y : from.x)));
  });
}
