import { clipped, retuned, secondsAt, since, tickRateAt } from './changes.ts';
import type { Engine } from '../engine.ts';
import { type Log, checkDuration, maxReplaySeconds } from './replay.ts';
import { type Conditions, type Keyframe, Rewindable, type RunSetup } from './rewindable.ts';
import type { column } from '../state.ts';
import { type Steps, atOnce, ticksPerStep } from '../steps.ts';
import { Trace } from './trace.ts';
import type { Cast, Change, FormerCast, Params, State } from '../types.ts';
import type { World } from '../world.ts';

/** A seek re-runs at most this many ticks. */
const keyframeTicks = 256;

/** All of a run that can change without a new input. The run can go back to it until it records one. */
export interface Mark {
  readonly take: number;
  readonly changes: readonly Change[];
  readonly length: number;
  readonly position: number;
  readonly cast: Cast | undefined;
}

/** Names each state of each run's inputs. */
let lastTake = 0;

function grown(numbers: Uint32Array, length: number): Uint32Array {
  if (length <= numbers.length) return numbers;
  const larger = new Uint32Array(Math.max(length, 2 * numbers.length));
  larger.set(numbers);
  return larger;
}

/**
 * A recorded run, with a playhead. Its world is at `position`, with that tick's changes applied.
 * After a method has thrown, `restore` puts it right.
 */
export class Run {
  /** Ticks played so far, from the start of the log. */
  position = 0;
  length = 0;
  /** Rises whenever ticks that were recorded are rewritten or dropped. */
  revision = 0;
  /** Where the log that this run was made from ends. */
  logEnd: State | undefined;
  /** Who plays after the last change, as its owner has said. It goes back with the changes. */
  cast: Cast | undefined;
  readonly #engine: Engine;
  readonly #stage: Rewindable;
  #inputs: Uint32Array = new Uint32Array(1024);
  readonly #trace = new Trace();
  /** How many of the inputs are intact. Those past `length` were cut off, and `restore` can bring them back. */
  #intact = 0;
  #take = ++lastTake;
  #changes: readonly Change[] = [];
  #nextChange = 0;
  #keyframes: Keyframe[] = [];
  #fromSpawn = true;
  /** Noted whenever the playhead leaves the end. */
  #end: Conditions | undefined;

  constructor(engine: Engine, setup: RunSetup, log?: Log) {
    this.#engine = engine;
    this.#stage = new Rewindable(engine, setup);
    try {
      if (log?.from) this.world.restore(log.from);
      this.#fromSpawn = !log?.from;
      this.#keyframes.push(this.#stage.capture());
      if (log) atOnce(this.#load(log));
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** As the constructor, a step at a time. It refuses a log that is over the limit of a replay. */
  static *inSteps(engine: Engine, setup: RunSetup, log?: Log): Steps<Run> {
    const run = new Run(engine, setup, log && { ...log, inputs: new Uint32Array(), changes: [] });
    let isWhole = false;
    try {
      yield;
      if (log) {
        run.#changes = log.changes;
        checkDuration(run.secondsAt(log.inputs.length));
        yield* run.#load(log);
      }
      isWhole = true;
      return run;
    } finally {
      if (!isWhole) run.dispose();
    }
  }

  get inputs(): Uint32Array {
    return this.#inputs.subarray(0, this.length);
  }

  get changes(): readonly Change[] {
    return this.#changes;
  }

  get level(): string {
    return this.#stage.level;
  }

  get world(): World {
    return this.#stage.world;
  }

  /** What is in force after the last tick, wherever the playhead is. */
  get end(): Conditions {
    return this.#end && this.position < this.length ? this.#end : { level: this.level, params: this.world.params };
  }

  secondsAt(tick: number): number {
    return secondsAt(tick, this.#keyframes[0].params.tickRate, this.#changes);
  }

  /** The tick rate at which input `tick` was played. */
  tickRateAt(tick: number): number {
    return tickRateAt(tick, this.#keyframes[0].params.tickRate, this.#changes);
  }

  /** A figure of the state after input `tick`. */
  at(tick: number, name: keyof typeof column): number {
    return this.#trace.at(tick, name);
  }

  /** Plays a new input. Whatever was recorded after the playhead is dropped. */
  record(input: number): void {
    this.truncate();
    this.#inputs = grown(this.#inputs, this.length + 1);
    this.#inputs[this.length++] = input;
    this.#intact = this.length;
    this.#take = ++lastTake;
    this.advance(1);
    if (this.length > maxReplaySeconds * this.world.params.tickRate) this.#dropOldest();
  }

  /** Drops whatever was recorded after the playhead. */
  truncate(): void {
    if (this.position === this.length) return;
    this.length = this.position;
    this.#changes = this.#changes.slice(0, this.#nextChange);
    this.#forgetAfter(this.position);
  }

  /** Changes the world now, and logs it, or throws and changes nothing. `level` is the text that results, if known. */
  change(change: Omit<Change, 'tick'>, level?: string): void {
    this.#stage.apply(change, level);
    this.truncate();
    this.#changes = [...this.#changes, { tick: this.position, ...change }];
    this.#nextChange = this.#changes.length;
  }

  /** Plays recorded ticks. */
  advance(ticks: number): void {
    const end = Math.min(this.position + ticks, this.length);
    while (this.position < end) {
      this.#playStretch(end);
      this.#applyDueChanges();
    }
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(Math.round(tick), this.length));
    if (target === this.position) return;
    this.#end = this.end;
    this.#playTo(target);
  }

  /** Re-runs the recorded input as if `params` had held from `tick` on. With `was`, all of that is another tuning's. */
  retune(tick: number, params: Partial<Params>, was?: FormerCast): void {
    this.#rewrite(retuned(this.#changes, tick, params, was), this.length, this.position);
  }

  mark(): Mark {
    return { take: this.#take, changes: this.#changes, length: this.length, position: this.position, cast: this.cast };
  }

  /** Returns whether it could. */
  restore({ take, changes, length, position, cast }: Mark): boolean {
    if (take !== this.#take) return false;
    this.cast = cast;
    if (changes === this.#changes && length === this.length) this.seek(position);
    else this.#rewrite(changes, length, position);
    return true;
  }

  /** Returns a function that makes this run again as it was at `mark`, for when this one has been disposed. */
  archive(mark: Mark): () => Run {
    const engine = this.#engine;
    const { level, params, state } = this.#keyframes[0];
    const setup = { level, params, start: this.#stage.start };
    const from = this.#fromSpawn ? undefined : state;
    const inputs = this.#inputs.slice(0, this.#intact);
    return () => {
      const run = new Run(engine, setup, { inputs: new Uint32Array(), changes: [], from });
      run.#inputs = inputs.slice();
      run.#intact = inputs.length;
      run.#take = mark.take;
      run.restore(mark);
      return run;
    };
  }

  /** The set-up and log of just these ticks. Later changes come at its end, so it ends with the same conditions. */
  clip(first: number, last: number): { setup: RunSetup; log: Log } {
    const playhead = this.position;
    this.seek(first);
    const { level, params, state } = first === 0 ? this.#keyframes[0] : this.#stage.capture();
    const changes = clipped(this.#changes.slice(first === 0 ? 0 : this.#nextChange), first, last);
    this.seek(playhead);
    return {
      setup: { level, params, start: this.#stage.start },
      log: {
        inputs: this.inputs.slice(first, last),
        changes,
        from: first === 0 && this.#fromSpawn ? undefined : state,
      },
    };
  }

  /** The set-up and log of the ticks from `first` on, or from a little before it. Its inputs are a view, not a copy. */
  excerpt(first = 0): { setup: RunSetup; log: Log } {
    const index = Math.max(Math.floor(first / keyframeTicks), 0);
    const offset = index * keyframeTicks;
    const { level, params, state } = this.#keyframes[index];
    const changes = since(this.#changes, offset);
    const from = index === 0 && this.#fromSpawn ? undefined : state;
    return {
      setup: { level, params, start: this.#stage.start },
      log: { inputs: this.inputs.subarray(offset), changes, from },
    };
  }

  dispose(): void {
    this.world.dispose();
  }

  /** Returns whether one was due. */
  #applyDueChange(): boolean {
    const isDue = this.#changes.at(this.#nextChange)?.tick === this.position;
    if (isDue) this.#stage.apply(this.#changes[this.#nextChange++]);
    return isDue;
  }

  #applyDueChanges(): void {
    while (this.#applyDueChange());
  }

  /** Plays up to `end`, the next keyframe or the next change, whichever is first. */
  #playStretch(end: number): void {
    const nextKeyframe = (Math.floor(this.position / keyframeTicks) + 1) * keyframeTicks;
    const stop = Math.min(end, nextKeyframe, this.#changes.at(this.#nextChange)?.tick ?? end);
    this.#trace.set(this.position, this.world.trace(this.#inputs.subarray(this.position, stop)));
    this.position = stop;
    if (stop === this.#keyframes.length * keyframeTicks) this.#keyframes.push(this.#stage.capture());
  }

  *#advanceInSteps(end: number): Steps {
    for (;;) {
      while (this.#applyDueChange()) yield;
      if (this.position === end) return;
      this.#playStretch(Math.min(end, this.position + ticksPerStep));
      yield;
    }
  }

  /** Plays the whole of `log` in a run that has no ticks yet, and goes back to its start. */
  *#load({ inputs, changes }: Log): Steps {
    this.#inputs = inputs.slice();
    this.#intact = this.length = inputs.length;
    this.#changes = changes;
    yield* this.#advanceInSteps(this.length);
    this.logEnd = this.world.state;
    if (this.length === 0) return;
    this.#end = this.end;
    yield;
    this.#goToKeyframe(0);
    yield;
    yield* this.#advanceInSteps(0);
  }

  #forgetAfter(tick: number): void {
    this.#keyframes.length = Math.min(this.#keyframes.length, Math.floor(tick / keyframeTicks) + 1);
    this.revision++;
  }

  /** The changes stamped with its tick are then still due. */
  #goToKeyframe(index: number): void {
    this.#stage.goTo(this.#keyframes[index]);
    this.position = index * keyframeTicks;
    const due = this.#changes.findIndex((change) => change.tick >= this.position);
    this.#nextChange = due < 0 ? this.#changes.length : due;
  }

  /** Plays from the last keyframe before `target`. */
  #playTo(target: number): void {
    this.#goToKeyframe(Math.min(Math.floor(target / keyframeTicks), this.#keyframes.length - 1));
    this.#applyDueChanges();
    this.advance(target - this.position);
  }

  /** Works out every tick again from the first that these affect. */
  #rewrite(changes: readonly Change[], length: number, playhead: number): void {
    const old = this.#changes;
    let same = 0;
    while (same < changes.length && changes[same] === old[same]) same++;
    this.#forgetAfter(Math.min(changes.at(same)?.tick ?? length, old.at(same)?.tick ?? length, this.length, length));
    this.#changes = changes;
    this.length = length;
    this.#playTo(length);
    this.seek(playhead);
  }

  /** Drops about the oldest minute. */
  #dropOldest(): void {
    const count = Math.ceil(this.length / 60 / keyframeTicks);
    const ticks = count * keyframeTicks;
    this.#changes = this.excerpt(ticks).log.changes;
    this.#nextChange = this.#changes.length;
    this.#keyframes.splice(0, count);
    this.#inputs.copyWithin(0, ticks);
    this.#trace.dropFirst(ticks);
    this.#intact = this.position = this.length -= ticks;
    this.#fromSpawn = false;
    this.revision++;
  }
}
