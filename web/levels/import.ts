// Imports any supported level file, with its neighbours.
import { symbols } from '../../build/wasm/tables.ts';
import { messageOf } from '../engine/check.ts';
import { hasGoal, writeLevel } from '../engine/level/text.ts';
import { namesOf } from '../engine/level/things.ts';
import type { Engine } from '../engine/engine.ts';
import type { LevelParts, Thing } from '../engine/types.ts';
import { fileText } from '../files/text.ts';
import { withAnswer, withGuessAccepted } from './answering.ts';
import { furnished } from './furnishing.ts';
import { Answers, tidyName } from './meaning/answers.ts';
import { applyMapping, applyRemap, applyStated, pick } from './meaning/choices.ts';
import { type LayerPlan, type Plan, guessPlan, listLayers, planAlone } from './meaning/plan.ts';
import { Survey } from './meaning/survey.ts';
import { convert } from './raster/convert.ts';
import { noSpawn, spawnAsThing, withSpawn } from './raster/spawn.ts';
import { levelsIn } from './read/formats.ts';
import { type Missing, Neighbours } from './read/neighbours.ts';
import { checkLevel, checkText } from './report/checks.ts';
import { type Diagnostic, Report, messagesOf } from './report/report.ts';
import { type LevelEntry, type SourceLevel, distinct } from './source.ts';
import { asLevelText } from './typed-text.ts';
import type {
  FileContent,
  ImportedLevel,
  LayerContent,
  LevelChoices,
  LevelFile,
  LevelPreview,
  OpenOptions,
} from './types.ts';

export type * from './types.ts';

/** A level that has been read. It is kept while its choices change. */
interface Opened {
  entry: LevelEntry;
  level: SourceLevel;
  survey: Survey;
}

const mostMissingNamed = 12;

function reportMissing(missing: Missing[], report: Report): void {
  for (const { reference, unknown, problem } of missing.slice(0, mostMissingNamed))
    report.say(problem ? 'unreadable-file' : 'missing-file', [
      reference.slice(0, 300),
      unknown,
      ...(problem ? [problem] : []),
    ]);
  if (missing.length > mostMissingNamed) report.say('more-missing', [missing.length - mostMissingNamed]);
}

type Unused = Pick<ImportedLevel, 'unmatched' | 'unapplied'>;

function planFor({ level, survey }: Opened, { layer, mapping, remap }: LevelChoices): [Plan, Unused] {
  const layers = listLayers(level, survey);
  const all: LayerPlan[] = [...layers.tiles, ...layers.objects];
  const keys = all.map(({ key }) => key);
  if (layer !== undefined && all.length === 0) throw new Error('The level has no tile layer or IntGrid layer');
  const plan = layer === undefined ? guessPlan(layers, survey) : planAlone(layers, pick('layer', all, keys, layer));
  if (plan.alone && mapping === undefined) plan.main.forced = symbols.solid;
  if (!plan.alone) applyStated(plan);
  const unmatched = applyMapping(plan, mapping ?? {}, survey);
  return [plan, { unmatched, unapplied: applyRemap(plan, remap ?? {}, survey) }];
}

function reportLayers(main: string, contents: LayerContent[], report: Report): void {
  const others = contents.filter(({ layer }) => layer !== main);
  const added = others.filter(({ used, holds, tile }) => used && (holds === 'tiles' || tile === symbols.solid));
  const left = others.filter(({ used, holds }) => !used && holds === 'tiles');
  if (added.length + left.length > 0) report.say('main-layer', [main, ...added.map(({ layer }) => layer)]);
  for (const { layer } of left) report.mention('layers-left-out', layer);
}

/** A spawn that is made up matters once there is anything to get to. */
function madeUpSpawn(
  level: Pick<LevelParts, 'rows' | 'unsure' | 'pickups'>,
  answers: Answers,
  hasCoins: boolean,
): Thing[] {
  const matters = hasGoal(level) || hasCoins || level.unsure.length + level.pickups.length > 0;
  return matters && !answers.accepts(noSpawn) && answers.answerTo(noSpawn) !== symbols.spawn
    ? [spawnAsThing(level.rows, noSpawn)]
    : [];
}

type Said = Pick<ImportedLevel, 'diagnostics' | 'notes' | 'warnings' | 'doubted' | 'unmatched' | 'unapplied'>;

function saidOf(
  { unsure }: LevelParts,
  unused: Unused,
  answers: Answers,
  report: Report,
  earlier: Diagnostic[] = [],
): Said {
  const unmatched = unused.unmatched.filter((key) => !answers.wasUsed(key));
  for (const key of unmatched) report.mention('unmatched', key);
  for (const key of unused.unapplied) report.mention('unapplied', key);
  const diagnostics = [...report.diagnostics, ...earlier];
  const [warnings, notes] = [true, false].map((affectsPlay) => messagesOf(diagnostics, affectsPlay));
  return { diagnostics, warnings, notes, doubted: namesOf(unsure), unmatched, unapplied: unused.unapplied };
}

/** Only the core knows which flows and changes a zone can have. Its line number would mean nothing in the file. */
function checkZones(engine: Engine, { zones }: LevelParts, before: LevelParts): void {
  if (zones.length === before.zones.length) return;
  try {
    engine.readLevel(writeLevel({ zones: zones.map((zone) => ({ ...zone, x: 0 })), rows: [symbols.empty] }));
  } catch (error) {
    throw new Error(`A zone cannot be made: ${messageOf(error).replace(/^Level line \d+: /, '')}`, { cause: error });
  }
}

class Importer {
  readonly #engine: Engine;
  readonly #entries: LevelEntry[];
  readonly #names: string[];
  readonly #neighbours: Neighbours;
  /** A neighbour is looked for once, so what was missing is remembered. */
  readonly #missing = new Map<LevelEntry, Map<string, Missing>>();
  #opened: Opened | undefined;

  constructor(engine: Engine, entries: LevelEntry[], neighbours: Neighbours) {
    [this.#engine, this.#entries, this.#neighbours] = [engine, entries, neighbours];
    this.#names = distinct(entries.map(({ name }) => name));
  }

  import(choices: LevelChoices): LevelPreview {
    const [entries, levels] = [this.#entries, this.#names];
    if (entries.length === 0) throw new Error('The file has no levels');
    const entry =
      choices.level === undefined
        ? (entries.find((each) => !each.isBare?.()) ?? entries[0])
        : pick('level', entries, levels, choices.level);
    if (this.#opened?.entry !== entry) this.#opened = { entry, level: entry.read(), survey: new Survey() };
    const { level, survey } = this.#opened;
    const [answers, report] = [new Answers(choices), new Report()];
    const [plan, unused] = planFor(this.#opened, choices);
    const { contents, cellsOf, hasOwnSpawn, features, ...parts } = convert(level, plan, survey, answers, report);
    const hasCoins = features.some(({ feature }) => feature.kind === 'coin');
    for (const { name, ...area } of hasOwnSpawn ? [] : madeUpSpawn(parts, answers, hasCoins)) {
      parts.unsure.push({ name, ...area });
      report.mention('spawn', name, [area]);
    }
    const missing = this.#missing.get(entry) ?? new Map<string, Missing>();
    for (const file of this.#neighbours.takeMissing()) missing.set(file.reference, file);
    this.#missing.set(entry, missing);
    reportMissing([...missing.values()], report);
    const damaged = [...plan.damaged].filter(([layer]) => layer.reason !== 'chosen' && !answers.accepts(layer.key));
    for (const [, problem] of damaged) report.say('damaged-layer', [problem]);
    // What could not be read may have had anything anywhere.
    const whole = { x: 0, y: 0, width: parts.rows[0].length, height: parts.rows.length, vague: true };
    for (const name of [...missing.keys(), ...damaged.map(([{ key }]) => key)]
      .filter((each) => !answers.accepts(each))
      .slice(0, mostMissingNamed))
      parts.unsure.push({ name: tidyName(name), ...whole });

    const text = [...(level.header ? [level.header.trimEnd()] : []), writeLevel(parts)].join('\n');
    const read = this.#engine.readLevel(text);
    const name = levels[entries.indexOf(entry)];
    if (levels.length > 1) report.say('level', [name, ...levels.filter((other) => other !== name)]);
    reportLayers(plan.main.key, contents, report);
    // A map that Coyote exported has its unsure things in its header.
    const inHeader = read.unsure.slice(0, read.unsure.length - parts.unsure.length);
    const settled = answered(furnished(read, features, report), namesOf(inHeader), answers, report);
    checkZones(this.#engine, settled, read);
    const cellsAdded = (settled.rows.length - read.rows.length) * read.rows[0].length;
    for (const { name, x, y, width, height } of settled.unsure)
      if (inHeader.some((thing) => thing.name === name)) report.mention('unsure', name, [{ x, y, width, height }]);
    checkLevel(settled, report);
    return {
      text: settled === read ? text : writeLevel(settled),
      ...saidOf(settled, unused, answers, report, level.report.diagnostics),
      missing: [...missing.keys()],
      level: name,
      layer: plan.main.key,
      levels,
      contents,
      cellsOf: (layer, value) => cellsOf(layer, value).map((cell) => cell + cellsAdded),
    };
  }
}

/** With the answers to those of its unsure things that have these names. */
function answered(level: LevelParts, names: string[], answers: Answers, report: Report): LevelParts {
  return names.reduce((parts, name) => {
    const answer = answers.answerTo(name);
    return answer
      ? withAnswer(parts, name, answer, report)
      : answers.accepts(name)
        ? withGuessAccepted(parts, name)
        : parts;
  }, level);
}

function importText(engine: Engine, source: string, choices: LevelChoices): LevelPreview {
  if (choices.level !== undefined) pick('level', [], [], choices.level);
  if (choices.layer !== undefined) pick('layer', [], [], choices.layer);
  const [answers, report] = [new Answers(choices), new Report()];
  const unused = { unmatched: Object.keys(choices.mapping ?? {}), unapplied: Object.keys(choices.remap ?? {}) };
  const read = engine.readLevel(asLevelText(source));
  const rows = withSpawn(read.rows, report);
  const hasCoins = rows.some((row) => row.includes(symbols.coin));
  const spawned = {
    ...read,
    rows,
    unsure: [...read.unsure, ...(rows === read.rows ? [] : madeUpSpawn({ ...read, rows }, answers, hasCoins))],
  };
  const parts = answered(spawned, namesOf(spawned.unsure), answers, report);
  checkZones(engine, parts, read);
  checkText(parts, report);
  const nothing = { missing: [], contents: [], level: '', layer: '', levels: [] };
  return { text: writeLevel(parts), ...saidOf(parts, unused, answers, report), ...nothing, cellsOf: () => [] };
}

export function openLevelFile(engine: Engine, content: FileContent, options: OpenOptions = {}): LevelFile {
  const source = fileText(content);
  if (!source.trim()) throw new Error('The file is empty');
  const neighbours = new Neighbours(options);
  const entries = levelsIn(source, neighbours);
  const importer = entries && new Importer(engine, entries, neighbours);
  const preview = (choices: LevelChoices = {}): LevelPreview =>
    importer ? importer.import(choices) : importText(engine, source, choices);
  // The API's result is plain data, which can be sent to a Worker.
  const plain = (choices?: LevelChoices): ImportedLevel => {
    const imported: ImportedLevel & Partial<LevelPreview> = preview(choices);
    delete imported.cellsOf;
    return imported;
  };
  return Object.assign(plain, { preview });
}
