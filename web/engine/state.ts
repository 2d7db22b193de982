// Reads the module's readout, whose order is set in native/bindings/handle.hpp.
import type { State } from './types.ts';

/** The readout's first numbers, which are also one row of a trace. */
export const column = { x: 0, y: 1, vx: 2, vy: 3, events: 4, flags: 5 } as const;
export const rowLength = 6;
export const flag = {
  grounded: 1,
  finished: 2,
  dashing: 4,
  wallSliding: 8,
  jumpHeld: 16,
  coyoteOpen: 32,
  bufferOpen: 64,
} as const;

export function readState(heap: Float64Array, at: number, anyJump: number, landed: number): State {
  const events = heap[at + 4] | 0;
  const flags = heap[at + 5] | 0;
  return {
    tick: heap[at + 6],
    x: heap[at],
    y: heap[at + 1],
    vx: heap[at + 2] + 0,
    vy: heap[at + 3] + 0,
    grounded: (flags & flag.grounded) !== 0,
    jumpingThisFrame: (events & anyJump) !== 0,
    landingThisFrame: (events & landed) !== 0,
    deaths: heap[at + 7] | 0,
    finished: (flags & flag.finished) !== 0,
    time: heap[at + 8],
    facing: heap[at + 9] | 0,
    dashing: (flags & flag.dashing) !== 0,
    wallSliding: (flags & flag.wallSliding) !== 0,
    airJumpsLeft: heap[at + 10] | 0,
    dashesLeft: heap[at + 11] | 0,
    events,
  };
}
