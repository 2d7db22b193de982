import { isRecord, refuse } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { type ViewSettings, defaultView, viewTable } from '../engine/tuning/view-settings.ts';
import type { Params } from '../engine/types.ts';
import { readConfig } from '../link/config-file.ts';
import { fileText, looksLikeLink } from '../files/text.ts';
import { readLinkTuning } from '../link/tuning.ts';
import { withOnly } from './check.ts';

export function readTuning(engine: Engine, tuning: unknown): { params: Params; view: ViewSettings } {
  if (tuning === undefined)
    throw new Error(
      'The tuning is undefined. If it comes from this.cache.json, check its key, and that its file loaded',
    );
  if (isRecord(tuning)) {
    if ('coyote' in tuning) return readConfig(engine, JSON.stringify(tuning));
    const params = engine.resolve(tuning);
    withOnly('The tuning', ['preset', 'params', 'title', 'view'], tuning);
    return { params, view: { ...defaultView, ...viewTable.check(tuning.view ?? {}) } };
  }
  if (typeof tuning === 'string' && /^[\w-]+$/.test(tuning))
    return { params: engine.preset(tuning), view: defaultView };
  if (typeof tuning === 'string' && looksLikeLink(tuning)) {
    const link = readLinkTuning(engine, tuning);
    return { params: link.tuning.params, view: { ...defaultView, ...link.view } };
  }
  if (typeof tuning === 'string' && /^\s*\{/.test(tuning)) return readConfig(engine, fileText(tuning));
  return refuse(
    'The tuning',
    "a playground's link, a preset's name, what is in a config file, or { preset, params }",
    tuning,
  );
}
