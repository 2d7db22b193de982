import type { Engine } from '../../engine/engine.ts';
import { axesMask } from '../../engine/input.ts';
import type { RunSetup } from '../../engine/run.ts';
import type { World } from '../../engine/world.ts';

/** A second tuning, played on the same input. */
export class Ghost {
  readonly world: World;
  /** Its own ticks that are due, since its tick rate may differ. */
  #due = 0;
  #presses = 0;

  constructor(engine: Engine, setup: RunSetup) {
    this.world = engine.createWorld(setup);
  }

  /** Follows one tick of `leader`. */
  step(input: number, leader: World): void {
    this.#presses |= input & ~axesMask;
    this.#due += this.world.params.tickRate / leader.params.tickRate;
    for (; this.#due >= 1; this.#due--) {
      this.world.stepPacked((input & axesMask) | this.#presses);
      this.#presses = 0;
    }
  }

  rejoin(leader: World): void {
    this.world.handle.rejoin(leader.handle);
  }
}
