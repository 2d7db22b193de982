import { expect, test } from 'vitest';
import { coyote, flat } from '../support/coyote.ts';

const presets = Object.keys(coyote.presets);

function steppedJump(tuning, x = 0, releaseAt = -1) {
  const world = coyote.createWorld({ ...tuning, level: flat });
  world.run(Array(3 * world.params.tickRate).fill({ x }));
  const start = world.state;
  const states = [];
  do {
    world.step({ x, jumpDown: states.length === 0, jumpUp: states.length === releaseAt });
    states.push(world.state);
  } while (!states.at(-1).landingThisFrame);
  const heights = states.map(({ y }) => y - start.y);
  const { tickRate } = world.params;
  const height = Math.max(...heights);
  return {
    height,
    timeToApex: (heights.indexOf(height) + 1) / tickRate,
    airTime: (states.length - 1) / tickRate,
    distance: states.at(-2).x - start.x,
  };
}

test.each(presets)('the measures of %s equal a stepped run', (preset) => {
  for (const tickRate of [30, 60, 144]) {
    const tuning = { preset, params: { tickRate } };
    const measures = coyote.measureJump(tuning);
    const { height, timeToApex, airTime } = steppedJump(tuning);
    expect(measures).toMatchObject({ height, timeToApex, airTime, minHeight: steppedJump(tuning, 0, 1).height });
    expect(measures.distance).toBeCloseTo(steppedJump(tuning, 1).distance, 6);
  }
});

test.each(['default', 'heavy', 'retro'])(
  'the widest gap of %s can be cleared, and one more tile cannot',
  async (preset) => {
    const params = { airJumps: 0, dashes: 0, wallJump: false };
    const statusOf = async (gap) =>
      (
        await coyote.solve({
          preset,
          params,
          level: `P${'.'.repeat(gap + 13)}G\n${`${'#'.repeat(12)}${'.'.repeat(gap)}###\n`.repeat(4)}`,
        })
      ).status;
    const { widestGap } = coyote.measureJump({ preset });
    expect([await statusOf(widestGap), await statusOf(widestGap + 1)]).toEqual(['solved', 'no-route-found']);
  },
);

test.each(presets)('a design from %s lands within 1% and one tick, at every tick rate', (preset) => {
  for (const tickRate of [30, 31, 50, 60, 90, 144, 240]) {
    for (const [height, timeToApex] of [
      [3.5, 0.35],
      [0.5, 0.1],
      [1, 0.9],
      [12, 0.27],
      [40, 2],
    ]) {
      const params = coyote.designJump({ height, timeToApex }, { preset, params: { tickRate } });
      const jump = coyote.measureJump({ preset, params });
      expect(Math.abs(jump.height / height - 1)).toBeLessThanOrEqual(0.01);
      expect(Math.abs(jump.timeToApex - timeToApex) * tickRate).toBeLessThanOrEqual(1 + 1e-9);
    }
  }
});

test('a design that the ranges do not allow says so', () => {
  expect(() => coyote.designJump({ height: 100, timeToApex: 0.1 })).toThrow(/out of range/);
  expect(() => coyote.designJump({ height: 3, timeToApex: 0.3, distance: 900 })).toThrow(/top speed/);
  expect(() => coyote.designJump({ height: 0, timeToApex: 0.1 })).toThrow(/height must be above 0/);
});
