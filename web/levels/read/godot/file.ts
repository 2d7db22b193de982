// A Godot 4 scene or resource in text, as sections. Values stay as text until they are asked for, as most never are.
import { show } from '../../../engine/check.ts';
import { statementsOf, unquoted } from '../../../files/godot-statements.ts';

export interface Section {
  /** Such as `node` or `sub_resource`. */
  tag: string;
  /** Those of its header, with text unquoted. */
  attributes: Map<string, string>;
  properties: Map<string, string>;
  line: number;
  file: GodotFile;
}

export interface GodotFile {
  /** As another file refers to it. Pasted text has none. */
  path: string;
  /** By id. */
  externals: Map<string, Section>;
  internals: Map<string, Section>;
  nodes: Section[];
  /** Of a `.tres`. */
  resource?: Section;
}

const maxSections = 200_000;
const maxHeaderLength = 20_000;
const attribute = /\s(\w+)\s*=\s*("(?:[^"\\]|\\.)*"|\w*[([](?:"(?:[^"\\]|\\.)*"|[^")\]])*[)\]]|[^\s\]]+)/g;

export const godot3: string =
  'It was saved by Godot 3 or earlier, whose tile maps are not read. Open the project in Godot 4, and save the scene again';

function sectionOf(text: string, line: number, file: GodotFile): Section {
  const tag = /^\[\s*(\w+)/.exec(text)?.[1];
  if (!tag || !text.endsWith(']') || text.length > maxHeaderLength)
    throw new Error(`Line ${line}, ${show(text)}, is not a section's header`);
  const pairs = Array.from(text.matchAll(attribute), ([, name, value]): [string, string] => [name, unquoted(value)]);
  return { tag, attributes: new Map(pairs), properties: new Map(), line, file };
}

function checkHeader({ tag, attributes }: Section): void {
  if (tag !== 'gd_scene' && tag !== 'gd_resource') throw new Error('It is not a Godot scene or resource');
  const format = Number(attributes.get('format') ?? 3);
  if (format < 3) throw new Error(godot3);
  if (format > 4) throw new Error(`It has format ${format}, from a later Godot. Formats 3 and 4 are read`);
}

/** Every section of a file in this format, which `project.godot` has too. */
export function* sectionsOf(source: string, file: GodotFile): Generator<Section> {
  let section: Section | undefined;
  let count = 0;
  for (const { text, line } of statementsOf(source.replace(/\r\n?/g, '\n'))) {
    if (/^(<{7}|={7}|>{7})/.test(text)) throw new Error(`Line ${line} is a merge conflict that was not resolved`);
    if (text.startsWith('[')) {
      if (++count > maxSections) throw new Error('It has too many nodes and resources: the limit is 200,000');
      yield (section = sectionOf(text, line, file));
      continue;
    }
    const equals = text.indexOf('=', text.startsWith('"') ? text.indexOf('"', 1) : 0);
    if (equals < 1) throw new Error(`Line ${line}, ${show(text)}, is not like name = value`);
    section?.properties.set(unquoted(text.slice(0, equals).trimEnd()), text.slice(equals + 1).trimStart());
  }
}

export function emptyFile(path: string): GodotFile {
  return { path, externals: new Map(), internals: new Map(), nodes: [] };
}

export function parseFile(source: string, path: string): GodotFile {
  const file = emptyFile(path);
  let header: Section | undefined;
  for (const section of sectionsOf(source, file)) {
    const id = section.attributes.get('id') ?? '';
    if (!header) checkHeader((header = section));
    else if (section.tag === 'ext_resource') file.externals.set(id, section);
    else if (section.tag === 'sub_resource') file.internals.set(id, section);
    else if (section.tag === 'node') file.nodes.push(section);
    else if (section.tag === 'resource') file.resource = { ...section, attributes: header.attributes };
  }
  if (!header) throw new Error('It is empty');
  return file;
}
