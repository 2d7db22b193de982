// Long runs whose positions, speeds and events the releases recorded in tests/released/.
import { createHash } from 'node:crypto';
import { randomPlay } from './runs.ts';

/** Random play, some of it with a stick half tilted, and now and then a respawn. */
export function inputsOf(seed: number, ticks: number) {
  return randomPlay(seed, ticks).map((input, tick) => ({
    ...input,
    x: tick % 900 < 100 ? input.x * 0.6 : input.x,
    respawn: tick % 2500 === 2499,
  }));
}

/** As `inputsOf`, with the buttons that the first release lacked. */
export function inputsWithHeldButtons(seed: number, ticks: number) {
  return inputsOf(seed, ticks).map((input, tick) => ({ ...input, run: tick % 410 < 230, grab: tick % 270 > 150 }));
}

/** For each 2,000 ticks: where they end, and a digest of the place, speeds, ground and events of every one. */
export function pathOf(world, inputs) {
  const marks = [];
  for (let first = 0; first < inputs.length; first += 2000) {
    const rows = inputs.slice(first, first + 2000).map((input) => {
      world.step(input);
      const { x, y, vx, vy, grounded, events } = world.state;
      return [x, y, vx, vy, Number(grounded), events];
    });
    marks.push([...rows.at(-1), createHash('sha256').update(rows.join(';')).digest('hex').slice(0, 12)].join(' '));
  }
  return marks;
}
