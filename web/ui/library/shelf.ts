// What the full page keeps in the browser. Each item has its own key, so two tabs never overwrite each other's lists.
import { secretIn } from '../live/address.ts';

/** A page that is bound to a game's file keeps nothing beyond its own tab. */
function storage(): Storage {
  return secretIn(location) === undefined ? localStorage : sessionStorage;
}

export class Shelf {
  readonly #prefix: string;

  /** The last three are only read, to move what they hold into the library. */
  constructor(kind: 'setting' | 'document' | 'tuning' | 'removed' | 'level') {
    this.#prefix = `coyote.${kind}.`;
  }

  /** None if storage is blocked. */
  names(): string[] {
    try {
      return Object.keys(storage())
        .filter((key) => key.startsWith(this.#prefix))
        .map((key) => this.nameIn(key))
        .sort();
    } catch {
      return [];
    }
  }

  /** The name of the item that has this key in storage. */
  nameIn(key: string): string {
    return key.slice(this.#prefix.length);
  }

  get(name: string): string | undefined {
    try {
      return storage().getItem(this.#prefix + name) ?? undefined;
    } catch {
      return undefined;
    }
  }

  /** With no value, removes the item. */
  set(name: string, value?: string): void {
    try {
      if (value === undefined) storage().removeItem(this.#prefix + name);
      else storage().setItem(this.#prefix + name, value);
    } catch (error) {
      const cause = (error as Error).name === 'QuotaExceededError' ? 'full' : 'blocked';
      throw new Error(`Not saved: this browser's storage is ${cause}. Save a file or copy the link instead.`, {
        cause: error,
      });
    }
  }
}
