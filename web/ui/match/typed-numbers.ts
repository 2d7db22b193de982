// The form of My numbers as it was typed, which the browser keeps.
import { record, refuse, succeeds } from '../../engine/check.ts';
import { parseNumber } from '../../engine/table.ts';
import { type GameEngine, type GameNumbers, type Release, gameEngines } from '../../match/numbers.ts';
import { usualPixels } from '../../wording/units.ts';
import { Shelf } from '../library/shelf.ts';

export const numberLabels = {
  speed: 'Speed',
  jumpSpeed: 'Jump speed',
  gravity: 'Gravity',
  acceleration: 'Acceleration',
  braking: 'Braking',
  fastestFall: 'Fastest fall',
  fallingGravity: 'Falling gravity',
  releaseValue: 'Its value',
  tileSize: 'Tile size',
  rate: 'Physics rate',
} as const;
export type NumberKey = keyof typeof numberLabels;

export const measuredIn = ['seconds', 'frames', 'units'] as const;
export const releases: readonly Release[] = ['nothing', 'multiply', 'cap', 'gravity'];

export interface Typed {
  engine: GameEngine;
  /** Pixels a second, pixels a frame, or the engine's units a second. */
  per: (typeof measuredIn)[number];
  release: Release;
  numbers: Partial<Record<NumberKey, string>>;
}

export const blank: Typed = { engine: 'godot', per: 'seconds', release: 'nothing', numbers: {} };

/** Unity has only its units, and Godot and Phaser open in pixels a second. */
export function withEngine(typed: Typed, engine: GameEngine): Typed {
  const per = engine === 'unity' ? 'units' : engine.startsWith('godot') || engine === 'phaser' ? 'seconds' : typed.per;
  return withPer({ ...typed, engine }, per);
}

/** A tile size in pixels means nothing in units. */
export function withPer(typed: Typed, per: Typed['per']): Typed {
  const keepsTile = (per === 'units') === (typed.per === 'units');
  return { ...typed, per, numbers: keepsTile ? typed.numbers : { ...typed.numbers, tileSize: '' } };
}

export function usualTile({ per }: Typed): number {
  return per === 'units' ? 1 : usualPixels;
}

/** It may be copied from code, as `-400.0f;`. Undefined for an empty field, and NaN if it is no number. */
export function numberIn({ numbers }: Typed, key: NumberKey): number | undefined {
  const typed = numbers[key]?.trim().replace(/f?;?$/i, '');
  return typed ? parseNumber(typed) : undefined;
}

/** Undefined while one that is needed is missing. It throws for one that is no number. */
export function numbersOf(typed: Typed): GameNumbers | undefined {
  const { engine, per, release } = typed;
  const keys = (Object.keys(numberLabels) as NumberKey[]).filter(
    (key) => key !== 'releaseValue' || release !== 'nothing',
  );
  const given: Partial<Record<NumberKey, number>> = Object.fromEntries(keys.map((key) => [key, numberIn(typed, key)]));
  const wrong = keys.find((key) => Number.isNaN(given[key]));
  if (wrong) refuse(numberLabels[wrong], 'a number', typed.numbers[wrong]);
  const { speed, jumpSpeed, gravity, releaseValue, tileSize = usualTile(typed) } = given;
  if (speed === undefined || jumpSpeed === undefined || gravity === undefined) return undefined;
  const own = { engine, perFrame: per === 'frames', release: releaseValue === undefined ? undefined : release };
  return { ...given, speed, jumpSpeed, gravity, tileSize, ...own };
}

const shelf = new Shelf('setting');

export function keptNumbers(): Typed {
  let typed = blank;
  succeeds(() => {
    const { engine, per, release, numbers } = record('The numbers', JSON.parse(shelf.get('match-numbers') ?? ''));
    const texts = Object.entries(record('The numbers', numbers)).filter(([, value]) => typeof value === 'string');
    typed = {
      engine: (Object.keys(gameEngines) as GameEngine[]).find((name) => name === engine) ?? blank.engine,
      per: measuredIn.find((name) => name === per) ?? blank.per,
      release: releases.find((name) => name === release) ?? blank.release,
      numbers: Object.fromEntries(texts),
    };
  });
  return typed;
}

/** If the storage refuses, they last as long as the tab. */
export function keepNumbers(typed: Typed): void {
  succeeds(() => shelf.set('match-numbers', JSON.stringify(typed)));
}
