// Turns the values in an engine's tuning file into parameters.
import { messageOf, record, show, text } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { checkValue, parseNumber, parseValue } from '../engine/table.ts';
import type { Value } from '../engine/types.ts';
import type { SavedConfig } from '../link/config-file.ts';
import { parseJson } from '../files/text.ts';
import { maxTitleLength } from '../link/link.ts';
import { readTileSize } from '../wording/units.ts';
import { type Field, fieldsOf, inEngine, inTiles, rangeOf } from './fields.ts';

/** A tuning file, as its own format's reader found it. */
export interface StoredTuning {
  /** Each name in the file, and the text of its value. */
  values: [string, string][];
  playgroundField: string;
  /** What the file calls a field. */
  spell: (name: string) => string;
  /** The tile size of the class's own defaults, which are what a field has when the file leaves it out. */
  classTileSize: number;
  /** Whether it says that it is a CoyoteTuning, from an engine that saves only what differs from the defaults. */
  omitsDefaults: boolean;
}

export interface ReadTuning extends Omit<SavedConfig, 'view'> {
  /** What the file has that is no parameter, such as a field that a game added. */
  unread: string[];
  missing: string[];
  tileSize: number;
}

function readPlaygroundData(engine: Engine, name: string, json: string): Omit<SavedConfig, 'view'> {
  try {
    const { title = '', preset = 'default', ...rest } = record('It', parseJson(json));
    // That is for a person who reads the file.
    delete rest.moverChanged;
    const presetName = text('The preset', preset);
    return {
      title: text('The title', title).slice(0, maxTitleLength),
      preset: presetName,
      params: { ...engine.preset(presetName), ...engine.table.check(rest), mover: 'swept' },
    };
  } catch (error) {
    const cause = messageOf(error).replace(/^The file/, 'It');
    throw new Error(
      `${name}, which holds the title and preset, is damaged. The rest can be read if you delete it. ${cause}`,
      {
        cause: error,
      },
    );
  }
}

/** Neither engine writes a comma, which could be a decimal point or part thousands. */
function plainNumber(name: string, typed: string): number {
  const number = typed.includes(',') ? NaN : parseNumber(typed);
  if (Number.isNaN(number)) throw new Error(`${name} is set to ${show(typed)}, which is not a plain number`);
  return number;
}

export function cameWithZones({ row }: Field): boolean {
  return /^(Ledge grab|Glide|Ground pound|Swimming|Zones|Things)$/.test(row.group);
}

/** What the first files of this kind did not have. The fields of each came together. */
const additions: ((field: Field) => boolean)[] = [
  ({ row }) => row.key === 'releaseFactor',
  cameWithZones,
  ({ row }) => row.key === 'platformCarry' || row.key === 'platformLift',
];

/** It is all or nothing. */
export function readStoredTuning(engine: Engine, stored: StoredTuning): ReadTuning {
  const { values, playgroundField, spell, classTileSize } = stored;
  const left = new Map<string, { name: string; value: string }>();
  for (const [name, value] of values) {
    if (left.has(name.toLowerCase())) throw new Error(`${name} is set twice. Open one CoyoteTuning at a time`);
    left.set(name.toLowerCase(), { name, value });
  }
  const missing: string[] = [];
  const take = (name: string): string | undefined => {
    const found = left.get(name.toLowerCase());
    if (!left.delete(name.toLowerCase()) && name !== playgroundField) missing.push(name);
    return found?.value;
  };
  const config = readPlaygroundData(engine, playgroundField, take(playgroundField) || '{}');
  const sizeName = spell('tileSize');
  const tileSize = readTileSize(String(plainNumber(sizeName, take(sizeName) ?? String(classTileSize))));
  // The class's defaults are for its own tile size, which a file that never knew of them cannot have meant.
  const isInFile = (field: Field): boolean => left.has(spell(field.name).toLowerCase());
  const unknown = additions.filter((isAdded) => !fieldsOf(engine).filter(isAdded).some(isInFile));
  const read = (field: Field): Value => {
    if (unknown.some((isAdded) => isAdded(field))) return engine.preset()[field.row.key];
    const row = { ...field.row, key: spell(field.name) };
    const [typed, initial] = [take(row.key), engine.preset()[field.row.key]];
    if (typeof initial !== 'number') return typed === undefined ? initial : parseValue(row, typed);
    const number = typed === undefined ? inEngine(field, initial, classTileSize) : plainNumber(row.key, typed);
    const [min, max] = rangeOf(field, 'hard', tileSize);
    checkValue({ ...row, min, max }, number);
    return inTiles(field, number, tileSize, Number(config.params[field.row.key]));
  };
  const params = Object.fromEntries(fieldsOf(engine).map((field) => [field.row.key, read(field)]));
  return {
    ...config,
    params: { ...config.params, ...engine.table.check(params) },
    unread: [...left.values()].map(({ name }) => name),
    missing,
    tileSize,
  };
}
