// Finds the values in a CoyoteTuning's .tres, as Coyote wrote it or as Godot saved it again.
import { show } from '../../engine/check.ts';
import { snakeCase } from '../fields.ts';
import type { StoredTuning } from '../stored-tuning.ts';
import { statementsOf, unquoted } from '../../files/godot-statements.ts';
import { classTileSize, playgroundField } from './tuning.ts';

const godotsOwn = /^(script$|resource_(name|path|local_to_scene|scene_unique_id)$|metadata\/_)/i;

export function findTuning(file: string): StoredTuning {
  const source = file.replace(/\r\n?/g, '\n');
  const header = /^[^\S\n]*\[resource\]/im.exec(source);
  if (!header) throw new Error('The file has no [resource] section. Save the CoyoteTuning as a .tres of its own');
  const start = header.index + header[0].length;
  const values: [string, string][] = [];
  for (const { text, line } of statementsOf(source.slice(start), source.slice(0, start).split('\n').length)) {
    const [, name, value] = /^([\p{L}\p{N}_/]+)\s*=\s*([^]*)$/u.exec(text) ?? [];
    if (!name) throw new Error(`Line ${line}, ${show(text)}, is not like name = value`);
    if (!godotsOwn.test(name)) values.push([name, name.toLowerCase() === playgroundField ? unquoted(value) : value]);
  }
  // Another class's resource may have a field of the same name, such as gravity.
  const omitsDefaults = /script_class="CoyoteTuning"/i.test(source.slice(0, start));
  return { values, playgroundField, spell: snakeCase, classTileSize, omitsDefaults };
}
