// A stretch of a run, and the tunings and names that hold in it. All that states one of those about a run asks here.
import { countWhile } from '../engine/count.ts';
import { castAt, isSameTuning } from '../engine/runs/cast.ts';
import type { Engine } from '../engine/engine.ts';
import type { Log } from '../engine/runs/replay.ts';
import { secondsAt } from '../engine/runs/changes.ts';
import type { Change, FullTuning, Params } from '../engine/types.ts';
import type { Config } from './link.ts';

/** In seconds from the start of a run. */
export interface Stretch {
  from?: number;
  to?: number;
}

/** As in a link, the config has the values that the log begins with, and the names that it ends with. */
export interface Recording {
  config: Config;
  log: Log;
}

/** The character or the ghost. */
export type Side = 0 | 1;

export function tuningsOf(config: Config): FullTuning[] {
  return config.b ? [config, config.b] : [config];
}

/** Where each of the tunings of `held` is in `present`, which may have tuned it, swapped it, or replaced it. */
export function sidesIn(engine: Engine, present: Config, held: Config): (Side | undefined)[] {
  const [now, then] = [tuningsOf(present), tuningsOf(held)];
  const likeness = (index: number, side: Side): number => {
    const [old, tuning] = [then.at(index), now.at(side)];
    if (!old || old.preset !== tuning?.preset) return 0;
    return 1 + Number(isSameTuning(engine, old, tuning)) + (old.label && old.label === tuning.label ? 3 : 0);
  };
  const isSwapped = likeness(0, 1) + likeness(1, 0) > likeness(0, 0) + likeness(1, 1);
  const sides: Side[] = isSwapped ? [1, 0] : [0, 1];
  return sides.slice(0, then.length).map((side, index) => (likeness(index, side) ? side : undefined));
}

/** `held`, with the labels that its tunings have in `present`. */
export function labelledAs(engine: Engine, present: Config, held: Config): Config {
  const [own, ghost] = sidesIn(engine, present, held).map(
    (side, index) => (side === undefined ? tuningsOf(held)[index] : tuningsOf(present)[side]).label,
  );
  return { ...held, label: own, b: held.b && { ...held.b, label: ghost } };
}

/** What held for input `tick`, which was played with `params`, in a log that ends with `last`. */
export function heldAt(engine: Engine, last: Config, changes: readonly Change[], tick: number, params: Params): Config {
  const held = { ...last, ...castAt(engine, last, changes, tick), params };
  // The edits describe the last values only.
  return labelledAs(engine, last, isSameTuning(engine, held, last) ? held : { ...held, edits: undefined });
}

/** What holds from each tick on, for the inputs from `first` to before `last`. The first is that of `first`. */
export function heldIn(
  engine: Engine,
  { config, log: { changes } }: Recording,
  [first, last]: readonly [number, number],
): { tick: number; held: Config }[] {
  const values = new Map([[first, config.params]]);
  let { params } = config;
  for (const { tick, params: changed, was } of changes) {
    if (!changed && !was) continue;
    params = { ...params, ...changed };
    if (tick < last) values.set(Math.max(tick, first), params);
  }
  const end = { ...config, params };
  return Array.from(values, ([tick, played]) => ({ tick, held: heldAt(engine, end, changes, tick, played) }));
}

export function timeOf({ config, log }: Recording, tick: number = log.inputs.length): number {
  return secondsAt(tick, config.params.tickRate, log.changes);
}

/** The first input of a stretch, and the one after its last. */
export function ticksOf(recording: Recording, { from = 0, to = Infinity }: Stretch): [number, number] {
  const tickAt = (seconds: number): number =>
    countWhile(recording.log.inputs.length, (tick) => timeOf(recording, tick) < seconds - 1e-9);
  return [tickAt(from), tickAt(to)];
}
