import { isRecord, refuse } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import type { Params } from '../engine/types.ts';
import { readConfig } from '../link/config-file.ts';
import { fileText, looksLikeLink } from '../files/text.ts';
import { readLinkTuning } from '../link/tuning.ts';
import { withOnly } from './check.ts';

export function readTuning(engine: Engine, tuning: unknown): Params {
  if (tuning === undefined)
    throw new Error(
      'The tuning is undefined. If it comes from this.cache.json, check its key, and that its file loaded',
    );
  if (isRecord(tuning)) {
    if ('coyote' in tuning) return readConfig(engine, JSON.stringify(tuning)).params;
    const params = engine.resolve(tuning);
    withOnly('The tuning', ['preset', 'params', 'title', 'view'], tuning);
    return params;
  }
  if (typeof tuning === 'string' && /^[\w-]+$/.test(tuning)) return engine.preset(tuning);
  if (typeof tuning === 'string' && looksLikeLink(tuning)) return readLinkTuning(engine, tuning).tuning.params;
  if (typeof tuning === 'string' && /^\s*\{/.test(tuning)) return readConfig(engine, fileText(tuning)).params;
  return refuse(
    'The tuning',
    "a playground's link, a preset's name, what is in a config file, or { preset, params }",
    tuning,
  );
}
