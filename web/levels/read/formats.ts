// The registry of level formats, which the page, the API, the command and an embed's `src` all read through.
import { symbols } from '../../../build/wasm/tables.ts';
import { alphabet, escaped, isAllTiles } from '../../engine/level/alphabet.ts';
import { isRecord } from '../../engine/check.ts';
import { parseJson } from '../../files/text.ts';
import { readCsv } from './csv.ts';
import { readGodot } from './godot/level.ts';
import { readLdtk } from './ldtk.ts';
import type { Neighbours } from './neighbours.ts';
import type { LevelEntry, SourceLevel } from '../source.ts';
import { readTiled } from './tiled/map.ts';
import { symbolsWhere } from '../tiles.ts';
import { parseTmx } from './tiled/tmx.ts';

const otherDigits = [...'0123456789'].filter((digit) => !alphabet.includes(digit));
/** Only whole numbers, with a digit that is no tile. */
const numbersOnly = new RegExp(`^[\\d\\s-]*[${escaped(otherDigits)}][\\d\\s-]*$`);

const letters = alphabet.filter((symbol) => /[a-z]/i.test(symbol));
/** Without the slopes, since a slash can end a tag. */
const marks = symbolsWhere(({ symbol, shape }) => /\W/.test(symbol) && shape !== 'slope');
/** A row that starts with spikes and a letter, and so only looks like a tag. */
const falseTag = new RegExp(
  `^\\s*<(${symbols.spikesDown}|${symbols.coin}{2}|[${escaped(letters)}][\\s${escaped(marks)}])`,
  'i',
);

function looksLikeGrid(source: string): boolean {
  // Level text has commas only in its header.
  const body = source.slice(0, 200_000).replace(/^[ \t]*\w+[ \t]*:.*/gm, '');
  const lines = body.split(/[\r\n]+/).filter((line) => line.trim());
  const last = lines.at(-1) ?? '';
  const hasInnerTabs = lines.some((line) => line.trim().includes('\t'));
  return (
    /[,;|]|\t./.test(hasInnerTabs ? last : last.trim()) ||
    /[,;]/.test(lines.slice(1).join('')) ||
    numbersOnly.test(lines.slice(-50).join(' ').slice(-2000)) ||
    lines.every((line) => /^[\d\s]+$/.test(line))
  );
}

/** Files that people take for levels, and what to do with each. */
const refusals: [RegExp, string][] = [
  [
    /^pico-8 cartridge|^__(map|gfx)__\r?$/m,
    'This is a PICO-8 cartridge, which cannot be imported. Save its map as CSV',
  ],
  [/^\s*\[gd_resource\b/, 'This is a Godot resource. Import the scene that uses it'],
  [
    /^\s*return\s*\{[^]{0,300}\btiledversion\b/,
    "This is Tiled's export to Lua. Import the .tmx or .tmj file that it was made from",
  ],
];

function refuseJson(json: unknown): never {
  const has = (key: string): boolean => isRecord(json) && key in json;
  if (has('ogmoVersion'))
    throw new Error('This is an Ogmo Editor file, which cannot be imported. Save its grid as CSV');
  if (has('tilecount')) throw new Error('This is a Tiled tileset. Import the map that uses it');
  if (isRecord(json) && json.type === 'world') throw new Error('This is a Tiled world. Import one of its maps');
  if (has('resourceType')) throw new Error('This is a GameMaker file, which cannot be imported');
  throw new Error('This JSON file is neither a Tiled map nor an LDtk project or level');
}

/** A title such as `[WIP] hill`, over a row of tiles, only looks like JSON. */
function hasBracketTitle(source: string): boolean {
  const [first, ...rest] = source
    .trimStart()
    .slice(0, 2000)
    .split(/[\r\n]+/);
  const next = rest.find((line) => line.trim()) ?? '';
  return (
    /^(\[[^[\]{}"]*\]|\{[^[\]{}"]*\})/.test(first) &&
    next !== '' &&
    (isAllTiles(next) || /^[\w ]+[:：]|^[-\d\s,;]+$/.test(next))
  );
}

/** A file as the formats look at it. */
interface Candidate {
  text: string;
  /** Its top-level object, if it is JSON. */
  json?: Record<string, unknown>;
}

export interface LevelFormat {
  /** They only help to find the levels in a folder. A file's content tells its format, so that a paste needs no name. */
  extensions: string[];
  detect(file: Candidate): boolean;
  read(file: Candidate, neighbours: Neighbours): LevelEntry[];
}

const only = (read: () => SourceLevel): LevelEntry[] => [{ name: '', read }];
/** This makes full-width digits and commas plain ones. */
const plain = (text: string): string => text.normalize('NFKC');

/** The first that detects a file reads it. A file that none detects is level text. */
export const levelFormats: LevelFormat[] = [
  {
    extensions: ['tscn'],
    detect: ({ text }) => /^\s*\[gd_scene\b/.test(text),
    read: ({ text }, neighbours) => only(() => readGodot(text, neighbours)),
  },
  {
    extensions: ['tmx', 'xml'],
    detect: ({ text }) => /^\s*<[?!a-z]/i.test(text) && !falseTag.test(text),
    read: ({ text }, neighbours) => only(() => readTiled(parseTmx(text, 'map'), neighbours)),
  },
  {
    extensions: ['ldtk', 'ldtkl', 'json'],
    detect: ({ json = {} }) => 'layerInstances' in json || 'levels' in json || 'worlds' in json,
    read: ({ json = {} }, neighbours) => readLdtk(json, neighbours),
  },
  {
    extensions: ['tmj', 'json'],
    detect: ({ json }) => Array.isArray(json?.layers),
    read: ({ json = {} }, neighbours) => only(() => readTiled(json, neighbours)),
  },
  {
    extensions: ['csv', 'tsv'],
    detect: ({ text, json }) => !json && looksLikeGrid(plain(text)),
    read: ({ text }) => only(() => readCsv(plain(text), '')),
  },
];

/** It throws for a file that is known not to be a level. */
function candidateOf(text: string): Candidate {
  if (/^\s*(\[gd_scene\b|<[?!a-z])/i.test(text)) return { text };
  for (const [pattern, message] of refusals) if (pattern.test(text)) throw new Error(message);
  if (!/^\s*[{[]|"(layers|levels|layerInstances)"\s*:/.test(text) || hasBracketTitle(text)) return { text };
  const json = parseJson(text);
  return !isRecord(json) || 'ogmoVersion' in json || 'resourceType' in json ? refuseJson(json) : { text, json };
}

/** It is undefined for level text. */
export function levelsIn(text: string, neighbours: Neighbours): LevelEntry[] | undefined {
  const file = candidateOf(text);
  const format = levelFormats.find((each) => each.detect(file));
  if (!format && file.json) refuseJson(file.json);
  return format?.read(file, neighbours);
}
