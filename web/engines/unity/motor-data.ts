// The fields of the class State, and the enumeration Events.
import { pascalCase } from '../fields.ts';
import { type StateField, enums, fieldsByMove, portEvents, portFields } from '../motor-data.ts';
import { block, sourceFile } from './source.ts';

const documented = (help: string, line: string): string[] => (help ? [`/// <summary>${help}</summary>`, line] : [line]);

function initialOf({ type, timer, initial }: StateField): string {
  const names = enums.find(({ name }) => name === type)?.names;
  if (names) return `${type}.${pascalCase(names[initial])}`;
  return timer === 'since' ? 'LongAgo' : String(type === 'bool' ? initial !== 0 : initial);
}

function countingOf(field: StateField): string[] {
  const name = pascalCase(field.name);
  if (field.timer === 'since') return [`${name} = Math.Min(${name} + 1, LongAgo);`];
  return field.timer ? [`${name} = Math.Max(${name} - 1, 0);`] : [];
}

export function stateFields(): string {
  const assignment = (field: StateField): string => `${pascalCase(field.name)} = ${initialOf(field)};`;
  return sourceFile([
    // UnityEngine has a Pose of its own.
    ...enums.flatMap(({ name, help, names }) =>
      documented(
        help,
        `public enum ${name === 'Pose' ? 'CharacterPose' : name} { ${names.map(pascalCase).join(', ')} }`,
      ),
    ),
    '',
    ...block('public sealed partial class State', [
      '/// <summary>A count of ticks that is beyond every window.</summary>',
      `internal const int LongAgo = ${portFields.find(({ timer }) => timer === 'since')?.initial};`,
      '',
      ...documented('What happened in the last tick.', 'public Events Events;'),
      ...portFields.flatMap((field) => documented(field.help, `public ${field.type} ${assignment(field)}`)),
      '',
      ...block('internal void AdvanceTimers()', portFields.flatMap(countingOf)),
      ...fieldsByMove.flatMap(([move, fields]) => [
        '',
        ...block(`internal void Reset${pascalCase(move)}()`, fields.map(assignment)),
      ]),
    ]),
  ]);
}

export function eventsEnum(): string {
  const jumps = portEvents.filter(({ isJump }) => isJump).map(({ name }) => pascalCase(name));
  return sourceFile([
    '/// <summary>What can happen in a tick.</summary>',
    '[Flags]',
    ...block('public enum Events : uint', [
      'None = 0,',
      ...portEvents.flatMap(({ name, bit, help }) => documented(help, `${pascalCase(name)} = 1u << ${bit},`)),
      '',
      `AnyJump = ${jumps.join(' | ')},`,
    ]),
  ]);
}
