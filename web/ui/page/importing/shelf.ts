// The files that an import can draw on. An importer cannot wait, so it is run again once what it asked for is read.
import { checkFileSize, maxFileBytes } from '../../../files/text.ts';
import { levelsAmong } from '../../../levels/read/file-set.ts';
import { baseName } from '../../../levels/read/paths.ts';
import type { NeighbourFiles } from '../../../levels/types.ts';
import type { Listing } from './listing.ts';

/** Kinds of file that are levels only if their content says so. */
const doubtful = /\.(tscn|json|xml)$/i;
const likely = /level|stage|world|map|room/i;
const maxLookedInto = 2000;
const readsAtOnce = 32;

const nameKey = (path: string): string => baseName(path).toLowerCase();

export class Shelf {
  readonly #files: Listing = new Map();
  readonly #read = new Map<string, Uint8Array | Error>();
  /** Of the files that were given last. */
  readonly #byName = new Map<string, string[]>();
  /** Paths that an importer has asked for, and those of them that are not yet read. */
  readonly used: Set<string> = new Set();
  readonly #wanted = new Set<string>();
  /** Whether an importer has asked for a file that nothing here is called. */
  lacksFiles = false;

  add(listing: Listing): void {
    for (const path of listing.keys()) this.#byName.set(nameKey(path), []);
    for (const [path, file] of listing) {
      this.#files.set(path, file);
      this.#read.delete(path);
      this.#byName.get(nameKey(path))?.push(path);
    }
  }

  /** The levels among `paths`, likeliest first, and how many files were too many to look into. */
  async levelsAmong(paths: string[]): Promise<{ levels: string[]; unread: number }> {
    const contents = new Map<string, Uint8Array | string>();
    for (const path of paths) if (!doubtful.test(path)) contents.set(path, '');
    const queue = paths.filter((path) => doubtful.test(path)).sort((a, b) => +likely.test(b) - +likely.test(a));
    for (let count = 0, bytes = 0; queue.length > 0 && count < maxLookedInto && bytes < maxFileBytes;) {
      const some = queue.splice(0, readsAtOnce);
      await Promise.all(some.map((path) => this.#load(path)));
      for (const path of some) {
        const content = this.#read.get(path);
        if (!(content instanceof Uint8Array)) continue;
        contents.set(path, content);
        bytes += content.length;
      }
      count += some.length;
    }
    return { levels: levelsAmong(contents), unread: queue.length };
  }

  async contentOf(path: string): Promise<Uint8Array> {
    const content = await this.#load(path);
    if (content instanceof Error) throw content;
    return content;
  }

  /** For an importer. Where files share a name, those that were given last are the ones to look among. */
  neighbours(): NeighbourFiles {
    const at = (path: string): Uint8Array | undefined => {
      this.lacksFiles ||= !this.#byName.has(nameKey(path)) && nameKey(path) !== 'project.godot';
      if (!this.#files.has(path)) return undefined;
      this.used.add(path);
      const content = this.#read.get(path);
      if (content instanceof Error) throw content;
      if (!content) this.#wanted.add(path);
      return content;
    };
    return Object.assign(at, { paths: [...this.#byName.values()].flat() });
  }

  /** Resolves to whether anything was asked for and not yet read. */
  async readWanted(): Promise<boolean> {
    const queue = [...this.#wanted];
    const wasAny = queue.length > 0;
    this.#wanted.clear();
    while (queue.length > 0) await Promise.all(queue.splice(0, readsAtOnce).map((path) => this.#load(path)));
    return wasAny;
  }

  async #load(path: string): Promise<Uint8Array | Error> {
    let content = this.#read.get(path);
    if (content) return content;
    try {
      const file = await this.#files.get(path)?.();
      if (!file) throw new Error(`There is no file ${path}`);
      checkFileSize(file.size);
      content = new Uint8Array(await file.arrayBuffer());
    } catch (error) {
      content = error as Error;
    }
    this.#read.set(path, content);
    return content;
  }
}
