import { symbols } from '../../build/wasm/tables.ts';
import { type Coyote, type ImportOptions, loadCoyote } from '../api/index.ts';
import { messageOf, refuse, show } from '../engine/check.ts';
import { hasGoal } from '../engine/level/text.ts';
import { parseNumber } from '../engine/table.ts';
import { type Answer, type Question, answer } from './answer.ts';
import {
  type ReadLevel,
  advice,
  choicesOf,
  refuseIfStrict,
  importFile,
  unmatchedWarning,
  warningLines,
} from './level-file.ts';
import { type Flags, configText, wholeNumber } from './options.ts';
import { print, report } from './terminal.ts';

function checkGoal(coyote: Coyote, { text, contents }: ReadLevel): void {
  if (contents.length === 0 || hasGoal(coyote.readLevel(text))) return;
  const spare = contents
    .flatMap(({ holds, values }) => (holds === 'objects' ? values : []))
    .filter(({ tile }) => tile === symbols.empty);
  const names = [...new Set(spare.map(({ value }) => show(value)))].slice(0, 12).join(', ');
  throw new Error(
    `The level has no goal. Name something in it "goal", or say what is one with --map NAME=goal${names && `. Not imported: ${names}`}`,
  );
}

/** A file that cannot be read has one, whose error is told in its turn. */
async function levelsIn(coyote: Coyote, file: string, choices: ImportOptions): Promise<(string | undefined)[]> {
  const first = await importFile(coyote, file, choices).catch(() => undefined);
  return first && first.levels.length > 1 ? first.levels : [undefined];
}

function tell({ file, level, status, message, notes, warnings, link }: Answer, isAlone: boolean): void {
  const name = level === undefined ? file : `${file} (${level})`;
  const doubts = warnings.map((warning) => `${isAlone ? '' : `${name}: `}Warning: ${warning}`);
  // For one level, standard output is the link alone, so that it can be piped.
  report(...(isAlone ? [...notes, ...doubts, message] : doubts));
  if (!isAlone) print(`${name}: ${status === 'error' ? 'Error: ' : ''}${message}`);
  else if (link) print(link);
}

const inBoth = (before: string[] | undefined, keys: string[]): string[] =>
  (before ?? keys).filter((key) => keys.includes(key));

/** Returns the highest of the files' exit codes. */
export async function solve(files: string[], values: Flags): Promise<number> {
  const coyote = await loadCoyote();
  const { config, budget, json, minWindow: least } = values;
  if (least !== undefined && !(parseNumber(least) >= 0)) refuse('--min-window', 'a number of milliseconds', least);
  const tuning = config === undefined ? undefined : await coyote.importTuning(configText(coyote, config));
  const question: Question = {
    tuning: { ...tuning },
    tickRate: (tuning?.params ?? coyote.presets.default).tickRate,
    budget: budget === undefined ? undefined : wholeNumber('--budget', budget, 1e12),
    minWindow: least === undefined ? undefined : parseNumber(least),
  };
  if (question.budget === 0) refuse('--budget', 'above 0', budget);
  report(...(tuning?.notes ?? []));

  if (values.allLevels && values.level !== undefined) throw new Error('Give --level or --all-levels, and not both');
  const isAlone = files.length === 1 && !json && !values.allLevels;
  const choices = choicesOf(values);
  const answers: Answer[] = [];
  // One mapping serves all the levels, so only a key that none of them has is a mistake.
  let typos: string[] | undefined;
  let spare: string[] | undefined;
  for (const file of files) {
    for (const wanted of values.allLevels ? await levelsIn(coyote, file, choices) : [values.level]) {
      const found: Answer = { file, level: wanted, status: 'error', code: 2, message: '', warnings: [], notes: [] };
      try {
        const read = await importFile(coyote, file, { ...choices, level: wanted });
        [typos, spare] = [inBoth(typos, read.unmatched), inBoth(spare, read.unapplied)];
        Object.assign(found, {
          level: read.levels.length > 1 ? read.level : undefined,
          notes: read.notes,
          warnings: read.warnings,
        });
        if (isAlone) refuseIfStrict(file, read, values);
        else if (values.strict && read.warnings.length > 0)
          throw new Error(['--strict refuses it for its warnings.', ...advice(read)].join(' '));
        checkGoal(coyote, read);
        Object.assign(found, await answer(coyote, read.text, question, values));
        if (wanted === undefined && read.levels.length > 1)
          found.message += ` It is one of ${read.levels.length} levels: --all-levels checks each.`;
      } catch (error) {
        if (isAlone) throw error;
        found.message = messageOf(error).replace(/\s+/g, ' ');
      }
      answers.push(found);
      if (!json) tell(found, isAlone);
    }
  }
  if (json) print(...JSON.stringify(answers, null, 2).split('\n'));
  if (!isAlone && spare?.length)
    report(`Some corrections are for what no level here has: ${spare.map(show).join(', ')}.`);
  if (!isAlone && typos?.length) {
    const [warning] = warningLines([unmatchedWarning(typos)]);
    if (values.strict) throw new Error(`--strict refuses them. ${warning}`);
    report(warning);
  }
  return answers.reduce((highest, { code }) => Math.max(highest, code), 0);
}
