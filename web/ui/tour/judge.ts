import type { Engine } from '../../engine/engine.ts';
import type { State } from '../../engine/types.ts';
import type { Goal } from './steps.ts';

/** Watches one try, a tick at a time, for a goal. */
export class Judge {
  readonly #goal: Goal;
  readonly #wanted: number;
  #hasHappened = false;
  /** The jump that is under way, and the heights of the lowest and the highest so far. */
  #jump: { from: number; top: number } | undefined;
  #heights = { least: Infinity, most: 0 };

  constructor(engine: Engine, goal: Goal) {
    this.#goal = goal;
    this.#wanted = (goal.events ?? []).reduce((bits, name) => bits | engine.events[name], 0);
  }

  /** Returns whether the goal is met, now that a tick has ended in `state`. */
  sees(state: State): boolean {
    const { events, finished, grounded, x, vx } = state;
    const { finishes, stopsIn, hopsAndLeaps } = this.#goal;
    if (hopsAndLeaps && !this.#hasHoppedAndLeapt(state)) return false;
    this.#hasHappened ||= !this.#wanted || (events & this.#wanted) !== 0;
    const hasStopped = !stopsIn || (grounded && vx === 0 && x >= stopsIn[0] && x <= stopsIn[1]);
    return this.#hasHappened && hasStopped && (finished || !finishes);
  }

  #hasHoppedAndLeapt({ y, vy, grounded }: State): boolean {
    const jump = (this.#jump ??= { from: y, top: y });
    jump.top = Math.max(jump.top, y);
    if (grounded && vy <= 0) {
      const [height, { least, most }] = [jump.top - jump.from, this.#heights];
      if (height > 0.01) this.#heights = { least: Math.min(least, height), most: Math.max(most, height) };
      this.#jump = { from: y, top: y };
    }
    return this.#heights.least < 0.7 * this.#heights.most;
  }
}
