import { type AbilitySets as Sets, smallestSets } from '../engine/search/ability-sets.ts';
import { record, refuse } from '../engine/check.ts';
import { unpackInput } from '../engine/input.ts';
import { type Ability, type Scan, type ScanOptions, scanLowest } from '../engine/search/questions.ts';
import { type SearchOptions, type SearchStatus, findRoute } from '../engine/search/search.ts';
import { loadSolver } from '../engine/modules/solver.ts';
import { type PressWindow, findTimedRoute } from '../engine/search/timing.ts';
import type { FrameInput, Point } from '../engine/types.ts';

export interface SolveOptions extends SearchOptions {
  /** Goes on to look for a forgiving route, and gives its `windows` and the `tightest`. */
  timing?: boolean;
}

export interface Solution {
  status: SearchStatus;
  /** Inputs that reach the goal. Empty unless solved. */
  inputs: Required<FrameInput>[];
  /** How much of the budget went. */
  ticksUsed: number;
  /** After a search that failed: where the character stood that is fewest open cells from a goal. */
  nearest?: Point;
  /** Inputs that get there. */
  approach?: Required<FrameInput>[];
  /** In ticks, up to 30. This and `windows` are there if it is solved with `timing`. */
  tightest?: number;
  windows?: PressWindow[];
}

export interface AbilitySets extends Omit<Sets, 'sets'> {
  /** Each has a route, and no part of it has one. The fewest come first. */
  sets: { abilities: Ability[]; inputs: Required<FrameInput>[] }[];
}

export type LowestSolvable = Omit<Scan, 'route'> & Pick<Solution, 'inputs'>;

export async function solve(options: SolveOptions): Promise<Solution> {
  const { timing = false } = record('The options', options);
  if (typeof timing !== 'boolean') refuse('timing', 'true or false', timing);
  const { route, approach, ...result } = await (timing ? findTimedRoute : findRoute)(await loadSolver(), options);
  return {
    ...result,
    inputs: Array.from(route, unpackInput),
    ...(approach && { approach: Array.from(approach, unpackInput) }),
  };
}

export async function smallestAbilitySets(options: SearchOptions): Promise<AbilitySets> {
  const { sets, ...rest } = await smallestSets(await loadSolver(), options);
  return { ...rest, sets: sets.map(({ abilities, route }) => ({ abilities, inputs: Array.from(route, unpackInput) })) };
}

export async function lowestSolvable(options: ScanOptions): Promise<LowestSolvable> {
  const { route, ...scan } = await scanLowest(await loadSolver(), options);
  return { ...scan, inputs: Array.from(route, unpackInput) };
}
