// Reads the module's readout, which native/bindings/readout.def lays out.
import * as slot from '../../build/wasm/readout.ts';
import { anyJump } from '../../build/wasm/tables.ts';
import type { State } from './types.ts';

export { column, flag, rowLength } from '../../build/wasm/tables.ts';

export { anyJump };

/** While this is small, V8 inlines it into a game's loop, and builds only the fields that are read. */
export function readState(readout: Float64Array): State {
  const events = readout[slot.events] >>> 0;
  const flags = readout[slot.flags] | 0;
  return {
    tick: readout[slot.tick],
    x: readout[slot.x],
    y: readout[slot.y],
    vx: readout[slot.vx] + 0,
    vy: readout[slot.vy] + 0,
    grounded: (flags & slot.groundedFlag) !== 0,
    jumpingThisFrame: (events & anyJump) !== 0,
    landingThisFrame: (events & slot.landedEvent) !== 0,
    deaths: readout[slot.deaths] | 0,
    finished: (flags & slot.finishedFlag) !== 0,
    time: readout[slot.time],
    facing: readout[slot.facing] | 0,
    dashing: (flags & slot.dashingFlag) !== 0,
    wallSliding: (flags & slot.wallSlidingFlag) !== 0,
    climbing: (flags & slot.climbingFlag) !== 0,
    onLadder: (flags & slot.onLadderFlag) !== 0,
    crouching: (flags & slot.crouchingFlag) !== 0,
    onLedge: (flags & slot.onLedgeFlag) !== 0,
    gliding: (flags & slot.glidingFlag) !== 0,
    pounding: (flags & slot.poundingFlag) !== 0,
    swimming: (flags & slot.swimmingFlag) !== 0,
    coins: readout[slot.coins] | 0,
    stamina: readout[slot.stamina],
    airJumpsLeft: readout[slot.airJumpsLeft] | 0,
    dashesLeft: readout[slot.dashesLeft] | 0,
    events,
  };
}
