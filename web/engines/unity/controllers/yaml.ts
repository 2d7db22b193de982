// Finds the components of a scene, prefab or asset, and applies the overrides of its prefab instances.
// It goes by lines, as a paste may start anywhere, and Unity's files are not standard YAML.
import { show } from '../../../engine/check.ts';
import { checkNesting } from '../../../files/text.ts';
import { Component, type IsKnown, checkCount, keyOf } from './component.ts';

interface Entry {
  line: number;
  indent: number;
  /** `---` for the start of a document, whose `value` is then its header. */
  name: string;
  value: string;
}

/** A key whose entries are on the lines below. */
interface Mapping {
  indent: number;
  innerIndent?: number;
  component: Component;
  /** Inside the box, the property path so far. */
  path?: string;
}

const unitysOwn =
  /^(m_(ObjectHideFlags|Corresponding|Prefab|GameObject|Enabled|Editor|Script|Name)|serializedVersion|MonoBehaviour$)/i;

function* entriesOf(source: string): Generator<Entry> {
  /** A line that is further in than this carries on a text or a reference. */
  let wrapsFrom = Infinity;
  for (let at = 0, line = 1; at < source.length; line++) {
    const found = source.indexOf('\n', at);
    const end = found < 0 ? source.length : found;
    const text = source.slice(at, end);
    at = end + 1;
    const indent = text.search(/[^\s-]/);
    if (text.includes('--- !u!') || text.trim() === '---') {
      wrapsFrom = Infinity;
      yield { line, indent: 0, name: '---', value: text };
    } else if (indent >= 0 && indent <= wrapsFrom && text[indent] !== '#') {
      const key = /^(?:<(\w+)>k__BackingField|([\p{L}_][\p{L}\d_]{0,511}))[ \t]*:/u.exec(text.slice(indent));
      if (!key && /\b(float|int) \w{1,60} ?=/.test(text))
        throw new Error(`Line ${line} is C#, and the rest is Unity's YAML. Paste one at a time`);
      if (!key) continue;
      const value = text
        .slice(indent + key[0].length)
        .replace(/(^|\s)(#|\/\/).*/, '')
        .trim();
      wrapsFrom = /^(['"|>]|\{[^}]*$)/.test(value) && !/^(['"]).*\1$/.test(value) ? indent : Infinity;
      yield { line, indent, name: key.at(1) ?? key[2], value };
    }
  }
}

/** A comma is a decimal point, as some regions write it, unless it could be parting thousands. */
function literalOf(value: string): string {
  return value.replace(/^(['"])(.*)\1$/, '$2').replace(/^(-?0|-?\d+(?!\d|,\d{3}$)),(?=\d+$)/, '$1.');
}

function fileIdIn(reference: string): string {
  return /fileID: ?(-?\d+)/i.exec(reference)?.[1] ?? '';
}

/** `path` is as in an override: `_characterBounds.m_Extent.x`. The box is flat, and its centre matters only if moved. */
function addProperty(component: Component, path: string, value: string): void {
  if (!keyOf(path).startsWith('characterbounds.')) {
    if (!unitysOwn.test(path)) component.add(path, literalOf(value));
  } else if (value.startsWith('{')) {
    for (const axis of 'xy') {
      const part = new RegExp(String.raw`\b${axis} ?:(.*?)(?:,\s*[a-z] ?:|\}|$)`, 'i').exec(value.slice(0, 200));
      addProperty(component, `${path}.${axis}`, part?.[1].trim() ?? '');
    }
  } else if (/m_Extent\.[xy]$/i.test(path) || (!/\.z$/i.test(path) && Number(value) !== 0)) {
    component.add(path, literalOf(value));
  }
}

/** Takes a file's entries in order. */
class Reader {
  readonly #isKnown: IsKnown;
  /** Each component that has a known field, and the file ID of its document if it is the whole of that. */
  readonly #components = new Map<Component, string>();
  /** Each set of overrides that has a known field, and the file ID of what it overrides. */
  readonly #overrides = new Map<Component, string>();
  /** By the file ID of a document. */
  readonly #unreadOverrides = new Map<string, Set<string>>();
  readonly #names = new Map<string, string>();
  readonly #owners = new Map<string, string>();

  #id = '';
  #open: Mapping[];
  #byTarget = new Map<string, Component>();
  #target = '';
  #property: Entry | undefined;

  constructor(isKnown: IsKnown) {
    this.#isKnown = isKnown;
    this.#open = [{ indent: -1, component: new Component('lines', 'the text', isKnown) }];
  }

  take(entry: Entry): void {
    const { name, value, line } = entry;
    const key = name.toLowerCase();
    checkCount(this.#components.size + this.#overrides.size);
    if (key === 'value' && this.#property) return this.#override(this.#property, value);
    if (key === 'propertypath' || key === 'target' || name === '---') this.#endOverride();
    if (name === '---') {
      this.#id = /&(-?\d+)/.exec(value)?.[1] ?? '';
      this.#open = [{ indent: -1, component: this.#componentAt(line) }];
      this.#byTarget = new Map();
      this.#target = '';
    } else if (key === 'propertypath') {
      this.#property = entry;
    } else if (key === 'target' && fileIdIn(value)) {
      this.#target = `${fileIdIn(value)} ${/guid: ?(\w+)/.exec(value)?.[1] ?? ''}`;
    } else {
      if (key === 'm_name' && value) this.#names.set(this.#id, literalOf(value));
      if (key === 'm_gameobject') this.#owners.set(this.#id, fileIdIn(value));
      this.#field(entry);
    }
  }

  /** A component that is overridden counts once for each instance, and no longer by itself. */
  finish(): Component[] {
    this.#endOverride();
    const byId = new Map<string, Component>();
    for (const [component, id] of this.#components) {
      if (!id) continue;
      byId.set(id, component);
      for (const path of this.#unreadOverrides.get(id) ?? []) component.skip(path);
      const name = this.#names.get(id) ?? this.#names.get(this.#owners.get(id) ?? id);
      if (name) component.place += ` (${show(name)})`;
    }
    const instances = Array.from(this.#overrides, ([overrides, id]) => {
      const base = byId.get(id);
      if (base) this.#components.delete(base);
      return base?.overriddenBy(overrides) ?? overrides;
    });
    return [...this.#components.keys(), ...instances];
  }

  #componentAt(line: number): Component {
    return new Component('document', `the component at line ${line}`, this.#isKnown);
  }

  #field({ name, value, indent, line }: Entry): void {
    const open = this.#open;
    let parent = open[open.length - 1];
    while (open.length > 1 && (indent <= parent.indent || indent < (parent.innerIndent ?? 0))) {
      open.pop();
      parent = open[open.length - 1];
    }
    parent.innerIndent ??= indent;
    const { component } = parent;
    const path = parent.path ? `${parent.path}.${name}` : name;
    if (value === '' && keyOf(path).startsWith('characterbounds')) {
      checkNesting(open.push({ indent, component, path }));
      return;
    }
    addProperty(component, path, value);
    if (value === '') checkNesting(open.push({ indent, component: this.#componentAt(line) }));
    if (component.fields.size > 0) this.#components.set(component, open.at(1)?.component === component ? this.#id : '');
  }

  #override({ value: path, line }: Entry, value: string): void {
    this.#property = undefined;
    const overrides =
      this.#byTarget.get(this.#target) ??
      new Component(this.#target ? 'overrides' : 'lines', `the overrides at line ${line}`, this.#isKnown);
    this.#byTarget.set(this.#target, overrides);
    addProperty(overrides, literalOf(path).replace(/^<(\w+)>k__BackingField/, '$1'), value);
    const [id] = this.#target.split(' ');
    if (overrides.fields.size > 0) this.#overrides.set(overrides, id);
    else
      this.#unreadOverrides.set(
        id,
        new Set([...(this.#unreadOverrides.get(id) ?? []), ...overrides.others].slice(0, 99)),
      );
  }

  /** An override that was cut off before its value has an empty one, which is refused if it is the controller's. */
  #endOverride(): void {
    if (this.#property) this.#override(this.#property, '');
  }
}

/** The components that have a known field. */
export function readYaml(source: string, isKnown: IsKnown): Component[] {
  const reader = new Reader(isKnown);
  for (const entry of entriesOf(source)) reader.take(entry);
  return reader.finish();
}
