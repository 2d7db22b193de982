// The class CoyoteTuning, and its .tres files.
import type { Engine } from '../../engine/engine.ts';
import type { Value } from '../../engine/types.ts';
import { abilityKeys } from '../../engine/tuning/abilities.ts';
import { type Field, fieldsOf, inEngine, playgroundData, rangeOf, snakeCase, steppedNote } from '../fields.ts';
import type { EngineConfig } from '../project.ts';
import { cameWithZones } from '../stored-tuning.ts';
import { addon } from './places.ts';
import { ResourceFile, float, quoted } from './text.ts';

/** Godot saves only what differs from the class's defaults. So they are part of the format, and the same in every export. */
export const classTileSize = 16;
export const playgroundField = 'metadata/playground';

function literal(field: Field, value: Value, tileSize: number): string {
  return field.row.type === 'number' ? float(inEngine(field, Number(value), tileSize)) : String(value);
}

function annotation(field: Field, tileSize: number): string {
  const { type, unit } = field.row;
  if (type === 'boolean') return '@export';
  const [[min, max], [low, high]] = [rangeOf(field, 'hard', tileSize), rangeOf(field, 'slider', tileSize)];
  const hints = [min < low && 'or_less', max > high && 'or_greater', unit && `suffix:${unit.replace('tiles', 'px')}`];
  // The inspector shows a value rounded to the step.
  const step = type === 'integer' ? 1 : unit.startsWith('tiles') ? 0.01 : 0.001;
  return `@export_range(${[low, high, step, ...hints.flatMap((hint) => (hint ? `"${hint}"` : []))].join(', ')})`;
}

function property(engine: Engine, field: Field, tileSize: number): string[] {
  const name = snakeCase(field.name);
  return [
    `## ${field.help}`,
    `${annotation(field, tileSize)} var ${name} := ${literal(field, engine.preset()[field.row.key], classTileSize)}:`,
    '\tset(value):',
    `\t\t${name} = value`,
    ...(cameWithZones(field) ? ['\t\t_has_later_values = true'] : []),
    '\t\temit_changed()',
  ];
}

/** `template` is tuning.gd, which marks where the tables and the fields go. The sliders' ranges suit `tileSize`. */
export function tuningClass(template: string, engine: Engine, tileSize: number): string {
  const fields = fieldsOf(engine).flatMap((field, index, all) => [
    ...(field.group === all[index - 1]?.group ? [] : ['', `@export_group("${field.group}")`]),
    ...property(engine, field, tileSize),
  ]);
  const lengths = fieldsOf(engine).filter(({ row }) => row.unit.startsWith('tiles'));
  const list = (name: string, listed: Field[]): string[] => [
    `const ${name}: Array[StringName] = [`,
    ...listed.map((field) => `\t&"${snakeCase(field.name)}",`),
    ']',
  ];
  const tables = [
    '## What a level can turn on or off.',
    'enum Ability {',
    ...abilityKeys.map((key) => `\t${snakeCase(key).toUpperCase()},`),
    '}',
    '',
    '## The tile size that the defaults are for.',
    `const CLASS_TILE_SIZE := ${float(classTileSize)}`,
    "## The tile size that the sliders' ranges are written for.",
    `const SLIDER_TILE_SIZE := ${float(tileSize)}`,
    '## The values that go with the tile size: lengths, speeds and accelerations.',
    ...list('LENGTHS', lengths),
    '## Those of them that the first tuning files did not have.',
    ...list('LATER_LENGTHS', lengths.filter(cameWithZones)),
  ];
  return template.replace('# TABLES', () => tables.join('\n')).replace('# FIELDS', () => fields.join('\n'));
}

export function writeTuning(engine: Engine, config: EngineConfig, tileSize: number): string {
  const file = new ResourceFile();
  const values = fieldsOf(engine).map((field) => [
    snakeCase(field.name),
    literal(field, config.params[field.row.key], tileSize),
  ]);
  const text = file.asResource('type="Resource" script_class="CoyoteTuning"', {
    script: file.use('Script', `${addon}/tuning.gd`),
    tile_size: float(tileSize),
    ...(Object.fromEntries(values) as Record<string, string>),
    [playgroundField]: quoted(playgroundData(engine, config, tileSize)),
  });
  return config.wasStepped ? text.replace('\n', `\n; ${steppedNote}\n`) : text;
}
