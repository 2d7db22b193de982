// Tells the ticks of a run in which something happened from those spent standing idle.
import { countWhile } from '../count.ts';
import type { Run } from './run.ts';

/** This much of a rest stays, before a first input and after a last move. */
const restSeconds = 0.5;
/** A clip ends where the person stopped it, unless they had then been idle for this long. */
const longRestSeconds = 5;

interface Index {
  revision: number;
  scanned: number;
  lastBusy: number;
  ticks: number[];
}
const indexes = new WeakMap<Run, Index>();

function isBusy(run: Run, inputs: Uint32Array, tick: number): boolean {
  const moved = (axis: 'x' | 'y'): boolean => tick > 0 && run.at(tick, axis) !== run.at(tick - 1, axis);
  return inputs[tick] !== 0 || run.at(tick, 'events') !== 0 || moved('x') || moved('y');
}

/** Every tick of `run` in order, but only the start of each rest. */
export function activeTicks(run: Run): readonly number[] {
  const known = indexes.get(run);
  const index =
    known?.revision === run.revision ? known : { revision: run.revision, scanned: 0, lastBusy: 0, ticks: [] };
  indexes.set(run, index);
  const { inputs } = run;
  const rest = restSeconds * run.end.params.tickRate;
  for (; index.scanned < run.length; index.scanned++) {
    if (isBusy(run, inputs, index.scanned)) index.lastBusy = index.scanned;
    if (index.scanned - index.lastBusy <= rest) index.ticks.push(index.scanned);
  }
  return index.ticks;
}

/** How many of `ticks` come before `tick`. */
export function countBefore(ticks: readonly number[], tick: number): number {
  return countWhile(ticks.length, (index) => ticks[index] < tick);
}

/** The tick from which there are `seconds` of play up to `tick`, not counting rests. */
export function activeSince(run: Run, tick: number, seconds: number): number {
  const ticks = activeTicks(run);
  return ticks[countBefore(ticks, tick) - Math.round(seconds * run.tickRateAt(tick))] ?? 0;
}

/** The ticks of the run, without the wait before its first input, or a long one at its end. A part, from `first` on, ends with no wait. */
export function worthWatching(run: Run, first?: number): [number, number] {
  const { tickRate } = run.end.params;
  const earliest = Math.min(Math.max(Math.round(first ?? 0), 0), run.length);
  const wait = run.inputs.subarray(earliest).findIndex(Boolean);
  // A tuning that was replaced before the first input was never played.
  const retuned = run.changes.findLast(({ tick, params }) => params && tick <= earliest + wait)?.tick ?? 0;
  const from = Math.max(earliest + wait - Math.round(restSeconds * tickRate), earliest, retuned);
  const lastActive = (activeTicks(run).at(-1) ?? -1) + 1;
  const isTrimmed = first !== undefined || run.length - lastActive > longRestSeconds * tickRate;
  return [from, isTrimmed ? Math.max(lastActive, from) : run.length];
}
