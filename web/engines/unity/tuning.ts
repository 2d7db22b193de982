// The classes CoyoteTuning and Rules, and the .asset files of the first.
import type { Engine } from '../../engine/engine.ts';
import type { Value } from '../../engine/types.ts';
import { abilityKeys } from '../../engine/tuning/abilities.ts';
import { type Field, fieldsOf, inEngine, playgroundData, pascalCase, rangeOf } from '../fields.ts';
import type { EngineConfig } from '../project.ts';
import { guidOf } from './meta.ts';
import { block, generated } from './source.ts';

export const classPath = 'Runtime/CoyoteTuning.cs';
export const assetPath = 'Tuning.asset';
export const classTileSize = 1;
export const playgroundField = 'playground';

function typeOf({ row: { type } }: Field): string {
  return type === 'boolean' ? 'bool' : type === 'integer' ? 'int' : 'double';
}

function literal(field: Field, value: Value, tileSize: number): string {
  return String(field.row.type === 'number' ? inEngine(field, Number(value), tileSize) : value);
}

function described({ help, row: { unit } }: Field): string {
  const words: Partial<Record<string, string>> = { s: 'seconds', '×': '', '/s': '', Hz: '' };
  const shown = words[unit] ?? unit.replace('tiles', 'units');
  return shown ? `${help} In ${shown}.` : help;
}

/** The motor's own copy of the fields, which has no Unity in it. */
export function rulesFields(engine: Engine): string {
  const fields = fieldsOf(engine);
  const limit = (key: string): string[] => {
    const name = pascalCase(key);
    const isCount = fields.some((field) => field.name === key && field.row.type === 'integer');
    return [
      `if ((with & Abilities.${name}) != 0) ${name} = ${isCount ? `Math.Max(${name}, 1)` : 'true'};`,
      `if ((without & Abilities.${name}) != 0) ${name} = ${isCount ? '0' : 'false'};`,
    ];
  };
  const body = block('namespace Coyote', [
    '/// <summary>What a level can turn on or off.</summary>',
    '[Flags]',
    ...block('public enum Abilities', [
      'None = 0,',
      ...abilityKeys.map((key, bit) => `${pascalCase(key)} = 1 << ${bit},`),
    ]),
    '',
    ...block('public sealed partial class Rules', [
      '/// <summary>The length of a tile.</summary>',
      `public double TileSize = ${classTileSize};`,
      ...fields.flatMap((field) => [
        `/// <summary>${described(field)}</summary>`,
        `public ${typeOf(field)} ${pascalCase(field.name)} = ${literal(field, engine.preset()[field.row.key], classTileSize)};`,
      ]),
      '',
      '/// <summary>Turns abilities on and off, as a level does.</summary>',
      ...block('public void Limit(Abilities with, Abilities without)', abilityKeys.flatMap(limit)),
    ]),
  ]);
  return [generated, 'using System;', '', ...body, ''].join('\n');
}

export function tuningClass(engine: Engine): string {
  const fields = fieldsOf(engine);
  const declaration = (field: Field, index: number): string[] => [
    ...(field.group === fields[index - 1]?.group ? [] : ['', `[Header("${field.group}")]`]),
    `[Tooltip(${JSON.stringify(described(field))})]`,
    `public ${typeOf(field)} ${field.name} = ${literal(field, engine.preset()[field.row.key], classTileSize)};`,
  ];
  const clamp = (field: Field): string[] => {
    const scale = field.row.unit.startsWith('tiles') ? ' * tileSize' : '';
    const [min, max] = rangeOf(field, 'hard', 1).map((end) => (end === 0 ? '0' : `${end}${scale}`));
    return field.row.type === 'boolean' ? [] : [`${field.name} = Math.Min(Math.Max(${field.name}, ${min}), ${max});`];
  };
  const body = block('namespace Coyote', [
    '/// <summary>The feel of a CoyoteCharacter. Drop its .asset file on the Coyote playground to tune it there.</summary>',
    '[CreateAssetMenu(menuName = "Coyote/Tuning", fileName = "Tuning")]',
    ...block('public sealed class CoyoteTuning : ScriptableObject', [
      '/// <summary>Of the asset that comes with the package.</summary>',
      `public const string ExportedGuid = "${guidOf(assetPath)}";`,
      'public const double LeastTileSize = 0.001, MostTileSize = 4096;',
      '',
      '/// <summary>The units to a tile that the other values were made for. To keep the feel, change it by Rescale.</summary>',
      `public double tileSize = ${classTileSize};`,
      ...fields.flatMap(declaration),
      '',
      '/// <summary>What only the playground has a use for, such as the title.</summary>',
      '[HideInInspector]',
      `public string ${playgroundField} = "";`,
      '',
      ...block(
        'public void CopyTo(Rules rules)',
        ['tileSize', ...fields.map(({ name }) => name)].map((name) => `rules.${pascalCase(name)} = ${name};`),
      ),
      '',
      '/// <summary>Gives it another tile size, with the same feel. It returns false, and changes nothing, if that is out of range.</summary>',
      ...block('public bool Rescale(double size)', [
        'if (!(size >= LeastTileSize && size <= MostTileSize)) return false;',
        'if (size == tileSize) return true;',
        ...fields
          .filter(({ row }) => row.unit.startsWith('tiles'))
          .map(({ name }) => `${name} = Rescaled(${name}, size);`),
        'tileSize = size;',
        'return true;',
      ]),
      '',
      '// Less its rounding error, so that there and back gives the same number.',
      'double Rescaled(double length, double size) =>',
      '    double.Parse((length / tileSize * size).ToString("G15", CultureInfo.InvariantCulture), CultureInfo.InvariantCulture);',
      '',
      ...block('void OnValidate()', ['tileSize = Math.Max(tileSize, LeastTileSize);', ...fields.flatMap(clamp)]),
    ]),
  ]);
  return [generated, 'using System;', 'using System.Globalization;', 'using UnityEngine;', '', ...body, ''].join('\n');
}

export function writeTuning(engine: Engine, config: EngineConfig, tileSize: number): string {
  const value = (field: Field): string => {
    const own = config.params[field.row.key];
    return literal(field, typeof own === 'boolean' ? Number(own) : own, tileSize);
  };
  const lines = [
    'm_ObjectHideFlags: 0',
    'm_CorrespondingSourceObject: {fileID: 0}',
    'm_PrefabInstance: {fileID: 0}',
    'm_PrefabAsset: {fileID: 0}',
    'm_GameObject: {fileID: 0}',
    'm_Enabled: 1',
    'm_EditorHideFlags: 0',
    `m_Script: {fileID: 11500000, guid: ${guidOf(classPath)}, type: 3}`,
    'm_Name: Tuning',
    'm_EditorClassIdentifier: ',
    `tileSize: ${tileSize}`,
    ...fieldsOf(engine).map((field) => `${field.name}: ${value(field)}`),
    `${playgroundField}: '${playgroundData(engine, config, tileSize)}'`,
  ];
  const head = ['%YAML 1.1', '%TAG !u! tag:unity3d.com,2011:', '--- !u!114 &11400000', 'MonoBehaviour:'];
  return [...head, ...lines.map((line) => `  ${line}`), ''].join('\n');
}
