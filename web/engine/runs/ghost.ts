import { formerAt } from './cast.ts';
import { succeeds } from '../check.ts';
import type { Engine } from '../engine.ts';
import { heldMask, jumpUpBit } from '../input.ts';
import type { RunSetup } from './rewindable.ts';
import type { Run } from './run.ts';
import { flag } from '../state.ts';
import type { Params, State } from '../types.ts';
import type { World } from '../world.ts';

/** To find where it would be after a seek, it plays this much of the recording again. */
const catchUpSeconds = 30;

export type Place = Pick<State, 'x' | 'y' | 'events'>;

/** A second tuning, played on the same input as a run. Before a swap in the run, it has the tuning that the ghost had then. */
export class Ghost {
  readonly world: World;
  /** Whether its last tick ended with a jump back to the character. */
  hasRejoined = false;
  /** Where it was after each tick of the last `catchUp`. */
  path: Place[] = [];
  readonly #engine: Engine;
  readonly #own: Params;
  #played: Params;
  /** Its own ticks that are due, since its tick rate may differ. */
  #due = 0;
  #presses = 0;
  /** The character has landed, and the ghost is finishing a longer jump. */
  #isBehind = false;

  constructor(engine: Engine, setup: RunSetup) {
    this.#engine = engine;
    this.#own = this.#played = setup.params;
    this.world = engine.createWorld(setup);
  }

  /** A rejoin counts as a respawn, since no line leads to either. */
  get place(): Place {
    const { x, y, events } = this.world.state;
    return { x, y, events: this.hasRejoined ? this.#engine.events.respawned : events };
  }

  /** Follows the one tick that `play` adds to `run`, whose input is `input`. With `rejoins`, it does so at each landing. */
  follow(run: Run, input: number, rejoins: boolean, play: () => void): void {
    this.hasRejoined = false;
    this.#takeTuning(run);
    // The next jump is compared from the same spot, even if that cuts the last one short.
    if (this.#isBehind && input & ~heldMask & ~jumpUpBit) this.rejoin(run.world);
    play();
    this.#step(input, run.world);
    const { anyJump, landed, respawned } = this.#engine.events;
    const [events, flags] = [run.at(run.position - 1, 'events'), run.at(run.position - 1, 'flags')];
    // In the air it would take on the speed of the character's jump, and not its own.
    const isStanding = (flags & flag.grounded) !== 0 && !(events & anyJump) && run.world.state.vy <= 0;
    this.#isBehind = rejoins && isStanding && (this.#isBehind || (events & landed) !== 0);
    const isDue = this.#isBehind && (flags & flag.bufferOpen || this.world.state.grounded);
    if (isDue || events & respawned) this.rejoin(run.world);
    this.#takeTuning(run);
  }

  /** Goes to where it would be had it followed `run` to the playhead, and leaves the way there in `path`. */
  catchUp(run: Run, rejoins: boolean): void {
    const { position } = run;
    run.seek(position - catchUpSeconds * run.world.params.tickRate);
    this.#takeTuning(run);
    this.rejoin(run.world);
    this.path = [];
    while (run.position < position) {
      this.follow(run, run.inputs[run.position], rejoins, () => run.advance(1));
      this.path.push(this.place);
    }
  }

  rejoin(leader: World): void {
    this.#engine.module.rejoin(this.world.handle, leader.handle);
    this.hasRejoined = true;
    this.#isBehind = false;
  }

  #takeTuning(run: Run): void {
    const isAtEnd = run.position === run.length;
    const params = (!isAtEnd && formerAt(this.#engine, run.changes, run.position)?.b?.params) || this.#own;
    if (params === this.#played) return;
    this.#played = params;
    // An earlier box may not fit the level as it is now.
    if (succeeds(() => this.world.setParams(params))) this.rejoin(run.world);
  }

  #step(input: number, leader: World): void {
    this.#presses |= input & ~heldMask;
    this.#due += this.world.params.tickRate / leader.params.tickRate;
    for (; this.#due >= 1; this.#due--) {
      this.world.stepPacked((input & heldMask) | this.#presses);
      this.#presses = 0;
    }
  }
}
