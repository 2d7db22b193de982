// Reads the properties of a node or a resource. Godot leaves out one that has its default, so each reader takes that.
import { show } from '../../../engine/check.ts';
import type { Point } from '../../../engine/types.ts';
import { unquoted } from '../../../files/godot-statements.ts';
import { stemOf } from '../paths.ts';
import type { Section } from './file.ts';

/** The sections that describe one thing, of which the first with a property has the say. */
export type Described = readonly Section[];

export function ownerOf(thing: Described, name: string): Section | undefined {
  return thing.find(({ properties }) => properties.has(name));
}

export function rawOf(thing: Described, name: string): string | undefined {
  return ownerOf(thing, name)?.properties.get(name);
}

export function textOf(thing: Described, name: string): string {
  return unquoted(rawOf(thing, name) ?? '');
}

export function flagOf(thing: Described, name: string, fallback = false): boolean {
  const raw = rawOf(thing, name);
  return raw === undefined ? fallback : raw.toLowerCase() === 'true';
}

export function badValue(thing: Described, name: string, wanted: string): Error {
  const { line = 0, file } = ownerOf(thing, name) ?? {};
  const place = `the section at line ${line}${file?.path ? ` of ${file.path}` : ''}`;
  return new Error(`In ${place}, ${name} should be ${wanted}, and is ${show(rawOf(thing, name))}`);
}

/** Of a number, a vector or a packed array. Whatever is not a number gives NaN. */
export function numbersIn(raw: string): Float64Array {
  const inside = (raw.endsWith(')') ? raw.slice(raw.indexOf('(') + 1, -1) : raw).trim().replace(/,$/, '');
  let count = inside ? 1 : 0;
  for (let at = inside.indexOf(','); at >= 0; at = inside.indexOf(',', at + 1)) count++;
  const numbers = new Float64Array(count);
  for (let index = 0, from = 0; index < count; index++) {
    const to = index + 1 < count ? inside.indexOf(',', from) : inside.length;
    const word = inside.slice(from, to).trim();
    numbers[index] = word ? Number(word) : NaN;
    from = to + 1;
  }
  return numbers;
}

/** `group` is how many numbers make one item. */
export function numbersOf(thing: Described, name: string, group = 1): Float64Array {
  const numbers = numbersIn(rawOf(thing, name) ?? '');
  if (numbers.length % group !== 0 || !numbers.every(Number.isFinite))
    throw badValue(thing, name, group > 1 ? `numbers in groups of ${group}` : 'a number');
  return numbers;
}

export function numberOf(thing: Described, name: string, fallback: number): number {
  return numbersOf(thing, name).at(0) ?? fallback;
}

export function pointsOf(thing: Described, name: string): Point[] {
  const numbers = numbersOf(thing, name, 2);
  return Array.from({ length: numbers.length / 2 }, (_, at) => ({ x: numbers[2 * at], y: numbers[2 * at + 1] }));
}

export function pointOf(thing: Described, name: string, x = 0, y = x): Point {
  return pointsOf(thing, name).at(0) ?? { x, y };
}

/** The section that a value such as `ExtResource("1")` or `SubResource("2")`, written in `from`, stands for. */
export function referredTo(raw: string | undefined, from: Section): Section | undefined {
  const [, kind, id] = /^(Ext|Sub)Resource\(\s*"?([^"\s)]*)"?\s*\)$/.exec(raw ?? '') ?? [];
  if (!kind) return undefined;
  const section = (kind === 'Ext' ? from.file.externals : from.file.internals).get(id);
  if (!section) throw new Error(`${from.file.path || 'The scene'} uses ${show(raw)}, and does not define it`);
  return section;
}

export function referenceOf(thing: Described, name: string): Section | undefined {
  const owner = ownerOf(thing, name);
  return owner && referredTo(owner.properties.get(name), owner);
}

/** The name of the file that a property refers to, such as a script or a texture. */
export function fileNameOf(thing: Described, name: string): string {
  return stemOf(referenceOf(thing, name)?.attributes.get('path') ?? '');
}
