// The C++ tests run from here, so that a machine without a compiler skips them and still runs the others.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildNative, compilerForTests } from '../../native/toolchain/compiler.ts';
import { root, run } from '../../native/toolchain/shell.ts';
import { orSkip } from '../support/skip.ts';

test('the C++ tests pass, under ASan and UBSan', { timeout: 1_800_000 }, ({ skip }) => {
  const folder = buildNative('test', 'building the native tests', orSkip(compilerForTests));
  const report = join(root, 'build/reports/native.json');
  run(join(folder, 'tests/native/coyote_tests'), ['--gtest_brief=1', `--gtest_output=json:${report}`]);

  const { tests, failures, testsuites } = JSON.parse(readFileSync(report, 'utf8'));
  expect([tests > 0, failures]).toEqual([true, 0]);
  const skipped = testsuites.flatMap(({ testsuite }) => testsuite).filter(({ result }) => result !== 'COMPLETED');
  skip(
    skipped.length > 0,
    `ASan is missing, so the C++ tests passed without it, but for ${skipped.map(({ name }) => name).join(', ')}. ` +
      "Install it with: apt install libclang-rt-dev, or Visual Studio's C++ AddressSanitizer",
  );
});
