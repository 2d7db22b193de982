// Godot's text format for scenes, resources and settings.

export function float(value: number): string {
  return Number.isInteger(value) ? value.toFixed(1) : String(value);
}

export function vector(x: number, y: number): string {
  return `Vector2(${x}, ${y})`;
}

/** Godot reads the same escapes as JSON. Half of a surrogate pair would stop its parser. */
export function quoted(text: string): string {
  return JSON.stringify(text.replace(/[\p{Cs}\0]/gu, '\ufffd'));
}

/** Values are written as they are. One that is undefined is left out. */
export type Properties = Record<string, string | number | boolean | undefined>;

export function section(header: string, properties: Properties = {}): string {
  const lines = Object.entries(properties).flatMap(([name, value]) =>
    value === undefined ? [] : `${name} = ${value}`,
  );
  return [`[${header}]`, ...lines, ''].join('\n');
}

/** A scene or a resource, whose parts are written in the order that Godot needs. */
export class ResourceFile {
  readonly #externals = new Map<string, string>();
  readonly #internals: string[] = [];
  readonly #nodes: string[] = [];

  /** Gives the value that refers to another file of the project. */
  use(type: string, path: string): string {
    const id = path.replace(/^.*\//, '').replace('.', '_');
    this.#externals.set(path, section(`ext_resource type="${type}" path="res://${path}" id="${id}"`));
    return `ExtResource("${id}")`;
  }

  /** Gives the value that refers to a new resource inside this file. */
  embed(type: string, properties: Properties): string {
    const id = `${type}_${this.#internals.length + 1}`;
    this.#internals.push(section(`sub_resource type="${type}" id="${id}"`, properties));
    return `SubResource("${id}")`;
  }

  /** `path` is the root's name, or `./Child/Grandchild`. `kind` is a class, or what `use` gave for a scene. */
  node(path: string, kind: string, properties: Properties = {}, group?: string): void {
    const [name, ...parents] = path.split('/').reverse();
    const parent = parents.reverse().join('/').replace(/^\.\//, '');
    const header = [
      `node name="${name}"`,
      !kind.includes('(') && `type="${kind}"`,
      parent && `parent="${parent}"`,
      group && `groups=["${group}"]`,
      kind.includes('(') && `instance=${kind}`,
    ];
    this.#nodes.push(section(header.filter(Boolean).join(' '), properties));
  }

  asScene(): string {
    return this.#text('gd_scene', this.#nodes);
  }

  /** `attributes` are those of the header, such as its type. */
  asResource(attributes: string, properties: Properties): string {
    return this.#text(`gd_resource ${attributes}`, [section('resource', properties)]);
  }

  #text(header: string, body: string[]): string {
    return [section(`${header} format=3`), ...this.#externals.values(), ...this.#internals, ...body].join('\n');
  }
}
