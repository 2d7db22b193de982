import { tunable } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import { isBuiltIn } from '../engine/level/built-in.ts';
import { endOfInSteps } from '../engine/runs/replay.ts';
import { type Steps, atOnce } from '../engine/steps.ts';
import { defaultView, viewTable } from '../engine/tuning/view-settings.ts';
import { maxUnpackedBytes, packBlobInSteps, unpackedTooLarge } from './blob.ts';
import { encodeInputs } from './input-codec.ts';
import { type FullTuning, type Link, endCheck, linkVersion, maxLinkLength } from './link.ts';
import { shortMapOf } from './levels.ts';

/** Also escapes what chat apps and Markdown take for the end of a link. */
function escape(text: string): string {
  const whole = new TextDecoder('utf-8', { ignoreBOM: true }).decode(new TextEncoder().encode(text));
  return encodeURIComponent(whole).replace(/[!'()*~]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** The fragment, from its `#`. */
export function* writeLinkInSteps(engine: Engine, { config, log, end }: Link): Steps<string> {
  const parts: string[] = [];
  let unpacked = 0;
  const addAll = (prefix: string, values: object): void => {
    for (const [key, value] of Object.entries(values)) parts.push(`${prefix}${key}=${escape(String(value))}`);
  };
  function* addBlob(key: string, content: Uint8Array | string): Steps {
    const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
    unpacked += bytes.length;
    if (unpacked > maxUnpackedBytes) throw new Error(`This is too large for a link: ${unpackedTooLarge}`);
    parts.push(`${key}=${yield* packBlobInSteps(bytes)}`);
  }
  const addTuning = (prefix: string, { preset, params, label, edits = {} }: FullTuning): void => {
    if (prefix || preset !== 'default') addAll(prefix, { preset });
    addAll(prefix, tunable(engine).difference(params, engine.preset(preset)));
    addAll(`${prefix}edit.`, edits);
    if (label) addAll(prefix, { label });
  };

  if (config.title) addAll('', { title: config.title });
  addTuning('', config);
  if (isBuiltIn(config.level) && config.level !== engine.levelFor(config.preset)) addAll('', { level: config.level });
  if (config.start) parts.push(`start=${config.start.x},${config.start.y}`);
  addAll('view.', viewTable.difference(config.view, defaultView));
  if (config.b) addTuning('b.', config.b);
  const map = shortMapOf(config.level);
  if (map) addAll('', { map });
  else if (!isBuiltIn(config.level)) yield* addBlob('map', config.level);
  if (log) {
    const { edition } = config.params;
    if (edition !== engine.preset().edition) addAll('', { edition });
    addAll('', { check: endCheck(end ?? (yield* endOfInSteps(engine, config, log))) });
    if (log.from) yield* addBlob('from', JSON.stringify(log.from));
    if (log.changes.length > 0) yield* addBlob('changes', JSON.stringify(log.changes));
    yield* addBlob('run', encodeInputs(log.inputs));
  }

  // The front promises an end, so a cut shows. A checksum would show one too, but would object to editing by hand.
  const link = [`#v=${linkVersion}`, ...(parts.length > 0 ? ['until=end', ...parts, 'end'] : [])].join('&');
  if (link.length > maxLinkLength)
    throw new Error('This is too large for a link: the limit is 1 MB. Save it as a file instead');
  return link;
}

export function writeLink(engine: Engine, link: Link): string {
  return atOnce(writeLinkInSteps(engine, link));
}
