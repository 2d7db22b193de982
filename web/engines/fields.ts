// The parameters as the engine ports have them: named for what they are, and in the engine's lengths.
import { tunable } from '../engine/tuning/edition.ts';
import { portNames, portScale } from '../engine/tuning/port-names.ts';
import type { Engine } from '../engine/engine.ts';
import type { ParamKey, ParameterInfo } from '../engine/types.ts';
import { rounded } from '../wording/units.ts';
import type { EngineConfig } from './project.ts';

/** Where the table's help speaks of what only the playground has. */
const helps: Partial<Record<ParamKey, string>> = {
  fallClamp: 'The limit on falling speed.',
  detectionRayLength: 'How far away a wall can be jumped off or grabbed.',
  rayBuffer: 'How much of the top and bottom of the box does not feel a wall.',
  tickRate: 'Steps per second. Another rate changes the arc a little.',
};

/** Only the stepped mover has a use for these. A file keeps them, so that it imports as it left. */
export const keptAside = ['detectorCount', 'freeColliderIterations'] as const;

export interface Field {
  row: ParameterInfo;
  /** In camel case. */
  name: string;
  help: string;
  group: string;
}

export function fieldsOf(engine: Engine): Field[] {
  return tunable(engine)
    .rows.filter(({ key }) => key !== 'mover' && !keptAside.some((other) => other === key))
    .map((row) => ({
      row,
      name: portNames[row.key],
      help: helps[row.key] ?? row.help,
      group: row.group.replace(' and rays', ''),
    }));
}

export function snakeCase(name: string): string {
  return name.replace(/[A-Z]/g, '_$&').toLowerCase();
}

export function pascalCase(name: string): string {
  return name[0].toUpperCase() + name.slice(1);
}

function scaleOf({ row }: Field, tileSize: number): number {
  return portScale(row, tileSize);
}

/** The first of these is `value` with its rounding error taken off. */
function roundings(value: number): number[] {
  return [rounded(value, 15), rounded(value, 16), value];
}

function fromEngine(number: number, scale: number): number {
  const exact = number / scale;
  const isPowerOfTwo = Number.isInteger(Math.log2(Math.abs(scale)));
  return isPowerOfTwo ? exact : (roundings(exact).find((value) => roundings(value * scale).includes(number)) ?? exact);
}

/** A number in the engine's units, as short as it can be and still read back the same. */
export function inEngine(field: Field, value: number, tileSize: number): number {
  const scale = scaleOf(field, tileSize);
  return (roundings(value * scale).find((number) => fromEngine(number, scale) === value) ?? value * scale) + 0;
}

/** The inverse of `inEngine`. It is `likely` if that comes to `number` but for digits that Godot can change. */
export function inTiles(field: Field, number: number, tileSize: number, likely: number): number {
  const scaled = inEngine(field, likely, tileSize);
  // Its parser is not exact, and it saves a number that fits in 32 bits with only the digits that those need.
  const isLikely = Math.abs(scaled - number) <= 1e-14 * Math.abs(number) || Math.fround(number) === scaled;
  return isLikely ? likely : fromEngine(number, scaleOf(field, tileSize)) + 0;
}

/** Low, then high. */
export function rangeOf(field: Field, kind: 'hard' | 'slider', tileSize: number): number[] {
  const { min, max, sliderMin, sliderMax } = field.row;
  const ends = kind === 'hard' ? [min, max] : [sliderMin, sliderMax];
  return ends.map((end) => inEngine(field, end, tileSize)).sort((a, b) => a - b);
}

/** What a tuning file holds for the playground alone, as JSON with nothing that an engine would escape or wrap at. */
export function playgroundData(
  engine: Engine,
  { title, preset, params, wasStepped }: EngineConfig,
  tileSize: number,
): string {
  const base = engine.preset(preset);
  // Scaling, or Godot, can change the end of a long number. So the file also says which number it was.
  const blurred = fieldsOf(engine).filter((field) => {
    const value = params[field.row.key];
    if (typeof value !== 'number') return false;
    const [scaled, usual] = [inEngine(field, value, tileSize), Number(base[field.row.key])];
    return (value !== usual && scaled !== rounded(scaled, 6)) || inTiles(field, scaled, tileSize, usual) !== value;
  });
  const keys = [...keptAside, ...blurred.map(({ row }) => row.key)];
  const json = JSON.stringify({
    title,
    preset,
    moverChanged: wasStepped ? 'stepped-to-swept' : undefined,
    ...Object.fromEntries(keys.map((key) => [key, params[key]])),
  });
  return json.replace(/[^!-&(-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

export const steppedNote: string =
  "The stepped mover is the playground's alone, so this has the swept one. Its jumps can differ a little.";
