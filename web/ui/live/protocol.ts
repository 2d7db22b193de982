// What the command `live` and its page say to each other. The page asks, and the command only ever answers.
import { tunable } from '../../engine/tuning/edition.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Edits, Value } from '../../engine/types.ts';
import { viewTable } from '../../engine/tuning/view-settings.ts';
import type { SavedConfig } from '../../link/config-file.ts';
import type { Scale } from '../../link/tuning-file.ts';

/** A tuning as one list, so that two can be merged: its title, preset and `edits`, its parameters, and `view.` settings. */
export type Values = Readonly<Record<string, Value>>;

/** With no `changes`, it only asks what the file holds. They are written only if the file is still at `revision`. */
export interface Question {
  revision?: string;
  changes?: Values;
}

export interface Reading {
  revision: string;
  values: Values;
  /** The keys of the values that the file has a place for. */
  holds: string[];
  scale?: Scale;
  /** Whether the command itself wrote this revision, for some tab. */
  isOurs: boolean;
}

export interface Answer {
  path: string;
  /** There is none if the file cannot be read. */
  reading?: Reading;
  /** Why the file could not be read, or else written. */
  trouble?: string;
  isWritten?: boolean;
}

export const viewPrefix = 'view.';

export function valuesOf(engine: Engine, { title, preset, params, edits, view }: SavedConfig): Values {
  return Object.fromEntries<Value>([
    ...Object.entries({ title, preset, edits: edits ? JSON.stringify(edits) : '' }),
    ...tunable(engine).rows.map(({ key }) => [key, params[key]] as const),
    ...viewTable.rows.map(({ key }) => [viewPrefix + key, view[key]] as const),
  ]);
}

/** The inverse of `valuesOf`. It checks nothing. */
export function configWith(engine: Engine, values: Values): SavedConfig {
  const part = (rows: readonly { key: string }[], prefix = ''): object =>
    Object.fromEntries(rows.map(({ key }) => [key, values[prefix + key]]));
  return {
    title: values.title as string,
    preset: values.preset as string,
    params: { ...engine.preset(), ...part(tunable(engine).rows) },
    edits: values.edits ? (JSON.parse(values.edits as string) as Edits) : undefined,
    view: part(viewTable.rows, viewPrefix) as SavedConfig['view'],
  };
}

/** Those of `keys` at which the two differ. */
export function differing(one: Values, other: Values, keys: readonly string[] = Object.keys(one)): string[] {
  return keys.filter((key) => one[key] !== other[key]);
}

export function picked(values: Values, keys: readonly string[]): Values {
  return Object.fromEntries(keys.map((key) => [key, values[key]]));
}
