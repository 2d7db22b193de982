// Whole levels as games keep them, read with no options.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, coyote } from '../support/coyote.ts';

interface Expected {
  file: string;
  /** `?` is any tile. */
  rows?: string[];
  endsWith?: string[];
  /** For each string, how many cells hold one of its characters. */
  atLeast?: Record<string, number>;
  says?: string;
  mayRefuse?: boolean;
}

const samples = process.env.COYOTE_IMPORT_SAMPLES;
const expected = JSON.parse(readFileSync(join(samples, 'expected.json'), 'utf8')) as Expected[];

test.each(expected)('$file', ({ file, rows, endsWith, atLeast = {}, says = '', mayRefuse }) => {
  const { status, stdout, stderr } = cli('level', join(samples, file));
  expect(stderr).toContain(says);
  expect(mayRefuse ? [0, 2] : [0]).toContain(status);
  if (status !== 0) return;
  const got = coyote.readLevel(stdout).rows;
  const masked = got.map((row, y) => row.replace(/./g, (tile, x: number) => (rows?.[y]?.[x] === '?' ? '?' : tile)));
  if (rows) expect(masked).toEqual(rows);
  if (endsWith) expect(got.slice(-endsWith.length)).toEqual(endsWith);
  for (const [tiles, count] of Object.entries(atLeast))
    expect(Array.from(got.join('')).filter((tile) => tiles.includes(tile)).length, tiles).toBeGreaterThanOrEqual(count);
});
