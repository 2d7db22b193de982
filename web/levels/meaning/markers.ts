// Chooses the spawn and the goals among a level's objects.
import { symbols } from '../../../build/wasm/tables.ts';
import { boundsOf } from '../raster/geometry.ts';
import type { Reason } from '../report/report.ts';
import type { ObjectLayer, SourceObject } from '../source.ts';
import { words } from './guess.ts';
import type { LayerPlan } from './plan.ts';
import { effectOf } from './tiles.ts';
import type { Traits } from './traits.ts';

/** An object, and what it becomes. */
export interface Placed {
  object: SourceObject;
  plan: LayerPlan<ObjectLayer>;
  traits: Traits;
  /** What a person is asked about. */
  name: string;
  tile: string;
  /** By the person, so that no guess may change it. */
  isChosen: boolean;
  doubt?: Reason;
  /** The name under which it is a pick-up. */
  pickup?: string;
  /** The answer that makes it a coin, a zone or the like. */
  feature?: string;
}

export function isMarker(tile: string): boolean {
  return tile === symbols.spawn || tile === symbols.goal || tile === symbols.checkpoint;
}

export function isLandmark({ traits, plan }: Placed): boolean {
  return (traits.sense ?? plan.sense) === 'landmark';
}

/** A door may be several objects that touch, where a way back and a way on are far apart. */
export function areApart(items: Placed[], cellHeight: number): boolean {
  const middles = items
    .map(({ object }) => boundsOf(object.shape.points))
    .map(({ left, top, right, bottom }) => ({ x: (left + right) / 2, y: (top + bottom) / 2 }));
  const { left, top, right, bottom } = boundsOf(middles);
  return Math.max(right - left, bottom - top) > (items.length + 1) * cellHeight;
}

/** Leaves one spawn, and guesses a spawn and a goal among weaker candidates if nothing is named as one. */
export function settleMarkers(items: Placed[], painted: ReadonlySet<string>, cellHeight: number): void {
  const having = (tile: string): Placed[] => items.filter((item) => item.tile === tile);
  const has = (tile: string): boolean => painted.has(tile) || having(tile).length > 0;
  const free = items.filter(({ isChosen, tile, plan }) => !isChosen && tile === symbols.empty && plan.used);
  const promote = (tile: string, found: Placed[]): void => {
    if (found.length === 1 && !has(tile))
      Object.assign(found[0], { tile, doubt: tile === symbols.goal ? 'goal' : 'spawn' });
  };
  const landmarks = free.filter(isLandmark);
  const flags = landmarks.filter(({ name }) => /flag/i.test(name));
  promote(symbols.goal, flags.length > 0 ? flags : landmarks);
  promote(
    symbols.spawn,
    free.filter(
      ({ traits, plan }) =>
        traits.sense === 'spawner' && plan.sense !== 'thing' && words(traits.word).startsWith('spawn'),
    ),
  );
  for (const tile of [symbols.spawn, symbols.goal])
    promote(
      tile,
      free.filter(({ doubt, traits, plan }) => doubt === 'hidden' && effectOf(traits.sense ? traits : plan) === tile),
    );
  // Many games end a level at a checkpoint's flag.
  if (!has(symbols.goal))
    for (const item of having(symbols.checkpoint)) if (!item.isChosen && !item.object.isExact) item.doubt = 'goal';

  const rank = ({ isChosen, name, doubt }: Placed): number =>
    isChosen ? 3 : doubt ? 0 : /player|hero/i.test(name) ? 2 : 1;
  const spawns = having(symbols.spawn).sort((a, b) => rank(b) - rank(a));
  const extras = spawns.slice(painted.has(symbols.spawn) && !spawns.at(0)?.isChosen ? 0 : 1);
  for (const extra of extras) extra.tile = symbols.empty;
  if (spawns.length > 1 && rank(spawns[0]) === rank(spawns[1]) && !spawns[0].isChosen && areApart(spawns, cellHeight))
    spawns[0].doubt = 'spawn';

  // A goal that is named or chosen outweighs one that is guessed.
  if (having(symbols.goal).some(({ doubt }) => !doubt))
    for (const item of having(symbols.goal)) if (item.doubt) item.tile = symbols.empty;
  const goals = having(symbols.goal);
  if (areApart(goals, cellHeight))
    for (const item of goals) if (!item.isChosen && !item.object.isExact) item.doubt = 'goals';
}
