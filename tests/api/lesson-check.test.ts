import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { seemsImpassable } from '../../web/engine/search/questions.ts';
import { loadSolver } from '../../web/engine/modules/solver.ts';
import { checkLesson } from '../../web/ui/lessons/check.ts';
import { coyote } from '../support/coyote.ts';
import { oldPlayground } from '../support/old-levels.ts';

const engine = await loadHeadless();
const noWay = 'No way through this level was found with this tuning.';
let workers;

/** Runs the real search, in this thread. */
class StandIn extends EventTarget {
  running = true;
  constructor() {
    super();
    workers.push(this);
  }
  async postMessage({ id, options }) {
    const result = await seemsImpassable(await loadSolver(), options);
    if (this.running) this.dispatchEvent(new MessageEvent('message', { data: { id, result } }));
  }
  terminate() {
    this.running = false;
  }
}

beforeEach(() => {
  workers = [];
  vi.stubGlobal('Worker', StandIn);
});
afterEach(() => {
  vi.unstubAllGlobals();
  expect(workers.filter(({ running }) => running)).toEqual([]);
});

const check = (level, tuning, signal = new AbortController().signal) =>
  checkLesson(engine, { level, params: engine.resolve(tuning), start: tuning.start }, signal);

test('the default tuning, and a level that is not built in, need no search', async () => {
  for (const level of Object.keys(coyote.levels)) expect(await check(level, {})).toBeUndefined();
  expect(await check(`${coyote.levels.dash}\n`, { preset: 'retro' })).toBeUndefined();
  expect(workers).toEqual([]);
});

test.each([
  ['dash', { dashes: 0 }, 'a dash'],
  ['multi-jump', { airJumps: 0 }, 'an air jump'],
  ['wall-jump', { wallJump: false }, 'a wall jump'],
])('nor does %s with %o', async (level, params, ability) => {
  const sentence = `This lesson asks for ${ability}, and this tuning has none.`;
  expect([await check(level, { params }), await check(coyote.levels[level], { params })]).toEqual([sentence, sentence]);
  expect(workers).toEqual([]);
});

const games = Object.keys(engine.presetHomes);
const lessons = Object.keys(coyote.levels).filter((level) => engine.presetFor(level) === 'default');

// With so many moves the short search often cannot tell, and then says nothing.
test.each(games)("%s is never told that another game's level has no way through, where it has", async (preset) => {
  for (const level of games.map((game) => engine.levelFor(game))) {
    const { status } = await coyote.solve({ level, preset, budget: 500_000 });
    if (status === 'solved') expect(await check(level, { preset }), level).toBeUndefined();
  }
});

test.each(Object.keys(coyote.presets).filter((preset) => !games.includes(preset)))(
  '%s is warned of just the lessons that have no route',
  async (preset) => {
    for (const level of lessons) {
      const { status } = await coyote.solve({ level, preset, budget: 2_000_000 });
      expect(typeof (await check(level, { preset })), level).toBe(status === 'solved' ? 'undefined' : 'string');
    }
  },
);

test('the search begins where the character does', async () => {
  const params = { ledgeNudge: 0 };
  expect(await check('ledges', { params })).toBe(noWay);
  expect(await check('ledges', { params, start: { x: 24, y: 14 } })).toBeUndefined();
});

test('a search that runs out early is no verdict', async () => {
  const [engine, options] = [await loadSolver(), { level: oldPlayground, preset: 'retro' }];
  expect(await seemsImpassable(engine, { ...options, budget: 20_000 })).toBe(false);
  expect(await seemsImpassable(engine, options)).toBe(true);
});

test('a check that is cancelled says nothing, and stops its Worker', async () => {
  const controller = new AbortController();
  vi.stubGlobal(
    'Worker',
    class extends StandIn {
      async postMessage() {
        queueMicrotask(() => controller.abort());
      }
    },
  );
  expect(await check('ledges', { preset: 'retro' }, controller.signal)).toBeUndefined();
  expect(await check('dash', { preset: 'retro' }, controller.signal)).toBeUndefined();
  expect(workers).toHaveLength(1);
});

test('a Worker that cannot start gives no warning', async () => {
  vi.stubGlobal(
    'Worker',
    class extends StandIn {
      async postMessage() {
        queueMicrotask(() => this.dispatchEvent(new Event('error')));
      }
    },
  );
  expect(await check('ledges', { preset: 'retro' })).toBeUndefined();
  expect(workers).toHaveLength(1);
});
