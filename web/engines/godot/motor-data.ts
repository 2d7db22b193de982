// The classes CoyoteMemory and CoyoteEvent.
import { snakeCase } from '../fields.ts';
import { type StateField, enums, fieldsByMove, portEvents, portFields } from '../motor-data.ts';
import { float } from './text.ts';

const generated = ['##', "## This class is generated from the playground's tables.", ''];
const constantCase = (name: string): string => snakeCase(name).toUpperCase();
const documented = (help: string, line: string): string[] => (help ? [`## ${help}`, line] : [line]);
const method = (name: string, lines: string[]): string[] => [
  '',
  '',
  `func ${name}() -> void:`,
  ...lines.map((line) => `\t${line}`),
];

function initialOf({ type, timer, initial }: StateField): string {
  const names = enums.find(({ name }) => name === type)?.names;
  if (names) return `${type}.${constantCase(names[initial])}`;
  if (timer === 'since') return 'LONG_AGO';
  return type === 'double' ? float(initial) : String(type === 'bool' ? initial !== 0 : initial);
}

function countingOf(field: StateField): string[] {
  const name = snakeCase(field.name);
  if (field.timer === 'since') return [`${name} = mini(${name} + 1, LONG_AGO)`];
  return field.timer ? [`${name} = maxi(${name} - 1, 0)`] : [];
}

export function memoryClass(): string {
  const poses = enums.find(({ name }) => name === 'Pose')?.names ?? [];
  return [
    'class_name CoyoteMemory',
    'extends RefCounted',
    '## The fields of a [CoyoteState].',
    ...generated,
    ...enums.flatMap(({ name, help, names }) =>
      documented(help, `enum ${name} { ${names.map(constantCase).join(', ')} }`),
    ),
    '',
    `const POSE_NAMES: Array[StringName] = [${poses.map((name) => `&"${snakeCase(name)}"`).join(', ')}]`,
    '## A count of ticks that is beyond every window.',
    `const LONG_AGO := ${portFields.find(({ timer }) => timer === 'since')?.initial}`,
    '',
    ...documented('What happened in the last tick, as bits of [CoyoteEvent].', 'var events := 0'),
    ...portFields.flatMap((field) => documented(field.help, `var ${snakeCase(field.name)} := ${initialOf(field)}`)),
    ...method('advance_timers', portFields.flatMap(countingOf)),
    ...fieldsByMove.flatMap(([move, fields]) =>
      method(
        `reset_${snakeCase(move)}`,
        fields.map((field) => `${snakeCase(field.name)} = ${initialOf(field)}`),
      ),
    ),
    '',
  ].join('\n');
}

export function eventClass(): string {
  const jumps = portEvents.filter(({ isJump }) => isJump).map(({ name }) => constantCase(name));
  return [
    'class_name CoyoteEvent',
    'extends RefCounted',
    '## What can happen in a tick, as bits of [member CoyoteMemory.events].',
    ...generated,
    ...portEvents.flatMap(({ name, bit, help }) => documented(help, `const ${constantCase(name)} := 1 << ${bit}`)),
    '',
    `const ANY_JUMP := ${jumps.join(' | ')}`,
    '',
  ].join('\n');
}
