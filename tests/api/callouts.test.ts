// The figures in the stage's labels and the Timeline's explanations, at the ends of their ranges.
import { describe, expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { jumpDownBit, packInputs } from '../../web/engine/input.ts';
import { levels } from '../../web/engine/level/built-in.ts';
import { explainPress } from '../../web/engine/search/presses.ts';
import { Run } from '../../web/engine/runs/run.ts';
import { flag } from '../../web/engine/state.ts';
import { assistDetail, assistsIn } from '../../web/wording/assists.ts';
import { randomPlay } from '../support/runs.ts';

const engine = await loadHeadless();
const level = `without: airJumps wallJump\nP\n###\n${'.\n'.repeat(12)}${'#'.repeat(60)}`;
const ticksOf = (run: Run) => Array.from({ length: run.length }, (_, tick) => tick);
const labelsOf = (run: Run) =>
  ticksOf(run).flatMap((tick) =>
    assistsIn(engine, run.at(tick, 'events')).map((kind) => assistDetail(run, kind, tick)),
  );

function runOff(params, pressAt = -1, changes = []) {
  const inputs = packInputs(Array.from({ length: 600 }, (_, tick) => ({ x: 1, jumpDown: tick === pressAt })));
  return new Run(engine, { level, params: engine.resolve({ params }) }, { inputs, changes });
}

describe.each([30, 60, 240])('at %i Hz', (tickRate) => {
  const plain = runOff({ tickRate });
  const grounded = (tick: number) => plain.at(tick, 'flags') & flag.grounded;
  const lastOnGround = ticksOf(plain).findIndex((tick) => !grounded(tick)) - 1;
  const landing = ticksOf(plain).findIndex((tick) => tick > lastOnGround && grounded(tick));
  const ms = (ticks: number) => `${Math.round((ticks * 1000) / tickRate)} ms`;

  test.each([1, tickRate / 10])('a jump %i ticks late is saved by as much as it misses with no coyote time', (late) => {
    const tick = lastOnGround + late;
    const [saved, missed] = [runOff({ tickRate }, tick), runOff({ tickRate, coyoteTimeThreshold: 0 }, tick)];
    expect(labelsOf(saved)).toEqual([`saved a jump ${ms(late)} late`]);
    expect(explainPress(engine, saved, tick).text).toBe(`coyote jump, ${ms(late)} after the edge`);
    expect(explainPress(engine, missed, tick).missedBy).toBe(`${ms(late)} too late`);
  });

  test.each([1, tickRate / 10 - 1])(
    'a jump %i ticks early is saved by as much as it misses with no buffer',
    (early) => {
      const tick = landing - early;
      const [saved, missed] = [runOff({ tickRate }, tick), runOff({ tickRate, jumpBuffer: 0 }, tick)];
      expect(labelsOf(saved)).toEqual([`saved a jump ${ms(early)} early`]);
      expect(explainPress(engine, saved, tick).text).toBe(`buffered jump, pressed ${ms(early)} before landing`);
      expect(explainPress(engine, missed, tick).missedBy).toBe(`${ms(early)} too early`);
    },
  );

  test('a jump on the last tick of ground, or on the first, has no label', () => {
    for (const tick of [lastOnGround, landing]) expect(labelsOf(runOff({ tickRate }, tick))).toEqual([]);
  });

  test('a recording that begins after the edge, or after the press, gives no figure', () => {
    for (const [pressAt, cutAt] of [
      [lastOnGround + 2, lastOnGround + 1],
      [landing - 2, landing - 1],
    ]) {
      const whole = runOff({ tickRate }, pressAt);
      whole.seek(cutAt);
      const log = { inputs: whole.inputs.slice(cutAt), changes: [], from: whole.world.save() };
      expect(labelsOf(new Run(engine, { level, params: whole.world.params }, log))).toEqual(['saved a jump']);
    }
  });

  test('a press is not said to have missed by nothing, where the window was widened just after it', () => {
    const tick = landing - 2;
    const run = runOff({ tickRate }, tick, [{ tick: tick + 1, params: { jumpBuffer: 0 } }]);
    expect(explainPress(engine, run, tick).text).not.toMatch(/\b0 ms/);
  });
});

test.each(Object.keys(engine.presets))(
  'in random play with %s, every time is above 0 and at most a second',
  (preset) => {
    const said = ['playground', 'coyote-time', 'jump-buffer', 'platforms'].flatMap((name, seed) => {
      const inputs = packInputs(randomPlay(seed, 1500));
      const run = new Run(engine, { level: levels[name], params: engine.preset(preset) }, { inputs, changes: [] });
      const presses = ticksOf(run).filter((tick) => inputs[tick] & jumpDownBit);
      const texts = [...labelsOf(run), ...presses.map((tick) => explainPress(engine, run, tick)?.text ?? '')];
      run.dispose();
      return texts.filter((text) => text.includes(' ms'));
    });
    expect(said.length).toBeGreaterThan(0);
    expect(said.filter((text) => !/(^| )([1-9]\d{0,2}|1000) ms/.test(text))).toEqual([]);
  },
);
