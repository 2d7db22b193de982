// Looks at a finished level for signs that it is not what its author meant.
import { symbols } from '../../../build/wasm/tables.ts';
import type { LevelParts } from '../../engine/types.ts';
import type { Report } from './report.ts';
import { isHazard } from '../raster/turning.ts';

const fallenThrough: string[] = [symbols.empty, symbols.checkpoint, symbols.coin, symbols.refill];

function countOf(text: string, symbol: string): number {
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text[at] === symbol) count++;
  return count;
}

/** How many cells join the spawn's without a solid one between, and whether a goal is among them. Above is open. */
function flood(rows: string[]): { size: number; hasGoal: boolean } {
  const width = rows[0].length;
  const cells = symbols.empty.repeat(width) + rows.join('');
  const seen = new Uint8Array(cells.length);
  const queue = new Uint32Array(cells.length);
  let [size, end, hasGoal] = [0, 0, false];
  const enter = (index: number): void => {
    if (index < 0 || index >= cells.length || seen[index] || cells[index] === symbols.solid) return;
    seen[index] = 1;
    queue[end++] = index;
  };
  enter(cells.indexOf(symbols.spawn));
  for (let next = 0; next < end; next++) {
    const index = queue[next];
    if (index >= width) size++;
    hasGoal ||= cells[index] === symbols.goal;
    if (index % width > 0) enter(index - 1);
    if (index % width < width - 1) enter(index + 1);
    enter(index - width);
    enter(index + width);
  }
  return { size, hasGoal };
}

/** What a character that is left alone at the spawn falls to its death on, if it does. */
function deadlyFall({ rows, platforms }: LevelParts, column: number, row: number): string | undefined {
  const under = rows.slice(row + 1).map((each) => each[column]);
  const landing = under.find((tile) => !fallenThrough.includes(tile));
  const height = rows.length - 1 - row;
  const isCarried = platforms.some(({ size: [width], stops }) => {
    const xs = stops.map(([x]) => x);
    return Math.min(...xs) < column + 1 && Math.max(...xs) + width > column && stops.some(([, y]) => y < height);
  });
  if (isCarried || (landing !== undefined && !isHazard(landing))) return undefined;
  return landing ? 'spikes' : 'nothing';
}

export function checkLevel(level: LevelParts, report: Report): void {
  const { rows } = level;
  const cells = rows.join('');
  const solid = countOf(cells, symbols.solid);
  if (cells.length >= 16 && solid >= 0.9 * cells.length)
    report.say('nearly-solid', [Math.floor((1000 * solid) / cells.length) / 10]);
  const spawn = cells.indexOf(symbols.spawn);
  if (spawn < 0) return;
  const [x, row] = [spawn % rows[0].length, Math.floor(spawn / rows[0].length)];
  const y = rows.length - 1 - row;
  const [place, where] = [`${x},${y}`, [{ x, y, width: 1, height: 1 }]];
  const { size, hasGoal } = flood(rows);
  const open = cells.length - solid;
  if (cells.includes(symbols.goal) && !hasGoal) report.say('sealed-from-goal', [place], where);
  else if (!hasGoal && size < cells.length / 8 && (size <= 4 || size < open / 20))
    report.say('sealed', [place, size], where);
  const under = deadlyFall(level, x, row);
  if (under) report.say('spawn-falls', [place, under], where);
}

/** For level text, which does not say why its things are unsure. */
export function checkText(level: LevelParts, report: Report): void {
  for (const { name, x, y, width, height } of level.unsure) report.mention('unsure', name, [{ x, y, width, height }]);
  checkLevel(level, report);
}
