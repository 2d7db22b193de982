import type { Engine } from '../engine/engine.ts';
import { defaultView } from '../engine/tuning/view-settings.ts';
import type { SavedConfig } from '../link/config-file.ts';
import type { Scale } from '../engines/targets.ts';
import { readTuningFile } from '../tuning-files/read.ts';

export interface ImportedTuning extends SavedConfig {
  /** Sentences that say what was read, and what was not. It is not enumerable, so a copy or a comparison leaves it out. */
  readonly notes: string[];
  /** The tile size that a `.tres` or `.asset` was made for. It is not enumerable either. */
  readonly scale?: Scale;
}

export async function importTuning(engine: Engine, file: string | Uint8Array): Promise<ImportedTuning> {
  const { title = '', view = defaultView, tuning, notes, scale } = await readTuningFile(engine, file);
  const { preset, params } = tuning ?? { preset: 'default', params: engine.resolve({}) };
  const hidden = { enumerable: false };
  const imported = { title, preset, params, view: { ...view }, notes, scale };
  return Object.defineProperties(imported, { notes: hidden, scale: hidden });
}
