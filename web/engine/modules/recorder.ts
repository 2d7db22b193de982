import factory, { type MainModule } from '../../../build/wasm/recorder.js';
import { Engine } from '../engine.ts';
import { instantiate } from './wasm.ts';

export type RecorderEngine = Engine<MainModule>;

export async function loadRecorder(): Promise<RecorderEngine> {
  return new Engine(await instantiate(factory, new URL('../../../build/wasm/recorder.wasm', import.meta.url)));
}
