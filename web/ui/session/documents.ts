// Which documents a session has open. It holds only their IDs: storing them is the library's job, on the full page.
import type { Config } from '../../link/link.ts';

export type Kind = 'tuning' | 'level';

export interface Documents extends Readonly<Record<Kind, string>> {
  /** The tuning that a swap has made the ghost, and the title that went with it. */
  readonly b?: { readonly id: string; readonly title: string };
}

/** The ID of a document that holds that part of `config`, if there is one. */
export type FindDocument = (kind: Kind, config: Config) => string | undefined;

let lastTime = 0;

/** It starts with the time, so IDs sort by age, and two tabs do not make the same one. */
export function newId(): string {
  lastTime = Math.max(Date.now(), lastTime + 1);
  return `${lastTime}-${Math.random().toString(36).slice(2, 6)}`;
}

export function newDocuments(): Documents {
  return { tuning: newId(), level: newId() };
}
