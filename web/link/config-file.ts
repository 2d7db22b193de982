// A tuning as a JSON file. Reading one is all or nothing.
import { record, refuse, show, text } from '../engine/check.ts';
import { withoutEdition } from '../engine/tuning/edition.ts';
import { editTable, editsField } from '../engine/tuning/edits.ts';
import type { Engine } from '../engine/engine.ts';
import type { Table } from '../engine/table.ts';
import type { Value } from '../engine/types.ts';
import { defaultView, viewTable } from '../engine/tuning/view-settings.ts';
import { parseJson } from '../files/text.ts';
import { type Config, maxTitleLength } from './link.ts';
import type { TuningFile } from './tuning-file.ts';

/** A file holds no level and lists every value, so a new edition of the levels does not move this as it does a link's. */
const configVersion = 1;

export type SavedConfig = Pick<Config, 'title' | 'preset' | 'params' | 'edits' | 'view'>;

export function writeConfig({ title, preset, params, edits, view }: SavedConfig): string {
  return `${JSON.stringify({ coyote: configVersion, title, preset, params: withoutEdition(params), edits, view }, null, 2)}\n`;
}

function checkInAnyCase<Values extends { [Key in keyof Values]: Value }>(
  table: Table<Values>,
  values: unknown,
): Partial<Values> {
  const entries = Object.entries(record('A group of settings', values));
  return table.check(Object.fromEntries(entries.map(([key, value]) => [table.find(key)?.key ?? key, value])));
}

function checkConfig(engine: Engine, fields: Record<string, unknown>): SavedConfig {
  const { coyote = configVersion, title = '', preset = 'default', params, edits = {}, view = {}, ...rest } = fields;
  if (typeof coyote === 'number' && coyote > configVersion)
    throw new Error(`This config is of version ${coyote}, from a later Coyote`);
  if (coyote !== configVersion) refuse('The version ("coyote")', String(configVersion), coyote);
  if (params !== undefined) for (const key in rest) throw new Error(`Unknown key ${show(key)} in the config`);
  const name = text('The preset', preset).trim().toLowerCase();
  return {
    title: text('The title', title).slice(0, maxTitleLength),
    preset: name,
    params: {
      ...engine.preset(name),
      ...withoutEdition(checkInAnyCase(engine.table, params === undefined ? rest : params)),
    },
    ...editsField(engine, checkInAnyCase(editTable(engine), record('The edits', edits))),
    view: { ...defaultView, ...checkInAnyCase(viewTable, view) },
  };
}

/** It also takes a bare object of parameters. */
export function readConfig(engine: Engine, json: string): SavedConfig {
  return checkConfig(engine, record('A config', parseJson(json)));
}

/** As `readConfig`, with only the parts that the file has. */
export function readConfigFile(engine: Engine, json: string): TuningFile {
  const fields = record('A config', parseJson(json));
  const { title, view, ...tuning } = checkConfig(engine, fields);
  const hasTuning = Object.keys(fields).some((key) => !['coyote', 'title', 'edits', 'view'].includes(key));
  return { ...(title && { title }), ...('view' in fields && { view }), ...(hasTuning && { tuning }), notes: [] };
}
