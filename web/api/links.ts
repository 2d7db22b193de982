import { point, record, refuse, text } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { unpackInput } from '../engine/input.ts';
import { type LogFields, checkLog } from '../engine/replay.ts';
import type { Change, FrameInput, Point, Tuning } from '../engine/types.ts';
import { type ViewSettings, defaultView, viewTable } from '../engine/view-settings.ts';
import { type Config, type FullTuning, defaultConfig, maxTitleLength } from '../formats/link.ts';
import { readLink } from '../formats/link-reader.ts';
import { writeLink } from '../formats/link-writer.ts';

export interface LinkFields extends Tuning, LogFields {
  title?: string;
  /** Level text, or a built-in level's name. */
  level?: string;
  start?: Point;
  /** Camera and feedback. */
  view?: Partial<ViewSettings>;
  /** A second tuning to compare with. */
  b?: Tuning;
}

export interface DecodedLink extends Omit<Config, 'title'> {
  title?: string;
  inputs?: Required<FrameInput>[];
  changes?: Change[];
  from?: number[];
  /** One sentence for each part that could not be used. */
  warnings: string[];
}

export function configOf(engine: Engine, fields: LinkFields): Config {
  const tuningOf = (tuning: Tuning): FullTuning => ({
    params: engine.resolve(tuning),
    preset: tuning.preset ?? 'default',
  });
  const config = { ...defaultConfig(engine), ...tuningOf(fields), title: text('The title', fields.title ?? '') };
  if (config.title.length > maxTitleLength) refuse('The title', `at most ${maxTitleLength} characters`, config.title);
  if (fields.level !== undefined) engine.readLevel((config.level = fields.level));
  if (fields.start !== undefined) config.start = point('start', fields.start);
  if (fields.b !== undefined) config.b = tuningOf(fields.b);
  config.view = { ...defaultView, ...viewTable.check(fields.view ?? {}) };
  return config;
}

export function encodeLink(engine: Engine, fields: LinkFields): string {
  record('The fields', fields);
  const config = configOf(engine, fields);
  const log = checkLog(engine, fields);
  const hasLog = log.inputs.length > 0 || log.changes.length > 0 || log.from;
  return writeLink(engine, { config, log: hasLog ? log : undefined });
}

export function decodeLink(engine: Engine, link: string | URL): DecodedLink {
  const {
    config: { title, ...config },
    log,
    warnings,
  } = readLink(engine, link instanceof URL ? link.href : link);
  return {
    ...config,
    ...(title && { title }),
    ...(log && { ...log, inputs: Array.from(log.inputs, unpackInput) }),
    warnings,
  };
}
