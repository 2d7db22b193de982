// What follows from the core's tables, and what must not change when they grow.
import { readFileSync, readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { abilities } from '../../build/wasm/lists.ts';
import { symbols } from '../../build/wasm/tables.ts';
import { exportTiled } from '../../web/levels/tiled-export.ts';
import { tileKinds } from '../../web/levels/tiles.ts';
import { coyote } from '../support/coyote.ts';

const quotedIn = (text: string) => Array.from(text.matchAll(/`(.+?)`/g), ([, quoted]) => quoted);

test("the manual's table of tiles has each symbol with its kind", () => {
  const table = /^\| Tile \| Kind \|.*\n.*\n((?:\|.*\n)+)/m.exec(readFileSync('docs/formats.md', 'utf8'))[1];
  const listed = table
    .trim()
    .split('\n')
    .flatMap((row) => {
      const [, tiles, kinds] = row.split('|').map(quotedIn);
      return tiles.map((symbol, index) => `${symbol} ${kinds[index]}`);
    });
  expect(listed.sort()).toEqual(tileKinds.map(({ symbol, kind }) => `${symbol} ${kind}`).sort());
});

test('a Tiled map keeps the released tile IDs', () => {
  const { layers } = JSON.parse(exportTiled(coyote.readLevel('#-/\\1234^v<>SCGP.\n')));
  expect(layers[0].data).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 0, 0, 0]);
  expect(layers[1].objects.map(({ type }) => type)).toEqual(['goal', 'spawn']);
});

test('every tile comes back from a Tiled map', async () => {
  const rows = [Object.values(symbols).join('')];
  const { text } = await coyote.importLevel(exportTiled(coyote.readLevel(`${rows[0]}\n`)));
  expect(coyote.readLevel(text).rows).toEqual(rows);
});

function sourcesThat(offends: (source: string) => boolean) {
  const files = readdirSync('web', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return files.filter((file) => offends(readFileSync(`web/${file}`, 'utf8')));
}

// Marks and digits have too many other meanings, but a copy of the alphabet has its capitals too.
test("no source file spells a tile's letter", () => {
  const letter = `[${Object.values(symbols)
    .join('')
    .replace(/[^A-Z]/g, '')}]`;
  const quoted = new RegExp(`'[.#]*${letter}+[.#]*'`);
  const inPattern = new RegExp(`\\[[^\\]\\w]*${letter}{3}`, 'i');
  expect(sourcesThat((source) => quoted.test(source) || inPattern.test(source))).toEqual([]);
});

test('no source file lists the abilities', () => {
  const namesIn = (source: string) => abilities.filter(({ key }) => new RegExp(`'${key}'|\\b${key}:`).test(source));
  // A catalogue has the English words "dashes", "crouch" and "ladders" as keys.
  const listing = sourcesThat((source) => namesIn(source).length > 2);
  // These say something of their own about a few: their synonyms, their words in the legend, and the tour's mends.
  const particular = /^(text.languages|ui.(panel.other-names|stage.moves|tour.own-steps))/;
  expect(listing.filter((file) => !particular.test(file))).toEqual([]);
});
