#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { loadCoyote } from '../api/index.ts';
import { messageOf, show } from '../engine/check.ts';
import { copySite } from './copy.ts';
import { exportTo } from './export.ts';
import { readLevel } from './level-file.ts';
import { type Flags, choosingFlags, flags, wholeNumber } from './options.ts';
import { picture } from './picture.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { print, printLevel, report } from './terminal.ts';

const usage = `coyote-playground [--port N] [--host]
    Serves the playground. --host makes it reachable from your network.
coyote-playground copy DIR [--base URL] [--force]
    Copies the site into a documentation project. --base is where it will be published, for previews of links.
coyote-playground level FILE [--level NAME] [--layer NAME] [--map VALUE=TILE,...] [--accept NAME,...]
        [--corrections FILE.json] [--strict]
    Prints a Tiled, LDtk, Godot, CSV or text level as level text. --accept says that a guess is right, and --corrections
    takes what the page's import dialog saves. With --strict, a warning about the level exits 2.
coyote-playground solve FILE... [--config LINK_OR_FILE] [--timing] [--min-window MS] [--abilities] [--json]
        [--all-levels] [--budget TICKS] [--base URL] [the options of level]
    Prints a replay link and exits 0 if it reaches the goal; exits 1 if it finds no route, 3 if out of budget.
    --timing says how exact the tightest press must be, and --min-window exits 1 if that is under MS. --abilities
    says which are needed. Several files, or with --all-levels a project's levels, get a line each, and the highest code.
coyote-playground picture OUT.svg [FILE] [--config LINK_OR_FILE] [--theme auto|light|dark] [--frame auto|level|action]
        [--title TEXT] [--from SECONDS] [--to SECONDS] [--still] [--labels A,B] [--tile-size PIXELS] [--force]
        [the options of level]
    Draws the tuning's jumps in the level. A link's comparison is drawn too, and its replay is animated unless --still.
coyote-playground export godot|phaser DIR [FILE] [--config LINK_OR_FILE] [--tile-size PIXELS] [--only PATH] [--force]
        [the options of level]
coyote-playground export unity DIR [--config LINK_OR_FILE] [--tile-size UNITS] [--only PATH] [--force]
    Writes a project, or for Unity a package, that plays the tuning. --only writes one folder or file of it, such as
    addons/coyote. Over an earlier export, the tuning, level and tile size stay unless you give others.
coyote-playground export traces DIR [--config LINK_OR_FILE] [--force]
    Writes the motor's traces, to check a port of your own against.

FILE can also be a built-in level's name, and --config a preset's. Bad input or a failed write exits 2.
A command replaces only files that it wrote and that you have not changed, unless you give --force.`;

/** The command is bundled into build/package/. */
const site = fileURLToPath(new URL(/* @vite-ignore */ '../../dist/', import.meta.url));

const levelFlags = [...choosingFlags, 'strict'];

interface Command {
  /** One in brackets can be left out, and one that ends in dots can be repeated. */
  operands: string[];
  flags: string[];
  /** Returns the exit code. */
  run(operands: string[], values: Flags): number | Promise<number>;
}

const commands: Partial<Record<string, Command>> = {
  '': {
    operands: [],
    flags: ['port', 'host'],
    async run(_, { port, host = false }) {
      const addresses = await serve(site, port === undefined ? undefined : wholeNumber('--port', port, 65535), host);
      print(`Coyote is at ${addresses.join(' and ')}`);
      return 0;
    },
  },
  copy: {
    operands: ['DIR'],
    flags: ['base', 'force'],
    run([folder], values) {
      copySite(site, folder, values);
      print(`Copied the playground to ${folder}. Load element.js from there with <script type="module">.`);
      return 0;
    },
  },
  level: {
    operands: ['FILE'],
    flags: [...levelFlags],
    async run([file], values) {
      const notes: string[] = [];
      printLevel(await readLevel(await loadCoyote(), file, values, notes));
      // Standard output is the level alone, so that it can be piped.
      report(...notes);
      return 0;
    },
  },
  solve: {
    operands: ['FILE...'],
    flags: [...levelFlags, 'config', 'budget', 'base', 'timing', 'min-window', 'abilities', 'json', 'all-levels'],
    run: solve,
  },
  picture: {
    operands: ['OUT.svg', '[FILE]'],
    flags: [...levelFlags, 'config', 'theme', 'frame', 'title', 'from', 'to', 'labels', 'still', 'tile-size', 'force'],
    run: picture,
  },
  export: {
    operands: ['ENGINE', 'DIR', '[FILE]'],
    flags: [...levelFlags, 'config', 'tile-size', 'only', 'force'],
    run: exportTo,
  },
};

async function main(): Promise<number> {
  const { values, positionals, tokens } = parseArgs({ options: flags, allowPositionals: true, tokens: true });
  if (values.help ?? values.version) {
    print(...(values.help ? usage : version).split('\n'));
    return 0;
  }
  const [name = '', ...operands] = positionals;
  const command = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (!command)
    throw new Error(
      `Unknown command ${show(name)}. The commands are copy, level, solve, picture and export; see --help`,
    );
  const needed = command.operands.filter((operand) => !operand.startsWith('['));
  const most = command.operands.at(-1)?.endsWith('...') ? Infinity : command.operands.length;
  if (operands.length < needed.length || operands.length > most || operands.includes(''))
    throw new Error(
      `${name} takes ${command.operands.length === 1 ? 'one ' : ''}${command.operands.join(' ').replace('...', ' or more')}; see --help`,
    );
  const stray = Object.keys(values).find((flag) => !command.flags.includes(flag));
  if (stray) throw new Error(`--${stray} is not an option of ${name || 'the server'}; see --help`);
  const given: string[] = tokens.flatMap((token) => (token.kind === 'option' ? [token.name] : []));
  for (const [flag, value] of Object.entries(values))
    if (typeof value === 'string' && given.indexOf(flag) !== given.lastIndexOf(flag))
      report(`--${flag} is given more than once, so the last is used.`);
  return command.run(operands, values);
}

process.exitCode = await main().catch((error: unknown) => {
  report(`coyote-playground: ${messageOf(error).replace(/\s+/g, ' ')}`);
  return 2;
});
