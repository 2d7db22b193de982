// Recordings of real games, with what is known of each.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { rowsOf } from '../support/recordings.ts';

const read = (name: string) => readFileSync(join(process.env.COYOTE_RECORDING_SAMPLES, name), 'utf8');
const tuningOf = async (name: string) => ({ params: (await coyote.fit(read(name))).params });
const off = (got: number, wanted: number) => Math.abs(got / wanted - 1);

test('a Godot game plays moves that the fit has not seen', async () => {
  const tuning = await tuningOf('godot-first-game.csv');
  for (const { name, keys, path } of JSON.parse(read('godot-first-game.moves.json')).moves) {
    const [start, ...rows] = rowsOf(coyote, tuning, [[1, 0, 0], ...keys]);
    const worst = Math.max(
      ...rows.map(({ x, y }, at) => Math.hypot(x - start.x - path[at][0], start.y - y - path[at][1])),
    );
    expect(worst, name).toBeLessThan(2);
  }
});

test('Sonic is as its preset', async () => {
  const [got, wanted] = [await tuningOf('sonic-green-hill.csv'), { preset: 'sonic' }].map(coyote.measureJump);
  for (const key of ['height', 'timeToApex', 'timeToTopSpeed'])
    expect(off(got[key], wanted[key]), key).toBeLessThan(0.03);
});

test('Mega Man jumps 50 px and runs 1.375 a frame', async () => {
  const { height, topSpeed } = coyote.measureJump(await tuningOf('mega-man.csv'));
  expect(Math.max(off(16 * height, 50), off((16 * topSpeed) / 60, 1.375))).toBeLessThan(0.05);
});
