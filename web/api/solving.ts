import { unpackInput } from '../engine/input.ts';
import { type Ability, type Scan, type ScanOptions, scanLowest, withoutEachAbility } from '../engine/questions.ts';
import { type SearchOptions, type SearchStatus, findRoute } from '../engine/search.ts';
import { loadSolver } from '../engine/solver.ts';
import type { FrameInput } from '../engine/types.ts';

export interface Solution {
  status: SearchStatus;
  /** Inputs that reach the goal. Empty unless solved. */
  inputs: Required<FrameInput>[];
  /** How much of the budget went. */
  ticksUsed: number;
}

export type AbilityVerdicts = Partial<Record<Ability, SearchStatus>>;
export type LowestSolvable = Omit<Scan, 'route'> & Pick<Solution, 'inputs'>;

export async function solve(options: SearchOptions): Promise<Solution> {
  const { route, ...result } = await findRoute(await loadSolver(), options);
  return { ...result, inputs: Array.from(route, unpackInput) };
}

export async function solveWithoutEachAbility(options: SearchOptions): Promise<AbilityVerdicts> {
  return withoutEachAbility(await loadSolver(), options);
}

export async function lowestSolvable(options: ScanOptions): Promise<LowestSolvable> {
  const { route, ...scan } = await scanLowest(await loadSolver(), options);
  return { ...scan, inputs: Array.from(route, unpackInput) };
}
