// Finds and runs programs. `which` and `cross-spawn` know Windows' endings, and that a .bat or .cmd needs cmd.exe.
import { once } from 'node:events';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import spawn from 'cross-spawn';
import which from 'which';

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

/** The full path of a program, given its name or a path without an ending. */
export function findProgram(name: string): string | undefined {
  const path = which.sync(name, { nothrow: true });
  // An entry of the PATH can be relative, and programs are run from other folders.
  return path ? resolve(path) : undefined;
}

/** A PATH on which `folder` comes first. */
export function pathWith(folder: string): string {
  return [folder, process.env.PATH].filter(Boolean).join(delimiter);
}

function start(program: string, args: string[], { cwd = root, env, quiet }: RunOptions): ReturnType<typeof spawn.sync> {
  return spawn.sync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: quiet ? ['ignore', 'pipe', 'pipe'] : ['ignore', 2, 2],
    maxBuffer: 2 ** 28,
  });
}

function textOf(output: string | Buffer | null): string {
  return String(output ?? '').replaceAll('\r\n', '\n');
}

export function run(program: string, args: string[], options: RunOptions = {}): string {
  const { status, stdout, stderr, error } = start(program, args, options);
  if (status === 0) return textOf(stdout);
  if (options.quiet && !error) console.error(textOf(stdout) + textOf(stderr));
  throw new Error(`${[program, ...args].join(' ')} failed${error ? `: ${error.message}` : ''}`);
}

/** As a quiet `run`, but other work goes on meanwhile. A failure's message holds what the program printed. */
export async function runAside(
  program: string,
  args: string[],
  { cwd = root, env }: RunOptions = {},
): Promise<{ stdout: string; stderr: string }> {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });
  const [stdout, stderr] = await Promise.all([text(child.stdout!), text(child.stderr!), once(child, 'close')]);
  if (child.exitCode === 0) return { stdout: textOf(stdout), stderr: textOf(stderr) };
  throw new Error(`${[program, ...args].join(' ')} failed\n${textOf(stdout + stderr)}`);
}

/** A program's output, or nothing if it is missing or fails. */
export function tryRun(program: string, args: string[]): string | undefined {
  const { status, stdout } = start(program, args, { quiet: true });
  return status === 0 ? textOf(stdout) : undefined;
}

export function packageProgram(name: string): string {
  return join(root, 'node_modules', '.bin', name);
}

/** Runs one of the npm packages' programs, and returns its output. */
export function runPackage(program: string, args: string[], options: RunOptions = {}): string {
  return run(packageProgram(program), args, { quiet: true, ...options });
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
