// A scene's nodes as Godot would make them: with the scenes that it instances or inherits, and its changes to those.
import { checkNesting } from '../../../files/text.ts';
import { stemOf } from '../paths.ts';
import type { GodotFile, Section } from './file.ts';
import type { Project } from './project.ts';
import { referredTo } from './values.ts';

export interface SceneNode {
  name: string;
  /** Its class. It is empty if that is in a scene that is missing. */
  type: string;
  /** The scenes of which it is the root, from the one that was instanced to the first that it inherits. */
  scenes: string[];
  /** One of those that could not be read. */
  missing?: string;
  /** The latest change first. */
  sections: Section[];
  parent?: SceneNode;
  children: Map<string, SceneNode>;
}

/** With those of instanced scenes, which a few small files can multiply without end. */
const maxNodes = 200_000;

function emptyNode(type = ''): SceneNode {
  return { name: '', type, scenes: [], sections: [], children: new Map() };
}

function checkCount(count: number): void {
  if (count > maxNodes)
    throw new Error('The scene has too many nodes, with those of the scenes in it: the limit is 200,000');
}

/** The path of the scene that a node is an instance of. */
function sceneOf(node: Section): string | undefined {
  const { attributes } = node;
  return referredTo(attributes.get('instance'), node)?.attributes.get('path') ?? attributes.get('instance_placeholder');
}

export function groupsOf({ sections }: SceneNode): string[] {
  return sections.flatMap(({ attributes }) => attributes.get('groups')?.match(/(?<=")[^",]+(?=")/g) ?? []);
}

/** As a NodePath is followed. */
export function nodeAt(from: SceneNode, path: string): SceneNode | undefined {
  let node: SceneNode | undefined = from;
  for (const name of path.split('/')) {
    if (name === '..') node = node?.parent;
    else if (name && name !== '.') node = node?.children.get(name);
  }
  return node;
}

export function pathOf(node: SceneNode): string {
  return node.parent?.parent ? `${pathOf(node.parent)}/${node.name}` : node.name;
}

/** The node, and all that is under it. */
export function nodesFrom(node: SceneNode): SceneNode[] {
  const all = [node];
  for (const each of all) for (const child of each.children.values()) all.push(child);
  return all;
}

export class SceneBuilder {
  readonly #project: Project;
  readonly #open: GodotFile[] = [];
  readonly #sizes = new Map<GodotFile, number>();
  #count = 0;

  constructor(project: Project) {
    this.#project = project;
  }

  /** `external` is the `ext_resource` that names a scene. */
  instance(external: Section): SceneNode {
    const path = external.attributes.get('path') ?? '';
    const root = this.#instanceAt(path, external.file, 0);
    return Object.assign(root, { name: root.name || stemOf(path) });
  }

  build(file: GodotFile, depth = 0): SceneNode {
    if (this.#open.includes(file)) {
      const circle = [...this.#open.slice(this.#open.indexOf(file)), file].map(({ path }) => path);
      throw new Error(`A scene has an instance of itself: ${circle.join(' has ')}`);
    }
    if (file.nodes.length === 0) throw new Error(`${file.path || 'The scene'} has no nodes`);
    checkCount(this.#sizeOf(file, this.#open.length));
    checkNesting(this.#open.push(file));
    const root = this.#make(file.nodes[0], depth);
    for (const section of file.nodes.slice(1)) this.#add(root, section, depth);
    this.#open.pop();
    return root;
  }

  /** Counting is far quicker than building, so a scene that is too large is refused at once. */
  #sizeOf(file: GodotFile, depth: number): number {
    let size = this.#sizes.get(file);
    if (size !== undefined) return size;
    checkNesting(depth);
    this.#sizes.set(file, (size = file.nodes.length));
    for (const section of file.nodes) {
      const path = sceneOf(section);
      const inner = path && this.#project.open(path, file);
      if (inner) size += this.#sizeOf(inner, depth + 1);
    }
    this.#sizes.set(file, size);
    return size;
  }

  #instanceAt(path: string, from: GodotFile, depth: number): SceneNode {
    const file = this.#project.open(path, from);
    const node = file ? this.build(file, depth) : { ...emptyNode(), missing: path };
    node.scenes.unshift(path);
    return node;
  }

  #make(section: Section, depth: number): SceneNode {
    const { attributes, file } = section;
    const scene = sceneOf(section);
    const node = scene ? this.#instanceAt(scene, file, depth) : emptyNode(attributes.get('type'));
    node.name = attributes.get('name') ?? '';
    this.#describe(node, section);
    return node;
  }

  #describe(node: SceneNode, section: Section): void {
    checkCount(++this.#count);
    node.sections.unshift(section);
  }

  #add(root: SceneNode, section: Section, depth: number): void {
    const { attributes } = section;
    const names = (attributes.get('parent') ?? '').split('/').filter((name) => name && name !== '.');
    checkNesting(depth + names.length + 1);
    const parent = names.reduce((node, name) => this.#childOf(node, name), root);
    const name = attributes.get('name') ?? '';
    if (['type', 'instance', 'instance_placeholder'].some((key) => attributes.has(key)))
      parent.children.set(name, Object.assign(this.#make(section, depth + names.length + 1), { parent }));
    else this.#describe(this.#childOf(parent, name), section);
  }

  /** One that is not there belongs to a missing scene, and is known by its name and its changes alone. */
  #childOf(parent: SceneNode, name: string): SceneNode {
    let child = parent.children.get(name);
    if (!child) {
      checkCount(++this.#count);
      parent.children.set(name, (child = { ...emptyNode(), name, parent }));
    }
    return child;
  }
}
