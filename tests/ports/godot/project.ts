// An exported project in a folder, and Godot run on it.
import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify, stripVTControlCharacters } from 'node:util';

/** What a script of scenes printed as its results. */
export const resultsIn = (output: string) => JSON.parse(/^results: (.*)/m.exec(output)?.[1] ?? output);

export class Project {
  constructor(
    readonly godot: string,
    readonly folder: string,
  ) {}

  write(files: Record<string, string | Uint8Array>) {
    for (const [path, content] of Object.entries(files)) {
      mkdirSync(dirname(join(this.folder, path)), { recursive: true });
      writeFileSync(join(this.folder, path), content);
    }
  }

  /** Copies scripts from beside this file into `tests/`. */
  addScripts(...names: string[]) {
    for (const name of names) this.write({ [`tests/${name}`]: readFileSync(new URL(name, import.meta.url)) });
  }

  /** Gives what Godot printed. It throws if that has a warning or an error. */
  async run(...args: string[]) {
    // Godot keeps its settings and logs under these, and the user's own must stay as they are.
    const home = join(this.folder, '.home');
    const env = { ...process.env, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home, XDG_CACHE_HOME: home };
    const options = { env, timeout: 600_000, maxBuffer: 2 ** 24 };
    const { stdout, stderr } = await promisify(execFile)(
      this.godot,
      ['--headless', '--path', this.folder, ...args],
      options,
    );
    const output = stripVTControlCharacters(stdout + stderr);
    const complaint = output.search(/^\s*(\w+ )*(ERROR|WARNING):/m);
    if (complaint >= 0) throw new Error(`Godot complains:\n${output.slice(complaint, complaint + 6000)}`);
    return output;
  }

  /** As the editor does when it first opens a project. */
  import() {
    return this.run('--import');
  }
}
