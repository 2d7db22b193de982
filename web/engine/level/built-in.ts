import { isAllTiles, isSpelt } from './alphabet.ts';
import { show, text } from '../check.ts';

const files = import.meta.glob<string>('../../../levels/*.txt', { query: '?raw', import: 'default', eager: true });

/** The built-in levels by name. A number before the name of a file sets its place in the list. */
export const levels: Readonly<Record<string, string>> = Object.freeze(
  Object.fromEntries(Object.entries(files).map(([path, level]) => [path.replace(/^.*\/\d+-|\.txt$/g, ''), level])),
);

export const defaultLevel = 'playground';
/** Four million tiles with CRLF, and room for a header. */
const maxLevelLength = 4_500_000;

export function isBuiltIn(level: string): boolean {
  return Object.hasOwn(levels, level);
}

/** The text of a level that is given by its text or its name. */
export function levelText(level: unknown): string {
  const given = text('The level', level);
  if (isBuiltIn(given)) return levels[given];
  if (given.length > maxLevelLength)
    throw new Error('The level is too large: the limit is 4096 tiles a side and 4 million tiles');
  // Only words, with a letter that is no tile, or that only happen to be spelt with tiles.
  if (/^[\w -]+$/.test(given) && (!isAllTiles(given) || isSpelt(given))) {
    throw new Error(`Unknown level ${show(given)}. The built-in levels are ${Object.keys(levels).join(', ')}`);
  }
  return given;
}
