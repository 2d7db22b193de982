import { messageOf } from '../../engine/check.ts';
import { Shelf } from './shelf.ts';
import { type StoredDocument, checkDocument } from './document.ts';

const documentVersion = 1;

/** The documents in the browser's storage, one key each, so that two tabs never overwrite each other's lists. */
export class Store {
  readonly #shelf = new Shelf('document');
  /** What has been read. Nothing is read until it is asked for, so a large library does not slow the start. */
  readonly #read = new Map<string, StoredDocument | undefined>();
  /** What storage refused, which at least lasts as long as the tab. */
  readonly #unsaved = new Map<string, StoredDocument>();
  #list: readonly StoredDocument[] | undefined;
  #refusal = '';

  /** Why some work is not saved. Empty if all is. */
  get trouble(): string {
    return this.#unsaved.size > 0 ? this.#refusal : '';
  }

  get(id: string): StoredDocument | undefined {
    if (!this.#read.has(id)) this.#read.set(id, this.#load(id));
    return this.#unsaved.get(id) ?? this.#read.get(id);
  }

  /** As `get`, unless it has been deleted. */
  live(id: string): StoredDocument | undefined {
    const document = this.get(id);
    return document?.deleted ? undefined : document;
  }

  /** Newest edit first, with those that are deleted. */
  list(): readonly StoredDocument[] {
    return (this.#list ??= [...new Set([...this.#shelf.names(), ...this.#unsaved.keys()])]
      .flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.edited - a.edited));
  }

  /** Returns whether storage took it. */
  put(document: StoredDocument): boolean {
    const { id, ...fields } = document;
    this.#list = undefined;
    try {
      this.#shelf.set(id, JSON.stringify({ coyote: documentVersion, ...fields }));
    } catch (error) {
      this.#refusal = messageOf(error);
      this.#unsaved.set(id, document);
      return false;
    }
    this.#read.set(id, document);
    this.#unsaved.delete(id);
    return true;
  }

  /** For good. That makes room, so what storage had refused is tried again. */
  erase(ids: string[]): void {
    for (const id of ids) {
      if (this.#shelf.get(id) !== undefined) this.#shelf.set(id);
      this.#unsaved.delete(id);
      this.#read.delete(id);
    }
    this.#list = undefined;
    for (const document of [...this.#unsaved.values()]) this.put(document);
  }

  /** Another tab has changed the item of storage with this key, or with none, any item. */
  outdate(key: string | null): void {
    if (key) this.#read.delete(this.#shelf.nameIn(key));
    else this.#read.clear();
    this.#list = undefined;
  }

  /** One that is damaged, or from a later release, is left where it is. */
  #load(id: string): StoredDocument | undefined {
    try {
      const fields = JSON.parse(this.#shelf.get(id) ?? '{}') as { coyote?: unknown };
      return fields.coyote === documentVersion ? checkDocument({ ...fields, id }) : undefined;
    } catch {
      return undefined;
    }
  }
}
