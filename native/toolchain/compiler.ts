// Builds for the machine itself. CMake is asked for the compiler, because Visual Studio's is on no PATH.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cached } from './cache.ts';
import { anyCompilerGenerator, buildPreset } from './cmake.ts';
import { apt } from './installers.ts';
import { cmake, compiler, git } from './prerequisites.ts';
import { Missing, type Wanted, provide } from './programs.ts';
import { root, run, say, tryRun } from './shell.ts';

const googleTestVersion = '1.15.2';
const googleTest: Wanted = {
  name: 'GoogleTest',
  advice: {
    linux: 'apt install libgtest-dev',
    darwin: 'npm test, while GitHub is in reach',
    win32: 'npm test, while GitHub is in reach',
  },
};

export interface Compiler {
  /** The arguments that make CMake use it. */
  settings: string[];
  hasGoogleTest: boolean;
  /** Its make, version and path, and GoogleTest's version. */
  identity: string;
}

function probe(settings: string[]): Compiler | undefined {
  const folder = mkdtempSync(join(tmpdir(), 'coyote-probe-'));
  const output = tryRun('cmake', ['-S', join(root, 'native/toolchain/probe'), '-B', folder, ...settings]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  if (output === undefined) return undefined;
  const identity = /Identity: (.*)/.exec(output)?.[1] ?? '';
  return { settings, hasGoogleTest: output.includes('GoogleTest is installed'), identity };
}

/** Throws `Missing` if there is none. */
export function findCompiler(): Compiler {
  provide(cmake);
  // Visual Studio's generator needs no developer prompt, but it would ignore a compiler that the user has chosen.
  const visualStudio = process.platform === 'win32' && !process.env.CXX ? probe([]) : undefined;
  const found = visualStudio ?? probe(anyCompilerGenerator());
  if (!found) throw new Missing(compiler);
  return found;
}

function googleTestSource(): string | undefined {
  const repository = 'https://github.com/google/googletest.git';
  try {
    return cached(`googletest-${googleTestVersion}`, "fetching GoogleTest's source", (folder) => {
      const args = ['clone', '--depth', '1', '--branch', `v${googleTestVersion}`, repository, folder];
      run(provide(git), args, { quiet: true });
    });
  } catch (error) {
    say((error as Error).message);
    return undefined;
  }
}

/** A compiler whose settings give CMake GoogleTest too. Throws `Missing` if either cannot be had. */
export function compilerForTests(): Compiler {
  const found = findCompiler();
  // With Apple's and Microsoft's standard libraries, code under ASan cannot share containers with a library built without it.
  if (found.hasGoogleTest && process.platform === 'linux') return found;
  const source = googleTestSource()?.replaceAll('\\', '/');
  if (source) return { ...found, settings: [...found.settings, `-DFETCHCONTENT_SOURCE_DIR_GOOGLETEST:PATH=${source}`] };
  if (process.platform === 'linux') {
    apt('libgtest-dev').install();
    const again = probe(found.settings);
    if (again?.hasGoogleTest) return again;
  }
  throw new Missing(googleTest);
}

/** Builds a preset, and returns its folder. */
export function buildNative(
  preset: string,
  doing: string,
  { settings, identity }: Omit<Compiler, 'hasGoogleTest'> = findCompiler(),
): string {
  return buildPreset({
    preset,
    doing,
    settings,
    compiler: identity,
    sources: ['native', 'tests/native', 'tests/bench'],
    products: /^tests\/native\/((coyote|fuzz)_\w+(\.exe)?|[^/]+\.dll)$/,
  });
}
