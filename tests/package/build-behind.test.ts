import { join } from 'node:path';
import { createServer } from 'vite';
import { afterAll, expect, test, vi } from 'vitest';
import { buildBehind } from '../../vite-native.ts';
import { scratch } from '../support/coyote.ts';

const { folder, write } = scratch();
write('page.js', 'export const plays = true;');
write('search.js', "export * from './build/wasm/solver.js';");

/** The builds that have begun. Each goes on until the test ends it. */
const builds = [];
const begin = (part) => () => new Promise<void>((end, fail) => builds.push({ part, end, fail }));
const begun = (...parts) => vi.waitFor(() => expect(builds.map(({ part }) => part)).toEqual(parts), 20_000);

const server = await createServer({
  configFile: false,
  root: folder,
  logLevel: 'silent',
  server: { host: '127.0.0.1', port: 0, watch: null },
  plugins: [buildBehind({ folder: join(folder, 'native'), page: begin('page'), rest: begin('rest') })],
});
await server.listen();
afterAll(() => server.close());
const get = (path) => fetch(server.resolvedUrls.local[0] + path);
const save = (path) => server.watcher.emit('change', join(folder, path));

test('the page is served while the rest is built, and a module that needs the rest waits for it', async () => {
  await begun('rest');
  const search = get('search.js');
  expect(await (await get('page.js')).text()).toContain('plays');
  write('build/wasm/solver.js', 'export const solves = true;');
  builds.shift().end();
  expect(await (await search).text()).toContain('/build/wasm/solver.js');
});

test('edits to C++ make one rebuild and one reload, and a failed build waits for the next edit', async () => {
  const sent = vi.spyOn(server.ws, 'send');
  for (const path of ['native/core/jump.hpp', 'native/core/parameters.def']) save(path);
  await begun('page');
  builds.shift().fail(new Error('no such member'));
  for (const path of ['native/toolchain/wasm.ts', 'tests/a.cpp']) save(path);
  await get('page.js');
  expect([builds, sent.mock.calls]).toEqual([[], []]);

  save('native/core/jump.hpp');
  await begun('page');
  builds.shift().end();
  await begun('rest');
  expect(sent.mock.calls).toEqual([[{ type: 'full-reload' }]]);
  builds.shift().end();
});
