// The core's state, as a game wants it.
import { poses } from '../../build/wasm/tables.ts';
import type { State } from '../engine/types.ts';
import type { Grid } from './grid.ts';
import type { CharacterState, Pose } from './types.ts';

/** `pose` is the core's number. */
export function nameOfPose(pose: number): Pose {
  return poses[pose] === 'wall' ? 'wallSlide' : poses[pose];
}

/** `edges` are the box's left, bottom, right and top, in tiles. */
export function stateInPixels(grid: Grid, state: State, edges: ArrayLike<number>, pose: Pose): CharacterState {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- They are named to leave them out.
  const { jumpingThisFrame, landingThisFrame, events, ...lasting } = state;
  const corner = grid.toPixels({ x: edges[0], y: edges[3] });
  const { x: right, y: bottom } = grid.toPixels({ x: edges[2], y: edges[1] });
  return {
    ...lasting,
    ...grid.toPixels({ x: state.x, y: edges[1] }),
    vx: state.vx * grid.tileWidth,
    vy: 0 - state.vy * grid.tileHeight,
    box: { ...corner, width: right - corner.x, height: bottom - corner.y, right, bottom },
    pose,
  };
}
