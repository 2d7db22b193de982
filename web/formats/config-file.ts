// A tuning as a JSON file. Reading one is all or nothing.
import { record, refuse, show, text } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import type { Tuning } from '../engine/types.ts';
import { defaultView, viewTable } from '../engine/view-settings.ts';
import { parseJson } from './file-text.ts';
import { type Config, linkVersion, maxTitleLength } from './link.ts';

export type SavedConfig = Pick<Config, 'title' | 'preset' | 'params' | 'view'>;

export function writeConfig({ title, preset, params, view }: SavedConfig): string {
  return `${JSON.stringify({ coyote: linkVersion, title, preset, params, view }, null, 2)}\n`;
}

/** It also takes a bare object of parameters. */
export function readConfig(engine: Engine, json: string): SavedConfig {
  const {
    coyote = linkVersion,
    title = '',
    preset = 'default',
    params,
    view = {},
    ...rest
  } = record('A config', parseJson(json));
  if (typeof coyote === 'number' && coyote > linkVersion)
    throw new Error(`This config is of version ${coyote}, from a later Coyote`);
  if (coyote !== linkVersion) refuse('The version ("coyote")', String(linkVersion), coyote);
  if (params !== undefined) for (const key in rest) throw new Error(`Unknown key ${show(key)} in the config`);
  return {
    title: text('The title', title).slice(0, maxTitleLength),
    preset: preset as string,
    params: engine.resolve({ preset, params: params === undefined ? rest : params } as Tuning),
    view: { ...defaultView, ...viewTable.check(view) },
  };
}
