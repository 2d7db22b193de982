import factory from '../../../build/wasm/headless.js';
import { Engine } from '../engine.ts';
import { learnHelp } from '../help.ts';
import { instantiate } from './wasm.ts';

export async function loadHeadless(): Promise<Engine> {
  await learnHelp();
  return new Engine(await instantiate(factory, new URL('../../../build/wasm/headless.wasm', import.meta.url)));
}
