// Keeps what the set-up installs in the user's cache folder, outside the checkout.
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { say } from './shell.ts';

export function cacheFolder(): string {
  const { COYOTE_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(COYOTE_CACHE || join(XDG_CACHE_HOME || join(homedir(), '.cache'), 'coyote-playground'));
}

function isHeld(lockFile: string): boolean {
  try {
    const pid = Number(readFileSync(lockFile, 'utf8'));
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    // Another user's process.
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Runs `job` while no other process holds `lockFile`. The lock of a process that has died is taken over. */
function exclusively(lockFile: string, job: () => void): void {
  for (let waited = false; ; waited = true) {
    try {
      writeFileSync(lockFile, String(process.pid), { flag: 'wx' });
      break;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
    if (!waited) say(`waiting for the set-up that holds ${lockFile}`);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
    if (!isHeld(lockFile)) rmSync(lockFile, { force: true });
  }
  try {
    job();
  } finally {
    rmSync(lockFile, { force: true });
  }
}

/** The cache's folder `name`, if its install was finished. */
export function inCache(name: string): string | undefined {
  const folder = join(cacheFolder(), name);
  return existsSync(join(folder, '.complete')) ? folder : undefined;
}

/** The cache's folder `name`, which `install` creates once. One that was left half done is made afresh. */
export function cached(name: string, doing: string, install: (folder: string) => void): string {
  const folder = join(cacheFolder(), name);
  if (inCache(name)) return folder;
  mkdirSync(cacheFolder(), { recursive: true });
  exclusively(`${folder}.lock`, () => {
    if (inCache(name)) return;
    say(doing);
    // On Windows, a virus scanner holds new files for a moment.
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    install(folder);
    writeFileSync(join(folder, '.complete'), '');
  });
  return folder;
}
