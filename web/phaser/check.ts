// Checks of what a game passes in.
import { finite, isRecord, record, refuse, show } from '../engine/check.ts';
import type { Sprite } from './types.ts';

export function oneOf<Name extends string>(what: string, names: readonly Name[], value: unknown): Name {
  return names.includes(value as Name) ? (value as Name) : refuse(what, `one of ${names.join(', ')}`, value);
}

export function withOnly<Given>(what: string, keys: readonly string[], given: Given): Given {
  for (const key in record(what, given))
    if (!keys.includes(key)) throw new Error(`${what} cannot have ${show(key)}, only ${keys.join(', ')}`);
  return given;
}

export function flag(what: string, value: unknown): boolean {
  return typeof value === 'boolean' ? value : refuse(what, 'true or false', value);
}

export function within(what: string, value: unknown, least: number, most: number, unit: string): number {
  const isInRange = finite(what, value) >= least && (value as number) <= most;
  return isInRange ? (value as number) : refuse(what, `from ${least} to ${most} ${unit}`, value);
}

export function checkFunction(what: string, value: unknown): void {
  if (typeof value !== 'function') refuse(what, 'a function', value);
}

/** `container` is the layer's. */
export function checkSprite(what: string, value: unknown, container: unknown, { mayMove = false } = {}): Sprite {
  if (!isRecord(value) || typeof value.setPosition !== 'function')
    refuse(what, 'a game object, such as this.add.sprite() gives', value);
  if (!value.scene) throw new Error(`${what} has been destroyed`);
  if ((value.parentContainer ?? null) !== (container ?? null))
    throw new Error(`${what} and the layer must be in the same container, or in none`);
  if (!mayMove && isRecord(value.body) && value.body.moves)
    throw new Error(`${what} has an Arcade body, which would move it too. Set its body.moves to false`);
  return value as unknown as Sprite;
}
