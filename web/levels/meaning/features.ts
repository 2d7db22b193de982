// What a layer or an object can be besides terrain: a coin, a zone, an enemy, a hazard or a room.
import { zones } from '../../../build/wasm/lists.ts';
import { symbols } from '../../../build/wasm/tables.ts';
import type { Foe, ParamKey, Zone, ZoneKind } from '../../engine/types.ts';
import type { Properties } from '../source.ts';
import { words } from './guess.ts';

export type Feature = Pick<Zone, 'kind' | 'flow' | 'adjustments'> | { kind: Foe['kind'] | 'room' | 'coin' };

const others = ['enemy', 'hazard', 'room'] as const;

/** The words for those that are not tiles. */
export const featureKinds: readonly string[] = [...zones.map(({ name }) => name), ...others];

/** The tiles that a class or the property `coyote` states, and that no name is taken for. */
const statedTiles = new Map<string, string>([
  ['coin', symbols.coin],
  ['refill', symbols.refill],
  ['crumbling', symbols.crumbling],
]);

function numberIn(word = ''): number {
  return /^(true|false)$/i.test(word) ? +/^t/i.test(word) : word ? Number(word) : NaN;
}

function zoneOf(kind: ZoneKind, usualFlow: readonly number[], rest: string[]): Feature | undefined {
  const adjustments: Zone['adjustments'] = [];
  let flow: Zone['flow'] = [usualFlow[0], usualFlow[1]];
  for (let at = 0; at < rest.length; at++) {
    const [, key, sign, value] = /^(\w+)([=*])(.+)$/.exec(rest[at]) ?? [];
    if (key) adjustments.push({ key: key as ParamKey, scales: sign === '*', value: numberIn(value) });
    else if (rest[at].toLowerCase() === 'flow') flow = [numberIn(rest[++at]), numberIn(rest[++at])];
    else return undefined;
  }
  const numbers = [...flow, ...adjustments.map(({ value }) => value)];
  return numbers.every(Number.isFinite) ? { kind, flow, adjustments } : undefined;
}

/** Of an answer such as `enemy` or `wind flow 0,8`. A zone takes what its line of level text has after the place. */
export function featureOf(answer: string): Feature | undefined {
  if (answer.length <= 1) return answer === symbols.coin ? { kind: 'coin' } : undefined;
  const [word, ...rest] = answer.trim().split(/[\s,]+/, 200);
  const zone = zones.find(({ name }) => name === word.toLowerCase());
  if (zone) return zoneOf(zone.name, zone.usualFlow, rest);
  const kind = others.find((name) => name === word.toLowerCase());
  return kind && rest.length === 0 ? { kind } : undefined;
}

export function isZone(feature: Feature): feature is Extract<Feature, { flow: unknown }> {
  return 'flow' in feature;
}

export function isFoe(feature: Feature | undefined): feature is { kind: Foe['kind'] } {
  return feature?.kind === 'enemy' || feature?.kind === 'hazard';
}

/** Ice, mud and conveyors are nothing without ground. */
export function needsGround(feature: Feature | undefined): boolean {
  return zones.some(({ name, actsOnGround }) => actsOnGround && name === feature?.kind);
}

/** The tile that a class such as `refill` is to the letter. */
export function tileOfClass(name: string): string | undefined {
  return statedTiles.get(name);
}

/** The answer that the property `coyote` gives, as a person would. */
export function statedBy(properties: Properties | undefined): string | undefined {
  const value = properties?.get('coyote') ?? properties?.get('Coyote');
  if (typeof value !== 'string' || value.length <= 1) return undefined;
  return statedTiles.get(value.trim().toLowerCase()) ?? (featureOf(value) && value.trim());
}

/** Of the conventional pick-ups, only these are coins. Gems and fruit keep their names. */
export function isCoinName(name: string): boolean {
  return /\bcoins?\b/.test(words(name));
}
