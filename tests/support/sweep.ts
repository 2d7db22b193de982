import { expect } from 'vitest';
import { coyote } from './coyote.ts';

/** Each press's window, by playing the whole route again with that press at every tick near its own, up to `widest`. */
export function sweep(options, inputs, widest = 30) {
  const world = coyote.createWorld(options);
  const start = world.save();
  const arrives = (route) => {
    world.restore(start);
    for (const input of route) {
      world.step(input);
      const { finished, deaths } = world.state;
      if (finished || deaths > 0) return finished;
    }
    return false;
  };
  const windows = inputs.flatMap((input, tick) =>
    ['jumpDown', 'dashDown']
      .filter((flag) => input[flag])
      .map((flag) => {
        const next = inputs.findIndex((later, at) => at >= tick && (later.jumpUp || (at > tick && later.jumpDown)));
        const flags = [[tick, flag], ...(flag === 'jumpDown' && inputs[next]?.jumpUp ? [[next, 'jumpUp']] : [])];
        const works = (shift) => {
          const route = inputs.map((each) => ({ ...each }));
          for (const [at, name] of flags) route[at][name] = false;
          for (const [at, name] of flags) if (route[at + shift]) route[at + shift][name] = true;
          return tick + shift >= 0 && arrives(route);
        };
        let [early, late] = [0, 0];
        while (early < widest && works(-early - 1)) early++;
        while (late < widest && works(late + 1)) late++;
        return Math.min(early + late + 1, widest);
      }),
  );
  expect(arrives(inputs)).toBe(true);
  world.dispose();
  return windows;
}
