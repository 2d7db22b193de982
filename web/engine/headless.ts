import factory, { type MainModule } from '../../build/wasm/headless.js';
import { Engine } from './engine.ts';
import { instantiate } from './wasm.ts';

export type HeadlessEngine = Engine<MainModule>;

export async function loadHeadless(): Promise<HeadlessEngine> {
  return new Engine(await instantiate(factory, new URL('../../build/wasm/headless.wasm', import.meta.url)));
}
