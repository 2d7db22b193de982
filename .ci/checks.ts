// Formatting, lint and types. With --fix, it formats instead.
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findEmscripten } from '../native/toolchain/emscripten.ts';
import { apt, conda } from '../native/toolchain/installers.ts';
import { Missing, answers, provide } from '../native/toolchain/programs.ts';
import { withSdl } from '../native/toolchain/sdl.ts';
import { packageProgram, root, run, runAside, runPackage, say, task } from '../native/toolchain/shell.ts';

import { compileStrictly } from '../tests/ports/godot/warnings.ts';
import { compileAll } from '../tests/ports/unity/compile.ts';
import { programs } from '../tests/support/install.ts';
import type { loadCoyote } from '../web/api/index.ts';
import { tidy } from './tidy.ts';

function filesLike(pattern: RegExp): string[] {
  return ['native', 'tests'].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => pattern.test(file))
      .map((file) => join(folder, file)),
  );
}

const cpp = filesLike(/\.[ch]pp$/);

function llvmTool(tool: string, version: number, condaPackage: string): string {
  return provide({
    name: `${tool} ${version}`,
    places: () => [`${tool}-${version}`, tool],
    works: answers(['--version'], new RegExp(`version ${version}\\.`)),
    installers: [apt(`${tool}-${version}`), conda(`${condaPackage}=${version}`, tool)],
    advice: {
      linux: `apt install ${tool}-${version}`,
      darwin: `pipx install "${tool}==${version}.*"`,
      win32: `pip install "${tool}==${version}.*"`,
    },
  });
}

/** Another version formats differently. */
const clangFormat = (): string => llvmTool('clang-format', 14, 'clang-format');

const actionlint = (): string =>
  provide({
    name: 'actionlint',
    places: () => ['actionlint'],
    installers: [conda('actionlint', 'actionlint')],
    advice: {
      linux: 'go install github.com/rhysd/actionlint/cmd/actionlint@latest',
      darwin: 'brew install actionlint',
      win32: 'winget install rhysd.actionlint',
    },
  });

async function clangTidy(): Promise<void> {
  // Emscripten's headers need a clang as recent as its own. Before 22, it searches system headers and takes twice as long.
  // conda's smaller package, clang-tools, lacks stddef.h.
  const program = llvmTool('clang-tidy', 22, 'clangdev');
  const sysroot = join(withSdl(findEmscripten()).EM_CACHE ?? '', 'sysroot');
  const flags = ['-std=c++20', '-Inative/core', '-Inative/analysis', '-Itests/native', '-DCOYOTE_SANITIZED'];
  const includes = ['c++/v1', 'compat', 'SDL2'].flatMap((folder) => ['-isystem', join(sysroot, 'include', folder)]);
  const wasmFlags = [
    '--target=wasm32-unknown-emscripten',
    `--sysroot=${sysroot}`,
    '-msimd128',
    '-Inative/render',
    ...includes,
  ];
  const flagsFor = (file: string): string[] => [...flags, ...(/bindings|render|track/.test(file) ? wasmFlags : [])];
  const files = ['.clang-tidy', ...filesLike(/\.([ch]pp|h|def|clang-tidy)$/)];
  const read = await tidy({ program, base: root, files, flagsFor });
  say(`clang-tidy read ${read.length} files. Any others have passed as they are, with the same headers`);
}

async function gdscript(): Promise<void> {
  const api = (await import(pathToFileURL(join(root, 'build/package/index.js')).href)) as {
    loadCoyote: typeof loadCoyote;
  };
  const { files } = await (await api.loadCoyote()).exportProject('godot');
  await compileStrictly(provide(programs.godot), files);
}

const checks: Record<string, () => unknown> = {
  'clang-format': () => run(clangFormat(), ['--dry-run', '--Werror', ...cpp]),
  'clang-tidy': clangTidy,
  ESLint: () => runAside(packageProgram('eslint'), ['--max-warnings', '0', '.']),
  imports: () => runAside(packageProgram('depcruise'), ['web', 'native']),
  Prettier: () => runAside(packageProgram('prettier'), ['--check', '.']),
  tsc: () => runAside(packageProgram('tsc'), []),
  GDScript: gdscript,
  'C#': () => compileAll(provide(programs.mcs)),
  actionlint: () => run(actionlint(), ['.github/workflows/site.yml']),
};

if (process.argv.includes('--fix')) {
  await task(() => {
    runPackage('prettier', ['--write', '.']);
    run(clangFormat(), ['-i', ...cpp]);
  });
} else {
  const only = process.argv.slice(2);
  const counts = { passed: 0, failed: 0, skipped: 0 };
  const chosen = Object.entries(checks).filter(([name]) => only.length === 0 || only.includes(name));
  const runs = chosen.map(async ([name, check]) => {
    say(`checking with ${name}`);
    try {
      await check();
      counts.passed++;
    } catch (error) {
      const outcome = error instanceof Missing ? 'skipped' : 'failed';
      say(`${name} ${outcome}. ${(error as Error).message}`);
      counts[outcome]++;
    }
  });
  await Promise.all(runs);
  mkdirSync(join(root, 'build/reports'), { recursive: true });
  writeFileSync(join(root, 'build/reports/checks.json'), JSON.stringify(counts));
  process.exitCode = counts.failed > 0 ? 1 : 0;
}
