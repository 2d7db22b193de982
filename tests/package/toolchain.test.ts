import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { findEmscripten } from '../../native/toolchain/emscripten.ts';
import { cached } from '../../native/toolchain/shell.ts';
import { scratch } from '../support/coyote.ts';

const { folder, write } = scratch();
afterEach(() => vi.unstubAllEnvs());

/** A machine that has only these programs, as shell scripts. */
function machine(name: string, scripts: Record<string, string>) {
  for (const [program, body] of Object.entries(scripts))
    chmodSync(write(`${name}/bin/${program}`, `#!/bin/sh\nPATH=/bin:/usr/bin\n${body}\n`), 0o755);
  vi.stubEnv('PATH', join(folder, name, 'bin'));
  vi.stubEnv('EMSDK', '');
  vi.stubEnv('COYOTE_CACHE', join(folder, name, 'cache'));
}

test('with no conda, emsdk is cloned, installed and activated, once', () => {
  const log = join(folder, 'log');
  const emsdk = write('emsdk', `#!/bin/sh\necho "emsdk $*" >> ${log}\n`);
  machine('sdk', { python3: '', git: `echo "git $1 $4 $5 $6" >> ${log}; mkdir -p "$7"; install ${emsdk} "$7/emsdk"` });
  for (let time = 0; time < 2; time++)
    expect(findEmscripten().home).toBe(join(folder, 'sdk/cache/emsdk-4.0.9/upstream/emscripten'));
  expect(readFileSync(log, 'utf8')).toBe(
    'git clone --branch 4.0.9 https://github.com/emscripten-core/emsdk.git\nemsdk install 4.0.9\nemsdk activate 4.0.9\n',
  );
});

test('a recent emcc is used, an old one is not, and a missing prerequisite is named', () => {
  machine('own', { emcc: '' });
  write('own/bin/emscripten-version.txt', '"4.0.12"');
  expect(findEmscripten().home).toMatch(/own\/bin$/);
  write('own/bin/emscripten-version.txt', '3.1.6');
  expect(findEmscripten).toThrow(/git is missing. Install it with/);
});

test('an interrupted install, with its lock left behind, starts afresh', () => {
  machine('cut', {});
  const leftover = write('cut/cache/tool/half', '');
  write('cut/cache/tool.lock', '999999999');
  cached('tool', 'installing a stand-in', () => write('cut/cache/tool/whole', ''));
  expect([existsSync(leftover), existsSync(join(folder, 'cut/cache/tool/whole'))]).toEqual([false, true]);
});
