// Undo and redo, as plain values. The edits of one gesture, such as a drag, are one step.
import type { History, Step } from './state.ts';

const maxSteps = 300;
const maxLevelCharacters = 64_000_000;

export const noHistory: History = { past: [], future: [] };

/** `before` is what an edit replaces. */
export function noted(history: History, before: Step, gesture: string | undefined): History {
  if (gesture !== undefined && gesture === history.gesture?.name) return history;
  const past = [...history.past, before].slice(-maxSteps);
  const size = (): number =>
    [...new Set(past.map(({ config }) => config.level))].reduce((sum, level) => sum + level.length, 0);
  while (size() > maxLevelCharacters) past.shift();
  return { past, future: [], gesture: gesture === undefined ? undefined : { name: gesture, future: history.future } };
}

/** After a step back or on from `present`. */
export function travelled({ past, future }: History, direction: 'undo' | 'redo', present: Step): History {
  return direction === 'undo'
    ? { past: past.slice(0, -1), future: [...future, present] }
    : { past: [...past, present], future: future.slice(0, -1) };
}

/** With `rewrite` applied to the steps on both sides of the present. The first for which it gives nothing ends that side. */
export function rewritten(history: History, rewrite: (step: Step) => Step | undefined): History {
  const nearest = (steps: readonly Step[]): Step[] => {
    const all = steps.map(rewrite);
    return all.slice(all.lastIndexOf(undefined) + 1) as Step[];
  };
  return { past: nearest(history.past), future: nearest(history.future) };
}
