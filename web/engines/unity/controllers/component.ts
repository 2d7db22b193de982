// The fields of one thing in a Unity file, whether it was written as C# or as YAML.
import { show } from '../../../engine/check.ts';
import { parseNumber } from '../../../engine/table.ts';

export interface Field {
  /** As the file spells it. */
  name: string;
  literal: string;
}

/**
 * A `document` lists every field of its component, and `overrides` only those that differ from a prefab's.
 * `lines` were pasted with nothing around them.
 */
export type Origin = 'document' | 'class' | 'overrides' | 'lines';

/** Whether a key, from `keyOf`, is one that some controller reads. */
export type IsKnown = (key: string) => boolean;

const maxNames = 30;
const maxComponents = 50_000;

/** `count` is of the components that have a known field. */
export function checkCount(count: number): void {
  if (count > maxComponents)
    throw new Error(`Over ${maxComponents} components here could be the controller. Paste it by itself`);
}

/** `_moveClamp`, `m_MoveClamp` and `MoveClamp` are one field. */
export function keyOf(name: string): string {
  return name.replace(/^m?_+/, '').toLowerCase();
}

/** NaN unless it is a plain number. A comma is never a part of one. */
export function numberIn(literal: string): number {
  if (literal.length > 100 || literal.includes(',')) return NaN;
  return parseNumber(
    literal
      .replace(/^([-+−–])\s+/, '$1')
      .replace(/(?<=\d)_+(?=\d)/g, '')
      .replace(/\s?[fdm]$/i, ''),
  );
}

/** Its size is bounded, whatever the file holds. */
export class Component {
  readonly origin: Origin;
  /** Where it is, to follow "in". */
  place: string;
  /** By key. A field that was given two values has both. */
  readonly fields: Map<string, Field[]> = new Map();
  /** The first few names that nothing reads. */
  readonly others: Set<string> = new Set();
  hasMoreOthers: boolean = false;
  readonly #isKnown: IsKnown;

  constructor(origin: Origin, place: string, isKnown: IsKnown) {
    this.origin = origin;
    this.place = place;
    this.#isKnown = isKnown;
  }

  add(name: string, literal: string): void {
    const key = keyOf(name);
    if (!this.#isKnown(key)) return this.skip(name);
    const given = this.fields.get(key) ?? [];
    const isSame = (field: Field): boolean =>
      field.literal === literal || numberIn(field.literal) === numberIn(literal);
    if (given.length < 2 && !given.some(isSame)) this.fields.set(key, [...given, { name, literal }]);
  }

  skip(name: string): void {
    const short = name.length > 60 ? `${name.slice(0, 60)}…` : name;
    if (this.others.size < maxNames) this.others.add(short);
    else this.hasMoreOthers ||= !this.others.has(short);
  }

  /** The field with any of these names. It throws if that has two values. */
  field(...names: string[]): Field | undefined {
    const given = names.flatMap((name) => this.fields.get(keyOf(name)) ?? []);
    if (given.length < 2) return given.at(0);
    const values = given.map(({ name, literal }) => `${name} is ${show(literal)}`).join(', and ');
    throw new Error(`${given[0].name} has more than one value: ${values}. Keep one of them`);
  }

  overriddenBy(overrides: Component): Component {
    const merged = new Component(this.origin, `${this.place}, with ${overrides.place}`, this.#isKnown);
    for (const part of [this, overrides]) {
      for (const [key, given] of part.fields) merged.fields.set(key, given);
      for (const name of part.others) merged.skip(name);
      merged.hasMoreOthers ||= part.hasMoreOthers;
    }
    return merged;
  }
}
