// A program that the build, a test or a check needs: where to look for it, how to install it, and what to tell a person.
import { findProgram, say, tryRun } from './shell.ts';

/** A way to install a program. It does nothing on a machine where it does not apply. */
export interface Installer {
  install(): void;
  /** Where the program is afterwards, if that is not on the PATH. */
  place?(): string | undefined;
}

export interface Wanted {
  name: string;
  /** How a person installs it. Other systems get Linux's advice. */
  advice: { linux: string; darwin?: string; win32?: string };
}

export interface Program extends Wanted {
  /** Names on the PATH, or paths, in order of preference. */
  places(): (string | undefined)[];
  /** Tells the program from a stub, or from an install that lacks a part. */
  works?(path: string): boolean;
  installers?: Installer[];
}

export class Missing extends Error {
  constructor({ name, advice }: Wanted) {
    const here = (advice as Partial<Record<string, string>>)[process.platform] ?? advice.linux;
    super(`${name} is missing. Install it with: ${here}`);
  }
}

/** For `works`. */
export function answers(args: string[], expected: RegExp): (path: string) => boolean {
  return (path) => expected.test(tryRun(path, args) ?? '');
}

/** One at a time, since an installer may be slow to say. */
function* placesOf(program: Program): Generator<string | undefined> {
  yield* program.places();
  for (const installer of program.installers ?? []) yield installer.place?.();
}

/** The program's path, if it is installed. */
export function locate(program: Program): string | undefined {
  for (const place of placesOf(program)) {
    const path = place && findProgram(place);
    if (path && (program.works?.(path) ?? true)) return path;
  }
  return undefined;
}

/** The program's path, after installing it if need be. An installer that fails gives way to the next. */
export function tryToProvide(program: Program): string | undefined {
  let path = locate(program);
  for (const installer of program.installers ?? []) {
    if (path) break;
    try {
      installer.install();
      path = locate(program);
    } catch (error) {
      say(`could not install ${program.name}: ${(error as Error).message}`);
    }
  }
  return path;
}

/** As `tryToProvide`, but throws `Missing`. */
export function provide(program: Program): string {
  const path = tryToProvide(program);
  if (!path) throw new Missing(program);
  return path;
}
