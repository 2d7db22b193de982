import { symbols } from '../../../build/wasm/tables.ts';
import type { Area, LevelParts, Thing, Timetable, Zone } from '../types.ts';

/** The module's description of a level. */
export type RawLevel = Required<Omit<LevelParts, 'rows'>> & { grid: string };

export function partsOf({ grid, ...header }: RawLevel): LevelParts {
  return { ...header, rows: grid.trimEnd().split('\n') };
}

export function hasGoal({ rows }: Pick<LevelParts, 'rows'>): boolean {
  return rows.some((row) => row.includes(symbols.goal));
}

/** Level text has no exponents, and at most 15 digits to a number, where 2.3 - 2 would have 17. */
function decimal(number: number): string {
  const fixed = number.toFixed(Math.max(15 - String(Math.trunc(Math.abs(number))).length, 0));
  return fixed.includes('.') ? fixed.replace(/\.?0*$/, '') : fixed;
}

function timetableLine(start: string, { loops, size, stops, speed, pause, phase }: Timetable): string {
  const path = stops.map((stop) => stop.map(decimal).join(',')).join(' to ');
  const extras = [pause && `pause ${decimal(pause)}`, phase && `phase ${decimal(phase)}`, loops && 'loop'].filter(
    Boolean,
  );
  return [start, size.map(decimal).join('x'), 'at', path, 'speed', decimal(speed), ...extras].join(' ');
}

function placeOf({ width, height, x, y }: Area): string {
  return `${decimal(width)}x${decimal(height)} at ${decimal(x)},${decimal(y)}`;
}

function zoneLine(zone: Zone): string {
  const { kind, flow, adjustments } = zone;
  const flows = flow.some(Boolean) || kind === 'conveyor' || kind === 'wind';
  return [
    `zone: ${kind} ${placeOf(zone)}`,
    ...(flows ? [`flow ${flow.map(decimal).join(',')}`] : []),
    ...adjustments.map(({ key, scales, value }) => `${key}${scales ? '*' : '='}${decimal(value)}`),
  ].join(' ');
}

const thingMarks = ['overlay', 'moves', 'portal', 'vague'] as const;

function thingLine(header: string, thing: Thing): string {
  return [`${header}: ${thing.name} ${placeOf(thing)}`, ...thingMarks.filter((mark) => thing[mark])].join(' ');
}

/** Level text that reads back as `parts`. */
export function writeLevel(parts: Partial<LevelParts> & { rows: string[] }): string {
  const notes = {
    title: parts.title,
    hint: parts.hint,
    tune: parts.tune?.join(' '),
    with: parts.with?.join(' '),
    without: parts.without?.join(' '),
    game: parts.game,
    corrections: parts.corrections,
  };
  const header = Object.entries(notes).flatMap(([name, value]) =>
    value ? [`${name}: ${value.replace(/[\r\n]+/g, ' ')}`] : [],
  );
  return [
    ...header,
    ...(parts.platforms ?? []).map((platform) =>
      timetableLine(`platform: ${platform.oneWay ? 'one-way' : 'solid'}`, platform),
    ),
    ...(parts.foes ?? []).map((foe) => timetableLine(`${foe.kind}:`, foe)),
    ...(parts.zones ?? []).map(zoneLine),
    ...(parts.rooms ?? []).map((room) => `room: ${placeOf(room)}`),
    ...(parts.unsure ?? []).map((thing) => thingLine('unsure', thing)),
    ...(parts.pickups ?? []).map((thing) => thingLine('pickup', thing)),
    ...parts.rows,
    '',
  ].join('\n');
}
