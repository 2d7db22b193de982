// Imports any supported level file, with its neighbours.
import { symbols } from '../../build/wasm/tables.ts';
import { list, show, text as checkText } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { writeLevel } from '../engine/level/text.ts';
import { fileText } from '../files/text.ts';
import { checkLevel } from './report/checks.ts';
import { applyMapping, applyRemap, pick } from './meaning/choices.ts';
import { convert } from './raster/convert.ts';
import { weigh } from './report/doubts.ts';
import { levelsIn } from './read/formats.ts';
import { type Missing, Neighbours } from './read/neighbours.ts';
import { type LayerPlan, type Plan, guessPlan, listLayers, planAlone } from './meaning/plan.ts';
import { type LevelEntry, type SourceLevel, distinct, someOf } from './source.ts';
import { spawnDoubts, withSpawn } from './raster/spawn.ts';
import { Survey } from './meaning/survey.ts';
import { tileKinds } from './tiles.ts';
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

function missingWarnings(missing: Missing[]): string[] {
  const sentences = missing.slice(0, mostMissingNamed).map(({ reference, unknown, problem }) => {
    const name = JSON.stringify(reference.slice(0, 300));
    return problem
      ? `${name} could not be read. ${problem}. Not known without it: ${unknown}.`
      : `${name} was not found. Not known without it: ${unknown}.`;
  });
  const more = missing.length - mostMissingNamed;
  return more > 0 ? [...sentences, `${more} more ${more === 1 ? 'file is' : 'files are'} missing.`] : sentences;
}

type Unused = Pick<ImportedLevel, 'unmatched' | 'unapplied'>;

function planFor({ level, survey }: Opened, { layer, mapping, remap }: LevelChoices): [Plan, Unused] {
  const layers = listLayers(level, survey);
  const all: LayerPlan[] = [...layers.tiles, ...layers.objects];
  const keys = all.map(({ key }) => key);
  if (layer !== undefined && all.length === 0) throw new Error('The level has no tile layer or IntGrid layer');
  const plan = layer === undefined ? guessPlan(layers, survey) : planAlone(layers, pick('layer', all, keys, layer));
  if (plan.alone && mapping === undefined) plan.main.forced = symbols.solid;
  const unmatched = applyMapping(plan, mapping ?? {}, survey);
  return [plan, { unmatched, unapplied: applyRemap(plan, remap ?? {}, survey) }];
}

function unusedNotes({ unmatched, unapplied }: Unused): string[] {
  return [
    ...(unmatched.length > 0 ? [`The mapping names what this level does not have: ${someOf(unmatched)}.`] : []),
    ...(unapplied.length > 0 ? [`Some corrections are for what this level does not have: ${someOf(unapplied)}.`] : []),
  ];
}

function acceptedIn({ accept = [] }: LevelChoices): Set<string> {
  return new Set(list('The option accept', accept).map((name) => checkText('A name to accept', name)));
}

/** Which layers were taken for what, and which tile layers were not. */
function layersNote(main: string, contents: LayerContent[]): string[] {
  const others = contents.filter(({ layer }) => layer !== main);
  const added = others.filter(({ used, holds, tile }) => used && (holds === 'tiles' || tile === symbols.solid));
  const left = others.filter(({ used, holds }) => !used && holds === 'tiles').map(({ layer }) => layer);
  if (added.length + left.length === 0) return [];
  const asKind = ({ layer, tile }: LayerContent): string =>
    `${show(layer)} ${tile === symbols.empty ? 'for the tiles that say what they are' : `as ${tileKinds.find(({ symbol }) => symbol === tile)?.kind}`}`;
  const named = added.slice(0, 12).map(asKind).join(', ') + (added.length > 12 ? ` and ${added.length - 12} more` : '');
  return [
    `This is layer ${show(main)}${named && `, with ${named}`}.${left.length > 0 ? ` The others are ${someOf(left)}, and are left out.` : ''}`,
  ];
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
    const [plan, unused] = planFor(this.#opened, choices);
    const { rows, platforms, notes, doubts, warnings: faults, contents, cellsOf } = convert(level, plan, survey);
    const { warnings, doubted } = weigh(doubts, acceptedIn(choices));
    const text = [...(level.header ? [level.header.trimEnd()] : []), writeLevel({ platforms, rows })].join('\n');
    const missing = this.#missing.get(entry) ?? new Map<string, Missing>();
    for (const file of this.#neighbours.takeMissing()) missing.set(file.reference, file);
    this.#missing.set(entry, missing);

    const name = levels[entries.indexOf(entry)];
    const others = levels.filter((other) => other !== name);
    const layer = plan.main.key;
    return {
      text,
      notes: [
        ...(others.length > 0 ? [`This is level ${show(name)}. The others are ${someOf(others)}.`] : []),
        ...layersNote(layer, contents),
        ...unusedNotes(unused),
        ...notes,
      ],
      warnings: [
        ...missingWarnings([...missing.values()]),
        ...warnings,
        ...faults,
        ...checkLevel(this.#engine.readLevel(text)),
      ],
      missing: [...missing.keys()],
      doubted,
      ...unused,
      level: name,
      layer,
      levels,
      contents,
      cellsOf,
    };
  }
}

function importText(engine: Engine, source: string, choices: LevelChoices): LevelPreview {
  if (choices.level !== undefined) pick('level', [], [], choices.level);
  if (choices.layer !== undefined) pick('layer', [], [], choices.layer);
  const unused = { unmatched: Object.keys(choices.mapping ?? {}), unapplied: Object.keys(choices.remap ?? {}) };
  const notes = unusedNotes(unused);
  const read = engine.readLevel(asLevelText(source));
  const parts = { ...read, rows: withSpawn(read.rows, notes) };
  const nothing = {
    missing: [],
    contents: [],
    level: '',
    layer: '',
    levels: [],
  };
  const { warnings, doubted } = weigh(spawnDoubts(read.rows), acceptedIn(choices));
  return {
    text: writeLevel(parts),
    notes,
    warnings: [...warnings, ...checkLevel(parts)],
    doubted,
    ...unused,
    ...nothing,
    cellsOf: () => [],
  };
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
