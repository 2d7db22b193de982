import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { anyCompilerGenerator } from '../../native/toolchain/cmake.ts';
import { root, run } from '../../native/toolchain/shell.ts';
import { launchChromium, serveFolder, withFirefox } from '../support/browser.ts';
import { coyote, scratch } from '../support/coyote.ts';
import { programs } from '../support/install.ts';
import { hashesOf, pinnedInputs, pinnedRuns } from '../support/pinned.ts';
import { buildOrTake, cmakePath } from '../support/projects.ts';
import { needs } from '../support/skip.ts';
import pins from './hashes.json';

const { folder, write } = scratch();

test('WebAssembly in Node gives the pinned hashes', async () => {
  const hashes = hashesOf(coyote, pinnedRuns, [...pinnedInputs]);
  await expect(`${JSON.stringify(hashes, null, 2)}\n`).toMatchFileSnapshot('hashes.json');
  expect(new Set(Object.values(pins)).size).toBe(pinnedRuns.length);
});

// -march=native offers the compiler a fused multiply-add, which the build must refuse. Every 64-bit Arm has one.
const fastest = process.arch === 'arm64' ? '-O3' : '-O3 -march=native';
test.each([
  ['gcc', '-O0'],
  ['gcc', fastest],
  ['clang', '-O0'],
  ['clang', fastest],
])('%s %s gives the pinned hashes', (compiler, flags) => {
  const path = needs(programs[compiler]);
  const settings = [
    `-DCMAKE_CXX_COMPILER=${cmakePath(path)}`,
    `-DCMAKE_CXX_FLAGS=${flags}`,
    // On Windows the default is Debug, whose -O0 would come last.
    '-DCMAKE_BUILD_TYPE=None',
    ...anyCompilerGenerator(),
  ];
  const version = run(path, ['--version'], { quiet: true });
  const build = buildOrTake('tests/native/determinism', join(folder, compiler + flags.slice(0, 3)), settings, version);
  const inputs = write('inputs', pinnedInputs);
  const hashes = pinnedRuns.map(({ preset, level, text, tickRate }) => [
    `${preset} ${level} ${tickRate}`,
    run(join(build, 'hashes'), [write('level', text ?? coyote.levels[level]), inputs, preset, String(tickRate)], {
      quiet: true,
    }),
  ]);
  expect(Object.fromEntries(hashes)).toEqual(pins);
});

async function expectPinsIn(browser) {
  const server = await serveFolder(
    join(root, 'build/package'),
    '/',
    (request, response) =>
      request.url === '/' && !!response.setHeader('content-type', 'text/html').end('<!doctype html>'),
  );
  onTestFinished(server.close);
  const page = await browser.newPage();
  await page.goto(server.url);
  const script = `import('/index.js').then((api) => api.loadCoyote()).then((coyote) => (${hashesOf})(coyote, ${JSON.stringify(pinnedRuns)}, [${pinnedInputs}]))`;
  expect(await page.evaluate(script)).toEqual(pins);
}

test('WebAssembly in Chromium gives the pinned hashes', async () => {
  needs(programs.chromium);
  const browser = await launchChromium();
  await expectPinsIn(browser).finally(() => browser.close());
});

test('WebAssembly in Firefox gives the pinned hashes', () => withFirefox(needs(programs.firefox), expectPinsIn));
