import factory from '../../../build/wasm/headless.js';
import { Engine } from '../engine.ts';
import { instantiate } from './wasm.ts';

export async function loadHeadless(): Promise<Engine> {
  return new Engine(await instantiate(factory, new URL('../../../build/wasm/headless.wasm', import.meta.url)));
}
