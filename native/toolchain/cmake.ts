// Configures and builds with CMake.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import typeScript from 'typescript/package.json' with { type: 'json' };
import { findEmscripten } from './emscripten.ts';
import { cmake, ninja } from './prerequisites.ts';
import { Missing, provide } from './programs.ts';
import { digestOf, digestOfSources, takeOrMake } from './results.ts';
import { withSdl } from './sdl.ts';
import { findProgram, pathWith, root, run, say } from './shell.ts';

/** A generator that takes any compiler. Windows' default, Visual Studio, takes only its own, and so not Emscripten. */
export function anyCompilerGenerator(): string[] {
  if (findProgram('ninja')) return ['-G', 'Ninja'];
  const [make, generator] =
    process.platform === 'win32' ? ['mingw32-make', 'MinGW Makefiles'] : ['make', 'Unix Makefiles'];
  if (!findProgram(make)) throw new Missing(ninja);
  return ['-G', generator];
}

export interface BuildOptions {
  env?: NodeJS.ProcessEnv;
  /** The default is all of them. */
  targets?: string[];
  showsProgress?: boolean;
}

/** Builds a configured folder. Only a generator with several configurations uses `--config`. */
export function build(folder: string, { env, targets = [], showsProgress }: BuildOptions = {}): void {
  const args = ['--build', folder, '--config', 'Release', '--parallel', String(availableParallelism())];
  run('cmake', [...args, ...targets.flatMap((target) => ['--target', target])], { env, quiet: !showsProgress });
}

export interface PresetBuild extends BuildOptions {
  preset: string;
  doing: string;
  /** They name the generator. */
  settings: string[];
  /** Tells this compiler from any other. */
  compiler: string;
  /** The folders that its sources are in. */
  sources: string[];
  products: RegExp;
}

/** Returns the preset's folder. One that CMake has built in is brought up to date, and any other may be filled from the cache. */
export function buildPreset({ preset, doing, settings, compiler, sources, products, ...options }: PresetBuild): string {
  const folder = join(root, 'build', preset);
  const args = ['--preset', preset, ...settings];
  const key = (): string => digestOf(JSON.stringify([args, compiler, products.source, digestOfSources(sources)]));
  // A folder that was configured half way, elsewhere or for another compiler starts again.
  const configured = JSON.stringify([root, args, compiler, readFileSync(join(root, 'CMakePresets.json'), 'utf8')]);
  const stamp = join(folder, '.configured');
  const [found, wanted] = [existsSync(stamp) && readFileSync(stamp, 'utf8'), key()];
  if (found === configured) {
    say(doing);
    build(folder, options);
  } else if (found !== wanted) {
    takeOrMake({ kind: preset, key, products, isPartial: !!options.targets }, folder, () => {
      say(doing);
      run('cmake', args, { env: options.env, quiet: true });
      writeFileSync(stamp, configured);
      build(folder, options);
    });
    if (!existsSync(stamp)) {
      say(`taking build/${preset} from the cache, where these very sources have been built`);
      writeFileSync(stamp, wanted);
    }
  }
  return folder;
}

export function buildWasm(targets?: string[]): string {
  // A missing prerequisite is named before the long download, not after it.
  provide(cmake);
  const generator = anyCompilerGenerator();
  const emscripten = findEmscripten();
  // `--emit-tsd` looks for tsc on the PATH.
  const env: NodeJS.ProcessEnv = { ...withSdl(emscripten), PATH: pathWith(join(root, 'node_modules', '.bin')) };
  // Emscripten would warn, for each file, that SDL comes from a local folder. The compiler's own warnings still show.
  env.EMCC_LOGGING = '0';
  const toolchain = join(emscripten.home, 'cmake', 'Modules', 'Platform', 'Emscripten.cmake');
  return buildPreset({
    preset: 'wasm',
    doing: 'compiling C++ to WebAssembly',
    targets,
    showsProgress: true,
    settings: [...generator, '--toolchain', toolchain],
    env,
    // The name of that folder is a digest of Emscripten's place and version.
    compiler: `${env.EM_CACHE}, with tsc ${typeScript.version}`,
    sources: ['native'],
    products: /^\w+\.(wasm|c?js|d\.ts)$/,
  });
}
