// The tour from a person's own tuning, over a wide range of speeds and jumps.
import { expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { tuningFromNumbers } from '../../web/match/numbers.ts';
import { demonstrate } from '../../web/ui/tour/demonstration.ts';
import { Progress, beginningFrom } from '../../web/ui/tour/progress.ts';

const engine = await loadHeadless();
const typed = (speed, jumpSpeed, gravity, more = {}) =>
  tuningFromNumbers(engine, { engine: 'godot', tileSize: 16, speed, jumpSpeed, gravity, ...more }).params;
const games = {
  "Godot's template": typed(300, 400, 980),
  'the same on large tiles': typed(300, 400, 980, { tileSize: 64 }),
  'a hop of under a tile': typed(40, 120, 600),
  'slow and floaty': typed(60, 330, 300, { acceleration: 50 }),
  'fast and huge': typed(500, 650, 980),
  'Unity at 50 Hz': typed(7, 13, 3, { engine: 'unity', tileSize: 1, release: 'multiply', releaseValue: 0.5 }),
  '30 Hz': typed(90, 250, 900, { rate: 30, fastestFall: 120 }),
  '240 Hz': typed(130, 300, 980, { rate: 240, release: 'gravity', releaseValue: 1.3 }),
  ...Object.fromEntries(['sonic', 'mega-man', 'mario', 'default'].map((name) => [name, engine.preset(name)])),
};

test.each(Object.entries(games))('from %s, each step can be passed, and the speed and height stay', (_, params) => {
  const progress = new Progress(engine, beginningFrom(engine, params, ''));
  const failed = progress.steps.flatMap((step) =>
    step.lessons.flatMap((lesson) => {
      Object.assign(progress, { step }, { lesson });
      const after = progress.after();
      expect([after.b.params, progress.isBefore(after)]).toEqual([params, false]);
      return demonstrate(engine, after, lesson) ? [] : (lesson.name ?? step.id);
    }),
  );
  expect(failed).toEqual([]);
  const [before, after] = [params, progress.own.params].map((params) => engine.measureJump({ params }));
  expect(after.topSpeed).toBeCloseTo(before.topSpeed);
  expect(Math.abs(after.height / before.height - 1)).toBeLessThan(0.03);
});

test('it opens on the game as it came, whose faults each step shows, and it lasts through storage', () => {
  const params = games["Godot's template"];
  const progress = new Progress(engine, beginningFrom(engine, params, 'Mine'));
  expect(progress.before.params).toEqual(params);
  for (const step of progress.steps.slice(2, 6)) {
    progress.step = step;
    expect([step.id, demonstrate(engine, progress.before, progress.lesson)]).toEqual([step.id, undefined]);
  }
  expect(new Progress(engine, progress.toString()).after()).toEqual(progress.after());
});
