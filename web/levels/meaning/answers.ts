// What a person has said of unsure things, by their names.
import { list, record, refuse, show, text } from '../../engine/check.ts';
import { symbolFor, tileKinds } from '../tiles.ts';
import type { LevelChoices } from '../types.ts';
import { featureKinds, featureOf } from './features.ts';

/** The answer that something is harmless, and that its places are worth keeping. */
export const pickup = 'pickup';

/** A character of level text, `pickup`, or what `featureOf` reads. */
export function answerFor(name: string, given: unknown): string {
  const answer =
    typeof given === 'string' &&
    (/^pick-?up$/i.test(given) ? pickup : (symbolFor(given) ?? (featureOf(given) && given.trim())));
  if (answer) return answer;
  const kinds = [...tileKinds.map(({ kind }) => kind), pickup, ...featureKinds];
  return refuse(`The tile for ${show(name)}`, `one of ${kinds.join(', ')}`, given);
}

/** As level text holds it: on one line, and of a length that fits. */
export function tidyName(name: string): string {
  return (
    Array.from(
      name
        .slice(0, 400)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    )
      .slice(0, 90)
      .join('')
      .trim() || 'unnamed'
  );
}

const keyOf = (name: string): string => tidyName(name).toLowerCase();

export class Answers {
  readonly #answers: Map<string, string>;
  readonly #accepted: Set<string>;
  readonly #used = new Set<string>();

  /** A key of `mapping` can name an unsure thing too. */
  constructor({ accept = [], answers = {}, mapping = {} }: LevelChoices) {
    const given = Object.entries({ ...record('The option answers', answers), ...record('The mapping', mapping) });
    this.#answers = new Map(given.map(([name, answer]) => [keyOf(name), answerFor(name, answer)]));
    this.#accepted = new Set(list('The option accept', accept).map((name) => keyOf(text('A name to accept', name))));
  }

  /** For the first of these names that has one. */
  answerTo(...names: string[]): string | undefined {
    if (this.#answers.size === 0) return undefined;
    const key = names
      .filter(Boolean)
      .map(keyOf)
      .find((each) => this.#answers.has(each));
    if (key !== undefined) this.#used.add(key);
    return key === undefined ? undefined : this.#answers.get(key);
  }

  accepts(...names: string[]): boolean {
    return this.#accepted.size > 0 && names.some((name) => name && this.#accepted.has(keyOf(name)));
  }

  wasUsed(name: string): boolean {
    return this.#used.has(keyOf(name));
  }
}
