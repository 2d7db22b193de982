// How hard a level is: the windows of the presses on the most forgiving route that can be found.
//
// The whole route is improved first, which chooses the way. Then it is made again leg by leg, from one ledge where the
// character can stop to the next. Before a hard leg the character lines up as a player does, so that the figure for a
// jump does not depend on what came before it.
import type { SolverEngine } from '../modules/solver.ts';
import { yieldToEvents } from '../steps.ts';
import type { Point } from '../types.ts';
import { bytesOf } from '../world.ts';
import { type Leg, type SearchOptions, packLedges, search, sliceTicks, withWorldAt } from './search.ts';
import { type Verdict, findVerdict } from './verdict.ts';

/** In ticks: for the whole route, for each hard leg, and for all the legs. */
const budgets = { route: 4_000_000, leg: 8_000_000, legs: 20_000_000 };
/** In ticks. The core measures no window further. */
export const widestWindow = 30;

/** A press on a route, with the place of the box as it comes. */
export interface PressWindow extends Point {
  /** Its index in the inputs. */
  tick: number;
  /** A turn is any change of left or right, and a grab is of a wall or a ladder. A swim is up or down in water. */
  button: 'jump' | 'dash' | 'grab' | 'crouch' | 'turn' | 'pound' | 'swim';
  /** How many ticks sooner, and later, it can come and still get the character on. */
  early: number;
  late: number;
  /** The whole window, with its own tick. It is at most 30. */
  ticks: number;
}

export interface TimedRoute {
  /** It goes on past the goal for as long as a press in its window can make it late. */
  route: Uint32Array;
  /** Of each press that can fail. One that can simply be tried again is not listed. */
  windows: PressWindow[];
  /** In ticks. With no press, it is 30. */
  tightest: number;
}

/** A stay on a ledge where the character could stop, and when and where it last could. */
interface Rest {
  ledge: number;
  lastTick: number;
  lastX: number;
}

interface Timed extends TimedRoute {
  /** How many of the route's ticks it takes to arrive. */
  arrival: number;
  rests: Rest[];
}

class RouteTimer {
  readonly #engine: SolverEngine;
  readonly #options: SearchOptions;
  /** Of the budgets, where the search's own is less than they are. */
  readonly #share: number;
  readonly #report: (ticksUsed: number) => void;
  #trusted: number[] = [];
  #ticksUsed = 0;

  constructor(engine: SolverEngine, options: SearchOptions) {
    [this.#engine, this.#options] = [engine, { ...options, onProgress: undefined }];
    this.#share = Math.min((options.budget ?? Infinity) / (budgets.route + budgets.legs), 1);
    const budget = this.#share * (budgets.route + budgets.legs);
    this.#report = (ticksUsed) =>
      options.onProgress?.({ ticksUsed: Math.min(ticksUsed, budget), budget, pass: 1, passes: 1 });
  }

  /** With no budget, it only measures. */
  async #improve(route: Uint32Array, budget: number, leg?: Leg): Promise<Timed> {
    const { Timing } = this.#engine.module;
    const ledges = [packLedges(leg?.goalLedges), packLedges(this.#trusted)] as const;
    const job = withWorldAt(
      this.#engine,
      this.#options,
      leg,
      ({ handle }) => new Timing(handle, bytesOf(route), budget * this.#share, ...ledges),
    );
    try {
      for (; !job.advance(sliceTicks); await yieldToEvents()) {
        this.#options.signal?.throwIfAborted();
        this.#report(this.#ticksUsed + job.ticksUsed());
      }
      this.#ticksUsed += job.ticksUsed();
      const windows = job.windows() as PressWindow[];
      const tightest = windows.reduce((least, { ticks }) => Math.min(least, ticks), widestWindow);
      return {
        route: Uint32Array.from(job.route()),
        windows,
        tightest,
        arrival: job.arrival(),
        rests: job.rests() as Rest[],
      };
    } finally {
      job.delete();
    }
  }

  async #findLeg(leg: Leg, budget: number): Promise<Timed | undefined> {
    const options = { ...this.#options, budget: Math.max((budgets.leg / 4) * this.#share, 1) };
    const { status, route, ticksUsed } = await search(this.#engine, options, { leg });
    this.#ticksUsed += ticksUsed;
    return status === 'solved' ? this.#improve(route, budget, leg) : undefined;
  }

  /** Undefined if a leg is not found again. */
  async #legByLeg({ rests, windows, tightest }: Timed): Promise<Uint32Array | undefined> {
    const engine = this.#engine;
    const { topSpeed, timeToTopSpeed } = engine.measureJump({
      preset: this.#options.preset,
      params: this.#options.params,
    });
    const runUp = Math.ceil(topSpeed * (2 * Math.min(timeToTopSpeed, 4) + 0.5));
    const world = engine.createWorld(this.#options);
    const parts: Uint32Array[] = [];
    const play = (inputs: Uint32Array): void => void (parts.push(inputs), world.run(inputs));
    try {
      for (let at = -1; !world.state.finished;) {
        const ledge = engine.module.restingLedge(world.handle);
        at = Math.max(
          at,
          rests.findLastIndex((rest) => rest.ledge === ledge),
        );
        const legNow = (): Leg => ({ from: world.save(), goalLedges: rests.slice(at + 1).map((rest) => rest.ledge) });
        const [from, to] = [rests[at]?.lastTick ?? 0, rests.at(at + 1)?.lastTick ?? Infinity];
        const known = Math.min(
          widestWindow,
          ...windows.filter(({ tick }) => tick >= from - widestWindow && tick < to).map(({ ticks }) => ticks),
        );
        let leg = known === widestWindow ? await this.#findLeg(legNow(), 0) : undefined;
        if (leg?.tightest !== widestWindow) {
          if (ledge >= 0) play(Uint32Array.from(engine.module.lineUp(world.handle, rests[at].lastX, runUp)));
          // The hardest legs are the ones that are reported, so they get the most work.
          const isAffordable = this.#ticksUsed < (budgets.route + budgets.legs) * this.#share;
          leg = await this.#findLeg(legNow(), budgets.leg / (!isAffordable ? 20 : known <= tightest + 2 ? 1 : 4));
        }
        if (!leg?.arrival) return undefined;
        play(leg.route.subarray(0, leg.arrival));
      }
    } finally {
      world.dispose();
    }
    return Uint32Array.from(parts.flatMap((part) => [...part]));
  }

  async time(route: Uint32Array): Promise<TimedRoute> {
    const whole = await this.#improve(route, budgets.route);
    this.#trusted = whole.rests.map(({ ledge }) => ledge);
    const remade = whole.tightest < widestWindow && (await this.#legByLeg(whole));
    const inLegs = remade ? await this.#improve(remade, 0) : undefined;
    const best = inLegs?.arrival && inLegs.tightest >= whole.tightest ? inLegs : whole;
    return { route: best.route, windows: best.windows, tightest: best.tightest };
  }
}

export async function findTimedRoute(
  engine: SolverEngine,
  options: SearchOptions,
): Promise<Verdict & Partial<TimedRoute>> {
  const found = await findVerdict(engine, options);
  return found.status === 'solved' ? { ...found, ...(await new RouteTimer(engine, options).time(found.route)) } : found;
}
