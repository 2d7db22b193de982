// Reads the module's readout, whose order is set in native/bindings/handle.hpp.
import type { State } from './types.ts';

/** The readout's first numbers, which are also one row of a trace. */
export const column = { x: 0, y: 1, vx: 2, vy: 3, events: 4, flags: 5 } as const;
export const rowLength = 6;
const grounded = 1;
const finished = 2;
const dashing = 4;
const wallSliding = 8;
export const flag = { grounded, finished, dashing, wallSliding, jumpHeld: 16, coyoteOpen: 32, bufferOpen: 64 } as const;

/** While this and `packInput` are small, V8 inlines both into a game's loop, and builds only the fields that are read. */
export function readState(readout: Float64Array, anyJump: number, landed: number): State {
  const events = readout[4] | 0;
  const flags = readout[5] | 0;
  return {
    tick: readout[6],
    x: readout[0],
    y: readout[1],
    vx: readout[2] + 0,
    vy: readout[3] + 0,
    grounded: (flags & grounded) !== 0,
    jumpingThisFrame: (events & anyJump) !== 0,
    landingThisFrame: (events & landed) !== 0,
    deaths: readout[7] | 0,
    finished: (flags & finished) !== 0,
    time: readout[8],
    facing: readout[9] | 0,
    dashing: (flags & dashing) !== 0,
    wallSliding: (flags & wallSliding) !== 0,
    airJumpsLeft: readout[10] | 0,
    dashesLeft: readout[11] | 0,
    events,
  };
}
