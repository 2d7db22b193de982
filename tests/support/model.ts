// A model of the page that knows only what each tab should have open, and what each document should hold.
import { expect } from 'vitest';
import { isBuiltIn, levels } from '../../web/engine/level/built-in.ts';
import { loadPlayground } from '../../web/engine/modules/playground.ts';
import { defaultView } from '../../web/engine/tuning/view-settings.ts';
import { readLink } from '../../web/link/reader.ts';
import { Store } from '../../web/ui/library/store.ts';
import { ownConfig } from '../../web/ui/session/state.ts';

export const engine = await loadPlayground();
export const kinds = ['tuning', 'level'];
export const counts = { refused: 0, modes: new Set(), seams: new Set() };

const partOf = (kind, { level, title, preset, params, view }) =>
  kind === 'level' ? { level } : { title, preset, params, view };
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
const isStock = ({ level, title, preset, params, view }: any) =>
  level
    ? isBuiltIn(level) || Object.values(levels).includes(level)
    : !title && same([params, view], [engine.preset(preset), defaultView]);
const idsOf = ({ state: { documents } }) => ({ tuning: documents.tuning, level: documents.level });

export const snapshot = ({ state, run }) => ({
  config: state.config,
  documents: idsOf({ state }),
  trial: state.trial?.params,
  kind: state.mode.kind === 'watching',
  place: [run.position, run.length, run.world.hash(), run.level],
});

/** Returns whether the action was taken. One that throws must have changed nothing. */
export function attempt({ session }, action, options?) {
  const [state, before] = [session.state, snapshot(session)];
  try {
    if (typeof action === 'function') action();
    else session.dispatch(action, options);
    return true;
  } catch (error) {
    expect(error.message).toMatch(/fits nowhere|must be|out of range|outside the level|not a value that/);
    expect(session.state).toBe(state);
    expect(snapshot(session)).toEqual(before);
    counts.refused++;
    return false;
  }
}

/** What the tabs share. */
export class Shared {
  /** The last edit of each, by its ID. */
  documents = new Map();
  /** The document that the bare address must open, where that is known. */
  lastEdited;
  tabs: Model[] = [];
}

/** Of one tab. */
export class Model {
  own;
  ids;
  trying = false;
  past = [];
  future = [];

  constructor(
    public shared: Shared,
    public tab,
  ) {
    shared.tabs.push(this);
    this.arrive();
  }

  get shown() {
    return this.trying ? engine.preset(this.own.preset) : this.own.params;
  }

  /** Takes the session's word for what is open, which must be what the library holds. */
  arrive(isStep = false) {
    if (isStep) this.#step(true);
    else [this.past, this.future] = [[], []];
    const { state } = this.tab.session;
    const { title, preset, params, view, level, b } = ownConfig(state);
    this.own = { title, preset, params, view, level, b: b && { preset: b.preset, params: b.params } };
    if (state.documents.b) this.own.bTitle = state.documents.b?.title;
    [this.ids, this.trying] = [idsOf(this.tab.session), false];
    for (const kind of kinds) {
      const held = this.shared.documents.get(this.ids[kind]);
      if (held) expect(partOf(kind, this.own)).toEqual(held);
    }
  }

  /** Takes `patch` as a step of undo, if it changes anything, and as an edit of the open documents. */
  edit(patch, always = false) {
    const before = this.own;
    this.#change(patch, always);
    for (const kind of kinds) this.#noteEdit(kind, before);
  }

  /** As `edit`, but those parts are other documents. One that the library has already is not made twice. */
  open(opened, patch, { always = true, isSwap = false } = {}) {
    this.#change(patch, always, always);
    const { documents } = this.shared;
    for (const kind of opened) {
      const [id, part] = [idsOf(this.tab.session)[kind], partOf(kind, this.own)];
      this.ids = { ...this.ids, [kind]: id };
      if (isSwap) this.shared.lastEdited = undefined;
      if (isSwap && documents.has(id)) this.#takeIn(kind);
      else if (documents.has(id)) expect(documents.get(id)).toEqual(part);
      else if (
        !isStock(isSwap ? { ...part, view: defaultView } : part) &&
        this.tab.library.store.get(id)?.deleted !== true
      ) {
        if (!isSwap) expect([...documents.values()]).not.toContainEqual(part);
        documents.set(id, part);
      }
    }
  }

  travel(type) {
    const [from, to] = type === 'undo' ? [this.past, this.future] : [this.future, this.past];
    // Another tab may have made the level too small for the box of an earlier step.
    if (!attempt(this.tab, { type }) || from.length === 0) return false;
    const { own, ids, trying } = this;
    const { opens, ...step } = from.pop();
    to.push({ own, ids, trying, opens });
    Object.assign(this, step);
    for (const kind of kinds) if (!opens && ids[kind] === this.ids[kind]) this.#noteEdit(kind, own);
    if (opens || !same(ids, this.ids)) this.takeIn();
    return true;
  }

  /** What has been done to the open documents elsewhere shows here. */
  takeIn() {
    for (const kind of kinds) this.#takeIn(kind);
  }

  partIn({ kind, text }) {
    return partOf(kind, kind === 'level' ? { level: text } : readLink(engine, text).config);
  }

  /** Storage is read afresh, as a new tab would. */
  expectEachDocumentOnce() {
    const stored = new Store().list().filter(({ deleted }) => !deleted);
    expect(new Map(stored.map((document) => [document.id, this.partIn(document)]))).toEqual(this.shared.documents);
    expect(idsOf(this.tab.session)).toEqual(this.ids);
    expect(this.tab.session.config.title).toBe(this.own.title);
  }

  #takeIn(kind) {
    const [id, old] = [this.ids[kind], partOf(kind, this.own)];
    const part = this.shared.documents.get(id);
    if (!part || same(part, old)) return;
    const now = idsOf(this.tab.session)[kind];
    if (now !== id) {
      expect(() => engine.createWorld({ ...this.own, ...part }).dispose()).toThrow('fits nowhere');
      this.ids = { ...this.ids, [kind]: now };
      return;
    }
    counts.seams.add('taken in');
    [this.own, this.trying] = [{ ...this.own, ...part }, false];
    for (const steps of [this.past, this.future]) {
      const isOlder = (step) => step.ids[kind] === id && !same(partOf(kind, step.own), old);
      steps.splice(0, steps.findLastIndex(isOlder) + 1);
      for (const step of steps.filter(({ ids }) => ids[kind] === id))
        Object.assign(step, { own: { ...step.own, ...part }, trying: false });
    }
  }

  #step(opens) {
    this.past.push({ own: this.own, ids: this.ids, trying: false, opens });
    this.future = [];
  }

  #change(patch, always, opens = false) {
    const own = { ...this.own, ...patch };
    const shownOf = ({ title, preset, params, view, level, b }) => [title, preset, params, view, level, b];
    if (always || !same(shownOf(own), shownOf(this.own))) this.#step(opens);
    this.own = own;
    if (patch.params) this.trying = false;
  }

  #noteEdit(kind, before) {
    const [id, part] = [this.ids[kind], partOf(kind, this.own)];
    if (same(part, partOf(kind, before))) return;
    if (isStock(part)) this.shared.documents.delete(id);
    else this.shared.documents.set(id, part);
    this.shared.lastEdited = id;
  }
}
