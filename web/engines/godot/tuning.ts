// The class CoyoteTuning, and its .tres files.
import type { Engine } from '../../engine/engine.ts';
import type { Value } from '../../engine/types.ts';
import { abilityKeys } from '../../engine/tuning/abilities.ts';
import { type Field, fieldsOf, inEngine, playgroundData, rangeOf, snakeCase, steppedNote } from '../fields.ts';
import type { EngineConfig } from '../project.ts';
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

function property(help: string, annotated: string, name: string, value: string): string[] {
  return [
    `## ${help}`,
    `${annotated} var ${name} := ${value}:`,
    '\tset(value):',
    `\t\t${name} = value`,
    '\t\temit_changed()',
  ];
}

/** The sliders' ranges suit `tileSize`. */
export function tuningClass(engine: Engine, tileSize: number): string {
  const fields = fieldsOf(engine).flatMap((field, index, all) => [
    ...(field.group === all[index - 1]?.group ? [] : ['', `@export_group("${field.group}")`]),
    ...property(
      field.help,
      annotation(field, tileSize),
      snakeCase(field.name),
      literal(field, engine.preset()[field.row.key], classTileSize),
    ),
  ]);
  return [
    'class_name CoyoteTuning',
    'extends Resource',
    '## The feel of a [CoyoteCharacter], in pixels and seconds. Drop its file on the Coyote playground to tune it there.',
    '##',
    "## This class is generated from the playground's table of parameters. Leave its defaults as they are: Godot saves only",
    '## what differs from them, and the playground counts on that.',
    '',
    '## What a level can turn on or off.',
    'enum Ability {',
    ...abilityKeys.map((key) => `\t${snakeCase(key).toUpperCase()},`),
    '}',
    '',
    ...property(
      'The pixels to a tile that the other values were made for. Changing it does not rescale them.',
      '@export_range(1, 256, 1, "or_greater", "suffix:px")',
      'tile_size',
      float(classTileSize),
    ),
    ...fields,
    '',
  ].join('\n');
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
