// Finds Emscripten, or installs it in the cache folder.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached, inCache } from './cache.ts';
import { condaPrefix, installWithConda } from './installers.ts';
import { findPython, git, python, xz } from './prerequisites.ts';
import { Missing, provide } from './programs.ts';
import { findProgram, pathWith, run, say } from './shell.ts';

/** Pinned, because `sdl_trim.cpp` replaces private functions of the SDL release that this version builds. */
export const emscriptenVersion = '4.0.9';
const condaEmscripten = `emscripten=${emscriptenVersion}`;
/** conda-forge's Emscripten pins binaryen 117, which fails every optimised link on `--no-stack-ir`. */
const condaBinaryen = 'binaryen=121';
const emsdkFolder = `emsdk-${emscriptenVersion}`;

export interface Emscripten {
  /** The folder that holds `emcc.py`. */
  home: string;
  /** What every call of the compiler needs in its environment. */
  env: NodeJS.ProcessEnv;
}

function contentOf(file: string): string {
  return existsSync(file) ? readFileSync(file, 'utf8') : '';
}

function versionOf({ home }: Emscripten): string | undefined {
  return /\d+\.\d+\.\d+/.exec(contentOf(join(home, 'emscripten-version.txt')))?.[0];
}

function inEmsdk(folder: string): Emscripten {
  const config = join(folder, '.emscripten');
  // On Windows and macOS, emsdk brings a Python, which the compiler's launchers find only through this variable.
  const ownPython = /^PYTHON\b.*(\/python\/[^'"]+)/m.exec(contentOf(config))?.[1];
  return {
    home: join(folder, 'upstream', 'emscripten'),
    env: { EM_CONFIG: config, EMSDK_PYTHON: ownPython ? join(folder, ownPython) : findPython() },
  };
}

/** Those on the PATH and in `$EMSDK`. */
function usersOwn(): Emscripten[] {
  const emcc = findProgram('emcc');
  const folder = emcc && dirname(realpathSync(emcc));
  // Homebrew and Linux distributions put a wrapper in bin/ and the real thing beside it.
  const homes = folder
    ? ['.', '../libexec', '../lib/emscripten', '../share/emscripten'].map((to) => join(folder, to))
    : [];
  const found = homes.map((home): Emscripten => ({ home, env: {} }));
  if (process.env.EMSDK) found.push(inEmsdk(process.env.EMSDK));
  return found.filter(versionOf);
}

function acceptedOwn(): Emscripten | undefined {
  const found = usersOwn();
  const recent = found.find((own) => parseInt(versionOf(own) ?? '') >= 4);
  if (recent && process.env.COYOTE_ANY_EMSCRIPTEN === '1') return recent;
  const pinned = found.find((own) => versionOf(own) === emscriptenVersion);
  if (recent && !pinned)
    say(`using Emscripten ${emscriptenVersion}. To use your ${versionOf(recent)}, set COYOTE_ANY_EMSCRIPTEN=1`);
  return pinned;
}

function inConda(): Emscripten | undefined {
  const [prefix, binaryen] = [condaEmscripten, condaBinaryen].map(condaPrefix);
  if (!prefix || !binaryen) return undefined;
  // The prefix brings its own Node and Python. Naming them here keeps them off the PATH.
  const settings = { LLVM_ROOT: join(prefix, 'bin'), BINARYEN_ROOT: binaryen, NODE_JS: join(prefix, 'bin', 'node') };
  const config = join(prefix, 'coyote-config.py');
  const text = Object.entries(settings)
    .map(([key, path]) => `${key} = ${JSON.stringify(path)}\n`)
    .join('');
  if (contentOf(config) !== text) writeFileSync(config, text);
  return {
    home: join(prefix, 'lib', `emscripten-${emscriptenVersion}`),
    env: { EM_CONFIG: config, EMSDK_PYTHON: join(prefix, 'bin', 'python3') },
  };
}

function installedEarlier(): Emscripten | undefined {
  const sdk = inCache(emsdkFolder);
  return inConda() ?? (sdk ? inEmsdk(sdk) : undefined);
}

function fromConda(): Emscripten | undefined {
  try {
    installWithConda(condaEmscripten, 'installing Emscripten from conda-forge (2 GB, once)');
    installWithConda(condaBinaryen);
  } catch (error) {
    say(`${(error as Error).message}; trying emsdk`);
  }
  return inConda();
}

function fromEmsdk(): Emscripten {
  const gitPath = provide(git);
  const pythonPath = findPython();
  if (!pythonPath) throw new Missing(python);
  // GNU tar leaves emsdk's archives to it.
  if (process.platform === 'linux') provide(xz);
  // The shell script takes its Python from the variable, and emsdk.bat from the PATH.
  const env = { EMSDK_PYTHON: pythonPath, PATH: pathWith(dirname(pythonPath)) };
  const emsdk = process.platform === 'win32' ? 'emsdk.bat' : 'emsdk';
  const repository = 'https://github.com/emscripten-core/emsdk.git';
  return inEmsdk(
    cached(emsdkFolder, 'installing Emscripten with emsdk (2 GB, once)', (sdk) => {
      run(gitPath, ['clone', '--depth', '1', '--branch', emscriptenVersion, repository, sdk], { quiet: true });
      run(join(sdk, emsdk), ['install', emscriptenVersion], { cwd: sdk, env });
      // emsdk.bat exits with 0 whether or not it has installed anything.
      if (!findProgram(join(sdk, 'upstream', 'bin', 'clang')) || !versionOf(inEmsdk(sdk)))
        throw new Error('emsdk did not install the compiler. Its own words are above; the next run starts afresh');
      // Its advice to change the shell's PATH does not apply here.
      run(join(sdk, emsdk), ['activate', emscriptenVersion], { cwd: sdk, env, quiet: true });
      if (!existsSync(join(sdk, '.emscripten'))) throw new Error('emsdk did not activate the compiler');
    }),
  );
}

export function findEmscripten(): Emscripten {
  return acceptedOwn() ?? installedEarlier() ?? fromConda() ?? fromEmsdk();
}
