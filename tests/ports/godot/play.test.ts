import { join } from 'node:path';
import { expect, test } from 'vitest';
import { coyote, scratch } from '../../support/coyote.ts';
import { programs } from '../../support/install.ts';
import { needs } from '../../support/skip.ts';
import { playedLivelyMoves } from '../lively-moves.ts';
import { endingElsewhere, playedCorrections, playedLessons, playedMoves } from '../moves.ts';
import { errorOf, playInGodot } from './play.ts';
import { Project } from './project.ts';

const { folder } = scratch();
const [played, lessons] = [playedMoves(), playedLessons()];
/** The figures of docs/godot.md, in tiles of 16 pixels. */
const [close, withPlatforms] = [0.01 / 16, 1.4 / 16];
const open = (name: string) => new Project(needs(programs.godot), join(folder, name));

test(
  'every preset stays within 0.01 px of the core, with its events, in every move',
  { timeout: 600_000 },
  async () => {
    const seen = await playInGodot(open('moves'), played);
    for (const [index, play] of played.entries()) {
      const { error, tick } = errorOf(play, seen[index]);
      expect.soft(error, `${play.name}, tick ${tick}`).toBeLessThan(close);
      expect
        .soft(
          seen[index].map(({ events }) => events),
          play.name,
        )
        .toEqual(play.states.map(({ events }) => events));
    }
  },
);

test('every zone, thing and move that goes with them is as in the core, with its events', async () => {
  const plays = playedLivelyMoves();
  const seen = await playInGodot(open('lively'), plays);
  for (const [index, play] of plays.entries()) {
    const { error, tick } = errorOf(play, seen[index]);
    const hasPlatforms = coyote.readLevel(play.level).platforms.length > 0;
    expect.soft(error, `${play.name}, tick ${tick}`).toBeLessThan(hasPlatforms ? withPlatforms : close);
    const told = (ticks: { events: number }[]) =>
      ticks.flatMap(({ events }, at) => {
        // In a port, a respawn is not part of a tick.
        const bits = (events & ~coyote.events.respawned) >>> 0;
        return bits ? (hasPlatforms ? bits : `${at}: ${bits}`) : [];
      });
    expect.soft(told(seen[index]), play.name).toEqual(told(play.states));
  }
});

test('each lesson is finished by the keys that finish it in the core, and as closely', async () => {
  const seen = await playInGodot(open('lessons'), lessons);
  const has = (index: number, event: number) => seen[index].some(({ events }) => events & event);
  const failed = lessons.filter((_, index) => !has(index, coyote.events.finished) || has(index, coyote.events.died));
  expect(failed.map(({ name }) => name)).toEqual([]);
  for (const [index, play] of lessons.entries()) {
    const { error, tick } = errorOf(play, seen[index]);
    const limit = coyote.readLevel(play.level).platforms.length > 0 ? withPlatforms : close;
    expect.soft(error, `${play.name}, tick ${tick}`).toBeLessThan(limit);
  }
});

test.each([6, 100])('at %i pixels to a tile, it is within 0.002 of a tile', async (tileSize) => {
  const plays = [
    ...played.filter(({ preset }) => preset === 'default'),
    ...lessons.filter(({ name }) => /slopes|ladders|springs/.test(name)),
  ];
  const seen = await playInGodot(open(`tiles-${tileSize}`), plays, tileSize);
  for (const [index, play] of plays.entries())
    expect.soft(errorOf(play, seen[index]).error, play.name).toBeLessThan(0.002);
});

test('the faults that edition 3 corrected are not in the port', async () => {
  const plays = playedCorrections();
  expect(endingElsewhere(plays, await playInGodot(open('corrections'), plays))).toEqual([]);
});
