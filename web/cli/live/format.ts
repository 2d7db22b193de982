// What `live` needs of a kind of tuning file: to read it, and to change some values in its text and nothing else.
import type { Engine } from '../../engine/engine.ts';
import type { SavedConfig } from '../../link/config-file.ts';
import type { Scale } from '../../link/tuning-file.ts';

export interface Content {
  config: SavedConfig;
  /** Whether the file has a place for a key of `Values`. */
  holds: (key: string) => boolean;
  scale?: Scale;
  notes: string[];
}

export interface Change {
  before: Content;
  after: SavedConfig;
  /** Those of `Values` that are to be written. */
  keys: string[];
}

export interface Format {
  /** It throws unless it can use the text. */
  read(engine: Engine, text: string): Content;
  rewrite(engine: Engine, text: string, change: Change): string;
  /** The last thing that Coyote writes, in a kind of file that could still be read if it were cut off before that. */
  ending?: RegExp;
}

export function lineEndOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}

export function spliced(text: string, from: number, to: number, insert: string): string {
  return text.slice(0, from) + insert + text.slice(to);
}

/** With `value` in the place of the pattern's one group, or undefined if it is not found. The pattern needs the flag `d`. */
export function withGroup(text: string, pattern: RegExp, value: string): string | undefined {
  const span = pattern.exec(text)?.indices?.[1];
  return span && spliced(text, ...span, value);
}

/** With a new line after the one that `at` is in. */
export function withLineAfter(text: string, at: number, line: string): string {
  const end = at + text.slice(at).search(/[\r\n]|$/);
  return spliced(text, end, end, lineEndOf(text) + line);
}
