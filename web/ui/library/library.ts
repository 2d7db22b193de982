import { defaultLevel, isBuiltIn } from '../../engine/level/built-in.ts';
import { defaultView } from '../../engine/tuning/view-settings.ts';
import { type Config, defaultConfig } from '../../link/link.ts';
import type { Context } from '../context.ts';
import type { Action } from '../session/actions.ts';
import { type Documents, type FindDocument, type Kind, newDocuments, newId } from '../session/documents.ts';
import type { Listener } from '../session/session.ts';
import { type SessionState, ownConfig } from '../session/state.ts';
import { type StoredDocument, isStock, kinds, partOf, presetAlone, textOf } from './document.ts';
import { moveEarlierStorage } from './earlier-storage.ts';
import { type Work, readLastWork, saveLastWork } from './last-work.ts';
import { Store } from './store.ts';

type Host = Pick<Context, 'session' | 'notices' | 'signal' | 'update'>;

const topic = 'storage';

/** Whether the action opens both parts, even one that was open already. It then edits neither. */
function opensAll(action: Action, { aside, history }: SessionState): boolean {
  const step = action.type === 'undo' ? history.past.at(-1) : action.type === 'redo' && history.future.at(-1);
  return !!aside || action.type === 'open' || (!!step && !!step.opens);
}

/** Whether the action brings in something from outside, and does not go back to a document that may since be gone. */
function bringsIn(action: Action): boolean {
  return action.type === 'open' ? !action.documents : ['set', 'swap', 'choose-level'].includes(action.type);
}

/** Keeps the open documents and their stored copies the same: it saves each edit at once, and takes in other tabs'. */
export class Library {
  readonly store = new Store();
  readonly #host: Host;
  /** Of each open document, as the session has it. */
  readonly #open: Record<Kind, { text: string; title: string }>;
  /** What "Yours" goes back to, and what it went back to before that. */
  #mine: Work | undefined = readLastWork();
  #mineBefore: Work | undefined;
  #hasEdited = false;
  #lastTime = 0;
  /** For when the gesture that is under way turns out to be a scroll. */
  #takeBack: (() => void) | undefined;

  constructor(host: Host) {
    const { session, signal } = (this.#host = host);
    moveEarlierStorage(session.engine, this.store);
    this.#open = { tuning: this.#shown('tuning'), level: this.#shown('level') };
    session.findDocument = this.#find;
    session.listen(this.#follow, signal);
    const outdate = (key: string | null): void => {
      this.store.outdate(key);
      this.takeIn();
    };
    window.addEventListener('storage', ({ key }) => outdate(key), { signal });
    // A page that the browser had put to sleep has missed those events.
    window.addEventListener('pageshow', () => outdate(null), { signal });
  }

  /** The documents of the person's last work that are not open. */
  get yours(): StoredDocument[] {
    return this.#documentsOf(this.#mine).filter(({ id }) => !this.isOpen(id));
  }

  isOpen(id: string): boolean {
    const { documents, aside } = this.#host.session.state;
    return !aside && (documents.tuning === id || documents.level === id);
  }

  /** `wanted`, with a number after it if a document has that name. */
  freeName(wanted: string): string {
    const taken = new Set(this.store.list().map(({ name, deleted }) => !deleted && name));
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted} ${number}`;
    return name;
  }

  /** `config` with what those of the documents that are in the library hold now. */
  latest(config: Config, documents: Documents): Config {
    return kinds.reduce((all, kind) => {
      const document = this.store.live(documents[kind]);
      return document ? { ...all, ...partOf(this.#host.session.engine, document) } : all;
    }, config);
  }

  /** Opens a document beside the open one of the other kind. It throws if the character would not fit the level. */
  open(document: StoredDocument): void {
    const { session } = this.#host;
    const { id, kind, text } = document;
    if (this.isOpen(id)) return;
    if (kind === 'level') session.dispatch({ type: 'choose-level', level: text, id });
    else session.dispatch({ type: 'set', config: partOf(session.engine, document), opens: true, id });
    this.adopt();
  }

  /** Opens the last work, and returns its documents. With none, nothing changes. The `first` cannot be undone. */
  openYours(first = false): StoredDocument[] {
    const { session } = this.#host;
    const [work, stored] = [this.#mine, this.#documentsOf(this.#mine)];
    if (!work || stored.length === 0) return [];
    const documents = { ...newDocuments(), ...Object.fromEntries(stored.map(({ kind, id }) => [kind, id])) };
    const level = isBuiltIn(work.level) ? work.level : defaultLevel;
    const config = this.latest({ ...presetAlone(session.engine, work.preset), level }, documents);
    const { yours } = this;
    // Where only the tuning has been left, the run goes on.
    if (!first && yours.length === 1 && config.level === session.config.level) this.open(yours[0]);
    else session.dispatch({ type: 'open', config, documents, first });
    return stored;
  }

  /** Opens what a first visitor sees, as the bare address will until the next edit. */
  startAfresh(): void {
    const { session } = this.#host;
    session.dispatch({ type: 'open', config: defaultConfig(session.engine), documents: newDocuments() });
    saveLastWork(undefined);
  }

  /** Makes what is open the last work, as an edit does. */
  adopt(): void {
    this.#hasEdited = true;
    this.#claim();
  }

  /** Stores a document as edited now. If storage refuses, the page says so, once until all is saved again. */
  save(document: Omit<StoredDocument, 'edited'>): StoredDocument {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    const saved = { ...document, edited: this.#lastTime };
    this.put(saved);
    return saved;
  }

  /** As `save`, with the time that it has. */
  put(document: StoredDocument): void {
    const { notices } = this.#host;
    const { trouble } = this.store;
    if (!this.store.put(document) && !trouble) notices.show({ kind: 'warning', text: this.store.trouble, topic });
    if (!this.store.trouble) notices.settle(topic);
    this.#host.update();
  }

  erase(ids: string[]): void {
    this.store.erase(ids);
    if (!this.store.trouble) this.#host.notices.settle(topic);
    this.#host.update();
  }

  /** Brings the open documents up to date with their stored copies. */
  takeIn(): void {
    const { session } = this.#host;
    for (const kind of session.state.aside ? [] : kinds) {
      const document = this.store.live(session.state.documents[kind]);
      if (!document || document.text === this.#open[kind].text) continue;
      try {
        session.dispatch({ type: 'refresh', kind, config: partOf(session.engine, document) }, { origin: 'script' });
      } catch {
        // It no longer fits the other part. What is on show goes on apart, so that neither overwrites the other.
        session.dispatch({ type: 'refresh', kind, config: {}, id: newId() }, { origin: 'script' });
      }
      this.#open[kind] = this.#shown(kind);
    }
    this.#host.update();
  }

  #shown(kind: Kind): { text: string; title: string } {
    const { engine, state, level } = this.#host.session;
    return { text: textOf(engine, kind, ownConfig(state)), title: kind === 'level' ? level.title : state.config.title };
  }

  #documentsOf(work: Work | undefined): StoredDocument[] {
    return kinds.flatMap((kind) => (work && this.store.live(work.documents[kind])) ?? []);
  }

  /** A link or a file has no ID, so it is known again by what it holds. Once that has been edited, it is new again. */
  readonly #find: FindDocument = (kind, config) => {
    const { engine, state } = this.#host.session;
    if (isStock(engine, kind, config)) return undefined;
    const text = textOf(engine, kind, config);
    const holdsIt = (other?: StoredDocument): boolean => other?.kind === kind && !other.deleted && other.text === text;
    const open = this.store.get(state.documents[kind]);
    return (holdsIt(open) ? open : this.store.list().find(holdsIt))?.id;
  };

  readonly #follow: Listener = (event, cause) => {
    const { state } = this.#host.session;
    if (!cause || event === 'cut' || state.aside || cause.action.type === 'refresh') return;
    const { action, before, gesture } = cause;
    if (gesture && gesture !== before.history.gesture?.name) this.#takeBack = this.#checkpoint();
    if (state.config === before.config && state.documents === before.documents) return;
    const opened = kinds.filter((kind) => state.documents[kind] !== before.documents[kind] || opensAll(action, before));
    const edited = kinds.filter((kind) => {
      const was = this.#open[kind];
      this.#open[kind] = this.#shown(kind);
      if (opened.includes(kind) || this.#open[kind].text === was.text) return false;
      this.#saveEdit(kind, was.title);
      return true;
    });
    if (bringsIn(action)) for (const kind of opened) this.#saveIfNew(kind, action);
    if (action.type === 'abandon' && before.history.gesture) this.#takeBack?.();
    else if (edited.length > 0) this.adopt();
    else if (action.type === 'swap' && this.store.live(state.documents.tuning)) this.#claim();
    else if (action.type === 'choose-level' && this.yours.length === 0) this.#claim();
    if (opened.length > 0) this.takeIn();
  };

  #saveEdit(kind: Kind, oldTitle: string): void {
    const { engine, state } = this.#host.session;
    const [id, { text, title }] = [state.documents[kind], this.#open[kind]];
    const stored = this.store.get(id);
    if (!isStock(engine, kind, ownConfig(state)))
      this.save({ id, kind, name: stored && title === oldTitle ? stored.name : title, text });
    // Nothing of the person's is left in it, as when its first edit is undone.
    else if (stored) this.put({ ...stored, deleted: true });
  }

  #saveIfNew(kind: Kind, action: Action): void {
    const { engine, state } = this.#host.session;
    const [id, { text, title }] = [state.documents[kind], this.#open[kind]];
    // A swap leaves the camera alone, which does not make the other tuning anybody's work.
    const config = { ...ownConfig(state), ...(action.type === 'swap' && { view: defaultView }) };
    if (!this.store.get(id) && !isStock(engine, kind, config))
      this.save({ id, kind, name: title && this.freeName(title), text });
  }

  /** Returns what puts the open documents and the last work back as they are now. */
  #checkpoint(): () => void {
    const { documents } = this.#host.session.state;
    const stored = kinds.map((kind) => [documents[kind], this.store.get(documents[kind])] as const);
    const [mine, mineBefore, hasEdited, last] = [this.#mine, this.#mineBefore, this.#hasEdited, readLastWork()];
    return (): void => {
      for (const [id, document] of stored) {
        if (!document) this.erase([id]);
        else if (document !== this.store.get(id)) this.put(document);
      }
      [this.#mine, this.#mineBefore, this.#hasEdited] = [mine, mineBefore, hasEdited];
      saveLastWork(last);
    };
  }

  #claim(): void {
    const { config, documents } = this.#host.session.state;
    const work: Work = {
      documents: { tuning: documents.tuning, level: documents.level },
      preset: config.preset,
      level: isBuiltIn(config.level) ? config.level : '',
    };
    if (this.yours.length > 0) this.#mineBefore = this.#mine;
    const isEmpty = this.#documentsOf(work).length === 0;
    this.#mine = isEmpty ? this.#mineBefore : work;
    if (this.#hasEdited) saveLastWork(this.#mine);
  }
}
