import { usesButton } from '../engine/tuning/abilities.ts';
import type { Engine } from '../engine/engine.ts';
import { Ghost } from '../engine/runs/ghost.ts';
import { type Log, checkDuration } from '../engine/runs/replay.ts';
import { Run } from '../engine/runs/run.ts';
import { atOnce } from '../engine/steps.ts';
import type { State } from '../engine/types.ts';
import type { World } from '../engine/world.ts';
import type { Footing } from '../engine/runs/arcs.ts';
import { type Config, setupOf } from '../link/link.ts';
import type { Labels } from '../embedding/looks.ts';
import { withNames } from '../embedding/pair.ts';
import { type ButtonName, buttonsToShow } from '../wording/pressed.ts';
import { type Stretch, heldIn, labelledAs, ticksOf, timeOf, tuningsOf } from '../link/stretch.ts';

export interface TakeOptions {
  stretch?: Stretch;
  /** Whether a ghost comes back to the character at each landing. It does unless this is false. */
  rejoins?: boolean;
  /** For the character and the ghost that the stretch begins with, in the place of their own. */
  labels?: Labels;
}

/** It refuses a stretch that is empty, longer than `maxSeconds`, or that has an edit of the level in it. */
function checkedTicks(config: Config, log: Log, stretch: Stretch, maxSeconds: number): [number, number] {
  const secondsAt = (tick?: number): number => timeOf({ config, log }, tick);
  const time = (seconds: number): string => `${Number(seconds.toFixed(2))} s`;
  const total = secondsAt();
  checkDuration(total);
  const [first, last] = ticksOf({ config, log }, stretch);
  if ((stretch.to ?? 0) > total + 0.05)
    throw new Error(`The stretch ends at ${time(stretch.to ?? 0)}, but the run lasts ${time(total)}`);
  if (last <= first)
    throw new Error(`The stretch is empty. It must begin before it ends, within the run's ${time(total)}`);
  const seconds = secondsAt(last) - secondsAt(first);
  if (seconds > maxSeconds + 0.05)
    throw new Error(`This picture holds at most ${maxSeconds} s, not ${time(seconds)}. Choose a stretch of the run`);
  const edit = log.changes.findLast(({ tick, level, tiles }) => (level ?? tiles) && tick > first && tick < last);
  if (edit)
    throw new Error(`The level was edited at ${time(secondsAt(edit.tick))}. Choose a stretch before or after that`);
  return [first, last];
}

/** A stretch of a run, and its ghost, to be played once for a picture. */
export class Take {
  readonly run: Run;
  readonly ghost: Ghost | undefined;
  readonly seconds: number;
  readonly #engine: Engine;
  readonly #rejoins: boolean;
  readonly #held: { tick: number; held: Config }[];
  #before: State[] = [];

  constructor(
    engine: Engine,
    config: Config,
    log: Log,
    { stretch = {}, rejoins = true, labels }: TakeOptions,
    maxSeconds: number,
  ) {
    this.#engine = engine;
    this.#rejoins = rejoins;
    const [first, last] = checkedTicks(config, log, stretch, maxSeconds);
    const parts = heldIn(engine, { config, log }, [first, last]);
    const named = labels && withNames(parts[0].held, labels);
    this.#held = named ? parts.map(({ tick, held }) => ({ tick, held: labelledAs(engine, named, held) })) : parts;
    // What was changed after the last input has no part in the picture, not even in its last frame.
    const played = {
      ...log,
      inputs: log.inputs.subarray(0, last),
      changes: log.changes.filter(({ tick }) => tick < last),
    };
    const setup = setupOf(config);
    const run = (this.run = atOnce(Run.inSteps(engine, setup, played)));
    try {
      this.seconds = run.secondsAt(last) - run.secondsAt(first);
      run.seek(first);
      const { b } = parts[parts.length - 1].held;
      this.ghost = b && new Ghost(engine, { ...setup, level: run.level, params: b.params });
      this.ghost?.catchUp(run, rejoins);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  /** The tunings and names at the playhead. It is the same object for as long as they hold. */
  get held(): Config {
    return (this.#held.findLast(({ tick }) => tick <= this.run.position) ?? this.#held[0]).held;
  }

  /** The character's, then perhaps its ghost's. */
  get worlds(): World[] {
    return this.ghost ? [this.run.world, this.ghost.world] : [this.run.world];
  }

  /** Those that either has a use for, with the text on each. */
  get buttons(): [ButtonName, string][] {
    const { level } = this.run.world;
    const tunings = this.#held.flatMap(({ held }) => tuningsOf(held).map(({ params }) => params));
    return buttonsToShow((button) => usesButton(level, tunings, button));
  }

  get #states(): State[] {
    return this.worlds.map(({ state }) => state);
  }

  /** Plays it. `onFrame` is called `rate` times for each second, with the share of the last tick that the frame shows. */
  eachFrame(rate: number, onTick: () => void, onFrame: (alpha: number) => void): void {
    const { run, ghost } = this;
    const start = run.secondsAt(run.position);
    this.#before = this.#states;
    for (let frame = 0; frame <= this.seconds * rate + 1e-6; frame++) {
      const ahead = (): number => run.secondsAt(run.position) - (start + frame / rate);
      while (ahead() < -1e-9 && run.position < run.length) {
        this.#before = this.#states;
        if (ghost) ghost.follow(run, run.inputs[run.position], this.#rejoins, () => run.advance(1));
        else run.advance(1);
        onTick();
      }
      onFrame(Math.min(1 - ahead() * run.world.params.tickRate, 1));
    }
  }

  placeAt(alpha: number, ofGhost: boolean): Footing {
    const [before, now] = [this.#before, this.#states].map((states) => states[Number(ofGhost)]);
    const hasJumped = now.events & this.#engine.events.respawned || (ofGhost && this.ghost?.hasRejoined);
    const between = (axis: 'x' | 'y'): number =>
      hasJumped ? now[axis] : before[axis] + (now[axis] - before[axis]) * alpha;
    return { x: between('x'), y: between('y'), facing: now.facing };
  }

  dispose(): void {
    this.run.dispose();
    this.ghost?.world.dispose();
  }
}
