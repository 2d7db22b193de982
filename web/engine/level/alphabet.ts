// The characters of level text, for telling it from other text.
import { symbols } from '../../../build/wasm/tables.ts';

/** The symbol of every tile, and of the spawn. */
export const alphabet: readonly string[] = Object.values(symbols);

/** Characters as they are written between the brackets of a regular expression. */
export function escaped(characters: readonly string[]): string {
  return characters.join('').replace(/[\\\]^-]/g, '\\$&');
}

const stray = new RegExp(`[^\\s${escaped(alphabet)}]`, 'i');

/** Whether there is nothing in `text` but symbols, in any letter case, and white space. */
export function isAllTiles(text: string): boolean {
  return !stray.test(text);
}

/** Those that a word is made of, beside the coin's. */
const capitals = alphabet.filter((symbol) => /[A-Z]/.test(symbol)).join('');
const coinInCapitals = symbols.coin.toUpperCase();
const unlikeRow = new RegExp(
  `[${capitals.toLowerCase()}]|${coinInCapitals}[${capitals}]|[${capitals}]${coinInCapitals}`,
);

/** Whether a line of tiles is likelier a word, such as `Shop` or `HOP`: a row has small coins among capitals. */
export function isSpelt(line: string): boolean {
  return /^([#/]+\s)?[\w\s-]*$/.test(line) && line.toLowerCase().includes(symbols.coin) && unlikeRow.test(line);
}
