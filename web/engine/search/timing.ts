// How hard a level is: the windows of the presses on the most forgiving route that can be found.
import { withWorld } from '../runs/replay.ts';
import { type SearchOptions, type SearchResult, findRoute, sliceTicks } from './search.ts';
import type { SolverEngine } from '../modules/solver.ts';
import { yieldToEvents } from '../steps.ts';
import type { Point } from '../types.ts';

/** In ticks: a few seconds of work. */
const timingBudget = 20_000_000;
/** In ticks. The core measures no window further. */
export const widestWindow = 30;

/** A press on a route, with the place of the box as it comes. */
export interface PressWindow extends Point {
  /** Its index in the inputs. */
  tick: number;
  button: 'jump' | 'dash';
  /** How many ticks sooner, and later, it can come and still arrive. */
  early: number;
  late: number;
  /** The whole window, with its own tick. It is at most 30. */
  ticks: number;
}

export interface TimedRoute {
  /** It goes on past the goal for as long as a press in its window can make it late. */
  route: Uint32Array;
  windows: PressWindow[];
  /** In ticks. With no press, it is 30. */
  tightest: number;
}

/** Undefined if the route dies before it gets to the goal. */
async function timeRoute(
  engine: SolverEngine,
  options: SearchOptions,
  route: Uint32Array,
): Promise<TimedRoute | undefined> {
  const budget = Math.min(options.budget ?? timingBudget, timingBudget);
  const job = withWorld(engine, options, (world) => new engine.module.Timing(world.handle, route, budget));
  try {
    for (; !job.advance(sliceTicks); await yieldToEvents()) {
      options.signal?.throwIfAborted();
      options.onProgress?.({ ticksUsed: job.ticksUsed(), budget, pass: 1, passes: 1 });
    }
    const windows = job.windows() as PressWindow[];
    const tightest = windows.reduce((least, { ticks }) => Math.min(least, ticks), widestWindow);
    const forgiving = Uint32Array.from(job.route());
    return forgiving.length > 0 ? { route: forgiving, windows, tightest } : undefined;
  } finally {
    job.delete();
  }
}

export async function findTimedRoute(
  engine: SolverEngine,
  options: SearchOptions,
): Promise<SearchResult & Partial<TimedRoute>> {
  const found = await findRoute(engine, options);
  if (found.status !== 'solved') return found;
  const timed = await timeRoute(engine, options, found.route);
  // Only a known route can die on its way.
  return timed || !options.known?.length ? { ...found, ...timed } : findTimedRoute(engine, { ...options, known: [] });
}
