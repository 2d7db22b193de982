// What a modifier and each kind of zone do to the class Rules.
import { zoneRules, zones } from '../../../build/wasm/lists.ts';
import type { Engine } from '../../engine/engine.ts';
import type { ParamKey } from '../../engine/types.ts';
import { type Field, fieldsOf, pascalCase, rangeOf } from '../fields.ts';
import { guidOf } from './meta.ts';
import { block, sourceFile } from './source.ts';

/** The box and the tick rate stay as they are from one tick to the next. */
const fixed: ParamKey[] = ['extentsX', 'extentsY', 'tickRate'];

/** A scene stores the number, so it comes from the name, and not from a place in the table, which can change. */
const numberOf = ({ name }: Field): string => `0x${guidOf(name).slice(-7)}`;

function limitsOf(field: Field): string {
  const scale = field.row.unit.startsWith('tiles') ? ' * TileSize' : '';
  return rangeOf(field, 'hard', 1)
    .map((end) => (end === 0 ? '0' : `${end}${scale}`))
    .join(', ');
}

function checking(field: Field): string {
  const limits = field.row.type === 'boolean' ? '0, 1' : limitsOf(field);
  return `case Parameter.${pascalCase(field.name)}: return adjustment.FaultUnless(${limits}, ${field.row.type !== 'number'});`;
}

function adjusting(field: Field): string {
  const name = pascalCase(field.name);
  const value =
    field.row.type === 'boolean'
      ? `adjustment.AppliedTo(${name} ? 1 : 0, 0, 1) != 0`
      : `${field.row.type === 'integer' ? '(int)' : ''}adjustment.AppliedTo(${name}, ${limitsOf(field)})`;
  return `case Parameter.${name}: ${name} = ${value}; break;`;
}

function acting({ zone, does, value, factor }: (typeof zoneRules)[number]): string {
  const [when, by] = [`if (kind == ZoneKind.${pascalCase(zone)})`, pascalCase(factor)];
  if (does === 'flows') return `${when} strength = ${by};`;
  const name = pascalCase(value);
  return `${when} ${name} = ${does === 'grips' ? `Math.Min(${name}, instant)` : name} * ${by};`;
}

export function rulesModifiers(engine: Engine): string {
  const fields = fieldsOf(engine);
  const adjustable = fields.filter(({ row }) => !fixed.includes(row.key));
  const onGround = zones.filter(({ actsOnGround }) => actsOnGround);
  const copied = ['tileSize', ...fields.map(({ name }) => name), 'flowX', 'flowY', 'isInWater', 'waterDepth'];
  return sourceFile([
    `public enum ZoneKind { ${zones.map(({ name }) => pascalCase(name)).join(', ')} }`,
    '',
    '/// <summary>What a Modifier can change. Scenes store these numbers, so they never change.</summary>',
    ...block('public enum Parameter', [
      'None = 0,',
      ...adjustable.map((field) => `${pascalCase(field.name)} = ${numberOf(field)},`),
    ]),
    '',
    ...block('public sealed partial class Rules', [
      '/// <summary>Whether it acts on ground inside it, and not on a character whose centre is inside it.</summary>',
      'public static bool ActsOnGround(ZoneKind kind) =>',
      `    ${onGround.map(({ name }) => `kind == ZoneKind.${pascalCase(name)}`).join(' || ')};`,
      '',
      ...block(
        'public void CopyFrom(Rules other)',
        copied.map(pascalCase).map((name) => `${name} = other.${name};`),
      ),
      '',
      ...block(
        'internal void Adjust(Adjustment adjustment)',
        block('switch (adjustment.parameter)', adjustable.map(adjusting)),
      ),
      '',
      ...block(
        'internal string FaultOf(Adjustment adjustment)',
        block('switch (adjustment.parameter)', [
          ...adjustable.map(checking),
          'default: return $"{adjustment.parameter} is not a parameter";',
        ]),
      ),
      '',
      '/// <summary>Does what a kind of zone does, and returns what its flow is multiplied by.</summary>',
      ...block('internal double ActAs(ZoneKind kind)', [
        'double strength = 1;',
        '// A grip is first brought down to the least that is instant, so that it shows on a character that stops at once.',
        'double instant = Math.Max(TopSpeed, RunButton ? RunSpeed : 0) * TickRate;',
        ...zoneRules.map(acting),
        'return strength;',
      ]),
    ]),
  ]);
}
