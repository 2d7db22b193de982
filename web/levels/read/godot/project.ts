// The other files of a scene's project, each parsed once.
import { messageOf } from '../../../engine/check.ts';
import { unquoted } from '../../../files/godot-statements.ts';
import { godotBinary } from '../../../files/text.ts';
import type { Neighbours } from '../neighbours.ts';
import { type GodotFile, type Section, emptyFile, parseFile, sectionsOf } from './file.ts';

export class Project {
  /** The files that were not at the paths which refer to them. */
  readonly foundByName: Set<string> = new Set();
  readonly #neighbours: Neighbours;
  /** By the path at which each was found. */
  readonly #files = new Map<string, GodotFile | undefined>();
  /** By the path that refers to each. */
  readonly #problems = new Map<string, string>();
  readonly #namesByBits = new Map<number, string[]>();
  /** Looking for a file is slow, and a scene may be instanced thousands of times. */
  readonly #references = new Map<GodotFile, Map<string, GodotFile | undefined>>();
  #layerNames: Map<string, string> | undefined;

  constructor(neighbours: Neighbours, scene: GodotFile) {
    this.#neighbours = neighbours;
    this.#files.set(scene.path, scene);
  }

  open(reference: string, from: GodotFile): GodotFile | undefined {
    const known = this.#references.get(from) ?? new Map<string, GodotFile | undefined>();
    this.#references.set(from, known);
    if (!known.has(reference)) known.set(reference, this.#find(reference, from));
    return known.get(reference);
  }

  #find(reference: string, from: GodotFile): GodotFile | undefined {
    if (/\.(scn|res)$/i.test(reference)) this.#problems.set(reference, godotBinary);
    const found = this.#neighbours.find(reference, from.path);
    if (!found) return undefined;
    if (found.byName) this.foundByName.add(found.path);
    if (!this.#files.has(found.path)) {
      this.#files.set(found.path, undefined);
      try {
        this.#files.set(found.path, parseFile(found.text, found.path));
      } catch (error) {
        this.#problems.set(reference, messageOf(error));
      }
    }
    return this.#files.get(found.path);
  }

  /** The properties of a `sub_resource`, or of the file that an `ext_resource` names. */
  resource(reference: Section | undefined): Section | undefined {
    if (reference?.tag !== 'ext_resource') return reference;
    return this.open(reference.attributes.get('path') ?? '', reference.file)?.resource;
  }

  /** As `resource`, and one that cannot be read is reported. */
  need(reference: Section | undefined, unknown: string): Section | undefined {
    const resource = this.resource(reference);
    if (reference && !resource) this.lacks(reference.attributes.get('path') ?? '', unknown);
    return resource;
  }

  lacks(reference: string, unknown: string): void {
    this.#neighbours.report({ reference, unknown, problem: this.#problems.get(reference) });
  }

  /** What the project's settings call the collision layers among `bits`. */
  layerNames(bits: number): string[] {
    const names = (this.#layerNames ??= this.#readLayerNames());
    const nameOf = (layer: number): string | [] => unquoted(names.get(`2d_physics/layer_${layer}`) ?? '') || [];
    const found = this.#namesByBits.get(bits) ?? layersIn(bits).flatMap(nameOf);
    this.#namesByBits.set(bits, found);
    return found;
  }

  #readLayerNames(): Map<string, string> {
    const { text = '' } = this.#neighbours.find('res://project.godot') ?? {};
    try {
      const sections = [...sectionsOf(text, emptyFile('project.godot'))];
      return sections.find(({ tag }) => tag === 'layer_names')?.properties ?? new Map<string, string>();
    } catch (error) {
      this.#problems.set('res://project.godot', messageOf(error));
      this.lacks('res://project.godot', 'what its collision layers are called');
      return new Map();
    }
  }
}

/** Numbered from 1, as the editor shows them. */
export function layersIn(bits: number): number[] {
  return Array.from({ length: 32 }, (_, bit) => bit + 1).filter((layer) => (bits >>> (layer - 1)) & 1);
}
