import { positive, record } from '../check.ts';
import type { SolverEngine } from '../modules/solver.ts';
import { type Inputs, packInputs } from '../input.ts';
import { hasGoal } from '../level/text.ts';
import { withWorld } from '../runs/replay.ts';
import { column, rowLength } from '../state.ts';
import { yieldToEvents } from '../steps.ts';
import type { Point, WorldOptions } from '../types.ts';
import type { World } from '../world.ts';

export type SearchStatus = 'solved' | 'no-route-found' | 'out-of-budget';

export const defaultBudget = 200_000_000;
/** About 10 ms of work, between which a search can be cancelled. */
export const sliceTicks = 50_000;

export interface SearchProgress {
  ticksUsed: number;
  budget: number;
  /** From 1 to `passes`, each finer than the last. */
  pass: number;
  passes: number;
}

export interface SearchOptions extends WorldOptions {
  /** In ticks, so that every machine gives the same answer. */
  budget?: number;
  /** Routes to try before searching. */
  known?: readonly Inputs[];
  signal?: AbortSignal;
  onProgress?: (progress: SearchProgress) => void;
}

export interface SearchResult {
  status: SearchStatus;
  /** Empty unless solved. */
  route: Uint32Array;
  ticksUsed: number;
  /** After a search that failed: where the character stood that is fewest open cells from a goal. */
  nearest?: Point;
  /** Inputs that get there. */
  approach?: Uint32Array;
}

/** The part of `route` up to the goal, if it gets there from where the world is. The world is left as it was. */
function upToGoal(engine: SolverEngine, world: World, route: Uint32Array): Uint32Array | undefined {
  const start = world.save();
  const rows = world.trace(route);
  const last = route.findIndex((_, tick) => (rows[tick * rowLength + column.events] & engine.events.finished) !== 0);
  world.restore(start);
  return last < 0 ? undefined : route.slice(0, last + 1);
}

/**
 * Gets six numbers a ledge: two ends, a "reached" flag, and the moving platform whose centre the ends are from, or -1.
 * Until a pass is done, a ledge that is not reached may just be next.
 */
export type LedgeListener = (ledges: Float32Array, passesDone: number) => void;

/** With `onLedges`, it goes everywhere, and reports after each pass and whenever its work has doubled. */
async function search(
  engine: SolverEngine,
  options: SearchOptions,
  passes: number,
  onLedges?: LedgeListener,
): Promise<SearchResult> {
  const budget = positive('budget', options.budget ?? defaultBudget);
  const job = withWorld(engine, options, (world) => new engine.module.Search(world.handle, budget, !!onLedges, passes));
  try {
    for (let reported = { passes: 0, ticks: sliceTicks }; ; await yieldToEvents()) {
      options.signal?.throwIfAborted();
      const status = job.advance(sliceTicks) as SearchStatus | '';
      if (status || job.passesDone() > reported.passes || job.ticksUsed() > 2 * reported.ticks) {
        reported = { passes: job.passesDone(), ticks: job.ticksUsed() };
        onLedges?.(Float32Array.from(job.ledges()), reported.passes);
      }
      if (status) {
        const nearest = status === 'solved' ? undefined : (job.nearest() as Point | undefined);
        const result = { status, route: Uint32Array.from(job.route()), ticksUsed: job.ticksUsed() };
        return nearest ? { ...result, nearest, approach: Uint32Array.from(job.approach()) } : result;
      }
      options.onProgress?.({ ticksUsed: job.ticksUsed(), budget, pass: reported.passes + 1, passes });
    }
  } finally {
    job.delete();
  }
}

export async function findRoute(engine: SolverEngine, options: SearchOptions): Promise<SearchResult> {
  record('The options', options);
  const replayed = (routes: readonly Inputs[]): Uint32Array | undefined =>
    withWorld(engine, options, (world) => {
      if (!hasGoal(world.level)) throw new Error('The level has no goal: put a G in it');
      return routes.map((route) => upToGoal(engine, world, packInputs(route))).find(Boolean);
    });
  const known = replayed(options.known ?? []);
  if (known) return { status: 'solved', route: known, ticksUsed: 0 };
  const result = await search(engine, options, engine.module.searchPasses);
  if (result.status === 'solved' && !replayed([result.route]))
    throw new Error('The search found a route that does not replay');
  return result;
}

/** Finds where the character can stand. It leaves out the finest pass, which finds little more at far more cost. */
export function survey(engine: SolverEngine, options: SearchOptions, onLedges: LedgeListener): Promise<SearchResult> {
  return search(engine, options, engine.module.searchPasses - 1, onLedges);
}
