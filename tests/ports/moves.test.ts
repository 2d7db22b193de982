// The plays that hold the ports to the core must be what they claim to be.
import { expect, test } from 'vitest';
import { coyote } from '../support/coyote.ts';
import { livelyMoves, playedLivelyMoves } from './lively-moves.ts';
import { moves, playedLessons, playedMoves, restlessPlay, soakLevels } from './moves.ts';

const played = playedMoves();

test.each(Object.entries(moves).filter(([, { event }]) => event))('most presets really %s', (name, { event }) => {
  const plays = played.filter(({ move }) => move === name);
  const done = plays.filter(({ states }) => states.some(({ events }) => events & coyote.events[event]));
  expect(done.length).toBeGreaterThan(plays.length / 2);
});

test.each(playedLivelyMoves().filter(({ preset }) => preset === 'default'))('it really $move', ({ move, states }) => {
  const { events = [], shows = () => true } = livelyMoves[move];
  expect(events.filter((name) => !states.some((state) => state.events & coyote.events[name]))).toEqual([]);
  expect(shows(states)).toBe(true);
});

test.each(playedLessons())('the route through $name finishes', ({ states }) => {
  expect(states.at(-1)).toMatchObject({ finished: true, deaths: 0 });
});

test.each(Object.entries(soakLevels))('the core never dies in the room of %s', (_, level) => {
  for (const [seed, preset] of Object.keys(coyote.presets).entries()) {
    const world = coyote.createWorld({ level, preset, params: { mover: 'swept' } });
    world.run(restlessPlay(seed, 30_000));
    expect(world.state.deaths, preset).toBe(0);
    world.dispose();
  }
});
