// The page's edits and the file's, value by value, so that neither is lost.
import type { Value } from '../../engine/types.ts';
import { type Reading, type Values, differing, picked } from './protocol.ts';

/** A value on which the page and the file disagree. */
export interface Clash {
  key: string;
  mine: Value;
  theirs: Value;
}

/** It only says how the parameters came about, and is dropped if it no longer does. So nobody is asked about it. */
const follower = 'edits';

export class Merge {
  #file: Reading;
  /** Edits that the file does not have yet, each with the value in the file that it is meant to replace. */
  readonly #waiting = new Map<string, { from: Value; to: Value }>();
  /** What this page has written over, since anybody else last changed that value. */
  readonly #replaced = new Map<string, Set<Value>>();
  /** What this page had written, until somebody saved an older copy of the file. */
  readonly #undone = new Map<string, Value>();

  constructor(file: Reading) {
    this.#file = file;
  }

  get file(): Reading {
    return this.#file;
  }

  /** What the page is to show, of the values that the file holds. */
  get values(): Values {
    const { values, holds } = this.#file;
    return { ...picked(values, holds), ...Object.fromEntries([...this.#waiting].map(([key, { to }]) => [key, to])) };
  }

  /** The keys of the edits that are not in the file. */
  get unwritten(): string[] {
    return [...this.#waiting.keys()].filter((key) => key !== follower);
  }

  /** Those that can be written without asking. */
  get changes(): Values | undefined {
    const keys = [...this.#waiting].flatMap(([key, { from, to }]) =>
      from === this.#file.values[key] && to !== from ? key : [],
    );
    return keys.length > 0 ? picked(this.values, keys) : undefined;
  }

  /** Both sides changed these. The page still shows its own, and the file still has the other. */
  get clashes(): Clash[] {
    return [...this.#waiting].flatMap(([key, { from, to }]) =>
      from === this.#file.values[key] ? [] : this.#clash(key, to),
    );
  }

  /** The file has gone back to what it held before the page changed these, and the page has followed it. */
  get undone(): Clash[] {
    return [...this.#undone].map(([key, mine]) => this.#clash(key, mine));
  }

  edit(changes: Values): void {
    for (const key of this.#file.holds.filter((held) => held in changes)) {
      this.#waiting.set(key, { from: this.#waiting.get(key)?.from ?? this.#file.values[key], to: changes[key] });
      this.#undone.delete(key);
    }
  }

  /** `written` are the changes that made this reading, if the page's did. */
  receive(file: Reading, written: Values = {}): void {
    const old = this.#file.values;
    this.#file = file;
    for (const key of differing(old, file.values).filter((other) => other !== follower)) {
      const replaced = this.#replaced.get(key) ?? new Set();
      this.#undone.delete(key);
      if (key in written) this.#replaced.set(key, replaced.add(old[key]));
      else this.#replaced.delete(key);
      if (!file.isOurs && replaced.has(file.values[key]) && !this.#waiting.has(key)) this.#undone.set(key, old[key]);
    }
    for (const [key, edit] of this.#waiting) {
      if (key in written || key === follower) edit.from = file.values[key];
      const isDone = edit.to === file.values[key] || edit.to === edit.from || edit.to === written[key];
      if (isDone || !file.holds.includes(key)) this.#waiting.delete(key);
    }
  }

  /** Answers the question that `clashes`, or else `undone`, asks. */
  choose(side: 'mine' | 'theirs'): void {
    const { clashes } = this;
    for (const { key, mine, theirs } of clashes.length > 0 ? clashes : this.undone) {
      this.#undone.delete(key);
      if (side === 'mine') this.#waiting.set(key, { from: theirs, to: mine });
      else this.#waiting.delete(key);
    }
  }

  #clash(key: string, mine: Value): Clash {
    return { key, mine, theirs: this.#file.values[key] };
  }
}
