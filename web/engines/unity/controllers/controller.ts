// What the reader needs to know of a Unity controller.
import { show } from '../../../engine/check.ts';
import type { Engine } from '../../../engine/engine.ts';
import { checkValue } from '../../../engine/table.ts';
import type { Params, SettingInfo } from '../../../engine/types.ts';
import { type Component, type Field, numberIn } from './component.ts';

export interface Reading {
  /** To go on top of the `article` preset. */
  params: Partial<Params>;
  read: Field[];
  /** Where the other values come from. */
  notes: string[];
}

export interface Controller {
  name: string;
  /** The fields that it has in Unity. */
  fields: readonly string[];
  /** Those that other components are unlikely to have. */
  telling: readonly string[];
  /** Whether these fields of it, with no telling one among them, still suggest it. */
  isLikely(names: string[]): boolean;
  read(engine: Engine, component: Component): Reading;
}

/** A field's value, which must be a plain number in a range. */
export function numberOf({ name, literal }: Field, range: SettingInfo): number {
  const number = numberIn(literal);
  if (!Number.isNaN(number)) return checkValue({ ...range, key: name }, number) as number;
  const advice = /^-?\d+,\s?\d+f?$/i.test(literal) ? '. Write decimals with a point, and no comma' : '';
  throw new Error(`${name} is set to ${show(literal)}, which is not a plain number${advice}`);
}
