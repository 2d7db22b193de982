import { inLatestEdition } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import { sharedConfig } from './end.ts';
import { readLink } from './reader.ts';
import type { FullTuning } from './link.ts';
import type { TuningFile } from './tuning-file.ts';

/** A link without its level and replay. A damaged one is refused. */
export function readLinkTuning(engine: Engine, source: string): TuningFile & { tuning: FullTuning } {
  const { warnings, ...link } = readLink(engine, source);
  if (warnings.length > 0) throw new Error(warnings.join(' '));
  const { title, preset, params, edits, view } = sharedConfig(engine, link);
  return { ...(title && { title }), view, tuning: inLatestEdition(engine, { preset, params, edits }), notes: [] };
}
