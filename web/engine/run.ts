import type { Engine } from './engine.ts';
import { writeLevel } from './level-text.ts';
import { type Log, maxReplaySeconds } from './replay.ts';
import { column, rowLength } from './state.ts';
import type { Change, Params, Point } from './types.ts';
import type { World } from './world.ts';

/** A seek re-runs at most this many ticks. */
const keyframeTicks = 256;

export interface RunSetup {
  level: string;
  params: Params;
  start?: Point;
}

/** The world on arriving at a tick, before the changes stamped with it. */
interface Keyframe {
  level: string;
  params: Readonly<Params>;
  state: number[];
}

function grown<Numbers extends Uint32Array | Float32Array>(numbers: Numbers, length: number): Numbers {
  if (length <= numbers.length) return numbers;
  const larger = new (numbers.constructor as new (length: number) => Numbers)(Math.max(length, 2 * numbers.length));
  larger.set(numbers);
  return larger;
}

/** A recorded run, with a playhead. Its world is at `position`, with that tick's changes applied. */
export class Run {
  world: World;
  /** Ticks played so far, from the start of the log. */
  position = 0;
  length = 0;
  /** Rises whenever ticks that were recorded are rewritten or dropped. */
  revision = 0;
  readonly #engine: Engine;
  readonly #start: Point | undefined;
  #inputs: Uint32Array = new Uint32Array(1024);
  #rows: Float32Array = new Float32Array(1024 * rowLength);
  #changes: Change[] = [];
  #nextChange = 0;
  #keyframes: Keyframe[] = [];
  #fromSpawn = true;
  /** The world's level, or undefined if tiles have changed since it was last written out. */
  #level: string | undefined;

  constructor(engine: Engine, setup: RunSetup, log?: Log) {
    this.#engine = engine;
    this.#start = setup.start;
    this.#level = setup.level;
    this.world = engine.createWorld(setup);
    if (log?.from) this.world.restore(log.from);
    this.#fromSpawn = !log?.from;
    this.#keyframes.push(this.#capture());
    if (!log) return;
    this.#inputs = log.inputs.slice();
    this.#changes = [...log.changes];
    this.length = log.inputs.length;
    this.#retrace(0);
  }

  get inputs(): Uint32Array {
    return this.#inputs.subarray(0, this.length);
  }

  get level(): string {
    return (this.#level ??= writeLevel(this.world.level));
  }

  /** A figure of the state after input `tick`. */
  at(tick: number, name: keyof typeof column): number {
    return this.#rows[tick * rowLength + column[name]];
  }

  /** Plays a new input. Whatever was recorded after the playhead is dropped. */
  record(input: number): void {
    this.#truncate();
    this.#inputs = grown(this.#inputs, this.length + 1);
    this.#inputs[this.length++] = input;
    this.advance(1);
    if (this.length > maxReplaySeconds * this.world.params.tickRate) this.#dropOldest();
  }

  /** Changes the world now, and logs it, or throws and changes nothing. `level` is the text that results, if known. */
  change(change: Omit<Change, 'tick'>, level?: string): void {
    this.#apply(change);
    this.#level ??= level;
    this.#truncate();
    this.#nextChange = this.#changes.push({ tick: this.position, ...change });
  }

  /** Plays recorded ticks. */
  advance(ticks: number): void {
    const end = Math.min(this.position + ticks, this.length);
    this.#rows = grown(this.#rows, end * rowLength);
    while (this.position < end) {
      const nextKeyframe = (Math.floor(this.position / keyframeTicks) + 1) * keyframeTicks;
      const stop = Math.min(end, nextKeyframe, this.#changes.at(this.#nextChange)?.tick ?? end);
      this.#rows.set(this.world.trace(this.#inputs.subarray(this.position, stop)), this.position * rowLength);
      this.position = stop;
      if (stop === this.#keyframes.length * keyframeTicks) this.#keyframes.push(this.#capture());
      this.#applyDueChanges();
    }
  }

  seek(tick: number): void {
    const target = Math.max(0, Math.min(Math.round(tick), this.length));
    const index = Math.min(Math.floor(target / keyframeTicks), this.#keyframes.length - 1);
    const { level, params, state } = this.#keyframes[index];
    if (level === this.#level) {
      this.world.setParams(params);
    } else {
      const world = this.#engine.createWorld({ level, params, start: this.#start });
      this.world.dispose();
      this.world = world;
      this.#level = level;
    }
    this.world.restore(state);
    this.position = index * keyframeTicks;
    const due = this.#changes.findIndex((change) => change.tick >= this.position);
    this.#nextChange = due < 0 ? this.#changes.length : due;
    this.#applyDueChanges();
    this.advance(target - this.position);
  }

  /** Re-runs the recorded input as if `params` had held from `tick` on. It throws, and changes nothing, if they are refused. */
  retune(tick: number, params: Partial<Params>): void {
    const playhead = this.position;
    this.seek(tick);
    try {
      this.world.setParams(params);
    } catch (error) {
      this.seek(playhead);
      throw error;
    }
    const later = this.#changes
      .slice(this.#nextChange)
      .map((change) => (change.params ? { ...change, params: { ...change.params, ...params } } : change));
    const earlier = this.#changes.slice(0, this.#nextChange);
    // One change serves a whole drag of a slider.
    const last = earlier.at(-1);
    const merged = last?.tick === this.position && !last.level && !last.tiles ? earlier.pop()?.params : {};
    this.#changes = [...earlier, { tick: this.position, params: { ...merged, ...params } }, ...later];
    this.#retrace(this.position);
    this.seek(playhead);
  }

  /** The set-up and log of the ticks from `first` on, or from a little before it. Its inputs are a view, not a copy. */
  excerpt(first = 0): { setup: RunSetup; log: Log } {
    const index = Math.max(Math.floor(first / keyframeTicks), 0);
    const offset = index * keyframeTicks;
    const { level, params, state } = this.#keyframes[index];
    const changes = this.#changes
      .filter(({ tick }) => tick >= offset)
      .map((change) => ({ ...change, tick: change.tick - offset }));
    const from = index === 0 && this.#fromSpawn ? undefined : state;
    return {
      setup: { level, params, start: this.#start },
      log: { inputs: this.inputs.subarray(offset), changes, from },
    };
  }

  dispose(): void {
    this.world.dispose();
  }

  #capture(): Keyframe {
    return { level: this.level, params: this.world.params, state: this.world.save() };
  }

  #apply(change: Omit<Change, 'tick'>): void {
    this.world.apply(change);
    if (change.level !== undefined || change.tiles) this.#level = change.tiles ? undefined : change.level;
  }

  #applyDueChanges(): void {
    while (this.#changes.at(this.#nextChange)?.tick === this.position) {
      try {
        this.#apply(this.#changes[this.#nextChange++]);
      } catch {
        // After a retune, a logged level may no longer fit the box. The run goes on without that change.
        this.#changes.splice(--this.#nextChange, 1);
        this.#level = undefined;
      }
    }
  }

  #forgetAfter(tick: number): void {
    this.#keyframes.length = Math.min(this.#keyframes.length, Math.floor(tick / keyframeTicks) + 1);
    this.revision++;
  }

  /** Works out every tick from `tick` on again, and leaves the playhead there. */
  #retrace(tick: number): void {
    this.#forgetAfter(tick);
    this.seek(this.length);
    this.seek(tick);
  }

  #truncate(): void {
    if (this.position === this.length) return;
    this.length = this.position;
    this.#changes.length = this.#nextChange;
    this.#forgetAfter(this.position);
  }

  /** Drops about the oldest minute. */
  #dropOldest(): void {
    const count = Math.ceil(this.length / 60 / keyframeTicks);
    const ticks = count * keyframeTicks;
    this.#changes = this.excerpt(ticks).log.changes;
    this.#nextChange = this.#changes.length;
    this.#keyframes.splice(0, count);
    this.#inputs.copyWithin(0, ticks);
    this.#rows.copyWithin(0, ticks * rowLength);
    this.position = this.length -= ticks;
    this.#fromSpawn = false;
    this.revision++;
  }
}
