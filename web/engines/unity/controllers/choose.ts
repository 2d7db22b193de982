// Tells the controller from the other components of a file. A file names a script only by an ID that differs from
// project to project, so this goes by the names of the fields.
import { article } from './article.ts';
import { type Component, keyOf, numberIn } from './component.ts';
import type { Controller } from './controller.ts';
import { tarodev } from './tarodev.ts';

export const controllers: readonly Controller[] = [article, tarodev];

export interface Candidate {
  component: Component;
  controller: Controller;
  /** The controller's fields that the component has, as it spells them. */
  names: string[];
}

/** With this many of a controller's fields, a component needs no telling one. */
const manyFields = 6;
const certainty = { none: 0, possible: 1, likely: 2, sure: 3 };
const keys = new Map(controllers.map((controller) => [controller, new Set(controller.fields.map(keyOf))]));

function candidateOf(component: Component): Candidate {
  const [first, later] = controllers.map((controller) => {
    const own = [...component.fields].filter(([key]) => keys.get(controller)?.has(key));
    return { component, controller, names: own.map(([, [{ name }]]) => name) };
  });
  // The two share some names, and mean different things by `MaxFallSpeed`. Only the later one writes capitals.
  const lead = later.names.length - first.names.length;
  const hasCapitals = later.names.length > 0 && later.names.every((name) => /^[A-Z]/.test(name));
  return lead > 0 || (lead === 0 && hasCapitals) ? later : first;
}

function certaintyOf({ component: { origin, others }, controller, names }: Candidate): number {
  const tells = controller.telling.some((telling) => names.some((name) => keyOf(name) === keyOf(telling)));
  if (names.length >= manyFields || (tells && (names.length > 1 || origin === 'overrides'))) return certainty.sure;
  if (origin === 'lines') return certainty.likely;
  if (!controller.isLikely(names)) return certainty.none;
  if (origin === 'overrides') return certainty.likely;
  // Unity writes every field, so a document with few of the controller's and some of its own is something else.
  return origin === 'document' && others.size > 0 ? certainty.none : certainty.possible;
}

/** Names that a script has only if it comes from one of the controllers. */
const ownNames =
  /^(moveclamp|apexbonus|fallclamp|jumpapexthreshold|coyotetimethreshold|freecollideriterations|characterbounds|detectorcount|detectionraylength|raybuffer|jumpendearlygravitymodifier|fallacceleration|groundingforce|grounderdistance)\b/;

/** Whether it is surely the controller, and no script that shares some common names with it. */
export function isRecognised({ component, names }: Candidate): boolean {
  const hasOwnName = [...names, ...component.others].some((name) => ownNames.test(keyOf(name)));
  return hasOwnName || (names.length >= manyFields && !component.fields.has('jumpheight'));
}

/** The name of a field in which two components differ. */
function differenceOf(one: Component, other: Component): string | undefined {
  for (const [key, given] of [...one.fields, ...other.fields]) {
    const [a, b] = [one, other].map(({ fields }) => fields.get(key)?.at(-1)?.literal ?? '');
    if (a !== b && numberIn(a) !== numberIn(b)) return given[0].name;
  }
  return undefined;
}

/** The controller, and the components that are not it. It throws if several could be it, and they differ. */
export function choose(components: Component[]): { chosen?: Candidate; strangers: Component[] } {
  const ranked = components.map(candidateOf).map((candidate) => ({ ...candidate, rank: certaintyOf(candidate) }));
  const best = ranked.reduce((most, { rank }) => Math.max(most, rank), certainty.possible);
  const leaders = ranked.filter(({ rank }) => rank === best);
  const fullest = leaders.reduce((most, { names }) => Math.max(most, names.length), 0);
  // Overrides are few by nature. Anything else that has under half as many fields as another only resembles it.
  const rivals = leaders.filter(
    ({ component, names }) => component.origin === 'overrides' || 2 * names.length >= fullest,
  );
  for (const { component } of rivals) {
    const name = differenceOf(rivals[0].component, component);
    if (name === undefined) continue;
    const places = `${rivals[0].component.place} and ${component.place}`;
    throw new Error(`Both ${places} could be the controller, and they differ in ${name}. Paste one at a time`);
  }
  const taken = new Set(rivals.map(({ component }) => component));
  return { chosen: rivals.at(0), strangers: components.filter((component) => !taken.has(component)) };
}
