// The class CoyoteTables.
import { zoneRules, zones } from '../../../build/wasm/lists.ts';
import type { Engine } from '../../engine/engine.ts';
import { fieldsOf, keptAside, rangeOf, snakeCase } from '../fields.ts';
import { float } from './text.ts';

/** As in the core, these stay as they are from one tick to the next. */
const fixed = ['extentsX', 'extentsY', 'tickRate'];

const nameOf = (name: string): string => `&"${snakeCase(name)}"`;
const kindOf = (name: string): string => `ZoneKind.${name.toUpperCase()}`;

export function tablesClass(engine: Engine): string {
  const fields = fieldsOf(engine).filter(({ row }) => !fixed.includes(row.key));
  const rulesThat = (does: string): string =>
    zoneRules
      .filter((rule) => rule.does === does)
      .map(
        ({ zone, value, factor }) =>
          `\t[${[kindOf(zone), ...[value, factor].filter(Boolean).map(nameOf)].join(', ')}],\n`,
      )
      .join('');
  const onGround = zones.filter(({ actsOnGround }) => actsOnGround).map(({ name }) => kindOf(name));
  return [
    'class_name CoyoteTables',
    'extends RefCounted',
    '## What each kind of [CoyoteZone] does, and how far a [CoyoteModifier] can go.',
    '##',
    "## This class is generated from the playground's tables.",
    '',
    `enum ZoneKind { ${zones.map(({ name }) => name.toUpperCase()).join(', ')} }`,
    '',
    `const GROUND_ZONES: Array[ZoneKind] = [${onGround.join(', ')}]`,
    '## A kind, an acceleration, and its factor. It is first brought down to the least that is instant.',
    `const GRIPS: Array[Array] = [\n${rulesThat('grips')}]`,
    '## A kind, a value, and its factor.',
    `const SCALES: Array[Array] = [\n${rulesThat('scales')}]`,
    '## A kind, and the factor of its flow.',
    `const FLOWS: Array[Array] = [\n${rulesThat('flows')}]`,
    '## A level may change these, which only the playground has.',
    `const UNUSED: Array[StringName] = [${keptAside.map(nameOf).join(', ')}]`,
    '## The least and the most of each value that can be changed, and whether those are in tiles.',
    'const RANGES := {',
    ...fields.map((field) => {
      const range = rangeOf(field, 'hard', 1).map(float).join(', ');
      return `\t${nameOf(field.name)}: [${range}, ${field.row.unit.startsWith('tiles')}],`;
    }),
    '}',
    '',
  ].join('\n');
}
