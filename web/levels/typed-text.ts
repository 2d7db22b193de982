// Level text as people type and paste it, made into what the core reads.
import { isAllTiles, isSpelt } from '../engine/level/alphabet.ts';

/** Three Latin letters together, or a line in another script, which has none of the marks that rows are made of. */
function isWords(line: string): boolean {
  return /[a-z]{3}|^[#/\s]*[^\P{L}a-z][^#.]*$/iu.test(line) && (!isAllTiles(line.normalize('NFKC')) || isSpelt(line));
}

/** A first line of words, in a file that is otherwise a grid, is its title. */
function withTitleHeader(source: string): string {
  return source.replace(/^(\s*)([^\s:：][^\r\n:：]{0,199})(?=[\r\n])/, (whole, before: string, line: string) =>
    isWords(line) ? `${before}title: ${line.replace(/^[#/\s]+/, '')}` : whole,
  );
}

/** Tabs that begin every row only indent it. Any more would stand for some number of tiles, which the file does not say. */
function unindented(source: string): string {
  const rows = source.split(/\r\n?|\n/, 5000).flatMap((line, index) => {
    const isRow = line.trim() !== '' && !/[:：]/.test(line);
    return isRow ? [{ number: index + 1, tabs: line.search(/[^\t]/) }] : [];
  });
  const least = Math.min(...rows.map(({ tabs }) => tabs));
  const uneven = rows.find(({ tabs }) => tabs > least);
  if (uneven)
    throw new Error(
      `Level line ${uneven.number} starts with a tab that other rows lack, and a tab has no width in tiles. Write a dot for each empty tile`,
    );
  return source.replace(/^\t+/gm, '');
}

export function asLevelText(source: string): string {
  return `${unindented(withTitleHeader(source.replaceAll('\u00A0', ' ')))}\n`;
}
