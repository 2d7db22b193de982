// Moves what was stored before there was a library into it.
import { record } from '../../engine/check.ts';
import type { Engine } from '../../engine/engine.ts';
import { readConfig } from '../../link/config-file.ts';
import { readLink } from '../../link/reader.ts';
import { Shelf } from './shelf.ts';
import { newId } from '../session/documents.ts';
import { type StoredDocument, isStock, kinds, textOf, tuningText } from './document.ts';
import type { Store } from './store.ts';

type Found = Omit<StoredDocument, 'id'>;

function levelTitle(level: string): string {
  return /^title:(.*)/im.exec(level)?.[1].trim() ?? '';
}

/** A saved tuning had no time. Giving it none puts it after the work whose time is known. */
function readers(engine: Engine): Record<'level' | 'tuning' | 'removed', (key: string, value: string) => Found> {
  const tuning = (name: string, file: string): Found => {
    const config = readConfig(engine, file);
    return { kind: 'tuning', name, edited: 0, text: tuningText(engine, { ...config, title: config.title || name }) };
  };
  return {
    level: (id, text) => ({ kind: 'level', name: levelTitle(text), edited: parseInt(id) || 0, text }),
    tuning,
    removed: (key, file) => ({
      ...tuning(key.slice(key.indexOf(' ') + 1), file),
      edited: parseInt(key) || 0,
      deleted: true,
    }),
  };
}

/** Its ID comes from its old key, so two tabs that start together make one document. Returns whether it is stored. */
function add(store: Store, id: string, found: Found): boolean {
  const known = store.get(id);
  return known?.text === found.text || store.put({ ...found, id: known ? newId() : id });
}

/** What was open when the tour began was kept as a link, in the tour's progress. */
function moveFromTour(engine: Engine, store: Store): void {
  const settings = new Shelf('setting');
  const { prior, ...progress } = record('The progress', JSON.parse(settings.get('tour') || '{}'));
  if (!prior || typeof prior !== 'string') return;
  const { config } = readLink(engine, prior);
  const isMoved = kinds.map((kind) => {
    const text = textOf(engine, kind, config);
    if (isStock(engine, kind, config) || store.list().some((document) => document.text === text)) return true;
    const name = kind === 'level' ? levelTitle(text) : config.title;
    return add(store, `tour.${kind}`, { kind, name, edited: Date.now(), text });
  });
  if (isMoved.every(Boolean)) settings.set('tour', JSON.stringify(progress));
}

/** An item that is damaged stays where it is. So does one for which there is no room, which is listed all the same. */
export function moveEarlierStorage(engine: Engine, store: Store): void {
  const attempt = (move: () => void): void => {
    try {
      move();
    } catch {
      // The next visit tries again.
    }
  };
  for (const [kind, read] of Object.entries(readers(engine))) {
    const shelf = new Shelf(kind as keyof ReturnType<typeof readers>);
    for (const key of shelf.names())
      attempt(() => {
        const value = shelf.get(key);
        if (value === undefined) return;
        const found = read(key, value);
        // Storage that is nearly full has no room for both.
        shelf.set(key);
        if (!add(store, `${kind}.${key}`, found)) shelf.set(key, value);
      });
  }
  attempt(() => moveFromTour(engine, store));
}
