// Keeps what compilers have made in the cache folder, under a digest of all that went into it. No result of a test is kept.
import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, readdirSync } from 'node:fs';
import { renameSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join, relative } from 'node:path';
import { cacheFolder } from './cache.ts';
import { root } from './shell.ts';

const keptOfEachKind = 6;

export function digestOf(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 32);
}

/** A digest of the files in these folders that a C++ build could read, and of the variables that steer one. */
export function digestOfSources(folders: string[], base: string = root): string {
  const inFolders = folders
    .flatMap((folder) => readdirSync(join(base, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => !entry.isDirectory() && !/\.(ts|mjs|gd|cs|md)$/.test(entry.name))
    .map((entry) => relative(base, join(entry.parentPath, entry.name)));
  const files = ['CMakeLists.txt', 'CMakePresets.json', ...inFolders.sort()];
  const steers = /^(CXX|CXXFLAGS|LDFLAGS|CPATH|CPLUS_INCLUDE_PATH|LIBRARY_PATH|SDKROOT|CMAKE_\w+|EM(CC)?_\w+)$/;
  const variables = Object.entries(process.env).filter(([name]) => steers.test(name));
  const digests = files.map((file) => [file, digestOf(readFileSync(join(base, file)))]);
  return digestOf(JSON.stringify([digests, variables.sort()]));
}

export interface Result {
  kind: string;
  /** Digests the sources, the compiler and its settings. Nothing in it may depend on where the checkout is. */
  key(): string;
  /** Which files are the result, by their paths in the build's folder with `/`. */
  products: RegExp;
  /** The whole result is taken if it is there, but what is made is only a part, and is not kept. */
  isPartial?: boolean;
}

const shelfOf = (kind: string): string => join(cacheFolder(), 'results', kind);

function keep({ kind, products }: Result, key: string, folder: string): void {
  const shelf = shelfOf(kind);
  mkdirSync(shelf, { recursive: true });
  // A rename is whole or not at all, so an interrupted copy is never found.
  const partial = mkdtempSync(join(shelf, 'partial-'));
  for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (products.test(file.replaceAll('\\', '/'))) cpSync(join(folder, file), join(partial, file));
  }
  try {
    renameSync(partial, join(shelf, key));
  } catch (error) {
    // Another checkout may have got there first.
    if (!existsSync(join(shelf, key))) throw error;
    rmSync(partial, { recursive: true });
  }
  const usedAt = (name: string): number => statSync(join(shelf, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const lastUsedFirst = readdirSync(shelf).sort((one, other) => usedAt(other) - usedAt(one));
  for (const name of lastUsedFirst.slice(keptOfEachKind)) rmSync(join(shelf, name), { recursive: true, force: true });
}

/** Fills `folder` afresh: from the cache if the result is there, and else by `make`. */
export function takeOrMake(result: Result, folder: string, make: () => void): void {
  const key = result.key();
  const kept = join(shelfOf(result.kind), key);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  if (existsSync(kept)) {
    utimesSync(kept, new Date(), new Date());
    cpSync(kept, folder, { recursive: true });
    return;
  }
  make();
  // After an edit in mid-build, nobody knows which sources it was made from.
  if (!result.isPartial && result.key() === key) keep(result, key, folder);
}
