// Configures and builds the CMake presets.
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import { findEmscripten } from './emscripten.ts';
import { withSdl } from './sdl.ts';
import { need, root, run, say, which } from './shell.ts';

/** Builds a preset, and returns its folder. */
export function buildPreset(
  preset: string,
  doing: string,
  settings: string[] = [],
  env: NodeJS.ProcessEnv = {},
): string {
  const cmake = need('cmake', 'apt install cmake, or brew install cmake');
  if (!which('ninja')) need('make', 'apt install ninja-build, or brew install ninja');
  const folder = join(root, 'build', preset);
  const args = ['--preset', preset, ...(which('ninja') ? ['-G', 'Ninja'] : []), ...settings];
  // A folder that was configured half way, elsewhere or for another compiler starts again.
  const stamp = join(folder, '.configured');
  const wanted = JSON.stringify([root, args, env.EM_CACHE, readFileSync(join(root, 'CMakePresets.json'), 'utf8')]);
  say(doing);
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== wanted) {
    rmSync(folder, { recursive: true, force: true });
    run(cmake, args, { env, quiet: true });
    writeFileSync(stamp, wanted);
  }
  run(cmake, ['--build', folder, '--parallel', String(availableParallelism())], { env, quiet: true });
  return folder;
}

export function buildNative(preset: string, doing: string): string {
  if (!process.env.CXX && !which('clang++')) need('c++', 'apt install g++, or xcode-select --install');
  return buildPreset(preset, doing);
}

export function buildWasm(): string {
  const emscripten = findEmscripten();
  // `--emit-tsd` looks for tsc on the PATH.
  const env = {
    ...withSdl(emscripten),
    PATH: join(root, 'node_modules', '.bin') + delimiter + (process.env.PATH ?? ''),
  };
  const toolchain = join(emscripten.home, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
  return buildPreset(
    'wasm',
    'compiling C++ to WebAssembly (a few minutes the first time)',
    ['--toolchain', toolchain],
    env,
  );
}
