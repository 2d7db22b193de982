// Running programs, and keeping what they install in the user's cache folder.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root: string = fileURLToPath(new URL('../..', import.meta.url));

export interface RunOptions {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  /** Return the output instead of showing it. It is shown anyway if the program fails. */
  quiet?: boolean;
}

/** Progress goes to standard error, so that `npm pack` prints only its file name. */
export function say(message: string): void {
  console.error(`coyote: ${message}`);
}

export function which(program: string): string | undefined {
  const endings = process.platform === 'win32' ? ['.exe', '.bat', '.cmd'] : [''];
  return (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export function need(program: string, howToInstall: string): string {
  const path = which(program);
  if (!path) throw new Error(`${program} is missing. Install it with: ${howToInstall}`);
  return path;
}

export function run(program: string, args: string[], { cwd = root, env, quiet }: RunOptions = {}): string {
  const result = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 2, 2],
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (result.status === 0) return quiet ? result.stdout : '';
  if (quiet && !result.error) console.error(result.stdout + result.stderr);
  throw new Error(`${[program, ...args].join(' ')} failed${result.error ? `: ${result.error.message}` : ''}`);
}

export function cacheFolder(): string {
  return process.env.COYOTE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'coyote-playground');
}

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch {
    return false;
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
    if (existsSync(lockFile) && !isRunning(Number(readFileSync(lockFile, 'utf8')))) rmSync(lockFile, { force: true });
  }
  try {
    job();
  } finally {
    rmSync(lockFile, { force: true });
  }
}

/** The cache's folder `name`, which `install` creates once. One that was left half done is made afresh. */
export function cached(name: string, doing: string, install: (folder: string) => void): string {
  const folder = join(cacheFolder(), name);
  const stamp = join(folder, '.complete');
  if (existsSync(stamp)) return folder;
  mkdirSync(cacheFolder(), { recursive: true });
  exclusively(`${folder}.lock`, () => {
    if (existsSync(stamp)) return;
    say(doing);
    rmSync(folder, { recursive: true, force: true });
    install(folder);
    writeFileSync(stamp, '');
  });
  return folder;
}

/** Runs a script's work. A failure is one line and exit code 1, with no stack trace. */
export async function task(work: () => void | Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    say((error as Error).message);
    process.exit(1);
  }
}

/** Installs Debian packages, where that needs no password. Returns whether it did. */
export function installSystemPackages(packages: string[]): boolean {
  if (!which('apt-get') || process.getuid?.() !== 0) return false;
  say(`installing ${packages.join(', ')} with apt`);
  const options = { env: { DEBIAN_FRONTEND: 'noninteractive' }, quiet: true };
  run('apt-get', ['update'], options);
  // A no-op, unless an earlier install was interrupted.
  run('dpkg', ['--configure', '-a'], options);
  run('apt-get', ['install', '--yes', '--no-install-recommends', ...packages], options);
  return true;
}

/** Runs one of the npm packages' programs, and returns its output. */
export function runPackage(program: string, args: string[], options: RunOptions = {}): string {
  return run(join(root, 'node_modules', '.bin', program), args, { quiet: true, ...options });
}
