// Builds the small CMake projects of the tests.
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { build } from '../../native/toolchain/cmake.ts';
import { digestOf, digestOfSources, takeOrMake } from '../../native/toolchain/results.ts';
import { run } from '../../native/toolchain/shell.ts';

/** Returns the folder of the project's programs. */
export function buildProject(source: string, folder: string, settings: string[]) {
  const programs = join(folder, 'bin');
  // A generator expression stops Visual Studio from adding a folder for the configuration.
  const output = `-DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${cmakePath(programs)}>`;
  run('cmake', ['-S', source, '-B', folder, output, ...settings], { quiet: true });
  build(folder);
  return programs;
}

/** As `buildProject`, for a project in `tests/native` that is built only to be run. `compiler` must tell it from any other. */
export function buildOrTake(source: string, folder: string, settings: string[], compiler: string) {
  // -march=native makes a program for this processor.
  const recipe = [source, settings, compiler, cpus()[0]?.model];
  const key = () => digestOf(JSON.stringify([recipe, digestOfSources(['native', 'tests/native'])]));
  takeOrMake({ kind: basename(folder), key, products: /^bin\/./ }, folder, () =>
    buildProject(source, folder, settings),
  );
  return join(folder, 'bin');
}

/** In a variable, CMake takes a backslash for an escape. */
export const cmakePath = (path: string) => path.replaceAll('\\', '/');
