import type { Engine } from '../engine.ts';
import { levelText } from '../level/built-in.ts';
import type { Log } from './replay.ts';
import { type RunSetup } from './rewindable.ts';
import { Run } from './run.ts';
import type { Steps } from '../steps.ts';
import type { LevelParts } from '../types.ts';

/** All that is slow about opening a link. */
export interface Rehearsed {
  run: Run;
  /** The level that the run ends with. */
  level: LevelParts;
}

/**
 * Makes a run ahead of its use, in steps. Checking a link's replay and showing it need the same run, unless an
 * embed's attributes change the set-up, so the last one is kept and is not played twice.
 */
export class Rehearsal {
  readonly #engine: Engine;
  #made: { setup: RunSetup; log: Log | undefined; run: Run } | undefined;
  #read: { text: string; parts: LevelParts } | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** As `Engine.readLevel`. The level that is checked is most often the one that is then shown, so it too is kept. */
  readLevel(level: string): LevelParts {
    const text = levelText(level);
    if (this.#read?.text !== text) this.#read = { text, parts: this.#engine.readLevel(text) };
    return this.#read.parts;
  }

  /** The run stays this object's to dispose. Its level may be given by name. */
  *play({ level, params, start }: RunSetup, log?: Log): Steps<Run> {
    const setup = { level: levelText(level), params, start };
    const made = this.#made;
    if (made && made.log === log && this.#isSame(made.setup, setup)) return made.run;
    this.dispose();
    const run = yield* Run.inSteps(this.#engine, setup, log);
    this.#made = { setup, log, run };
    return run;
  }

  /** As `play`, but the run becomes the caller's. What the caller does with it begins a new step. */
  *take(setup: RunSetup, log?: Log): Steps<Rehearsed> {
    const run = yield* this.play(setup, log);
    const level = this.readLevel(run.end.level);
    yield;
    this.#made = undefined;
    return { run, level };
  }

  dispose(): void {
    this.#made?.run.dispose();
    this.#made = undefined;
  }

  #isSame(a: RunSetup, b: RunSetup): boolean {
    const differing = Object.keys(this.#engine.table.difference(a.params, b.params));
    return a.level === b.level && a.start === b.start && differing.length === 0;
  }
}
