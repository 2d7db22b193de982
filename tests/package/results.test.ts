// What is taken from the cache must be what the same work would have given.
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { tidy } from '../../.ci/tidy.ts';
import { digestOfSources, takeOrMake } from '../../native/toolchain/results.ts';
import { machine } from './machine.ts';

function checkouts(programs = {}) {
  const own = machine(programs);
  const files = { 'CMakeLists.txt': '', 'CMakePresets.json': '', '.clang-tidy': '', 'native/a.cpp': 'a' };
  for (const checkout of ['one', 'two']) {
    for (const [file, text] of Object.entries({ ...files, 'native/b.cpp': 'b', 'native/a.hpp': 'fine' }))
      own.put(`${checkout}/${file}`, text);
  }
  return own;
}

describe('a build', () => {
  /** Whether it had to be made. */
  function build(base: string, meanwhile = () => {}) {
    const folder = join(base, 'build');
    const make = vi.fn(() => {
      mkdirSync(folder);
      writeFileSync(join(folder, 'program'), readFileSync(join(base, 'native/a.cpp')));
      writeFileSync(join(folder, 'object'), '');
      meanwhile();
    });
    takeOrMake({ kind: 'sample', key: () => digestOfSources(['native'], base), products: /^program$/ }, folder, make);
    return make.mock.calls.length > 0;
  }

  test('is taken by another checkout of the same sources', () => {
    const { path, put } = checkouts();
    put('two/build/stale', '');
    expect([build(path('one')), build(path('two'))]).toEqual([true, false]);
    expect(readdirSync(path('two/build'))).toEqual(['program']);
    expect(readFileSync(path('two/build/program'), 'utf8')).toBe('a');
  });

  test.each([
    ['a source changes', ({ put }) => put('two/native/a.cpp', 'A')],
    ['a file of any kind is added', ({ put }) => put('two/native/deep/table.inc', '')],
    ['a file is removed', ({ path }) => rmSync(path('two/native/a.hpp'))],
    ['CMakeLists.txt changes', ({ put }) => put('two/CMakeLists.txt', '#')],
    ['a preset changes', ({ put }) => put('two/CMakePresets.json', '{}')],
    ['CXXFLAGS changes', () => vi.stubEnv('CXXFLAGS', '-ffast-math')],
    ['EMCC_CFLAGS changes', () => vi.stubEnv('EMCC_CFLAGS', '-g')],
  ])('is made again when %s', (_, change) => {
    const own = checkouts();
    build(own.path('one'));
    change(own);
    expect(build(own.path('two'))).toBe(true);
  });

  test('is not kept if it fails, or if a source changes under it', () => {
    const { path, put } = checkouts();
    expect(() => build(path('one'), () => expect.unreachable('no such compiler'))).toThrow('no such compiler');
    build(path('one'), () => put('one/native/a.cpp', 'edited'));
    expect(existsSync(path('cache/results/sample'))).toBe(false);
  });

  test('is dropped once six others are newer', () => {
    const { path, put } = checkouts();
    for (let edit = 0; edit < 8; edit++) {
      put('one/native/a.cpp', `${edit}`);
      build(path('one'));
    }
    expect([readdirSync(path('cache/results/sample')).length, build(path('one'))]).toEqual([6, false]);
  });
});

describe('clang-tidy', () => {
  // Only a.cpp has a header.
  const standIn = (version) => `if (args[0] === '--version') console.log('${version}');
    else if (args[1].endsWith('a.cpp')) {
      console.error('. native/a.hpp');
      if (fs.readFileSync('native/a.hpp', 'utf8') === 'bad') { console.log('a.hpp is bad'); process.exit(1); }
    }`;
  const files = ['.clang-tidy', 'native/a.cpp', 'native/b.cpp', 'native/a.hpp'];
  const readIn = async ({ path }, checkout, flags = []) =>
    (await tidy({ program: path('bin/tidy'), base: path(checkout), files, flagsFor: () => flags })).sort();
  const both = ['native/a.cpp', 'native/b.cpp'];

  test.each([
    ['nothing', () => {}, []],
    ['a source', ({ put }) => put('two/native/b.cpp', 'B'), ['native/b.cpp']],
    ['a header', ({ put }) => put('two/native/a.hpp', 'good'), ['native/a.cpp']],
    ['its settings', ({ put }) => put('two/.clang-tidy', 'Checks: *'), both],
    ['its version', (own) => own.standIn('bin/tidy', standIn(23)), both],
  ])('in another checkout with %s changed, reads only what could differ', async (_, change, read) => {
    const own = checkouts({ tidy: standIn(22) });
    expect(await readIn(own, 'one')).toEqual(both);
    change(own);
    expect(await readIn(own, 'two')).toEqual(read);
  });

  test('reads all again with other flags', async () => {
    const own = checkouts({ tidy: standIn(22) });
    await readIn(own, 'one');
    expect(await readIn(own, 'one', ['-DOTHER'])).toEqual(both);
  });

  test('fails on a fault in a header every time, though the source has passed before', async () => {
    const own = checkouts({ tidy: standIn(22) });
    await readIn(own, 'one');
    own.put('one/native/a.hpp', 'bad');
    for (let time = 0; time < 2; time++) await expect(readIn(own, 'one')).rejects.toThrow('a.hpp is bad');
  });
});
