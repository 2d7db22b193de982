// Guesses that may be wrong. Each is a warning until the person accepts it by name.
import { type Doubt, someOf } from '../source.ts';

/** The names that have been noted under each kind of remark. */
export class Mentions<Kind extends string> {
  readonly #names = new Map<string, Set<string>>();

  add(kind: Kind, name: string): void {
    if (!this.#names.get(kind)?.add(name)) this.#names.set(kind, new Set([name]));
  }

  protected doubtsOf(openings: Partial<Record<Kind, string>>): Doubt[] {
    return Object.entries(openings).map(([kind, opening]) => ({
      names: [...(this.#names.get(kind) ?? [])],
      sentence: (names) => `${String(opening)}: ${names}.`,
    }));
  }

  protected sentencesOf(openings: Partial<Record<Kind, string>>): string[] {
    return weigh(this.doubtsOf(openings), new Set()).warnings;
  }
}

export function weigh(doubts: Doubt[], accepted: ReadonlySet<string>): { warnings: string[]; doubted: string[] } {
  const open = doubts
    .map(({ names, sentence }) => ({ names: names.filter((name) => !accepted.has(name)), sentence }))
    .filter(({ names }) => names.length > 0);
  return {
    warnings: open.map(({ names, sentence }) => sentence(someOf(names))),
    doubted: [...new Set(open.flatMap(({ names }) => names))],
  };
}
