import factory, { type MainModule } from '../../../build/wasm/tracker.js';
import { instantiate } from './wasm.ts';

/** An instance follows one character, and its memory goes with it. */
export function loadTracker(): Promise<MainModule> {
  return instantiate(factory, new URL('../../../build/wasm/tracker.wasm', import.meta.url));
}
