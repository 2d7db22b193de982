// How a writer says what an embed looks like. Each reader throws a message that names its attribute.
import { poses } from '../../build/wasm/tables.ts';
import { maxLabelLength } from '../engine/runs/cast.ts';
import { refuse } from '../engine/check.ts';
import { type UnitName, readTileSize, unitNames } from '../wording/units.ts';

export const lookNames = ['desert', 'blueprint', 'plain'] as const;
export type Look = (typeof lookNames)[number];

export type Pose = (typeof poses)[number];
/** In the order that a strip has them, unless it says otherwise. In the playground a death takes no time. */
export const poseNames: readonly Pose[] = poses.filter((pose) => pose !== 'dead');

/** Of the character, and of its ghost. */
export type Labels = readonly [string, string];

const maxPoses = 256;

export function words(value: string | null): string[] {
  return (value ?? '').split(/[\s,]+/).filter(Boolean);
}

/** One of `names`, in any letter case. */
export function oneOf<Name extends string>(what: string, names: readonly Name[], value: unknown): Name {
  const typed = typeof value === 'string' ? value.trim().toLowerCase() : value;
  return names.find((name) => name === typed) ?? refuse(what, `one of ${names.join(', ')}`, value);
}

export function readLook(value: string | null): Look {
  return oneOf('The look', lookNames, value?.trim() || 'desert');
}

/** A name and perhaps the pixels to a tile, as in `pixels-seconds 32`. Undefined for the preset's own. */
export function readUnits(value: string | null): { units: UnitName; tileSize?: number } | undefined {
  const [name, size] = value?.trim().split(/\s+(.*)/) ?? [];
  if (!name) return undefined;
  return { units: oneOf('The units', unitNames, name), tileSize: size ? readTileSize(size) : undefined };
}

/** The pose of each frame of a strip. Empty if none is given. */
export function readPoses(value: string | null): Pose[] {
  const names = words(value);
  if (names.length > maxPoses) refuse('The number of poses', `at most ${maxPoses}`, names.length);
  return names.map((name) => oneOf('Each of the poses', poseNames, name));
}

export function checkLabels(names: unknown): Labels {
  const isName = (name: unknown): boolean => typeof name === 'string' && !!name && name.length <= maxLabelLength;
  if (Array.isArray(names) && names.length === 2 && names.every(isName)) return names as unknown as Labels;
  const given = Array.isArray(names) ? names.join(', ') : names;
  return refuse('The labels', `two names of at most ${maxLabelLength} characters, like "Before, After"`, given);
}

/** A bar parts names that have commas in them. */
export function readLabels(value: string | null): Labels | undefined {
  if (!value?.trim()) return undefined;
  return checkLabels(value.split(value.includes('|') ? '|' : /[,，]/).map((name) => name.trim()));
}
