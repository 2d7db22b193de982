// What must hold of a session's edits, whatever has been done to it.
import { expect } from 'vitest';
import { described, editsMade } from '../../web/engine/tuning/edits.ts';
import { readConfig, writeConfig } from '../../web/link/config-file.ts';
import { readLink } from '../../web/link/reader.ts';
import { writeLink } from '../../web/link/writer.ts';
import { ownConfig } from '../../web/ui/session/state.ts';

const tuningOf = ({ preset, params, edits }) => ({ preset, params, edits });
/** Fitting takes time, so parameters are not checked twice with the same edits. */
const checked = new WeakMap();

/**
 * The edits on show, the person's own and B's each give their parameters exactly, and a link's receiver and a file's
 * reader get the same edits. The session's engine must be the playground's, which is the one that fits results.
 */
export function expectEditsToDescribe({ engine, state }) {
  for (const tuning of [state.config, ownConfig(state), state.config.b ?? state.config]) {
    const signature = JSON.stringify([tuning.preset, tuning.edits]);
    if (checked.get(tuning.params) === signature) continue;
    const config = { ...state.config, level: 'flat', start: undefined, b: undefined, ...tuningOf(tuning) };
    const base = { preset: config.preset, params: engine.preset(config.preset) };
    // What has been read is new, so its edits are fitted afresh.
    for (const read of [
      readLink(engine, writeLink(engine, { config })).config,
      readConfig(engine, writeConfig(config)),
    ]) {
      expect(tuningOf(described(engine, read))).toEqual(tuningOf(config));
      expect(editsMade(engine, read, base)).toEqual(editsMade(engine, config, base));
    }
    checked.set(tuning.params, signature);
  }
}
