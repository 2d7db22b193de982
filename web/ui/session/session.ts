import type { Engine } from '../../engine/engine.ts';
import { jumpDownBit, jumpUpBit } from '../../engine/input.ts';
import { levelText } from '../../engine/levels.ts';
import type { Log } from '../../engine/replay.ts';
import { Run, type RunSetup } from '../../engine/run.ts';
import { flag } from '../../engine/state.ts';
import type { LevelParts, Params, TileEdit } from '../../engine/types.ts';
import type { Config } from '../../formats/link.ts';
import { Ghost } from './ghost.ts';
import { History } from './history.ts';

/** While paused, a change of tuning re-runs the input from this long before the playhead. */
export const rerunSeconds = 10;

export interface EditOptions {
  /** Edits with the same value here, one after another, undo together. */
  gesture?: unknown;
  /** Changes the level under the character, and does not restart. */
  inPlace?: boolean;
  /** With `inPlace`: all that differs from the present level. */
  tiles?: TileEdit[];
  /** Re-runs the recorded input from this tick, with the new parameters. */
  from?: number;
}

/** `config`: it has changed. `status`: something else on show has. `tick`: one was played. `cut`: the state jumped. */
export type SessionEvent = 'config' | 'status' | 'tick' | 'cut';

/** What is being tuned and played. A method that throws changes nothing. */
export class Session {
  readonly engine: Engine;
  readonly history = new History();
  config: Config;
  level: LevelParts;
  run: Run;
  ghost: Ghost | undefined;
  /** Whether the ghost comes back to the character at each landing. */
  rejoins = true;
  paused = false;
  speed = 1;
  /** Whether the run is somebody else's, which the person has not taken over. */
  watching = false;
  /** Whether the preset is being played for a moment, in place of the tuning. */
  showingPreset = false;
  readonly #listeners = new Set<(event: SessionEvent) => void>();

  constructor(engine: Engine, config: Config) {
    this.engine = engine;
    this.config = config;
    this.run = new Run(engine, this.#setupOf(config));
    this.level = this.run.world.level;
  }

  /** What is in force, which during somebody else's replay follows its changes. */
  get params(): Readonly<Params> {
    if (this.watching) return this.run.world.params;
    return this.showingPreset ? this.engine.preset(this.config.preset) : this.config.params;
  }

  get replayEnded(): boolean {
    return this.watching && this.run.position === this.run.length;
  }

  listen(listener: (event: SessionEvent) => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener('abort', () => this.#listeners.delete(listener));
  }

  edit(patch: Partial<Config>, options: EditOptions = {}): void {
    const before = this.config;
    this.#apply({ ...before, ...patch }, options);
    this.history.note({ config: before, inPlace: !!options.inPlace }, options.gesture);
    this.#emit('config');
  }

  tune(params: Partial<Params>, options?: EditOptions): void {
    this.edit({ params: { ...this.config.params, ...this.engine.table.check(params) } }, options);
  }

  /** Starts afresh with another config, and watches `log` if there is one. */
  open(config: Config, log?: Log): void {
    const before = this.config;
    this.#start(config, log);
    if (config !== before) this.history.note({ config: before, inPlace: false }, undefined);
    this.#emit(config === before ? 'status' : 'config');
  }

  travel(direction: 'past' | 'future'): void {
    this.history.travel(direction, this.config, ({ config, inPlace }) => this.#apply(config, { inPlace }));
    this.#emit('config');
  }

  showPreset(showing: boolean): void {
    const params = showing ? this.engine.preset(this.config.preset) : this.config.params;
    this.#retune(this.engine.table.difference(params, this.params));
    this.showingPreset = showing;
    this.#emit('status');
  }

  /** Swaps the tuning with B. */
  swap(): void {
    const { b, preset, params } = this.config;
    if (b) this.edit({ ...b, b: { preset, params } });
  }

  set(status: Partial<Pick<Session, 'paused' | 'speed' | 'rejoins'>>): void {
    Object.assign(this, status);
    this.#emit('status');
  }

  seek(tick: number): void {
    this.run.seek(tick);
    this.ghost?.rejoin(this.run.world);
    this.#emit('cut');
    if (this.watching) this.#emit('status');
  }

  /** Pauses, and goes a tick back or on. Past the end of the recording, that tick has no input. */
  stepBy(direction: 1 | -1): void {
    this.set({ paused: true });
    if (direction > 0) this.step(0);
    else this.seek(this.run.position - 1);
  }

  /** One tick: of the recording while the person does nothing, and else of their own input. */
  step(input: number): void {
    const { run, engine } = this;
    const before = run.world.params;
    const inRecording = this.watching || run.position < run.length;
    if (inRecording && (input & ~jumpUpBit) === 0) {
      if (run.position === run.length) return;
      run.advance(1);
    } else {
      run.record(inRecording ? this.#takeOver(input) : input);
    }
    const rejoinAfter = engine.events.respawned | (this.rejoins ? engine.events.landed : 0);
    this.ghost?.step(run.inputs[run.position - 1], run.world);
    if (run.at(run.position - 1, 'events') & rejoinAfter) this.ghost?.rejoin(run.world);
    this.#emit('tick');
    if (this.replayEnded || (this.watching && run.world.params !== before)) this.#emit('status');
  }

  dispose(): void {
    this.run.dispose();
    this.ghost?.world.dispose();
  }

  #emit(event: SessionEvent): void {
    for (const listener of this.#listeners) listener(event);
  }

  #setupOf({ level, params, start }: Config): RunSetup {
    return { level: levelText(level), params, start };
  }

  /** From a replay, the person takes its settings too. In their own recording, they keep their latest ones. */
  #takeOver(input: number): number {
    const { run, config } = this;
    const level = levelText(config.level);
    if (this.watching) {
      this.config = {
        ...config,
        params: this.showingPreset ? config.params : run.world.params,
        level: run.level === level ? config.level : run.level,
      };
      this.level = run.world.level;
      this.watching = false;
      this.#emit('config');
    } else if (run.level !== level || run.world.params !== this.params) {
      const params = this.engine.table.difference(this.params, run.world.params);
      if (Object.keys(params).length > 0) run.change({ params });
      if (run.level !== level) run.change({ level });
    }
    const wasHeld = run.position > 0 && run.at(run.position - 1, 'flags') & flag.jumpHeld;
    return wasHeld && !(input & jumpDownBit) ? input | jumpUpBit : input;
  }

  /** Makes `config`'s ghost, and keeps it if `work` succeeds. */
  #withGhost(config: Config, work: () => void): void {
    const ghost = config.b && new Ghost(this.engine, { ...this.#setupOf(config), params: config.b.params });
    try {
      work();
    } catch (error) {
      ghost?.world.dispose();
      throw error;
    }
    this.ghost?.world.dispose();
    this.ghost = ghost;
    ghost?.rejoin(this.run.world);
  }

  #start(config: Config, log?: Log): void {
    this.#withGhost(config, () => {
      const run = new Run(this.engine, this.#setupOf(config), log);
      this.run.dispose();
      this.run = run;
    });
    this.config = config;
    this.level = this.run.world.level;
    this.watching = !!log;
    this.paused = this.showingPreset = false;
    this.#emit('cut');
  }

  #retune(params: Partial<Params>, from?: number): void {
    const { run } = this;
    if (Object.keys(params).length === 0) return;
    const windowStart = Math.max(run.position - rerunSeconds * run.world.params.tickRate, 0);
    const tick = from ?? (this.watching ? 0 : this.paused ? windowStart : undefined);
    if (tick === undefined && run.position === run.length) {
      run.change({ params });
    } else {
      run.retune(tick ?? run.position, params);
      this.ghost?.rejoin(run.world);
      this.#emit('cut');
    }
  }

  #apply(next: Config, { inPlace, tiles, from }: EditOptions): void {
    const { config, run } = this;
    const newLevel = next.level !== config.level;
    if ((newLevel && (!inPlace || this.watching)) || next.start !== config.start) {
      this.#start(next);
      return;
    }
    const change = (): void => {
      const level = levelText(next.level);
      if (newLevel) run.change(tiles && run.position === run.length ? { tiles } : { level }, level);
      // A replay's own changes are not the person's, so only what they touched is retuned.
      const present = this.watching && !this.showingPreset ? config.params : this.params;
      if (next.params !== config.params || this.showingPreset)
        this.#retune(this.engine.table.difference(next.params, present), from);
    };
    if (newLevel || next.b !== config.b) this.#withGhost(next, change);
    else change();
    this.config = next;
    this.showingPreset = false;
    if (newLevel) this.level = run.world.level;
  }
}
