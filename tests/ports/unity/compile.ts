// Compiles the Unity package against the stand-in, with warnings as errors.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { root, run } from '../../../native/toolchain/shell.ts';

const here = join(root, 'tests/ports/unity');
const inputManager = ['ENABLE_LEGACY_INPUT_MANAGER'];
const inputSystem = ['ENABLE_INPUT_SYSTEM', 'COYOTE_INPUT_SYSTEM'];

/** What Unity defines for each Active Input Handling. `none` has the Input System chosen, and not installed. */
export const handlings = {
  old: inputManager,
  new: inputSystem,
  both: [...inputManager, ...inputSystem],
  none: ['ENABLE_INPUT_SYSTEM'],
};
export type Handling = keyof typeof handlings;

function sourcesIn(folder: string): string[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return files.filter((file) => file.endsWith('.cs')).map((file) => join(folder, file));
}

/** Runs a program of Mono's, and returns its output. */
export async function runMono(mcs: string, program: string, args: string[]): Promise<string> {
  return (await promisify(execFile)(join(mcs, '../mono'), ['--gc-params=nursery-size=64m', program, ...args])).stdout;
}

function compile(mcs: string, out: string, sources: string[], references: string[], defines: string[] = []): string {
  const flags = ['-warnaserror', '-warn:4', '-optimize', `-target:${out.endsWith('.exe') ? 'exe' : 'library'}`];
  const given = [...references.map((path) => `-r:${path}`), ...defines.map((name) => `-d:${name}`)];
  run(mcs, [...flags, `-out:${out}`, ...given, ...sources], { quiet: true });
  return out;
}

/** Compiles the stand-in and a package's motor into `folder`, and gives what compiles the rest. */
export function compiler(mcs: string, unityPackage: string, folder: string) {
  const libraries = join(folder, 'libraries');
  mkdirSync(libraries, { recursive: true });
  const library = (name: string, sources: string[], references: string[] = []): string =>
    compile(mcs, join(libraries, `${name}.dll`), sources, references);
  const [editorSource, inputSource] = ['Editor.cs', 'InputSystem.cs'].map((file) => join(here, 'stand-in', file));
  const engineSources = sourcesIn(join(here, 'stand-in')).filter((file) => ![editorSource, inputSource].includes(file));
  const motor = library('Coyote.Motor', sourcesIn(join(unityPackage, 'Motor')));
  const engine = library('UnityEngine', engineSources);
  const editor = library('UnityEditor', [editorSource], [engine]);
  const input = library('Unity.InputSystem', [inputSource], [engine]);

  /** It sees the editor and the Input System only where Unity would let it. */
  const runtime = (handling: Handling, inEditor: boolean): string => {
    const own = join(folder, `${handling}-${inEditor ? 'editor' : 'player'}`);
    mkdirSync(own, { recursive: true });
    const defines = [...handlings[handling], ...(inEditor ? ['UNITY_EDITOR'] : [])];
    const optional = [...(inEditor ? [editor] : []), ...(defines.includes('COYOTE_INPUT_SYSTEM') ? [input] : [])];
    const sources = sourcesIn(join(unityPackage, 'Runtime'));
    return compile(mcs, join(own, 'Coyote.dll'), sources, [motor, engine, ...optional], defines);
  };

  /** Unity compiles the folder Editor apart, and leaves it out of a build. */
  const inspector = (coyote: string): string =>
    compile(mcs, join(coyote, '../Coyote.Editor.dll'), sourcesIn(join(unityPackage, 'Editor')), [
      coyote,
      motor,
      engine,
      editor,
    ]);

  /** The program that plays the package, as the editor would have compiled it. */
  const driver = (handling: Handling): string => {
    const coyote = runtime(handling, true);
    cpSync(libraries, join(coyote, '..'), { recursive: true });
    const references = [coyote, motor, engine, editor, input];
    const sources = [join(here, 'driver'), join(root, 'native/ports/recipes/unity')].flatMap(sourcesIn);
    inspector(coyote);
    return compile(mcs, join(coyote, '../Driver.exe'), sources, references, handlings[handling]);
  };
  return { runtime, inspector, driver };
}

/** Compiles a script that needs nothing of the package, with a program that plays it. */
export function compileScript(mcs: string, folder: string, sources: string[], handling: Handling): string {
  const standIn = sourcesIn(join(here, 'stand-in'));
  return compile(mcs, join(folder, `${handling}.exe`), [...standIn, ...sources], [], handlings[handling]);
}

/** Exports the package with the built command, and compiles it in each way that Unity can. It throws on any warning. */
export async function compileAll(mcs: string): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'coyote-unity-'));
  try {
    const unityPackage = join(folder, 'package');
    run(process.execPath, [join(root, 'build/package/cli.js'), 'export', 'unity', unityPackage], { quiet: true });
    const { runtime, inspector } = compiler(mcs, unityPackage, folder);
    for (const handling of Object.keys(handlings) as Handling[]) {
      runtime(handling, false);
      inspector(runtime(handling, true));
    }
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
