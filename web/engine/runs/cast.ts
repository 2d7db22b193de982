// A log holds values. Where those became another tuning's, as at a swap or a preset, it also says whose they had been.
import { countWhile } from '../count.ts';
import { record, refuse, text } from '../check.ts';
import type { Engine } from '../engine.ts';
import type { Cast, Change, FormerCast, FullTuning, LabelledTuning } from '../types.ts';

export const maxLabelLength = 40;
export const maxTitleLength = 200;

/** What held before a tick. It lacks a title or a ghost that has not changed with the tuning since. */
type Former = Partial<Cast> & { tick: number; preset: string };

const formers = new WeakMap<readonly Change[], Former[]>();

export function checkLabel(label: unknown): string {
  const isName = typeof label === 'string' && !!label && label.length <= maxLabelLength;
  return isName ? label : refuse('A label', `a name of at most ${maxLabelLength} characters`, label);
}

export function tuningOf(engine: Engine, tuning: LabelledTuning): FullTuning {
  const params = engine.resolve(tuning);
  const { preset = 'default', label } = tuning;
  return { preset, params, ...(label !== undefined && { label: checkLabel(label) }) };
}

/** With only the values that are not its preset's. */
function briefly(engine: Engine, { preset, params, label }: FullTuning): LabelledTuning {
  return { preset, params: engine.table.difference(params, engine.preset(preset)), ...(label && { label }) };
}

export function checkFormerCast(engine: Engine, was: unknown): FormerCast {
  const { title, b, ...own } = record("A change's was", was);
  const { preset, label } = tuningOf(engine, own);
  return {
    preset,
    ...(label && { label }),
    ...(title !== undefined && { title: text('The title', title).slice(0, maxTitleLength) }),
    ...(b !== undefined && { b: briefly(engine, tuningOf(engine, record('A ghost', b))) }),
  };
}

export function isSameTuning(engine: Engine, a: FullTuning, b: FullTuning): boolean {
  return a.preset === b.preset && Object.keys(engine.table.difference(a.params, b.params)).length === 0;
}

/** What a log must say of `held` where `next` takes its place. */
export function formerCast(engine: Engine, held: Cast, next: Cast): FormerCast {
  const { preset, label, title, b } = held;
  return {
    preset,
    ...(label && { label }),
    ...(title !== next.title && { title }),
    ...(b && !(next.b && isSameTuning(engine, b, next.b)) && { b: briefly(engine, b) }),
  };
}

export function isSameCast(engine: Engine, held: Cast, next: Cast): boolean {
  const was = formerCast(engine, held, next);
  return was.preset === next.preset && was.label === next.label && was.title === undefined && !was.b;
}

function formersIn(engine: Engine, changes: readonly Change[]): Former[] {
  const found: Former[] = [];
  for (const { tick, was } of changes.toReversed()) {
    if (!was) continue;
    const later = found.at(-1);
    found.push({ ...was, tick, title: was.title ?? later?.title, b: was.b ? tuningOf(engine, was.b) : later?.b });
  }
  return found.reverse();
}

/** Undefined if the tuning has not been replaced since input `tick`. */
export function formerAt(engine: Engine, changes: readonly Change[], tick: number): Former | undefined {
  const known = formers.get(changes) ?? formersIn(engine, changes);
  formers.set(changes, known);
  return known.at(countWhile(known.length, (index) => known[index].tick <= tick));
}

/** Who played input `tick` of a log that ends with `last`. A ghost that has been unpinned is in none of it. */
export function castAt(engine: Engine, last: Cast, changes: readonly Change[], tick: number): Cast {
  const former = formerAt(engine, changes, tick);
  if (!former) return last;
  const { preset, label, title = last.title, b = last.b } = former;
  return { preset, label, title, b: last.b && b };
}
