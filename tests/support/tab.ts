// The full page without its drawing: a session, and the parts that keep the address bar and the browser's storage.
import { setMaxListeners } from 'node:events';
import { vi } from 'vitest';
import { defaultConfig } from '../../web/link/link.ts';
import { readLink } from '../../web/link/reader.ts';
import { beginVisit } from '../../web/ui/page/visit.ts';
import { Scale } from '../../web/ui/scale.ts';
import { LinkOpening } from '../../web/ui/session/link-opening.ts';
import { Notices } from '../../web/ui/session/notices.ts';
import { Session } from '../../web/ui/session/session.ts';

// The real card draws the real tour.
vi.mock('../../web/ui/tour/card.ts', async () => {
  const { Tour } = await import('../../web/ui/tour/tour.ts');
  return {
    TourCard: class extends Tour {
      tour = this;
    },
  };
});

const site = 'https://example.org/';
const nothing = () => undefined;

/** A browser's profile. Only the tab that is in front runs, and it hears of the others' writes when it gets there. */
export class Profile {
  tabs: Tab[] = [];
  front: Tab;
  /** The characters that storage can hold. */
  room = Infinity;
  writes = 0;
  reads = 0;
  storage;

  constructor(
    public engine,
    items = {},
  ) {
    const write = (key, change) => {
      change();
      this.writes++;
      for (const tab of this.tabs) if (tab !== this.front) tab.unheard.add(key);
    };
    const setItem = (key, value) => {
      const size = () =>
        Object.entries({ ...this.storage, [key]: value })
          .flat()
          .join('').length;
      if (this.room < Infinity && size() > this.room) throw new DOMException('No room', 'QuotaExceededError');
      if (this.storage[key] !== value) write(key, () => (this.storage[key] = value));
    };
    this.storage = Object.create({
      getItem: (key) => (this.reads++, this.storage[key] ?? null),
      setItem,
      removeItem: (key) => key in this.storage && write(key, () => delete this.storage[key]),
    });
    Object.assign(this.storage, items);
  }

  open(address = '') {
    return new Tab(this, address);
  }

  close() {
    for (const tab of [...this.tabs]) tab.close();
  }
}

export class Tab {
  entries: { url: URL; state: any; seen?: any }[];
  at = 0;
  unheard = new Set<string>();
  context;
  session;
  visit;
  #globals;
  #closer;

  constructor(
    public profile: Profile,
    address: string,
  ) {
    this.entries = [{ url: new URL(address, site), state: null }];
    profile.tabs.push(this);
    this.#load();
  }

  get entry() {
    return this.entries[this.at];
  }
  get location() {
    return this.entry.url;
  }
  get history() {
    return this.#globals.history;
  }
  get library() {
    return this.visit.library;
  }
  /** While it is on. */
  get tour() {
    return this.visit.tour.card?.tour;
  }

  toFront() {
    this.profile.front = this;
    for (const [name, value] of Object.entries(this.#globals)) vi.stubGlobal(name, value);
    for (const key of this.unheard) window.dispatchEvent(Object.assign(new Event('storage'), { key }));
    this.unheard.clear();
    return this;
  }

  async reload() {
    this.#unload();
    this.#load();
    await this.visit.opened;
  }

  /** As typing it in the address bar does. */
  async goTo(fragment) {
    const from = this.location;
    this.history.pushState(null, '', fragment);
    await this.#arrive(from);
  }

  /** Returns whether there was an entry to go to. */
  async back() {
    if (this.at === 0) return false;
    await this.#arrive(this.entries[this.at--].url);
    return true;
  }

  close() {
    this.#unload();
    this.profile.tabs = this.profile.tabs.filter((tab) => tab !== this);
  }

  async #arrive(from) {
    const { hash, search } = this.location;
    window.dispatchEvent(new Event('popstate'));
    if (hash !== from.hash && search === from.search) window.dispatchEvent(new Event('hashchange'));
    await vi.dynamicImportSettled();
  }

  #unload() {
    if (this.#closer.signal.aborted) return;
    this.#closer.abort();
    this.context.notices.dismiss();
    this.session.dispose();
  }

  #load() {
    const { engine, storage } = this.profile;
    const entryOf = (state, url) => ({ url: new URL(url, this.location), state: structuredClone(state) });
    const history = {
      replaceState: (state, _, url) => Object.assign(this.entry, entryOf(state, url)),
      pushState: (state, _, url) => {
        this.entries = [...this.entries.slice(0, this.at + 1), entryOf(state, url)];
        this.at++;
      },
    };
    Object.defineProperty(history, 'state', { get: () => this.entry.state });
    const location = new Proxy({}, { get: (_, key) => this.location[key] });
    const display = { document: {}, requestAnimationFrame: nothing };
    this.#globals = { window: new EventTarget(), localStorage: storage, location, history, ...display };
    this.unheard.clear();
    this.toFront();
    const { signal } = (this.#closer = new AbortController());
    setMaxListeners(50, signal);
    const session = (this.session = new Session(engine, defaultConfig(engine)));
    const notices = new Notices(nothing);
    this.context = {
      engine,
      session,
      notices,
      signal,
      isPage: true,
      base: site,
      scale: new Scale(engine),
      looks: { overlays: new Set() },
      opening: new LinkOpening(session, notices, signal, true),
      act: (action, gesture) => notices.attempt(() => session.dispatch(action, { gesture })),
      ...Object.fromEntries(
        ['update', 'announce', 'setLooks', 'focusStage', 'handBackKeys'].map((name) => [name, nothing]),
      ),
    };
    this.visit = beginVisit(this.context, nothing);
  }
}

/** It needs fake timers. Each call starts with empty storage. */
export const openTab = (engine) => new Profile(engine).open();

/** Calls `use` with the session of somebody who has opened `link`. */
export function asViewer(engine, link, use) {
  const { config, log, warnings } = readLink(engine, link);
  const session = new Session(engine, defaultConfig(engine));
  try {
    session.dispatch({ type: 'open', config, log, first: true });
    return use(session, warnings);
  } finally {
    session.dispose();
  }
}
