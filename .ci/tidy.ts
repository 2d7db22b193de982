// Runs clang-tidy on each file, unless it has passed with the very same text in it and in every header that it read.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { realpathSync, renameSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { cacheFolder } from '../native/toolchain/cache.ts';
import { digestOf } from '../native/toolchain/results.ts';
import { run, runAside } from '../native/toolchain/shell.ts';

const keptForMs = 30 * 24 * 3600 * 1000;

export interface Tidying {
  program: string;
  /** The folder that the paths start from. */
  base: string;
  /** Every source, header and `.clang-tidy`. */
  files: string[];
  flagsFor(file: string): string[];
}

/** Returns the files that it had to read, and throws with every problem. */
export async function tidy({ program, base, files, flagsFor }: Tidying): Promise<string[]> {
  const digests = new Map<string, string>();
  const digestOfFile = (file: string): string => {
    const path = resolve(base, file);
    if (!digests.has(path)) digests.set(path, existsSync(path) ? digestOf(readFileSync(path)) : '');
    return digests.get(path)!;
  };
  // Before the first run, so that an edit in the middle of one is not taken to have passed.
  files.forEach(digestOfFile);

  const sources = files.filter((file) => file.endsWith('.cpp'));
  const settings = files.filter((file) => file.endsWith('.clang-tidy')).map((file) => [file, digestOfFile(file)]);
  // A new header can hide another of its name, so the list of them counts too.
  const headers = files.filter((file) => !sources.includes(file)).sort();
  const common = [program, run(program, ['--version'], { quiet: true }), settings, headers];
  const passes = join(cacheFolder(), 'results', 'clang-tidy');
  mkdirSync(passes, { recursive: true });

  const read: string[] = [];
  const check = async (file: string): Promise<void> => {
    const flags = flagsFor(file);
    const pass = join(passes, digestOf(JSON.stringify([common, flags, file, digestOfFile(file)])));
    const included = existsSync(pass) && (JSON.parse(readFileSync(pass, 'utf8')) as [string, string][]);
    if (included && included.every(([header, digest]) => digestOfFile(header) === digest))
      return utimesSync(pass, new Date(), new Date());

    read.push(file);
    // -H lists each header that is read, after a dot for each level of nesting.
    const { stderr } = await runAside(program, ['--quiet', file, '--', ...flags, '-H'], { cwd: base });
    const paths = new Set(Array.from(stderr.matchAll(/^\.+ (.+)$/gm), ([, path]) => within(base, path)));
    writeFileSync(`${pass}.${process.pid}`, JSON.stringify([...paths].map((path) => [path, digestOfFile(path)])));
    renameSync(`${pass}.${process.pid}`, pass);
  };

  const problems: string[] = [];
  const work = async (): Promise<void> => {
    for (let file = sources.pop(); file; file = sources.pop())
      await check(file).catch((error: Error) => problems.push(error.message.replace(/^\.+ .*\n/gm, '')));
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  for (const name of readdirSync(passes)) {
    const usedAt = statSync(join(passes, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (usedAt < Date.now() - keptForMs) rmSync(join(passes, name), { force: true });
  }
  if (problems.length > 0) throw new Error(problems.join('\n'));
  return read;
}

/** The checkout's own files go by their paths in it, so that another checkout compares its own. */
function within(base: string, path: string): string {
  // Clang's paths go up out of folders that are links, which only the system follows rightly.
  const real = realpathSync.native(isAbsolute(path) ? path : `${base}/${path}`);
  const inside = relative(realpathSync.native(base), real);
  return inside.startsWith('..') ? real : inside;
}
