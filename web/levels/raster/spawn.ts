// Finds a place to start in a level that names none.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Thing } from '../../engine/types.ts';
import type { Report } from '../report/report.ts';
import { symbolsWhere } from '../tiles.ts';

const flatGround = symbolsWhere(({ name }) => name === 'solid' || name === 'oneWay');

/** An empty cell on ground: of those with room around them, the leftmost, then the lowest. */
function safeSpawn(tiles: string, width: number): number {
  const isOpen = (index: number): boolean => index < 0 || tiles[index] === symbols.empty;
  let best = -1;
  let bestScore = -1;
  for (let column = 0; column < width; column++) {
    for (let index = tiles.length - width + column; index >= 0; index -= width) {
      if (tiles[index] !== symbols.empty) continue;
      const onGround = flatGround.includes(tiles[index + width]);
      const roomy = isOpen(index - width) && column + 1 < width && isOpen(index + 1);
      const score = (onGround ? 2 : 0) + (roomy ? 1 : 0);
      if (score > bestScore) [best, bestScore] = [index, score];
    }
  }
  return best;
}

/** Adds a spawn to rows of level text that have none, and says so. */
export function withSpawn(rows: string[], report: Report): string[] {
  if (rows.some((row) => row.includes(symbols.spawn))) return rows;
  const width = rows[0].length;
  const index = safeSpawn(rows.join(''), width);
  if (index < 0) {
    report.say('added-row');
    return [symbols.spawn.padEnd(width, symbols.empty), ...rows];
  }
  const [column, row] = [index % width, Math.floor(index / width)];
  report.say('added-spawn', [`${column},${rows.length - 1 - row}`]);
  return rows.with(row, `${rows[row].slice(0, column)}${symbols.spawn}${rows[row].slice(column + 1)}`);
}

/** What a spawn that was made up is called, as an unsure thing. */
export const noSpawn = 'no spawn';

export function spawnAsThing(rows: string[], name: string): Thing {
  const row = rows.findIndex((each) => each.includes(symbols.spawn));
  return { name, x: rows[row].indexOf(symbols.spawn), y: rows.length - 1 - row, width: 1, height: 1 };
}
