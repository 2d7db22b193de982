// A tuning as the edits that were made to its preset. They are a set, applied in a fixed order: first the parameters,
// then the jump, the tapped height, the top speed and the times of running, each holding the results that are not set.
import { tunable } from './edition.ts';
import type { Engine } from '../engine.ts';
import {
  type ResultEngine,
  type ResultKey,
  isMet,
  isResult,
  isSameResult,
  resultRows,
  resultsOf,
  withResult,
} from './results.ts';
import { Table } from '../table.ts';
import type { Edits, FullTuning, JumpTarget, ParamKey, Params, SettingInfo, Value } from '../types.ts';

/** Top speed is a result when it holds the times of running, and else is the parameter `moveClamp`. */
type Goal = ResultKey | 'distance' | 'topSpeed';

/** Every parameter as it is before the results are fitted, the results that are set, and the marks of `keep`. */
type Recipe = Params & Partial<Record<Goal, number>> & Partial<Edits>;

const jump: ParamKey[] = ['jumpHeight', 'minFallSpeed', 'maxFallSpeed', 'jumpHoldTime'];

/** The parameters that each result may move. An edit of one of them contradicts that result. */
const levers: Record<Goal, ParamKey[]> = {
  height: jump,
  timeToApex: jump,
  minHeight: ['jumpEndEarlyGravityModifier', 'releaseFactor', 'releaseCap', 'minJumpTime', 'releaseCut'],
  distance: [...jump, 'moveClamp'],
  topSpeed: ['moveClamp'],
  timeToTopSpeed: ['acceleration', 'slowStartTime'],
  timeToStop: ['deAcceleration'],
};
const goals = Object.keys(levers) as Goal[];
const allLevers = [...new Set(Object.values(levers).flat())];

/** The results that are held without being set, each with those whose edits would otherwise move it. */
const heldAgainst: Partial<Record<string, Goal[]>> = {
  minHeight: ['height', 'timeToApex', 'distance'],
  timeToTopSpeed: ['topSpeed'],
  timeToStop: ['topSpeed'],
};

/** The mark on a parameter that a person set, so that it is not moved merely to hold a result. */
const keep = (key: string): string => `keep.${key}`;
const keepable = goals.flatMap((goal) => (heldAgainst[goal] ? levers[goal] : []));

const isGoal = (key: string): key is Goal => Object.hasOwn(levers, key);
const goalsIn = (recipe: Partial<Edits>): Goal[] => goals.filter((goal) => recipe[goal] !== undefined);
const movedBy = (goal: Goal, key: string): boolean => levers[goal].includes(key as ParamKey);
const pick = (values: object, keys: string[]): object =>
  Object.fromEntries(keys.map((key) => [key, Reflect.get(values, key)]));

const tables = new WeakMap<Engine, Table<Edits>>();

/** What `edits` can hold. Any other parameter is its own record, since no result moves it. */
export function editTable(engine: Engine): Table<Edits> {
  const { table } = engine;
  const made =
    tables.get(engine) ??
    new Table<Edits>('edit', [
      // A designed jump may lie outside what the panel's fields take.
      ...[...resultRows, { ...resultRows[0], key: 'distance', label: 'Jump distance' }].map((row) => ({
        ...row,
        min: 0,
        max: 100_000,
      })),
      { ...table.row('moveClamp'), key: 'topSpeed' },
      ...allLevers.map((key) => table.row(key)),
      ...keepable.map((key) => ({ ...table.row(key), key: keep(key), type: 'boolean' as const })),
    ]);
  tables.set(engine, made);
  return made;
}

/** The `edits` of a tuning, checked and in their order, or nothing if there are none. */
export function editsField(engine: Engine, values: unknown): Pick<FullTuning, 'edits'> {
  const table = editTable(engine);
  const edits = table.difference(table.check(values) as Edits, {}) as Edits;
  return Object.keys(edits).length > 0 ? { edits } : {};
}

function measure(engine: ResultEngine, params: Params, goal: Goal): number {
  if (goal === 'topSpeed') return params.moveClamp;
  return goal === 'distance' ? engine.measureJump({ params }).distance : resultsOf(engine, params)[goal];
}

/** `recipe` is passed for its parameters alone. */
function startOf({ table }: Engine, recipe: Recipe): Params {
  return table.fromNumbers(table.toNumbers(recipe));
}

/** It throws if the height, time and distance cannot all be had. */
function designed(engine: ResultEngine, recipe: Recipe): Params {
  const params = startOf(engine, recipe);
  const had = resultsOf(engine, params);
  const { height = had.height, timeToApex = had.timeToApex, distance } = recipe;
  return { ...params, ...engine.designJump({ height, timeToApex, distance }, { params }) };
}

function derive(engine: ResultEngine, recipe: Recipe): Params {
  let params = startOf(engine, recipe);
  if (goalsIn(recipe).length === 0) return params;
  const had = resultsOf(engine, params);
  const fit = (goal: ResultKey): void => {
    params = { ...params, ...pick(withResult(engine, params, goal, recipe[goal] ?? had[goal]), levers[goal]) };
  };
  const asked = (['timeToApex', 'height'] as const).filter(
    (goal) => !isSameResult(goal, recipe[goal] ?? had[goal], had[goal]),
  );
  try {
    if (asked.length > 1 || recipe.distance) params = designed(engine, recipe);
    else asked.forEach(fit);
  } catch {
    // They cannot all be had, so the height, which is fitted last, wins.
    asked.forEach(fit);
  }
  params = { ...params, moveClamp: recipe.topSpeed ?? params.moveClamp };
  for (const { key } of resultRows) {
    const against = heldAgainst[key];
    const isHeld = against?.some((goal) => recipe[goal] !== undefined) && !levers[key].some((own) => recipe[keep(own)]);
    if (isHeld || (against && recipe[key] !== undefined)) fit(key);
  }
  return params;
}

function isSame(engine: Engine, a: Params, b: Params): boolean {
  return Object.keys(tunable(engine).difference(a, b)).length === 0;
}

/** By parameters, the last edits that were tried against them. */
const recipes = new WeakMap<Params, { preset: string; edits: Edits; recipe: Recipe }>();

/** Edits that do not give the parameters give way, and then each difference from the preset is an edit. */
function recipeOf(engine: ResultEngine, { preset, params, edits }: FullTuning): Recipe {
  if (!edits) return params as Recipe;
  const known = recipes.get(params);
  if (known?.edits === edits && known.preset === preset) return known.recipe;
  const stated = { ...params, ...(goalsIn(edits).length > 0 && pick(engine.preset(preset), allLevers)), ...edits };
  const recipe = (isSame(engine, derive(engine, stated), params) ? stated : params) as Recipe;
  recipes.set(params, { preset, edits, recipe });
  return recipe;
}

/** `params` are those that `recipe` gives. */
function tuningOf(engine: Engine, preset: string, params: Params, recipe: Recipe): FullTuning {
  const usual = engine.preset(preset);
  const set = goalsIn(recipe);
  const edited = allLevers.filter((key) => recipe[key] !== usual[key]);
  const keys = set.length > 0 ? [...set, ...edited, ...keepable.map(keep)] : edited.map(keep);
  const { edits } = editsField(engine, edited.length === 0 && isSame(engine, params, usual) ? {} : pick(recipe, keys));
  if (edits && set.length > 0) recipes.set(params, { preset, edits, recipe });
  return { preset, params, edits };
}

/** A config or a tuning, without any edits that do not describe it. */
export function described<Tuned extends FullTuning>(engine: ResultEngine, tuned: Tuned): Tuned {
  if (!tuned.edits) return tuned;
  return { ...tuned, ...tuningOf(engine, tuned.preset, tuned.params, recipeOf(engine, tuned)) };
}

/** What `recipe` is compared with. Once a result of `base` has been contradicted, that is its parameters. */
function referenceOf(engine: ResultEngine, recipe: Recipe, base: FullTuning): Recipe {
  const reference = recipeOf(engine, base);
  return goalsIn(reference).every((goal) => recipe[goal] !== undefined) ? reference : (base.params as Recipe);
}

/** The keys that the Reset of a control takes back. A result that is not set takes back the parameters behind it. */
function behind(key: string, recipe: Recipe, reference: Recipe): string[] {
  const keys =
    key === 'moveClamp'
      ? [key, 'topSpeed', 'distance']
      : isGoal(key) && recipe[key] === reference[key]
        ? levers[key]
        : [key];
  return [...keys, ...keys.map(keep)].filter((other) => recipe[other] !== reference[other]);
}

function withEdit(engine: ResultEngine, from: Recipe, key: string, given: unknown, base: FullTuning): Recipe {
  let reference = referenceOf(engine, from, base);
  if (given === undefined) return { ...from, ...pick(reference, behind(key, from, reference)) };
  const [value] = Object.values((isGoal(key) ? editTable(engine) : tunable(engine)).check({ [key]: given })) as Value[];
  const rival = key === 'topSpeed' || key === 'distance' ? 'moveClamp' : key;
  const dropped = goalsIn(from).filter((goal) => goal !== key && movedBy(goal, rival));
  // A reader's slider must not undo what the writer of an embed set, so then the values that it gave stay.
  const isWriters = dropped.some((goal) => reference[goal] !== undefined);
  if (isWriters) reference = base.params as Recipe;
  const recipe = { ...(isWriters ? derive(engine, from) : from), ...pick({}, dropped) } as Recipe;
  const unset = { ...recipe, ...pick(reference, [key, keep(key)]) };
  if (isGoal(key)) {
    const isAt = (wanted: number): boolean =>
      key === 'topSpeed' ? wanted === value : isSameResult(key, Number(value), wanted);
    const usual = [reference[key] ?? measure(engine, startOf(engine, recipe), key), measure(engine, base.params, key)];
    // Another jump would change the distance, so asking for the usual one is then an edit.
    const holdsDistance = key === 'distance' && (recipe.height ?? recipe.timeToApex) !== undefined;
    return usual.every(isAt) && !holdsDistance
      ? unset
      : { ...recipe, [key]: key === 'topSpeed' ? Number(value) : Number(Number(value).toPrecision(6)) };
  }
  if (value === reference[key] && Reflect.get(derive(engine, unset), key) === value) return unset;
  return { ...recipe, [key]: value, [keep(key)]: keepable.includes(key as ParamKey) || undefined };
}

function recipeWith(engine: ResultEngine, tuning: FullTuning, edits: Partial<Edits>, base: FullTuning): Recipe {
  return Object.entries(edits).reduce(
    (recipe, [key, value]) => withEdit(engine, recipe, key, value, base),
    recipeOf(engine, tuning),
  );
}

/** Sets results or parameters. One with no value is reset to what it is in `base`: the preset, or an embed's own. */
export function withEdits(
  engine: ResultEngine,
  tuning: FullTuning,
  edits: Partial<Edits>,
  base: FullTuning,
): FullTuning {
  const recipe = recipeWith(engine, tuning, edits, base);
  const params = derive(engine, recipe);
  const isBase = goalsIn(recipe).length === 0 && isSame(engine, params, base.params);
  return tuningOf(engine, tuning.preset, params, isBase ? recipeOf(engine, base) : recipe);
}

/** As `withEdits`, but it throws if the jump cannot be had. */
export function withDesign(
  engine: ResultEngine,
  tuning: FullTuning,
  target: Partial<JumpTarget>,
  base: FullTuning,
): FullTuning {
  designed(engine, { ...recipeOf(engine, tuning), ...target });
  return withEdits(engine, tuning, target, base);
}

export interface EditMade {
  row: SettingInfo;
  from: Value;
  to: Value;
  /** The value in force, if another edit has overruled this one or it cannot be had. */
  now?: Value;
}

/** The edits that lead from `base` to `tuning`: the results, then the parameters. */
export function editsMade(engine: ResultEngine, tuning: FullTuning, base: FullTuning): EditMade[] {
  const recipe = recipeOf(engine, tuning);
  const reference = referenceOf(engine, recipe, base);
  const rows: SettingInfo[] = [...editTable(engine).rows.filter(({ key }) => isGoal(key)), ...tunable(engine).rows];
  return rows.flatMap((row) => {
    const { key } = row;
    const to = recipe[key];
    const isEdit = to !== reference[key] || (recipe[keep(key)] && !reference[keep(key)]);
    if (to === undefined || !isEdit || (key === 'moveClamp' && recipe.topSpeed !== undefined)) return [];
    const [from, now] = [base, tuning].map(({ params }) =>
      isGoal(key) ? measure(engine, params, key) : params[key as ParamKey],
    );
    const holds = isGoal(key) ? isMet(key, Number(now), Number(to), recipe.tickRate) : now === to;
    return { row, from, to, ...(!holds && { now }) };
  });
}

/** The keys of the panel's controls with which a tuning's edits are made. */
export function editedControls(engine: ResultEngine, tuning: FullTuning): string[] {
  const { preset } = tuning;
  const keys = editsMade(engine, tuning, { preset, params: engine.preset(preset) }).map(({ row }) => row.key);
  return [...new Set(keys.map((key) => (isGoal(key) && !isResult(key) ? 'moveClamp' : key)))];
}

/** What the control of a result or a parameter shows. `follows` has the results that have moved a parameter. */
export function stateOfEdit(
  engine: ResultEngine,
  tuning: FullTuning,
  key: string,
  base: FullTuning,
): { value: Value; base: Value; canReset: boolean; follows: string[] } {
  const recipe = recipeOf(engine, tuning);
  const reference = referenceOf(engine, recipe, base);
  const canReset = behind(key, recipe, reference).length > 0;
  if (isResult(key)) {
    const isSet = recipe[key] !== reference[key];
    const [got, usual] = [tuning.params, isSet && !reference[key] ? recipe : base.params].map((params) =>
      measure(engine, params, key),
    );
    const wanted = recipe[key] ?? got;
    const value = isSameResult(key, got, wanted) ? wanted : got;
    return { value, base: usual, canReset: isSet || (canReset && !isSameResult(key, got, usual)), follows: [] };
  }
  const [value, usual] = [tuning, base].map(({ params }) => params[key as ParamKey]);
  const owners = value === recipe[key] || value === usual ? [] : goals.filter((goal) => movedBy(goal, key));
  const causes = owners.flatMap((goal) => (recipe[goal] === undefined ? (heldAgainst[goal] ?? []) : goal));
  const follows = goalsIn(recipe).filter(
    (goal) => causes.includes(goal) && !(key === 'moveClamp' && goal === 'topSpeed'),
  );
  return { value, base: usual, canReset, follows };
}

/** The results that setting `key` to `asked` has dropped, moved or failed to reach, each with its value. */
export function gaveWay(
  engine: ResultEngine,
  before: FullTuning,
  after: FullTuning,
  key: string,
  asked: Value,
): [string, number][] {
  const [old, recipe] = [before, after].map((tuning) => recipeOf(engine, tuning));
  return goals.flatMap((goal): [string, number][] => {
    const isWatched = (recipe[goal] ?? old[goal]) !== undefined || (isGoal(key) && isResult(goal));
    if (!isWatched || (goal === 'topSpeed' && key === 'moveClamp')) return [];
    const [was, got] = [before, after].map(({ params }) => measure(engine, params, goal));
    if (old[goal] !== undefined && recipe[goal] === undefined && goal !== key) return [[goal, got]];
    const misses = (wanted: number): boolean => !isMet(goal, got, wanted, recipe.tickRate);
    // An edit that could change nothing is not kept.
    const wanted = recipe[goal] ?? (goal === key ? Number(asked) : measure(engine, startOf(engine, recipe), goal));
    return misses(wanted) && (goal === key || misses(was)) ? [[goal, got]] : [];
  });
}
