// A Godot 4 project that opens and plays.
import licence from '../../../LICENSE?raw';
import { refuse } from '../../engine/check.ts';
import { type ProjectFiles, type ProjectSource, filesUnder } from '../project.ts';
import { inputMap, withDefaultActions } from './actions.ts';
import { eventClass, memoryClass } from './motor-data.ts';
import { addon, characterPath, tuningPath } from './places.ts';
import { characterScene, mainScene, viewport } from './scenes.ts';
import { tablesClass } from './tables.ts';
import { quoted, section } from './text.ts';
import { tileSetFiles } from './tiles.ts';
import { tuningClass, writeTuning } from './tuning.ts';

const port = filesUnder(
  'ports/godot/',
  import.meta.glob<string>('../../../native/ports/godot/**', { query: '?raw', import: 'default', eager: true }),
);

/** A tile set's tiles are whole pixels, and their sheet must fit in a texture. */
const tileSizes = { least: 4, most: 512 };

function settings(source: ProjectSource): string {
  const { config, level } = source;
  return [
    'config_version=5\n',
    section('application', {
      'config/name': quoted(config.title || level.title || 'Coyote'),
      'run/main_scene': '"res://main.tscn"',
      'config/features': 'PackedStringArray("4.6", "GL Compatibility")',
      'config/icon': `"res://${addon}/look.svg"`,
    }),
    section('display', {
      'window/size/viewport_width': viewport.width,
      'window/size/viewport_height': viewport.height,
      'window/stretch/mode': '"canvas_items"',
    }),
    section('input', inputMap(source)),
    section('physics', {
      'common/physics_ticks_per_second': config.params.tickRate,
      'common/physics_interpolation': true,
    }),
    section('rendering', {
      'renderer/rendering_method': '"gl_compatibility"',
      'renderer/rendering_method.mobile': '"gl_compatibility"',
      'environment/defaults/default_clear_color': 'Color(0.969, 0.941, 0.902, 1)',
    }),
  ].join('\n');
}

export function godotProject(source: ProjectSource): ProjectFiles {
  const { engine, config, tileSize } = source;
  if (!Number.isInteger(tileSize) || tileSize < tileSizes.least || tileSize > tileSizes.most)
    refuse("A Godot project's tile size", `a whole number from ${tileSizes.least} to ${tileSizes.most}`, tileSize);
  const actions = `${addon}/default_actions.gd`;
  return {
    ...port,
    [actions]: withDefaultActions(port[actions], source),
    [`${addon}/LICENSE`]: licence,
    [`${addon}/motor/event.gd`]: eventClass(),
    [`${addon}/motor/memory.gd`]: memoryClass(),
    [`${addon}/motor/tables.gd`]: tablesClass(engine),
    [`${addon}/tuning.gd`]: tuningClass(port[`${addon}/tuning.gd`], engine, tileSize),
    [tuningPath]: writeTuning(engine, config, tileSize),
    [characterPath]: characterScene(source),
    ...tileSetFiles(tileSize),
    'main.tscn': mainScene(source),
    'project.godot': settings(source),
  };
}
