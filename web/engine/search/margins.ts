// By how much a press that an assist saved would have missed without it. Each counts from the nearest tick on which a
// plain jump works, as a miss does, so it is never 0. It is undefined if that lies before the recording.
import { jumpDownBit } from '../input.ts';
import type { Run } from '../runs/run.ts';
import { flag } from '../state.ts';

function secondsSince(run: Run, tick: number, isFound: (at: number) => unknown): number | undefined {
  for (let at = tick - 1; at >= 0; at--) if (isFound(at)) return run.secondsAt(tick) - run.secondsAt(at);
  return undefined;
}

/** Of the coyote jump on `tick`. */
export function secondsLate(run: Run, tick: number): number | undefined {
  return secondsSince(run, tick, (at) => run.at(at, 'flags') & flag.grounded);
}

/** Of the press that waited until `tick`. */
export function secondsEarly(run: Run, tick: number): number | undefined {
  return secondsSince(run, tick, (at) => run.inputs[at] & jumpDownBit);
}
