import { activeSince } from '../../engine/runs/activity.ts';
import { castAt, formerCast, isSameCast } from '../../engine/runs/cast.ts';
import { succeeds } from '../../engine/check.ts';
import type { Engine } from '../../engine/engine.ts';
import { levelText } from '../../engine/level/built-in.ts';
import type { Log } from '../../engine/runs/replay.ts';
import { type Mark, Run } from '../../engine/runs/run.ts';
import type { Cast, Change, Params, TileEdit } from '../../engine/types.ts';
import { type Config, setupOf } from '../../link/link.ts';
import type { Mode } from './state.ts';

/** While paused, a change of tuning re-runs this much play before the playhead. */
export const rerunSeconds = 10;

/**
 * The run, for the length of one action. Its job is that the recording always ends with the config's level and
 * tuning, so that a shared run and live play hold what the panel shows. Only a replay that is being watched may end
 * in an earlier edition. Its changes are kept or undone as a whole.
 */
export class Playback {
  run: Run;
  /** The run as the action found it. */
  readonly found: { readonly run: Run; readonly mark: Mark };
  readonly #engine: Engine;

  constructor(engine: Engine, run: Run) {
    this.#engine = engine;
    this.run = run;
    this.found = { run, mark: run.mark() };
  }

  get replaced(): boolean {
    return this.run !== this.found.run;
  }

  commit(): void {
    if (this.replaced) this.found.run.dispose();
  }

  rollBack(): void {
    this.replace(this.found.run);
    this.run.restore(this.found.mark);
  }

  replace(run: Run): void {
    if (this.replaced) this.run.dispose();
    this.run = run;
  }

  restart(config: Config, log?: Log): void {
    this.replace(new Run(this.#engine, setupOf(config), log));
  }

  /** Drops what comes after the playhead, and goes on from there with `config`. `tiles` is all that its level changes. */
  takeOver(config: Config, tiles?: TileEdit[]): void {
    const { run } = this;
    const level = levelText(config.level);
    const byTiles = tiles && run.position === run.length;
    const held = this.#castAt(run.position, config);
    const setLevel = (): void => {
      if (run.level !== level) run.change(byTiles ? { tiles } : { level }, level);
    };
    const setParams = (): void => {
      const params = this.#engine.table.difference(config.params, run.world.params);
      if (Object.keys(params).length > 0) run.change({ params, ...this.#handover(held, config) });
    };
    run.truncate();
    // The new box may not fit the old level, or the old box the new one.
    const inOrder = (first: () => void, second: () => void): boolean => succeeds(first) && succeeds(second);
    if (!inOrder(setLevel, setParams) && !inOrder(setParams, setLevel)) this.restart(config);
  }

  /** Brings in the tuning of `config`: from now in live play, and else by re-running. `rerun` forces that, for some values from a tick. */
  retune(config: Config, mode: Mode, rerun?: { from: number; params: Partial<Params> }): void {
    const { run } = this;
    const changed = this.#engine.table.difference(config.params, run.end.params);
    const handover = this.#handover(this.#castAt(run.length, config), config);
    if (mode.kind === 'playing' && !rerun) {
      if (Object.keys(changed).length > 0) run.change({ params: changed, ...handover });
      return;
    }
    // Input is recorded by the tick, so at another rate it would be another performance. So it would in another edition.
    const { tickRate, edition, ...params } = { ...changed, ...rerun?.params };
    const mark = run.mark();
    const rerunFrom = (tick: number): void =>
      run.retune(tick, params, handover.was && formerCast(this.#engine, this.#castAt(tick, config), config));
    if (Object.keys(params).length > 0 && !succeeds(() => rerunFrom(rerun?.from ?? this.#rerunStart(mode)))) {
      // The box does not fit the level as it was then.
      run.restore(mark);
      rerunFrom(run.length);
    }
    if (tickRate) run.retune(run.length, { tickRate });
    if (edition && mode.kind !== 'watching') run.retune(run.length, { edition });
  }

  /** A run that this action has made has had nobody but `config`. */
  #castAt(tick: number, config: Config): Cast {
    return castAt(this.#engine, this.run.cast ?? config, this.run.changes, tick);
  }

  /** What the log says beside the values, if they are another tuning's. */
  #handover(held: Cast, config: Config): Pick<Change, 'was'> {
    return isSameCast(this.#engine, held, config) ? {} : { was: formerCast(this.#engine, held, config) };
  }

  #rerunStart(mode: Mode): number {
    const { run } = this;
    if (mode.kind === 'watching') return 0;
    return mode.kind === 'rewound' && mode.paused ? activeSince(run, run.position, rerunSeconds) : run.position;
  }
}
