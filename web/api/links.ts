import { tuningOf } from '../engine/runs/cast.ts';
import { point, record, refuse, text } from '../engine/check.ts';
import { editsField } from '../engine/tuning/edits.ts';
import type { Engine } from '../engine/engine.ts';
import { unpackInput } from '../engine/input.ts';
import { type LogFields, checkLog } from '../engine/runs/replay.ts';
import { type Steps, inSlices } from '../engine/steps.ts';
import type { Change, Edits, FrameInput, FullTuning, LabelledTuning, Point } from '../engine/types.ts';
import { type ViewSettings, defaultView, viewTable } from '../engine/tuning/view-settings.ts';
import { type Config, defaultConfig, maxTitleLength } from '../link/link.ts';
import { readLinkInSteps } from '../link/reader.ts';
import { writeLinkInSteps } from '../link/writer.ts';

export interface DescribedTuning extends LabelledTuning {
  /** What was set in the panel, as `decodeLink` gives it. It changes no parameter. */
  edits?: Edits;
}

export interface LinkFields extends DescribedTuning, LogFields {
  title?: string;
  /** Level text, or a built-in level's name. */
  level?: string;
  start?: Point;
  /** Camera and feedback. */
  view?: Partial<ViewSettings>;
  /** A second tuning to compare with. */
  b?: DescribedTuning;
}

export interface DecodedLink extends Omit<Config, 'title'> {
  title?: string;
  inputs?: Required<FrameInput>[];
  changes?: Change[];
  from?: number[];
  /** One sentence for each part that could not be used. */
  warnings: string[];
}

const inputsPerStep = 4096;

export function configOf(engine: Engine, fields: LinkFields): Config {
  const described = (tuning: DescribedTuning): FullTuning => ({
    ...tuningOf(engine, tuning),
    ...editsField(engine, tuning.edits ?? {}),
  });
  const config = { ...defaultConfig(engine), ...described(fields), title: text('The title', fields.title ?? '') };
  if (config.title.length > maxTitleLength) refuse('The title', `at most ${maxTitleLength} characters`, config.title);
  config.level = engine.levelFor(config.preset);
  if (fields.level !== undefined) engine.readLevel((config.level = fields.level));
  if (fields.start !== undefined) config.start = point('start', fields.start);
  if (fields.b !== undefined) config.b = described(fields.b);
  config.view = { ...defaultView, ...viewTable.check(fields.view ?? {}) };
  return config;
}

export function encodeLink(engine: Engine, fields: LinkFields): Promise<string> {
  record('The fields', fields);
  const config = configOf(engine, fields);
  const log = checkLog(engine, fields);
  const hasLog = log.inputs.length > 0 || log.changes.length > 0 || log.from;
  // The caller may change a packed list between slices.
  const own = hasLog ? { ...log, inputs: log.inputs.slice() } : undefined;
  return inSlices(writeLinkInSteps(engine, { config, log: own }));
}

function* unpackInSteps(words: Uint32Array): Steps<Required<FrameInput>[]> {
  const inputs: Required<FrameInput>[] = [];
  for (const word of words) if (inputs.push(unpackInput(word)) % inputsPerStep === 0) yield;
  return inputs;
}

function* decodeInSteps(engine: Engine, link: string): Steps<DecodedLink> {
  const {
    config: { title, ...config },
    log,
    warnings,
  } = yield* readLinkInSteps(engine, link);
  return {
    ...config,
    ...(title && { title }),
    ...(log && { ...log, inputs: yield* unpackInSteps(log.inputs) }),
    warnings,
  };
}

export function decodeLink(engine: Engine, link: string | URL): Promise<DecodedLink> {
  return inSlices(decodeInSteps(engine, link instanceof URL ? link.href : link));
}
