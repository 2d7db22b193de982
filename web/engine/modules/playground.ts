import factory, { type MainModule } from '../../../build/wasm/playground.js';
import { Engine } from '../engine.ts';
import { instantiate } from './wasm.ts';

export type PlaygroundEngine = Engine<MainModule>;

/** An instance has one current WebGL context, so each canvas gets an instance of its own. They share one compilation. */
export async function loadPlayground(): Promise<PlaygroundEngine> {
  return new Engine(await instantiate(factory, new URL('../../../build/wasm/playground.wasm', import.meta.url)));
}
