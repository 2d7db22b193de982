// npm run fuzz -- [SECONDS]: runs each libFuzzer target for that long.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { buildNative } from '../../../native/toolchain/cmake.ts';
import { installSystemPackages, need, run, task } from '../../../native/toolchain/shell.ts';

await task(() => {
  const clang = need('clang++', 'apt install clang');
  const runtime = run(clang, ['--rtlib=compiler-rt', '--print-libgcc-file-name'], { quiet: true }).trim();
  const major = parseInt(run(clang, ['-dumpversion'], { quiet: true }));
  if (!existsSync(runtime) && !installSystemPackages([`libclang-rt-${major}-dev`])) {
    throw new Error(`libFuzzer is missing. Install it with: apt install libclang-rt-${major}-dev`);
  }
  const folder = buildNative('fuzz', 'building the fuzzers');
  for (const [target, ...seeds] of [['level', 'levels'], ['state']]) {
    const corpus = join(folder, `corpus-${target}`);
    mkdirSync(corpus, { recursive: true });
    const options = [
      `-max_total_time=${process.argv[2] ?? 60}`,
      `-artifact_prefix=${folder}/`,
      '-verbosity=0',
      '-print_funcs=0',
      '-print_final_stats=1',
    ];
    run(join(folder, `tests/native/fuzz_${target}`), [...options, corpus, ...seeds]);
  }
});
