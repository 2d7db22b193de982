import factory, { type MainModule } from '../../../build/wasm/solver.js';
import { Engine } from '../engine.ts';
import { instantiate } from './wasm.ts';

export type SolverEngine = Engine<MainModule>;

/** A module's memory never shrinks, so the way to give back a search's is to drop its instance. */
export async function loadSolver(): Promise<SolverEngine> {
  return new Engine(await instantiate(factory, new URL('../../../build/wasm/solver.wasm', import.meta.url)));
}
