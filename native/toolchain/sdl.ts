// Gives Emscripten's SDL2 port its source, and builds the port once.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { cached } from './cache.ts';
import { isDebian, privateApt } from './debian.ts';
import type { Emscripten } from './emscripten.ts';
import { run, say } from './shell.ts';

const archive = 'libsdl2_2.32.4+dfsg.orig.tar.gz';
const archiveSha256 = 'd364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277';

/** Debian 13 has the SDL release that the port expects. */
function downloadFromDebian(folder: string): void {
  const apt = join(folder, 'apt');
  privateApt(apt, 'deb-src', 'trixie')('source', '--download-only', 'libsdl2');
  const sha256 = createHash('sha256')
    .update(readFileSync(join(apt, archive)))
    .digest('hex');
  if (sha256 !== archiveSha256) throw new Error(`${archive} has the SHA-256 ${sha256}, not ${archiveSha256}`);

  const source = join(folder, 'source');
  mkdirSync(source);
  run('tar', ['-xzf', join(apt, archive), '--strip-components=1', '-C', source]);
  rmSync(apt, { recursive: true });
  // Emscripten copies the folder, and stops at a dangling symlink.
  for (const entry of readdirSync(source, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isSymbolicLink() && !existsSync(path)) rmSync(path);
  }
}

function localSource(): NodeJS.ProcessEnv {
  if (process.env.EMCC_LOCAL_PORTS || !isDebian()) return {};
  try {
    const folder = cached('sdl-2.32.4', "fetching SDL2's source from Debian", downloadFromDebian);
    return { EMCC_LOCAL_PORTS: `sdl2=${join(folder, 'source')}` };
  } catch (error) {
    say(`${(error as Error).message}; Emscripten will download SDL2 itself`);
    return {};
  }
}

/** The environment for every build. Its Emscripten cache is Coyote's own, so a read-only install works too. */
export function withSdl({ home, env }: Emscripten): NodeJS.ProcessEnv {
  const base = { ...env, ...localSource() };
  const version = readFileSync(join(home, 'emscripten-version.txt'));
  const name = `libraries-${createHash('sha256').update(home).update(version).digest('hex').slice(0, 8)}`;
  const withCache = (folder: string): NodeJS.ProcessEnv => ({ ...base, EM_CACHE: folder, EM_FROZEN_CACHE: '' });
  const folder = cached(name, 'building SDL2 for WebAssembly (about a minute, once)', (libraries) => {
    run(join(home, 'embuilder'), ['build', 'sdl2', '--lto'], { env: withCache(libraries), quiet: true });
  });
  return withCache(folder);
}
