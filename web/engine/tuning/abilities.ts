import { abilities } from '../../../build/wasm/lists.ts';
import { symbols } from '../../../build/wasm/tables.ts';
import type { LevelParts, ParamKey, Params } from '../types.ts';

export type Ability = (typeof abilities)[number]['key'];

/** Whether the character can use it, with this tuning in this level. */
export function hasAbility(level: LevelParts, params: Params, key: Ability): boolean {
  const needs = abilities.find((row) => row.key === key)?.needs ?? 'nothing';
  const isOn = (!!params[key] || level.with.includes(key)) && !level.without.includes(key);
  if (!isOn || (key === 'ladders' && !level.rows.some((row) => row.includes(symbols.ladder)))) return false;
  return needs === 'nothing' || (needs === 'swept' ? params.mover === needs : hasAbility(level, params, needs));
}

/** Whether any of these tunings has a use for a button. Only an ability's button can be without one. */
export function usesButton(level: LevelParts, tunings: Params[], button: string): boolean {
  const ability = abilities.find((row) => row.button === button);
  if (level.zones.some(({ adjustments }) => adjustments.some(({ key, value }) => key === ability?.key && value > 0)))
    return true;
  return !ability || tunings.some((params) => hasAbility(level, params, ability.key));
}

export function abilitiesOn(level: LevelParts, params: Params): Record<Ability, boolean> {
  return Object.fromEntries(abilities.map(({ key }) => [key, hasAbility(level, params, key)])) as Record<
    Ability,
    boolean
  >;
}

/** An engine's files store an ability by its place in this list. */
export const abilityKeys: readonly ParamKey[] = abilities.map(({ key }) => key);
