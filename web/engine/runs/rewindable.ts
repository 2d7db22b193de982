// A world that can be put back as it was at an earlier tick, with the level and parameters that it had then.
import type { Engine } from '../engine.ts';
import { writeLevel } from '../level/text.ts';
import type { Change, Params, Point } from '../types.ts';
import type { World } from '../world.ts';

export interface RunSetup {
  level: string;
  params: Params;
  start?: Point;
}

/** The level and parameters that are in force at some tick. */
export interface Conditions {
  level: string;
  params: Readonly<Params>;
}

/** The world on arriving at a tick, before the changes stamped with it. */
export interface Keyframe extends Conditions {
  state: number[];
}

export class Rewindable {
  world: World;
  readonly start: Point | undefined;
  readonly #engine: Engine;
  /** The world's level, or undefined if tiles have changed since it was last written out. */
  #level: string | undefined;

  constructor(engine: Engine, setup: RunSetup) {
    this.#engine = engine;
    this.start = setup.start;
    this.#level = setup.level;
    this.world = engine.createWorld(setup);
  }

  get level(): string {
    return (this.#level ??= writeLevel(this.world.level));
  }

  capture(): Keyframe {
    return { level: this.level, params: this.world.params, state: this.world.save() };
  }

  /** `result` is the level text that the change gives, if that is known. */
  apply({ level, tiles, params, push }: Omit<Change, 'tick'>, result?: string): void {
    if (level !== undefined) {
      this.world.setLevel(level);
      this.#level = level;
    }
    if (tiles) {
      this.world.setTiles(tiles);
      this.#level = undefined;
    }
    if (params) this.world.setParams(params);
    if (push) this.world.push(push);
    this.#level ??= result;
  }

  goTo({ level, params, state }: Keyframe): void {
    if (level === this.#level) {
      this.world.setParams(params);
    } else {
      const world = this.#engine.createWorld({ level, params, start: this.start });
      this.world.dispose();
      this.world = world;
      this.#level = level;
    }
    this.world.restore(state);
  }
}
