#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { loadCoyote } from '../api/index.ts';
import { messageOf } from '../engine/check.ts';
import { copySite } from './copy.ts';
import { exportTo } from './export.ts';
import { fit } from './fit.ts';
import { readLevel } from './level-file.ts';
import { live } from './live/live.ts';
import { type Flags, wholeNumber } from './options.ts';
import { page } from './page.ts';
import { picture } from './picture.ts';
import { serve } from './serve.ts';
import { solve } from './solve.ts';
import { print, printLevel, report } from './terminal.ts';

/** The command is bundled into build/package/. */
const site = fileURLToPath(new URL(/* @vite-ignore */ '../../dist/', import.meta.url));

type Option = [flags: string, help: string];

const config: Option = ['--config <link-or-file>', "the tuning: a link, a file or a preset's name"];
const port: Option = ['--port <n>', 'the port to serve on'];
const force: Option = ['--force', 'overwrite files that it did not write, or that you have changed'];
const levelOptions: Option[] = [
  ['--level <name>', 'which level of an LDtk project'],
  ['--layer <name>', 'take this layer alone'],
  ['--map <value=tile,...>', 'what a value, an object, a layer or an unsure thing is'],
  ['--accept <name,...>', 'say that these guesses are right'],
  ['--corrections <file.json>', 'what the page saves from the import dialog or Reach'],
  ['--strict', 'exit 2 if the level has a warning'],
];

/** An option that takes a list can be repeated. Of any other, the last counts. */
function withOptions(command: Command, ...options: Option[]): Command {
  for (const [flags, help] of options) {
    const take = (value: string, earlier?: string | string[]): string | string[] => {
      if (flags.includes(',...')) return [earlier ?? [], value].flat();
      if (earlier !== undefined) report(`${flags.split(' ')[0]} is given more than once, so the last is used.`);
      return value;
    };
    if (flags.includes('<')) command.option(flags, help, take);
    else command.option(flags, help);
  }
  return command;
}

function portOf(values: Flags): number | undefined {
  return values.port === undefined ? undefined : wholeNumber('--port', values.port, 65535);
}

const program = new Command('coyote-playground')
  .description('With no command, serves the playground.')
  .version(version, '--version')
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ writeOut: (text) => print(...text.trimEnd().split('\n')), outputError: () => undefined })
  .addHelpText('afterAll', "\nA file can also be a built-in level's name. Bad input or a failed write exits 2.");

/** `run` returns the exit code. */
function addCommand(
  usage: string,
  help: string,
  options: Option[],
  run: (operands: string[], values: Flags) => number | Promise<number>,
): void {
  const command = withOptions(program.command(usage).description(help), ...options);
  command.action(async () => {
    const [stray] = Object.keys(program.opts());
    if (stray) throw new InvalidArgumentError(`--${stray} is not an option of ${command.name()}`);
    if (command.args.includes('')) throw new InvalidArgumentError(`an argument of ${command.name()} is empty`);
    process.exitCode = await run(command.args, command.opts<Flags>());
  });
}

withOptions(program, port, ['--host', 'make it reachable from your network'])
  .allowExcessArguments()
  .action(async (values: Flags) => {
    if (program.args.length > 0) throw new InvalidArgumentError(`unknown command '${program.args[0]}'`);
    const addresses = await serve(site, { port: portOf(values), everywhere: values.host });
    print(`Coyote is at ${addresses.join(' and ')}`);
  });

addCommand(
  'live <file>',
  "Serves the playground bound to a game's tuning file, and prints the address to open.",
  [port],
  async ([file], values) => {
    await live(site, file, portOf(values));
    return 0;
  },
);

addCommand(
  'copy <dir>',
  'Copies the site into a documentation project.',
  [['--base <url>', 'where it will be published, for previews of links'], force],
  ([folder], values) => {
    copySite(site, folder, values);
    print(`Copied the playground to ${folder}. Load element.js from there with <script type="module">.`);
    return 0;
  },
);

addCommand(
  'level <file>',
  'Prints a Tiled, LDtk, Godot, CSV or text level as level text.',
  levelOptions,
  async ([file], values) => {
    const notes: string[] = [];
    printLevel(await readLevel(await loadCoyote(), file, values, notes));
    // Standard output is the level alone, so that it can be piped.
    report(...notes);
    return 0;
  },
);

addCommand(
  'solve <file...>',
  'Prints a replay that reaches the goal. Exits 1 if there is no route, 3 if it runs out of budget, and 4 if that depends on what something is.',
  [
    config,
    ['--timing', 'say how exact the tightest press must be'],
    ['--min-window <ms>', 'exit 1 if the tightest press allows less'],
    ['--abilities', 'say which abilities are needed'],
    ['--json', 'print the answers as JSON'],
    ['--each <name,...>', 'ask of every coin, or object of those names, whether it can be reached'],
    ['--all-levels', 'give each level a line, even if there is only one'],
    ['--budget <ticks>', 'how long to search'],
    ['--base <url>', "the playground's address, for the link"],
    ...levelOptions,
  ],
  solve,
);

addCommand(
  'fit <file>',
  'Prints a config file that moves as a recording does, and says what was measured.',
  [
    ['--tile-size <pixels>', 'the length of a tile (16)'],
    ['--fps <n>', 'the rate of a frame column (60)'],
    ['--y <up|down>', 'which way y points'],
    ['--json', 'print the findings and both paths too'],
  ],
  fit,
);

addCommand(
  'page <out.html> [file]',
  'Writes one file that plays the tuning, the level and any replay, with no host.',
  [
    config,
    ['--controls <keys>', 'the sliders: keys with spaces between, all, or none'],
    ['--title <text>', 'its title'],
    force,
    ...levelOptions,
  ],
  page,
);

addCommand(
  'picture <out.svg> [file]',
  "Draws the tuning's jumps in the level, or animates a link's replay.",
  [
    config,
    ['--theme <auto|light|dark>', 'its colours'],
    ['--frame <auto|level|action>', 'how much of the level it shows'],
    ['--title <text>', 'its title'],
    ['--from <seconds>', 'where in the replay to begin'],
    ['--to <seconds>', 'where to end'],
    ['--still', "draw the jumps, and not the link's replay"],
    ['--labels <a,b>', 'the names of the character and its ghost'],
    ['--tile-size <pixels>', 'give figures in pixels and frames'],
    force,
    ...levelOptions,
  ],
  picture,
);

addCommand(
  'export <godot|unity|phaser|traces> <dir> [file]',
  'Writes a project that plays the tuning, or traces to check your own port against. An update keeps what you do not name.',
  [
    config,
    ['--tile-size <n>', 'the length of a tile, in pixels or Unity units'],
    ['--only <path>', 'write one folder or file, such as addons/coyote'],
    force,
    ...levelOptions,
  ],
  exportTo,
);

for (const command of program.commands) command.allowExcessArguments(false);

await program.parseAsync().catch((error: unknown) => {
  const isUsage = error instanceof CommanderError;
  // Help and the version end this way too.
  if (isUsage && error.exitCode === 0) return;
  const message = messageOf(error)
    .replace(/^error: /, '')
    .replace(/\s+/g, ' ');
  report(`coyote-playground: ${message}${isUsage ? '; see --help' : ''}`);
  process.exitCode = 2;
});
