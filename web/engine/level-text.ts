import type { LevelParts, Platform } from './types.ts';

/** The module's description of a level. */
export type RawLevel = Omit<LevelParts, 'rows'> & { grid: string };

export function partsOf({ grid, ...header }: RawLevel): LevelParts {
  return { ...header, rows: grid.trimEnd().split('\n') };
}

export function hasGoal({ rows }: LevelParts): boolean {
  return rows.some((row) => row.includes('G'));
}

/** Level text has no exponents. */
function decimal(number: number): string {
  return /e/.test(String(number)) ? number.toFixed(14) : String(number);
}

function platformLine({ oneWay, loops, size, stops, speed, pause, phase }: Platform): string {
  const path = stops.map((stop) => stop.map(decimal).join(',')).join(' to ');
  const extras = [pause && `pause ${decimal(pause)}`, phase && `phase ${decimal(phase)}`, loops && 'loop'].filter(
    Boolean,
  );
  return ['platform:', oneWay ? 'one-way' : 'solid', size.join('x'), 'at', path, 'speed', speed, ...extras].join(' ');
}

/** Level text that reads back as `parts`. */
export function writeLevel(parts: Partial<LevelParts> & { rows: string[] }): string {
  const notes = {
    title: parts.title,
    hint: parts.hint,
    tune: parts.tune?.join(' '),
    without: parts.without?.join(' '),
  };
  const header = Object.entries(notes).flatMap(([name, value]) =>
    value ? [`${name}: ${value.replace(/[\r\n]+/g, ' ')}`] : [],
  );
  return [...header, ...(parts.platforms ?? []).map(platformLine), ...parts.rows, ''].join('\n');
}
