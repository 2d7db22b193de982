// What a run has done to the things in its level, for what is drawn outside the module.
import type { World } from '../world.ts';
import type { PathEngine } from './arcs.ts';

export interface Things {
  /** x and y of the centre of each enemy and hazard. */
  foes: number[];
  /** Those that are not whole, by `thingAt` or `thingOfFoe`. A coin that has been collected is gone. */
  away: Map<number, 'crumbling' | 'gone'>;
}

/** These number things as native/core/coyote/things.hpp does. */
export function thingAt(column: number, row: number): number {
  return row * 4096 + column;
}

export function thingOfFoe(index: number): number {
  return thingAt(index, 4096);
}

/** At `alpha` of the last tick. */
export function thingsIn({ module }: PathEngine, world: World, alpha = 1): Things {
  const { handle } = world;
  const foes = Array.from(module.foeCentres(handle, alpha));
  const pairs = module.thingsAway(handle);
  const away: Things['away'] = new Map();
  for (let at = 0; at < pairs.length; at += 2) away.set(pairs[at], pairs[at + 1] ? 'gone' : 'crumbling');
  return { foes, away };
}
