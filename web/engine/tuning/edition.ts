// `edition` says which corrections to movement are in force. It is a parameter so that a log can change it, but
// nobody tunes it: only a replay that was recorded before a correction has any but the latest.
import type { Engine } from '../engine.ts';
import { Table } from '../table.ts';
import type { ParameterInfo, Params } from '../types.ts';

const tables = new WeakMap<Engine, Table<Params>>();

export function isTunable({ key }: ParameterInfo): boolean {
  return key !== 'edition';
}

/** The parameters that a person tunes. Whatever lists, compares or exports a tuning asks this, not `engine.table`. */
export function tunable(engine: Engine): Table<Params> {
  const table = tables.get(engine) ?? new Table<Params>('parameter', engine.table.rows.filter(isTunable));
  tables.set(engine, table);
  return table;
}

export function withoutEdition(params: Partial<Params>): Partial<Params> {
  const rest = { ...params };
  delete rest.edition;
  return rest;
}

/** A config or a tuning, in another edition. */
export function inEdition<Tuned extends { params: Params }>(tuned: Tuned, edition: number): Tuned {
  return tuned.params.edition === edition ? tuned : { ...tuned, params: { ...tuned.params, edition } };
}

export function inLatestEdition<Tuned extends { params: Params }>(engine: Engine, tuned: Tuned): Tuned {
  return inEdition(tuned, engine.preset().edition);
}
