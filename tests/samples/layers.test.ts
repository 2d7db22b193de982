// Single layers of other people's level files.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, coyote } from '../support/coyote.ts';

const solidsOf = (text: string) => coyote.readLevel(text).rows.map((row) => row.replace(/[PGC]/g, '.'));

const samples = process.env.COYOTE_LEVEL_SAMPLES;
const expected = JSON.parse(readFileSync(join(samples, 'expected.json'), 'utf8'));

test.each(expected)('$file $level $layer', ({ file, level, layer, refuse, width, height, filled, sha256 }) => {
  const { status, stdout, stderr } = cli(
    'level',
    join(samples, file),
    ...(level ? ['--level', level] : []),
    ...(layer ? ['--layer', layer] : []),
  );
  expect(status).toBe(refuse ? 2 : 0);
  if (refuse) return expect(stderr).toContain(refuse);
  const rows = solidsOf(stdout);
  expect([rows[0].length, rows.length, createHash('sha256').update(rows.join('\n')).digest('hex')]).toEqual([
    width,
    height,
    sha256,
  ]);
  if (filled === width * height) expect(stderr).toContain('no room for the character');
  else expect(coyote.createWorld({ level: stdout }).state.deaths).toBe(0);
});

test.each([
  ['industrial.tmx', 'Ground'],
  ['grouped-zlib.tmx', 'Middle'],
  ['arcade-level-1.json', 'Platforms'],
  ['infinite.tmj', 'Solid'],
  ['typical-platformer.ldtk', 'Collisions'],
  ['tiny-platformer.json', 'background'],
])('%s collides on %s', async (file, layer) => {
  expect((await coyote.importLevel(readFileSync(join(samples, file)))).layer).toMatch(new RegExp(`${layer}$`));
});
