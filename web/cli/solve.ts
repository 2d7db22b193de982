import { type Coyote, type ImportOptions, loadCoyote } from '../api/index.ts';
import { messageOf, refuse, show } from '../engine/check.ts';
import { hasGoal } from '../engine/level/text.ts';
import { coinsOf, namesOf } from '../engine/level/things.ts';
import { parseNumber } from '../engine/table.ts';
import { type Answer, type Request, answer, answerEach, gravest } from './answer.ts';
import {
  type ReadLevel,
  advice,
  choicesOf,
  refuseIfStrict,
  importFile,
  itemsOf,
  refuseUnmatched,
} from './level-file.ts';
import { type Flags, configText, wholeNumber } from './options.ts';
import { kindsLine, questionText } from './questions.ts';
import { print, report } from './terminal.ts';

/** With unsure things, the search asks which is the goal. */
function checkGoal(coyote: Coyote, { text, contents }: ReadLevel): void {
  const level = coyote.readLevel(text);
  if (contents.length === 0 || hasGoal(level) || level.unsure.length > 0) return;
  const pickup = [...level.pickups, ...coinsOf(level.rows)].at(0);
  const each = pickup ? `, or ask of every pick-up with --each ${show(pickup.name)}` : '';
  throw new Error(`The level has no goal. Name something in it "goal", or say what is one with --map NAME=goal${each}`);
}

function thingsIn(coyote: Coyote, { text }: ReadLevel): string[] {
  const { rows, pickups, unsure } = coyote.readLevel(text);
  return namesOf([...coinsOf(rows), ...pickups, ...unsure]);
}

/** A file that cannot be read has one, whose error is told in its turn. */
async function levelsIn(coyote: Coyote, file: string, choices: ImportOptions): Promise<(string | undefined)[]> {
  const first = await importFile(coyote, file, choices).catch(() => undefined);
  return first && first.levels.length > 1 ? first.levels : [undefined];
}

function tell({ file, level, status, message, diagnostics, questions = [], link }: Answer, isAlone: boolean): void {
  const name = level === undefined ? file : `${file} (${level})`;
  const said = (affectsPlay: boolean): string[] =>
    diagnostics
      .filter((each) => each.affectsPlay === affectsPlay && each.code !== 'unmatched')
      .map((each) => each.message);
  const warnings = said(true).map((warning) => `${isAlone ? '' : `${name}: `}Warning: ${warning}`);
  const asked = questions.map(questionText);
  // For one level, standard output is the link alone, so that it can be piped.
  if (isAlone) {
    report(...said(false), ...warnings, message, ...asked.map((line) => `  ${line}`));
    if (questions.some(({ about }) => about === 'way')) report(kindsLine);
    if (link) print(link);
  } else {
    report(...warnings);
    print([`${name}: ${status === 'error' ? 'Error: ' : ''}${message}`, ...asked].join(' | '));
  }
}

const inBoth = (before: string[] | undefined, keys: string[]): string[] =>
  (before ?? keys).filter((key) => keys.includes(key));

/** Returns the exit code. */
export async function solve(files: string[], values: Flags): Promise<number> {
  const coyote = await loadCoyote();
  const { config, budget, json, minWindow: least } = values;
  const each = itemsOf(values.each ?? []);
  if (least !== undefined && !(parseNumber(least) >= 0)) refuse('--min-window', 'a number of milliseconds', least);
  const tuning = config === undefined ? undefined : await coyote.importTuning(configText(coyote, config));
  const request: Request = {
    tuning: { ...tuning },
    tickRate: (tuning?.params ?? coyote.presets.default).tickRate,
    budget: budget === undefined ? undefined : wholeNumber('--budget', budget, 1e12),
    minWindow: least === undefined ? undefined : parseNumber(least),
  };
  if (request.budget === 0) refuse('--budget', 'above 0', budget);
  report(...(tuning?.notes ?? []));

  if (values.allLevels && values.level !== undefined) throw new Error('Give --level or --all-levels, and not both');
  if (each.length > 0 && (values.timing ?? values.abilities ?? least) !== undefined)
    throw new Error('--each asks only what can be reached. Leave out --timing, --min-window and --abilities');
  const choices = choicesOf(values);
  for (const name of each) choices.mapping = { ...choices.mapping, [name]: 'pickup' };
  const jobs: { file: string; level?: string }[] = [];
  for (const file of files)
    for (const level of values.level === undefined ? await levelsIn(coyote, file, choices) : [values.level])
      jobs.push({ file, level });
  const isAlone = jobs.length === 1 && !json && !values.allLevels;

  const answers: Answer[] = [];
  // One mapping serves all the levels, so only a key that none of them has is a mistake.
  let typos: string[] | undefined;
  let spare: string[] | undefined;
  const things = new Set<string>();
  let isImported = false;
  for (const { file, level } of jobs) {
    const found: Answer = {
      file,
      level,
      status: 'error',
      code: 2,
      message: '',
      warnings: [],
      notes: [],
      diagnostics: [],
    };
    try {
      const read = await importFile(coyote, file, { ...choices, level });
      const { notes, warnings, diagnostics } = read;
      [typos, spare] = [
        inBoth(
          typos,
          read.unmatched.filter((key) => !each.includes(key)),
        ),
        inBoth(spare, read.unapplied),
      ];
      Object.assign(found, { level: read.levels.length > 1 ? read.level : undefined, notes, warnings, diagnostics });
      if (jobs.length === 1) refuseUnmatched(typos);
      if (isAlone) refuseIfStrict(file, read, values);
      else if (values.strict && warnings.length > 0)
        throw new Error(['--strict refuses it for its warnings.', ...advice(read)].join(' '));
      if (each.length === 0) {
        checkGoal(coyote, read);
        Object.assign(found, await answer(coyote, read.text, request, values));
      } else {
        const names = thingsIn(coyote, read).map((name) => name.toLowerCase());
        for (const name of names) things.add(name);
        // Among several levels, one need not have every kind.
        const asked = each.filter((name) => jobs.length === 1 || names.includes(name.toLowerCase()));
        Object.assign(found, await answerEach(coyote, read.text, request, asked));
        found.message ||= `It has no ${each.map(show).join(' or ')}.`;
      }
      isImported ||= read.contents.length > 0;
    } catch (error) {
      if (isAlone) throw error;
      found.message = messageOf(error).replace(/\s+/g, ' ');
    }
    answers.push(found);
    if (!json) tell(found, isAlone);
  }
  if (json) print(...JSON.stringify(answers, null, 2).split('\n'));
  if (!isAlone && spare?.length)
    report(`Some corrections are for what no level here has: ${spare.map(show).join(', ')}.`);
  if (jobs.length > 1) refuseUnmatched(typos ?? []);
  const absent = each.filter((name) => !things.has(name.toLowerCase()));
  if (jobs.length > 1 && absent.length > 0)
    throw new Error(`--each names what no level here has: ${absent.map(show).join(', ')}`);
  if (isAlone && isImported && !tuning && answers.some(({ status }) => status === 'solved'))
    report('This is for the default preset, with its air jump, wall jump and dash. Give your own with --config.');
  return gravest(answers);
}
