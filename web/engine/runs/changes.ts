// The changes of a log, which are in the order of their ticks.
import type { Change, FormerCast, Params } from '../types.ts';

/** The time played up to `tick`, with each stretch at the tick rate that it had. */
export function secondsAt(tick: number, firstRate: number, changes: readonly Change[]): number {
  let [seconds, since, rate] = [0, 0, firstRate];
  for (const change of changes) {
    if (change.tick >= tick || !change.params?.tickRate) continue;
    [seconds, since, rate] = [seconds + (change.tick - since) / rate, change.tick, change.params.tickRate];
  }
  return seconds + (tick - since) / rate;
}

/** With each series of tunings at `tick`, as of a slider's drag, made one. */
function joinedAt(tick: number, changes: readonly Change[]): Change[] {
  const joined: Change[] = [];
  for (const change of changes) {
    const last = joined.at(-1);
    const isTuning = change.params && !(change.level ?? change.tiles ?? change.push ?? change.was);
    if (!isTuning || last?.tick !== tick || !last.params || last.push || last.level || last.tiles) joined.push(change);
    else joined[joined.length - 1] = { ...last, params: { ...last.params, ...change.params } };
  }
  return joined;
}

/** The tick rate at which input `tick` was played. */
export function tickRateAt(tick: number, firstRate: number, changes: readonly Change[]): number {
  return changes.findLast((change) => change.tick <= tick && change.params?.tickRate)?.params?.tickRate ?? firstRate;
}

/** As if `params` had held from `tick` on. With `was`, all of that is another tuning's. */
export function retuned(changes: readonly Change[], tick: number, params: Partial<Params>, was?: FormerCast): Change[] {
  const overridden = (change: Change): Change =>
    change.params ? { ...change, params: { ...change.params, ...params }, ...(was && { was: undefined }) } : change;
  const earlier = changes.filter((change) => change.tick <= tick);
  return [...earlier, { tick, params, ...(was && { was }) }, ...changes.slice(earlier.length).map(overridden)];
}

/** For a log of the ticks from `first` to `last`. Later changes come at its end, but for pushes, which are no condition. */
export function clipped(changes: readonly Change[], first: number, last: number): Change[] {
  const moved = changes
    .map(({ push, ...change }) => (push && change.tick <= last ? { ...change, push } : change))
    .map((change) => ({ ...change, tick: Math.min(change.tick, last) - first }));
  return joinedAt(last - first, moved);
}

/** For a log that begins at `first`. */
export function since(changes: readonly Change[], first: number): Change[] {
  return changes.filter(({ tick }) => tick >= first).map((change) => ({ ...change, tick: change.tick - first }));
}
