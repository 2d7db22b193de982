// A game's own moves: which one runs, and the order in which it is told. The core does what a move asks of a tick.
import { isRecord, refuse, text } from '../engine/check.ts';
import type { FrameInput } from '../engine/types.ts';
import { checkFunction } from './check.ts';

/** A move of the game's own. Its functions may call any of the character's but `step`. */
export interface OwnMove<Owner> {
  /** The character's pose while it runs. */
  pose: string;
  /** Whether gravity acts on the velocity that it sets. */
  falls?: boolean;
  /** Whether it crouches, on the ground and if the tuning can. */
  crouches?: boolean;
  /** It is asked before each tick, while no own move runs. */
  starts?(character: Owner, input: Required<FrameInput>): boolean;
  begin?(character: Owner): void;
  /** Before each tick, the first included. It sets the velocity or the position. `false` hands back. */
  step(character: Owner, input: Required<FrameInput>, seconds: number): boolean;
  /** Once for each `begin`, however the move ended. */
  end?(character: Owner): void;
}

/** Two moves that hand over to each other for ever must not hang the game. */
const mostHandOvers = 8;

function checkMove<Owner>(move: OwnMove<Owner>): void {
  if (!isRecord(move)) refuse('A move', 'an object with a pose and a step', move);
  const given: Record<string, unknown> = move;
  text("A move's pose", given.pose);
  checkFunction("A move's step", given.step);
  for (const name of ['starts', 'begin', 'end'])
    if (given[name] !== undefined) checkFunction(`A move's ${name}`, given[name]);
}

export class OwnMoves<Owner> {
  readonly #owner: Owner;
  readonly #mayRun: () => boolean;
  readonly #takeChanges: () => void;
  readonly #added = new Set<OwnMove<Owner>>();
  /** A new object for each run, which tells it from the next run of the same move. */
  #run: { move: OwnMove<Owner> } | undefined;
  #isInMove = false;
  #isInterrupting = false;

  /** `takeChanges` takes up what a move has done to the sprite or its body, while that still counts as the move's. */
  constructor(owner: Owner, { mayRun, takeChanges }: { mayRun: () => boolean; takeChanges: () => void }) {
    this.#takeChanges = takeChanges;
    this.#owner = owner;
    this.#mayRun = mayRun;
  }

  get running(): OwnMove<Owner> | undefined {
    return this.#run?.move;
  }

  get isEmpty(): boolean {
    return this.#added.size === 0 && !this.#run;
  }

  /** Whether the call comes from the running move's `begin` or `step`. */
  get isInMove(): boolean {
    return this.#isInMove && !!this.#run;
  }

  add(move: OwnMove<Owner>): void {
    checkMove(move);
    this.#added.add(move);
  }

  remove(move: OwnMove<Owner>): void {
    this.#added.delete(move);
    if (move === this.running) this.end();
  }

  /** Returns whether it began. None does from the `end` of a move that is being cut short. */
  start(move: OwnMove<Owner>): boolean {
    checkMove(move);
    if (this.#isInterrupting) return false;
    this.interrupt();
    if (!this.#mayRun()) return false;
    this.#run = { move };
    this.#inMove(() => move.begin?.(this.#owner));
    return true;
  }

  end(): void {
    const move = this.running;
    this.#run = undefined;
    move?.end?.(this.#owner);
  }

  /** Ends the running move, and lets none take its place. */
  interrupt(): void {
    const before = this.#isInterrupting;
    this.#isInterrupting = true;
    try {
      this.end();
    } finally {
      this.#isInterrupting = before;
    }
  }

  /** Starts the first move that wants to, unless one runs. */
  ask(input: Required<FrameInput>): void {
    for (const move of [...this.#added]) {
      if (this.#run || !this.#mayRun()) return;
      if (this.#added.has(move) && move.starts?.(this.#owner, input)) this.start(move);
    }
  }

  /** A move that another hands over to has its first step at once. */
  step(input: Required<FrameInput>, seconds: number): void {
    for (let turn = 0; this.#run && turn < mostHandOvers; turn++) {
      const run = this.#run;
      const goesOn = this.#inMove(() => run.move.step(this.#owner, input, seconds));
      if (!goesOn && this.#run === run) this.end();
      if (this.#run === run) return;
    }
  }

  #inMove<Result>(work: () => Result): Result {
    const before = this.#isInMove;
    this.#isInMove = true;
    try {
      const result = work();
      this.#takeChanges();
      return result;
    } finally {
      this.#isInMove = before;
    }
  }
}
