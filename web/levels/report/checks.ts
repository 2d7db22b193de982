// Looks at a finished level for signs that it is not what its author meant.
import { symbols } from '../../../build/wasm/tables.ts';
import type { LevelParts } from '../../engine/types.ts';
import { isHazard } from '../raster/turning.ts';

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

function fallWarning({ rows, platforms }: LevelParts, column: number, row: number, place: string): string[] {
  const under = rows.slice(row + 1).map((each) => each[column]);
  const landing = under.find((tile) => tile !== symbols.empty && tile !== symbols.checkpoint);
  const height = rows.length - 1 - row;
  const isCarried = platforms.some(({ size: [width], stops }) => {
    const xs = stops.map(([x]) => x);
    return Math.min(...xs) < column + 1 && Math.max(...xs) + width > column && stops.some(([, y]) => y < height);
  });
  if (isCarried || (landing !== undefined && !isHazard(landing))) return [];
  return [
    `The spawn at ${place} is over ${landing ? 'spikes' : 'nothing'}, so the character falls to its death unless it is steered.`,
  ];
}

export function checkLevel(level: LevelParts): string[] {
  const { rows } = level;
  const cells = rows.join('');
  const solid = countOf(cells, symbols.solid);
  const warnings: string[] = [];
  if (cells.length >= 16 && solid >= 0.9 * cells.length)
    warnings.push(
      `The level is nearly all solid (${Math.floor((1000 * solid) / cells.length) / 10}%), so a picture may have been taken for its collision.`,
    );
  const spawn = cells.indexOf(symbols.spawn);
  if (spawn < 0) return warnings;
  const [column, row] = [spawn % rows[0].length, Math.floor(spawn / rows[0].length)];
  const place = `${column},${rows.length - 1 - row}`;
  const { size, hasGoal } = flood(rows);
  const open = cells.length - solid;
  if (cells.includes(symbols.goal) && !hasGoal)
    warnings.push(`The spawn at ${place} is sealed in: solid tiles part it from every goal.`);
  else if (!hasGoal && size < cells.length / 8 && (size <= 4 || size < open / 20))
    warnings.push(`The spawn at ${place} is sealed in a space of ${size} ${size === 1 ? 'tile' : 'tiles'}.`);
  return [...warnings, ...fallWarning(level, column, row, place)];
}
