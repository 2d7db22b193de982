// Tells a level file's format from its content, so that pasted text needs no name.
import { symbols } from '../../../build/wasm/tables.ts';
import { alphabet, escaped, isAllTiles } from '../../engine/alphabet.ts';
import { isRecord } from '../../engine/check.ts';
import { parseJson } from '../file-text.ts';
import { readCsv } from './csv.ts';
import { readGodot } from './godot/level.ts';
import { readLdtk } from './ldtk.ts';
import type { Neighbours } from './neighbours.ts';
import type { LevelEntry, SourceLevel } from './source.ts';
import { readTiled } from './tiled.ts';
import { symbolsWhere } from './tiles.ts';
import { parseTmx } from './tmx.ts';

const otherDigits = [...'0123456789'].filter((digit) => !alphabet.includes(digit));
/** Only whole numbers, with a digit that is no tile. */
const numbersOnly = new RegExp(`^[\\d\\s-]*[${escaped(otherDigits)}][\\d\\s-]*$`);

const letters = alphabet.filter((symbol) => /[a-z]/i.test(symbol));
/** Without the slopes, since a slash can end a tag. */
const marks = symbolsWhere(({ symbol, shape }) => /\W/.test(symbol) && shape !== 'slope');
/** A row that starts with spikes and a letter, and so only looks like a tag. */
const falseTag = new RegExp(`^\\s*<(${symbols.spikesDown}|[${escaped(letters)}][\\s${escaped(marks)}])`, 'i');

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

/** It is undefined for level text. */
export function levelsIn(source: string, neighbours: Neighbours): LevelEntry[] | undefined {
  const only = (read: () => SourceLevel): LevelEntry[] => [{ name: '', read }];
  if (/^\s*\[gd_scene\b/.test(source)) return only(() => readGodot(source, neighbours));
  if (/^\s*<[?!a-z]/i.test(source) && !falseTag.test(source))
    return only(() => readTiled(parseTmx(source, 'map'), neighbours));
  for (const [pattern, message] of refusals) if (pattern.test(source)) throw new Error(message);
  if (/^\s*[{[]|"(layers|levels|layerInstances)"\s*:/.test(source) && !hasBracketTitle(source)) {
    const json = parseJson(source);
    if (!isRecord(json) || 'ogmoVersion' in json || 'resourceType' in json) return refuseJson(json);
    if ('layerInstances' in json || 'levels' in json || 'worlds' in json) return readLdtk(json, neighbours);
    return Array.isArray(json.layers) ? only(() => readTiled(json, neighbours)) : refuseJson(json);
  }
  // This makes full-width digits and commas plain ones.
  const plain = source.normalize('NFKC');
  return looksLikeGrid(plain) ? only(() => readCsv(plain, '')) : undefined;
}
