// A CoyoteTuning as Godot's .tres or Unity's .asset. A value is spelt as an export would spell it.
import type { Engine } from '../../engine/engine.ts';
import { defaultView } from '../../engine/tuning/view-settings.ts';
import { fieldsOf, keptAside, snakeCase } from '../../engines/fields.ts';
import * as godotTuning from '../../engines/godot/tuning.ts';
import type { EngineConfig } from '../../engines/project.ts';
import { readGodotTuning, readUnityTuning } from '../../engines/read.ts';
import * as unityTuning from '../../engines/unity/tuning.ts';
import { statementsOf } from '../../files/godot-statements.ts';
import type { SavedConfig } from '../../link/config-file.ts';
import type { TuningFile } from '../../link/tuning-file.ts';
import { type Format, withGroup, withLineAfter } from './format.ts';

interface Dialect {
  read(engine: Engine, text: string): TuningFile;
  write(engine: Engine, config: EngineConfig, tileSize: number): string;
  spell(name: string): string;
  /** Changes a field, or adds it. */
  set(text: string, name: string, value: string): string;
  playgroundField: string;
}

function formatOf(dialect: Dialect): Format {
  const { playgroundField } = dialect;
  const ending = new RegExp(`^[ \\t]*['"]?${playgroundField}[ \\t]*[=:]`, 'im');
  return {
    ending,
    read(engine, text) {
      const { title = '', tuning, scale, notes } = dialect.read(engine, text);
      const hasEnding = ending.test(text);
      // The reader takes any file that has a field of the right name, such as gravity. That is too little to write to.
      if (!tuning || !(hasEnding || /CoyoteTuning|^[ \t]*tile_?size\b/im.test(text)))
        throw new Error('This is no CoyoteTuning');
      if (!hasEnding && !/[\r\n]\s*$/.test(text))
        throw new Error('It seems to be half written. If it is whole, end its last line');
      const keys = new Set(['title', 'preset', ...keptAside, ...fieldsOf(engine).map(({ row }) => row.key)]);
      return { config: { title, view: defaultView, ...tuning }, holds: (key) => keys.has(key), scale, notes };
    },
    rewrite(engine, text, { before, after, keys }) {
      const exported = (config: SavedConfig): Map<string, string> => {
        const wasStepped = text.includes('moverChanged');
        const whole = dialect.write(engine, { ...config, wasStepped }, before.scale?.tileSize ?? 1);
        return new Map(Array.from(whole.matchAll(/^ *([\w/]+)(?: =|:) (.*)/gm), ([, name, value]) => [name, value]));
      };
      const [old, fresh] = [exported(before.config), exported(after)];
      const names = fieldsOf(engine).flatMap(({ row, name }) => (keys.includes(row.key) ? dialect.spell(name) : []));
      if (old.get(playgroundField) !== fresh.get(playgroundField)) names.push(playgroundField);
      return names.reduce((all, name) => dialect.set(all, name, fresh.get(name) ?? ''), text);
    },
  };
}

function setInResource(text: string, name: string, value: string): string {
  const lineStarts = [0, ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length)];
  const all = [...statementsOf(text.replace(/\r\n?/g, '\n'))];
  const own = all.slice(all.findIndex((statement) => /^\[resource\]/i.test(statement.text)));
  const found = own.find((statement) => statement.text.split('=')[0].trim().toLowerCase() === name);
  if (found) {
    const pattern = /[^=]*=\s*("(?:\\[^]|[^"\\])*"|[^\s;]+)/dy;
    pattern.lastIndex = lineStarts[found.line - 1];
    return withGroup(text, pattern, value) ?? text;
  }
  // Godot leaves out a value that is the default. It writes metadata last.
  const last = own.findLast((statement) => name.includes('/') || !statement.text.startsWith('metadata/')) ?? own[0];
  const lastLine = last.line + last.text.split('\n').length - 1;
  return withLineAfter(text, lineStarts[lastLine - 1], `${name} = ${value}`);
}

function setInAsset(text: string, name: string, value: string): string {
  // A field that a game added can have fields of its own, which are indented further.
  const anchor = /^([ \t]*)tileSize[ \t]*:/im.exec(text) ?? /^([ \t]*)m_EditorClassIdentifier:/m.exec(text);
  const indent = anchor?.[1] ?? '  ';
  const isText = name === unityTuning.playgroundField;
  const old = isText ? `.*(?:\\s*[\\r\\n]${indent}[ \\t]+\\S.*)*` : '[^\\s#]+';
  const changed = withGroup(text, new RegExp(`^${indent}${name}[ \\t]*:[ \\t]*(${old})`, 'dim'), value);
  const at = isText || !anchor ? text.trimEnd().length : anchor.index;
  return changed ?? withLineAfter(text, at, `${indent}${name}: ${value}`);
}

export const godot: Format = formatOf({
  read: readGodotTuning,
  write: godotTuning.writeTuning,
  spell: snakeCase,
  set: setInResource,
  playgroundField: godotTuning.playgroundField,
});

export const unity: Format = formatOf({
  read: readUnityTuning,
  write: unityTuning.writeTuning,
  spell: (name) => name,
  set: setInAsset,
  playgroundField: unityTuning.playgroundField,
});
