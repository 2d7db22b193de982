// npm run fuzz -- [SECONDS]: runs each libFuzzer target for that long.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { anyCompilerGenerator } from '../../../native/toolchain/cmake.ts';
import { buildNative } from '../../../native/toolchain/compiler.ts';
import { apt } from '../../../native/toolchain/installers.ts';
import { cmake } from '../../../native/toolchain/prerequisites.ts';
import { Missing, provide } from '../../../native/toolchain/programs.ts';
import { root, run, task } from '../../../native/toolchain/shell.ts';
import { programs } from '../../support/install.ts';

await task(() => {
  const clang = provide(programs.clang);
  const runtime = run(clang, ['--rtlib=compiler-rt', '--print-libgcc-file-name'], { quiet: true }).trim();
  const major = parseInt(run(clang, ['-dumpversion'], { quiet: true }));
  const libFuzzer = `libclang-rt-${major}-dev`;
  if (!existsSync(runtime)) apt(libFuzzer).install();
  if (!existsSync(runtime)) throw new Missing({ name: 'libFuzzer', advice: { linux: `apt install ${libFuzzer}` } });
  provide(cmake);
  const folder = buildNative('fuzz', 'building the fuzzers', {
    settings: [...anyCompilerGenerator(), `-DCMAKE_CXX_COMPILER=${clang}`],
    identity: run(clang, ['--version'], { quiet: true }),
  });
  // Outside the build's folder, which is emptied whenever it starts afresh.
  const finds = join(root, 'build/fuzz-finds');
  for (const [target, ...seeds] of [['level', 'levels', 'tests/native/fuzz/seeds'], ['state']]) {
    const corpus = join(finds, `corpus-${target}`);
    mkdirSync(corpus, { recursive: true });
    const options = [
      `-max_total_time=${process.argv[2] ?? 60}`,
      `-artifact_prefix=${finds}/`,
      '-verbosity=0',
      '-print_funcs=0',
      '-print_final_stats=1',
    ];
    run(join(folder, `tests/native/fuzz_${target}`), [...options, corpus, ...seeds]);
  }
});
