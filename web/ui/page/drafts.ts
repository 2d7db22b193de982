import { isBuiltIn } from '../../engine/levels.ts';
import type { Context } from '../context.ts';
import { Shelf } from './storage.ts';

export interface Draft {
  id: string;
  label: string;
  level: string;
}

/** Keeps each level that is drawn or imported, so that opening another loses nothing. */
export class Drafts {
  readonly #shelf = new Shelf('level');
  /** Those that storage refused, which at least last as long as the tab. */
  readonly #unsaved = new Map<string, string>();
  readonly #context: Context;
  #current: { id: string; saved?: string } | undefined;
  #pending: string | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #list: Draft[] | undefined;

  constructor(context: Context) {
    this.#context = context;
    const { session, signal } = context;
    let { level } = session.config;
    session.listen((event) => {
      if (event !== 'config') return;
      const before = level;
      ({ level } = session.config);
      if (level === before) return;
      // An edit, or the undoing of one, goes on with the same draft. Opening a level does not.
      const { past, future } = session.history;
      // In the middle of a drag, the last step is the one from before the drag.
      const isEdit = future.at(-1)?.config.level === before ? future.at(-1)?.inPlace : past.at(-1)?.inPlace;
      if (isEdit) {
        const id = this.list().find((draft) => draft.level === before)?.id;
        this.#current ??= id ? { id, saved: before } : undefined;
        this.keep();
      } else {
        this.#flush();
        this.#current = undefined;
      }
    }, signal);
    window.addEventListener('pagehide', () => this.#flush(), { signal });
    signal.addEventListener('abort', () => this.#flush());
    window.addEventListener('storage', () => this.#changed(), { signal });
  }

  /** Newest first. */
  list(): Draft[] {
    return (this.#list ??= [...new Set([...this.#shelf.names(), ...this.#unsaved.keys()])]
      .sort()
      .reverse()
      .map((id) => {
        const level = this.#unsaved.get(id) ?? this.#shelf.get(id) ?? '';
        const when = new Date(parseInt(id)).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' });
        return { id, level, label: `${/^title: (.{1,30})/.exec(level)?.[1] ?? 'Untitled'}, ${when}` };
      }));
  }

  /** Saves the present level, soon. */
  keep(): void {
    const { level } = this.#context.session.config;
    this.#pending = isBuiltIn(level) ? undefined : level;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#flush(), 400);
  }

  remove(id: string): void {
    if (!this.#unsaved.delete(id)) this.#shelf.set(id);
    this.#changed();
  }

  #changed(): void {
    this.#list = undefined;
    this.#context.update();
  }

  #flush(): void {
    const level = this.#pending;
    this.#pending = undefined;
    if (level === undefined) return;
    // If another tab has changed this draft since, both versions stay.
    const mine = this.#current && this.#shelf.get(this.#current.id) === this.#current.saved ? this.#current : undefined;
    const draft = (this.#current = mine ?? { id: `${Date.now()}-${Math.random().toString(36).slice(2, 6)}` });
    try {
      this.#shelf.set(draft.id, level);
      draft.saved = level;
      this.#unsaved.delete(draft.id);
    } catch (error) {
      if (!this.#unsaved.has(draft.id)) this.#context.notices.fail(error);
      this.#unsaved.set(draft.id, level);
    }
    this.#changed();
  }
}
