import { flag } from '../../engine/state.ts';
import type { Footing } from '../../engine/runs/arcs.ts';
import type { Session } from '../session/session.ts';

/** Where the character last stood or swam, at or before the playhead. Undefined if it has not in the last `ticks`. */
export function lastFooting({ run, engine, config }: Session, ticks = Infinity): Footing | undefined {
  const { state, params } = run.world;
  // A box that has grown since stands on the same ground.
  const rise = config.params.extentsY - params.extentsY;
  if (state.swimming || (state.grounded && !state.jumpingThisFrame && state.vy === 0))
    return { x: state.x, y: state.y + rise, facing: state.facing };
  for (let tick = run.position - 1; tick >= Math.max(run.position - ticks, 0); tick--) {
    const isLeaving = run.at(tick, 'events') & engine.events.anyJump || run.at(tick, 'vy') !== 0;
    const flags = run.at(tick, 'flags');
    if (flags & flag.swimming || (flags & flag.grounded && !isLeaving))
      return {
        x: run.at(tick, 'x'),
        y: run.at(tick, 'y') + rise,
        facing: Math.sign(run.at(tick, 'vx')) || state.facing,
      };
  }
  return undefined;
}
