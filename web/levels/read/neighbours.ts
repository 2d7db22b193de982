// The files that a level refers to, and a record of those that it had to do without.
import { isRecord, messageOf, refuse } from '../../engine/check.ts';
import { fileText, maxFileBytes } from '../../files/text.ts';
import { baseName, isNeighbourKind, normalPath, pathFrom } from './paths.ts';
import type { FileContent, NeighbourFiles, OpenOptions } from '../types.ts';

export interface Neighbour {
  /** The same for every reference to one file, so it tells a cycle. Give it as `from` for this file's own references. */
  path: string;
  text: string;
  /** It was not where it is said to be, and was found by its name. */
  byName?: boolean;
}

export interface Missing {
  /** As the file writes it. */
  reference: string;
  /** What is not known without it: `what its tiles are`. */
  unknown: string;
  /** What is wrong with a file that is there. */
  problem?: string;
}

const maxFiles = 4096;
const maxFoldersUp = 16;

interface Store {
  at(path: string): FileContent | undefined;
  /** The path to try for a file that is not where it is said to be. */
  elsewhere(path: string): string | undefined;
  /** Those that are known without asking. */
  paths: string[];
}

function storeOf(files: NeighbourFiles | undefined): Store {
  // On a disk, a file with the right name in the wrong folder is as likely to be another game's.
  if (typeof files === 'function') return { ...storeOf(new Map(files.paths?.map((path) => [path, '']))), at: files };
  if (files !== undefined && !isRecord(files)) refuse('The option neighbours', 'files by their paths', files);
  const given = files instanceof Map ? [...(files as Map<string, FileContent>)] : Object.entries(files ?? {});
  const byPath = new Map(given.map(([path, content]) => [normalPath(path), content]));
  const byName = new Map<string, string[]>();
  for (const path of byPath.keys()) {
    const name = baseName(path).toLowerCase();
    if (!byName.get(name)?.push(path)) byName.set(name, [path]);
  }
  return {
    paths: [...byPath.keys()],
    at: (path) => byPath.get(path),
    elsewhere(path) {
      // Of several with the name, the one that shares the most folders with the reference, if only one does.
      const parts = path.toLowerCase().split('/');
      let found = byName.get(parts.at(-1) ?? '') ?? [];
      for (let count = 2; found.length > 1 && count <= parts.length; count++)
        found = found.filter((other) => `/${other.toLowerCase()}`.endsWith(`/${parts.slice(-count).join('/')}`));
      return found.length === 1 ? found[0] : undefined;
    },
  };
}

export class Neighbours {
  /** Of the level's own file. */
  readonly path: string;
  readonly #store: Store;
  readonly #opened = new Map<string, Neighbour | undefined>();
  readonly #needed = new Map<string, Neighbour | undefined>();
  readonly #problems = new Map<string, string>();
  #missing = new Map<string, Missing>();
  #count = 0;
  #bytes = 0;

  constructor({ neighbours, path = '' }: OpenOptions) {
    this.path = normalPath(typeof path === 'string' ? path : refuse('The option path', 'text', path));
    this.#store = storeOf(neighbours);
  }

  /** The file that `reference` means in the file at `from`: by its path, or else by its name. `res://` is Godot's. */
  find(reference: string, from: string = this.path): Neighbour | undefined {
    if (reference.length > 1024 || !isNeighbourKind(reference)) return undefined;
    const inProject = reference.startsWith('res://');
    const relative = inProject ? reference.slice('res://'.length) : reference;
    for (const root of inProject ? this.#projectRoots() : [from]) {
      const found = this.#open(pathFrom(root, relative), reference);
      if (found) return found;
    }
    const other = this.#store.elsewhere(normalPath(relative));
    const found = other === undefined ? undefined : this.#open(other, reference);
    return found && { ...found, byName: true };
  }

  /** The one file that was given with this extension, if there is just one. */
  onlyOfKind(extension: string): Neighbour | undefined {
    const paths = this.#store.paths.filter((path) => path.toLowerCase().endsWith(extension));
    return paths.length === 1 ? this.#open(paths[0], paths[0]) : undefined;
  }

  /** As `find`, and a file that is not there gets a warning that ends with `unknown`. */
  need(reference: string, unknown: string, from: string = this.path): Neighbour | undefined {
    const key = `${from}\n${reference}`;
    if (!this.#needed.has(key)) this.#needed.set(key, this.find(reference, from));
    const found = this.#needed.get(key);
    if (!found) this.report({ reference, unknown });
    return found;
  }

  report(missing: Missing): void {
    const problem = missing.problem ?? this.#problems.get(missing.reference);
    if (!this.#missing.has(missing.reference)) this.#missing.set(missing.reference, { ...missing, problem });
  }

  /** What was reported since the last call. */
  takeMissing(): Missing[] {
    const missing = [...this.#missing.values()];
    this.#missing = new Map();
    return missing;
  }

  /** Where `project.godot` is, or with none, every place where it could be. */
  #projectRoots(): string[] {
    const ups = Array.from({ length: maxFoldersUp }, (_, up) => `${'../'.repeat(up)}project.godot`);
    const places = [...new Set(ups.map((up) => pathFrom(this.path, up)))].filter((path) => !path.startsWith('/..'));
    const project = places.find((path) => this.#open(path, path));
    return project === undefined ? places : [project];
  }

  #open(path: string, reference: string): Neighbour | undefined {
    if (this.#opened.has(path)) return this.#opened.get(path);
    if (this.#opened.size >= maxFiles * maxFoldersUp || this.#count >= maxFiles)
      throw new Error('The level refers to too many files: the limit is 4,096');
    let found: Neighbour | undefined;
    try {
      const content = this.#store.at(path) ?? undefined;
      if (content !== undefined) found = { path, text: fileText(content) };
    } catch (error) {
      this.#problems.set(reference, messageOf(error));
    }
    this.#opened.set(path, found);
    this.#count += found ? 1 : 0;
    this.#bytes += found?.text.length ?? 0;
    if (this.#bytes > maxFileBytes)
      throw new Error('The files that the level refers to are too large: the limit is 64 MB together');
    return found;
  }
}
