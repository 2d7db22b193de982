// A tuning as code for another engine.
import { inLatestEdition, tunable } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import type { ParameterInfo, Params } from '../engine/types.ts';
import { type SavedConfig, writeConfig } from '../link/config-file.ts';
import { forEngines } from '../engines/export.ts';
import * as godot from '../engines/godot/tuning.ts';
import { targets } from '../engines/targets.ts';
import * as unity from '../engines/unity/tuning.ts';
import { unityFields } from '../engines/unity/controllers/article-fields.ts';

export const exportFormats = {
  json: { label: 'JSON', file: 'tuning.json' },
  cpp: { label: 'C++', file: 'tuning.hpp' },
  csharp: { label: "C# fields (the article's)", file: 'Tuning.cs' },
  godot: { label: 'Godot tuning (.tres)', file: 'tuning.tres' },
  unity: { label: 'Unity tuning (.asset)', file: 'Tuning.asset' },
} as const;
export type ExportFormat = keyof typeof exportFormats;

/** The title goes in quotes with its escapes, so no line break or final backslash can end or extend the comment. */
function heading({ title, preset, params }: SavedConfig, ...lines: string[]): string[] {
  const quoted = JSON.stringify(title).replace(/[\u0085\u2028\u2029\u202a-\u202e\u2066-\u2069]/g, ' ');
  const name = `Coyote tuning${title && ` ${quoted}`}, from the ${preset} preset.`;
  return [name, `Tuned at a tick rate of ${params.tickRate} Hz. Another rate changes the arc a little.`, ...lines].map(
    (line) => `// ${line}`,
  );
}

function cpp(engine: Engine, config: SavedConfig): string[] {
  const field = ({ key, type, unit }: ParameterInfo): string => {
    const value = config.params[key];
    return `    .${key} = ${type === 'choice' ? `coyote::Mover::${value}` : value},${unit && `  // ${unit}`}`;
  };
  return [
    ...heading(config, 'The core has a field for every parameter. It has none for the camera and feedback settings.'),
    '#pragma once',
    '',
    '#include <coyote/parameters.hpp>',
    '',
    'inline constexpr coyote::Parameters tuning{',
    ...tunable(engine).rows.map(field),
    '};',
  ];
}

function csharp(engine: Engine, config: SavedConfig): string[] {
  const { params } = config;
  const has = new Set<string>([...unityFields, 'extentsX', 'extentsY', 'tickRate']);
  const missing = tunable(engine)
    .rows.filter(({ key }) => !has.has(key))
    .map(({ key }) => {
      return `  ${key} = ${params[key]}${params[key] === engine.presets.article[key] ? '' : ' (differs from the article)'}`;
    });
  const field = (key: keyof Params): string => {
    const whole = engine.table.row(key).type === 'integer';
    return `[SerializeField] private ${whole ? 'int' : 'float'} _${key} = ${params[key]}${whole ? '' : 'f'};`;
  };
  return [
    ...heading(
      config,
      "Fields for the article's Unity component. One tile is one unit.",
      'It has no field for the camera and feedback settings, nor for these:',
      ...missing,
    ),
    '',
    `[SerializeField] private Bounds _characterBounds = new Bounds(Vector3.zero, new Vector3(${2 * params.extentsX}f, ${2 * params.extentsY}f, 0f));`,
    ...unityFields.map(field),
  ];
}

export function usualTileSize(format: ExportFormat): number {
  return targets[format === 'unity' ? 'unity' : 'godot'].tileSize;
}

export function exportTuning(engine: Engine, format: ExportFormat, config: SavedConfig, tileSize: number): string {
  if (format === 'godot' || format === 'unity')
    return { godot, unity }[format].writeTuning(engine, forEngines(engine, config), tileSize);
  return format === 'json'
    ? writeConfig(config)
    : `${{ cpp, csharp }[format](engine, inLatestEdition(engine, config)).join('\n')}\n`;
}
