// Finds Emscripten, or installs it in the cache folder.
import { existsSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { cached, need, run, which } from './shell.ts';

export const emscriptenVersion = '4.0.9';
/** conda-forge's Emscripten pins binaryen 117, which fails every optimised link on `--no-stack-ir`. */
const binaryenVersion = '121';

export interface Emscripten {
  /** The folder that holds `emcc.py`. */
  home: string;
  /** What every call of the compiler needs in its environment. */
  env: NodeJS.ProcessEnv;
}

function isRecent(home: string): boolean {
  const file = join(home, 'emscripten-version.txt');
  return existsSync(file) && parseInt(readFileSync(file, 'utf8').replace(/"/g, '')) >= 4;
}

function inEmsdk(folder: string): Emscripten {
  return { home: join(folder, 'upstream', 'emscripten'), env: { EM_CONFIG: join(folder, '.emscripten') } };
}

function alreadyInstalled(): Emscripten | undefined {
  const emcc = which('emcc');
  const folder = emcc && dirname(realpathSync(emcc));
  // Homebrew and Linux distributions put a wrapper in bin/ and the real thing beside it.
  const homes = folder
    ? ['.', '../libexec', '../lib/emscripten', '../share/emscripten'].map((to) => join(folder, to))
    : [];
  const found = homes.map((home): Emscripten => ({ home, env: {} }));
  if (process.env.EMSDK) found.push(inEmsdk(process.env.EMSDK));
  return found.find(({ home }) => isRecent(home));
}

function findConda(): string | undefined {
  return which('micromamba') ?? which('mamba') ?? which('conda');
}

/** The prefix that holds a conda-forge package, such as `binaryen=121`. */
export function condaPackage(spec: string, doing: string): string {
  const conda = findConda() ?? need('micromamba', 'the steps at https://mamba.readthedocs.io');
  return cached(spec.replace('=', '-'), doing, (folder) => {
    run(conda, ['create', '--yes', '--prefix', folder, '--override-channels', '-c', 'conda-forge', spec], {
      quiet: true,
    });
  });
}

function fromConda(): Emscripten {
  const prefix = condaPackage(`emscripten=${emscriptenVersion}`, 'installing Emscripten from conda-forge (2 GB, once)');
  const binaryen = condaPackage(`binaryen=${binaryenVersion}`, 'installing binaryen from conda-forge');
  // The prefix brings its own Node and Python. Naming them here keeps them off the PATH.
  const settings = { LLVM_ROOT: join(prefix, 'bin'), BINARYEN_ROOT: binaryen, NODE_JS: join(prefix, 'bin', 'node') };
  const config = join(prefix, 'coyote-config.py');
  const text = Object.entries(settings)
    .map(([key, path]) => `${key} = ${JSON.stringify(path)}\n`)
    .join('');
  if (!existsSync(config) || readFileSync(config, 'utf8') !== text) writeFileSync(config, text);
  return {
    home: join(prefix, 'lib', `emscripten-${emscriptenVersion}`),
    env: { EM_CONFIG: config, EMSDK_PYTHON: join(prefix, 'bin', 'python3') },
  };
}

function fromEmsdk(): Emscripten {
  const git = need('git', 'apt install git, or brew install git');
  need('python3', 'apt install python3, or brew install python');
  const folder = cached(`emsdk-${emscriptenVersion}`, 'installing Emscripten with emsdk (1 GB, once)', (sdk) => {
    run(git, [
      'clone',
      '--depth',
      '1',
      '--branch',
      emscriptenVersion,
      'https://github.com/emscripten-core/emsdk.git',
      sdk,
    ]);
    for (const verb of ['install', 'activate']) run(join(sdk, 'emsdk'), [verb, emscriptenVersion], { cwd: sdk });
  });
  return inEmsdk(folder);
}

export function findEmscripten(): Emscripten {
  return alreadyInstalled() ?? (findConda() ? fromConda() : fromEmsdk());
}
