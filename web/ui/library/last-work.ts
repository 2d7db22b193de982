import { record, text } from '../../engine/check.ts';
import { Shelf } from './shelf.ts';
import type { Kind } from '../session/documents.ts';

/** What was open at an edit. The preset and the built-in level stand in for a part that is no document. */
export interface Work {
  readonly documents: Readonly<Record<Kind, string>>;
  readonly preset: string;
  readonly level: string;
}

const shelf = new Shelf('setting');

export function readLastWork(): Work | undefined {
  try {
    const { documents, preset, level } = record('The last work', JSON.parse(shelf.get('last-work') ?? ''));
    const ids = record('Its documents', documents);
    return {
      documents: { tuning: text('Its tuning', ids.tuning), level: text('Its level', ids.level) },
      preset: text('Its preset', preset),
      level: text('Its built-in level', level),
    };
  } catch {
    return undefined;
  }
}

export function saveLastWork(work: Work | undefined): void {
  try {
    shelf.set('last-work', work && JSON.stringify(work));
  } catch {
    // The work itself is in the library, or the page has said that it is not.
  }
}
