// What a person, and CI, are told when a test's program is missing.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../native/toolchain/shell.ts';
import { scratch } from '../support/coyote.ts';

const { folder, write } = scratch();
const node = (cwd, script, ...args) =>
  spawnSync(process.execPath, [join(root, script), ...args], { cwd, encoding: 'utf8' });
const quoted = (path) => JSON.stringify(join(root, path));

test('a missing program skips its own tests, the others run, and the run ends with how to get it', () => {
  const project = join(folder, 'project');
  write(
    'project/vitest.config.mjs',
    `export default { test: { reporters: ['json', ${quoted('tests/support/skip-reporter.ts')}], outputFile: 'report.json' } };`,
  );
  write(
    'project/some.test.js',
    `import { expect, test } from 'vitest';
    import { needs } from ${quoted('tests/support/skip.ts')};
    const program = (place) => ({ name: 'Widget', places: () => [place], advice: { linux: 'get widget' } });
    test.each([1, 2])('lacks it', () => expect.unreachable(needs(program('no-such-widget'))));
    test('has it', () => expect(needs(program(process.execPath))).toBe(process.execPath));`,
  );
  symlinkSync(join(root, 'node_modules'), join(project, 'node_modules'), 'junction');
  const { status, stderr } = node(project, 'node_modules/vitest/vitest.mjs', 'run');
  expect([status, stderr.trim().split('\n').at(-1)]).toEqual([
    0,
    'coyote: skipped 2 tests. Widget is missing. Install it with: get widget',
  ]);
  expect(JSON.parse(readFileSync(join(project, 'report.json'), 'utf8'))).toMatchObject({
    numPassedTests: 1,
    numPendingTests: 2,
  });
});

test('absent samples each get a line, and are no failure', () => {
  const config = 'tests/samples/vitest.config.ts';
  const args = ['node_modules/vitest/vitest.mjs', 'run', '--config', config, '--outputFile', join(folder, 'none.json')];
  const env = {
    ...process.env,
    COYOTE_LEVEL_SAMPLES: '',
    COYOTE_IMPORT_SAMPLES: '',
    COYOTE_DOUBT_SAMPLES: '',
    COYOTE_RECORDING_SAMPLES: '',
  };
  const { status, stderr } = spawnSync(process.execPath, args, { env, encoding: 'utf8' });
  expect([status, stderr.match(/(?<=^coyote: .* absent.* )COYOTE_\w+$/gm)]).toEqual([
    0,
    [
      'COYOTE_LEVEL_SAMPLES',
      'COYOTE_IMPORT_SAMPLES',
      'COYOTE_DOUBT_SAMPLES',
      'COYOTE_RECORDING_SAMPLES',
      'COYOTE_RECORDING_SAMPLES',
    ],
  ]);
});

const onLinux = (count) => (process.platform === 'linux' ? count : 0);

test.each([
  ['nothing is wrong', {}, {}, '0', 0],
  ['a step died without a report', {}, {}, '1', 1],
  ['tests were skipped', { numPendingTests: 2 }, {}, '0', onLinux(2)],
  ['a check was skipped', {}, { skipped: 1 }, '0', onLinux(1)],
])("CI's last line and exit code are right when %s", (name, web, checks, code, failed) => {
  write(`${name}/build/reports/native.json`, JSON.stringify({ tests: 100, failures: 0 }));
  write(`${name}/build/reports/web.json`, JSON.stringify({ numPassedTests: 15, ...web }));
  write(`${name}/build/reports/samples.json`, JSON.stringify({ numPassedTests: 5 }));
  write(`${name}/build/reports/checks.json`, JSON.stringify({ passed: 3, ...checks }));
  const { status, stdout } = node(join(folder, name), '.ci/summary.mjs', code, '0');
  expect([status, stdout.trim().split('\n').at(-1)]).toEqual([Math.sign(failed), `123 passed, ${failed} failed`]);
});
