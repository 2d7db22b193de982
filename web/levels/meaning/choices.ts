// Lays a person's own choices over the guesses.
import { symbols } from '../../../build/wasm/tables.ts';
import { record, refuse, show } from '../../engine/check.ts';
import { featureOf, needsGround, statedBy } from './features.ts';
import { tileOfSense } from './guess.ts';
import { keyOf } from './objects.ts';
import { type LayerPlan, type Plan, holdsTiles } from './plan.ts';
import { someOf } from '../report/sentences.ts';
import { answerFor, pickup } from './answers.ts';
import type { Survey } from './survey.ts';
import { namesOf } from './tiles.ts';

/** A name can leave out its groups, and differ in letter case. */
function indexOfName(names: string[], name: string): number {
  const ends = (candidate: string): boolean => `/${candidate}`.toLowerCase().endsWith(`/${name.toLowerCase()}`);
  return names.includes(name) ? names.indexOf(name) : names.findIndex(ends);
}

export function pick<Item>(what: string, items: Item[], names: string[], wanted: unknown): Item {
  const name = typeof wanted === 'string' ? wanted : refuse(`The ${what}`, 'a name', wanted);
  const index = indexOfName(names, name);
  if (index >= 0) return items[index];
  throw new Error(
    `The file has no ${what} ${show(name)}. ${names.some(Boolean) ? `It has ${someOf(names)}` : `It has no named ${what}s`}`,
  );
}

function tilesIn(what: string, mapping: unknown): Map<string, string> {
  return new Map(Object.entries(record(what, mapping)).map(([key, tile]) => [key, answerFor(key, tile)]));
}

function force(plan: LayerPlan, tile: string, reason = 'chosen'): void {
  const feature = featureOf(tile);
  Object.assign(plan, {
    used: tile !== symbols.empty,
    tile: needsGround(feature) ? plan.tile : tile === pickup || feature ? symbols.empty : tile,
    forced: tile,
    doubt: undefined,
    reason,
  });
}

/** Takes in the layers whose property `coyote` says what they are. */
export function applyStated({ tiles, objects }: Plan): void {
  for (const plan of [...tiles, ...objects]) {
    const stated = plan.layer.visible ? statedBy(plan.layer.properties) : undefined;
    if (stated) force(plan, stated, 'by its property');
  }
}

/** A layer that was left out comes in with nothing but the values that are chosen. */
function choose(plan: LayerPlan, value: string, tile: string): void {
  if (!plan.used) Object.assign(plan, { used: true, forced: symbols.empty, reason: 'chosen' });
  plan.chosen.set(value, tile);
}

/** Returns the keys that are nothing in this level. */
export function applyMapping(plan: Plan, mapping: unknown, survey: Survey): string[] {
  const given = tilesIn('The mapping', mapping);
  if (given.size === 0) return [];
  const unmatched = new Set(given.keys());
  const match = (layer: LayerPlan, value: string, keys: (string | undefined)[]): void => {
    const key = keys.find((each) => each && given.has(each)) ?? '';
    const tile = key ? given.get(key) : undefined;
    if (tile) choose(layer, value, tile);
    if (tile) unmatched.delete(key);
  };
  const all = [plan.main, ...[...plan.tiles, ...plan.objects].filter((layer) => layer !== plan.main)];
  // A number means something else in each layer, so it is the main layer's if that has it.
  let ofMain = new Set<string>();
  for (const layer of all) {
    const whole = given.get(layer.key);
    if (whole && unmatched.delete(layer.key)) force(layer, whole);
    if (!layer.used) continue;
    if (holdsTiles(layer)) {
      const values = [...survey.tally(layer.layer).values.values()];
      for (const { value, name, traits } of values)
        match(layer, value, [ofMain.has(value) ? undefined : value, name, traits.unknown, traits.word]);
      if (layer === plan.main) ofMain = new Set(values.map(({ value }) => value));
    } else if ('objects' in layer.layer) {
      for (const object of layer.layer.objects) match(layer, keyOf(object), [keyOf(object), object.name, object.kind]);
    }
  }
  return [...unmatched];
}

/** Each value, with the keys that can name it, the most exact first. */
function keysOf(plan: LayerPlan, survey: Survey): string[][] {
  if (!holdsTiles(plan)) return 'objects' in plan.layer ? plan.layer.objects.map((object) => [keyOf(object)]) : [];
  return Array.from(survey.tally(plan.layer).values.values(), (held) => {
    const { name, label } = namesOf(held);
    return [held.value, label, name];
  });
}

/** Returns the layers, and each `layer/value`, that are nothing in this level. One remap can serve a whole game. */
export function applyRemap(plan: Plan, remap: unknown, survey: Survey): string[] {
  const all: LayerPlan[] = [...plan.tiles, ...plan.objects];
  const keys = all.map(({ key }) => key);
  return Object.entries(record('The option remap', remap)).flatMap(([key, choice]) => {
    const { tile, values = {}, ...rest } = record(`The choice for ${show(key)}`, choice);
    for (const stray of Object.keys(rest))
      throw new Error(`The choice for ${show(key)} has ${show(stray)}, and can have only "tile" and "values"`);
    const whole = tile === 'auto' || tile === undefined ? tile : answerFor(key, tile);
    const given = tilesIn(`The values of ${show(key)}`, values);
    const index = indexOfName(keys, key);
    if (index < 0) return [key];
    const layer = all[index];
    if (whole === 'auto') {
      const plain = holdsTiles(layer) ? symbols.solid : symbols.empty;
      const guessed = layer.tile === symbols.empty ? ((layer.sense && tileOfSense[layer.sense]) ?? plain) : layer.tile;
      Object.assign(layer, {
        used: true,
        tile: guessed,
        forced: undefined,
        doubt: undefined,
        isShelved: false,
        reason: 'chosen',
      });
    } else if (whole !== undefined) force(layer, whole);
    const spare = new Set(given.keys());
    for (const names of given.size > 0 ? keysOf(layer, survey) : []) {
      const symbol = names.map((name) => given.get(name)).find(Boolean);
      if (symbol) choose(layer, names[0], symbol);
      for (const name of names) spare.delete(name);
    }
    return Array.from(spare, (value) => `${key}/${value}`);
  });
}
