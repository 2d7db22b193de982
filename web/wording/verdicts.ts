// What the search found, in words, for the page and the command.
import { abilities } from '../../build/wasm/lists.ts';
import type { Ability } from '../engine/tuning/abilities.ts';
import type { SearchStatus } from '../engine/search/search.ts';
import { type PressWindow, widestWindow } from '../engine/search/timing.ts';
import type { Point } from '../engine/types.ts';

export const verdicts: Record<SearchStatus, string> = {
  solved: 'Solved',
  'no-route-found': 'No route found',
  'out-of-budget': 'Out of budget',
};

export function milliseconds(ticks: number, tickRate: number): number {
  return Math.round((1000 * ticks) / tickRate);
}

function windowText(ticks: number, tickRate: number): string {
  return `${milliseconds(ticks, tickRate)} ms${ticks >= widestWindow ? ' or more' : ''}`;
}

function placeText({ x, y }: Point): string {
  return `${Math.floor(x)},${Math.floor(y)}`;
}

export function nearestSentences(nearest: Point | undefined): string[] {
  return nearest
    ? [`The nearest to the goal that it stood was ${placeText(nearest)}, counted from the bottom left.`]
    : [];
}

/** The tightest first, and of equals, the earliest. */
export function byTightness(windows: readonly PressWindow[]): PressWindow[] {
  return windows.toSorted((a, b) => a.ticks - b.ticks);
}

export function timingSentence(windows: readonly PressWindow[], tickRate: number): string {
  if (windows.length === 0) return 'It needs no jump or dash.';
  const [{ ticks, button, x, y }] = byTightness(windows);
  if (ticks >= widestWindow) return `Every press allows ${windowText(ticks, tickRate)}.`;
  return `The tightest press, the ${button} at ${placeText({ x, y })}, allows ${windowText(ticks, tickRate)} (${ticks} ${ticks === 1 ? 'tick' : 'ticks'}).`;
}

export function abilityNames(set: readonly Ability[]): string {
  const names = abilities.filter(({ key }) => set.includes(key)).map(({ several }) => several);
  return new Intl.ListFormat('en-GB').format(names) || 'no ability';
}

export function undecidedSentences(sets: readonly Ability[][]): string[] {
  return sets.length > 0 ? [`The search ran out of budget with ${sets.map(abilityNames).join('; and with ')}.`] : [];
}
