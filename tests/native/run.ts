import { join } from 'node:path';
import { buildNative } from '../../native/toolchain/cmake.ts';
import { run, task } from '../../native/toolchain/shell.ts';

await task(() => {
  const folder = buildNative('test', 'building the native tests with ASan and UBSan');
  run(join(folder, 'tests/native/coyote_tests'), ['--gtest_brief=1', '--gtest_output=json:build/reports/native.json']);
});
