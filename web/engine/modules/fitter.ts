import factory, { type MainModule } from '../../../build/wasm/fitter.js';
import { Engine } from '../engine.ts';
import { instantiate } from './wasm.ts';

export type FitterEngine = Engine<MainModule>;

export async function loadFitter(): Promise<FitterEngine> {
  return new Engine(await instantiate(factory, new URL('../../../build/wasm/fitter.wasm', import.meta.url)));
}
