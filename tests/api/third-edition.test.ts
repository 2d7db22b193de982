// Each of these is a fault of edition 2, so each test also shows that it is still there for old replays.
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { expect, test, vi } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { coyote } from '../support/coyote.ts';
import { thirdEdition } from '../support/third-edition.ts';

function play({ inputs, level, preset, start, params }: any, edition: number) {
  const world = coyote.createWorld({ level, preset, start, params: { ...params, edition } });
  const states = inputs.map((input) => (world.step(input), world.state));
  world.dispose();
  return states;
}

test.each(Object.entries(thirdEdition))('%s', (_, { holds, ...scene }) => {
  expect([holds(play(scene, 2)), holds(play(scene, 3))]).toEqual([false, true]);
});

test.each(Object.keys(coyote.presets))('a sideways push is a knockback with %s', (preset) => {
  const world = coyote.createWorld({ preset, level: `${'.'.repeat(20)}P\n${'#'.repeat(40)}` });
  world.run(Array(5).fill({}));
  const { x } = world.state;
  world.push({ vx: -10 });
  const seconds = world.params.knockbackTime || 0.25;
  world.run(Array(Math.floor(seconds * world.params.tickRate)).fill({ x: 1 }));
  expect(x - world.state.x).toBeGreaterThan(9 * seconds);
});

test("Mario's own jump is designed with his own walk, and others to within 5%, by his top speed and jump alone", () => {
  const { mario } = coyote.presets;
  const { height, timeToApex, distance } = coyote.measureJump({ preset: 'mario' });
  const own = coyote.designJump({ height, timeToApex, distance }, { preset: 'mario' });
  expect(own.moveClamp ?? mario.moveClamp).toBeCloseTo(mario.moveClamp, 0);
  for (const height of [3, 4, 5]) {
    for (const distance of [4, 5, 6, 8]) {
      const params = coyote.designJump({ height, timeToApex: 0.45, distance }, { preset: 'mario' });
      const miss = coyote.measureJump({ preset: 'mario', params }).distance / distance - 1;
      expect(Math.abs(miss), `${height} by ${distance}`).toBeLessThanOrEqual(0.05);
      expect(['jumpHeight', 'minFallSpeed', 'maxFallSpeed', 'moveClamp']).toEqual(
        expect.arrayContaining(Object.keys(params)),
      );
    }
  }
});

test('a world is freed by `using`, and by being collected', async () => {
  const engine = await loadHeadless();
  const destroyed = vi.spyOn(engine.module, 'destroyWorld');
  {
    using world = engine.createWorld({ level: 'flat' });
    world.step();
  }
  expect(destroyed).toHaveBeenCalledTimes(1);
  engine.createWorld({ level: 'flat' }).step();
  setFlagsFromString('--expose-gc');
  await expect.poll(() => (runInNewContext('gc')(), destroyed.mock.calls.length)).toBe(2);
});
