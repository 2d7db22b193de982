// The tour's data: each step can show itself, needs its mend, and leaves a person room.
import { describe, expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { resultRows } from '../../web/engine/tuning/results.ts';
import { viewTable } from '../../web/engine/tuning/view-settings.ts';
import { demonstrate } from '../../web/ui/tour/demonstration.ts';
import { Progress } from '../../web/ui/tour/progress.ts';
import { type Cue, steps } from '../../web/ui/tour/steps.ts';

const engine = await loadHeadless();
const lessons = steps.flatMap((step) => step.lessons.map((lesson) => ({ name: lesson.name ?? step.id, step, lesson })));
const at = (step, lesson = step.lessons[0]) => Object.assign(new Progress(engine), { step }, { lesson });

test('links name these steps, in this order', () => {
  expect(steps.map(({ id }) => id).join(' ')).toBe(
    'running arc variable-jump coyote-time jump-buffer nudges camera ability race',
  );
});

describe.each(lessons)('$name', ({ step, lesson }) => {
  const progress = at(step, lesson);

  test('has two or three sentences, and controls that exist', () => {
    expect(step.text.split(/(?<=[.?]) /).length).toBeOneOf([2, 3]);
    const unknown = lesson.controls.filter(
      (key) => !engine.table.find(key) && !viewTable.find(key) && !resultRows.some((row) => row.key === key),
    );
    expect(unknown).toEqual([]);
  });

  test('its demonstration meets its goal', () => {
    expect(demonstrate(engine, progress.after(), lesson)).toBeDefined();
  });

  // These three change how it feels, and not what can be done.
  if (!['arc', 'camera', 'race'].includes(step.id)) {
    test('the same moves fail before the mend', () => {
      expect(demonstrate(engine, progress.before, lesson)).toBeUndefined();
    });
  }

  test('each timed press has a window of at least 8 ticks', () => {
    const windows = lesson.cues.map((cue, index) => {
      const passes = (moved: Cue) =>
        !!demonstrate(engine, progress.after(), { ...lesson, cues: lesson.cues.with(index, moved) });
      const tries = Array.from({ length: 24 }, (_, tick) =>
        cue.landsIn ? { ...cue, landsIn: tick + 1 } : { ...cue, past: cue.past && cue.past - 2, wait: tick },
      );
      return tries.filter(passes).length;
    });
    expect(Math.min(...windows), windows.join(' ')).toBeGreaterThanOrEqual(8);
  });
});

test('a tap of up to 100 ms gets under the spikes', () => {
  const progress = at(steps[2]);
  const { lesson } = progress;
  const passes = (jump: number) =>
    !!demonstrate(engine, progress.after(), { ...lesson, cues: lesson.cues.with(1, { ...lesson.cues[1], jump }) });
  expect([3, 4, 5, 6, 30].map(passes)).toEqual([true, true, true, true, false]);
});

test("a step's own values carry into later steps, and through storage", () => {
  const progress = new Progress(engine);
  const tuned = progress.after();
  progress.note({ ...tuned, params: { ...tuned.params, moveClamp: 14 } });
  progress.note(progress.before);
  progress.step = steps[7];
  progress.lesson = steps[7].lessons[2];
  progress.step = steps[8];
  const { params, b } = new Progress(engine, progress.toString()).after();
  expect(params).toMatchObject({ moveClamp: 14, dashes: 1, airJumps: 0, coyoteTimeThreshold: 0.15 });
  expect(b.params).toEqual(at(steps[0]).before.params);
  expect(() => new Progress(engine, progress.toString().replace('"moveClamp":14', '"moveClamp":-1'))).toThrow(
    /moveClamp/,
  );
});
