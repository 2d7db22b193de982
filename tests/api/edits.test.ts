// The rules of edits, by example and as seeded properties of every preset.
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { editedControls, editsMade, gaveWay, stateOfEdit, withEdits } from '../../web/engine/tuning/edits.ts';
import { packInput } from '../../web/engine/input.ts';
import { loadPlayground } from '../../web/engine/modules/playground.ts';
import { isMet, resultRows, resultsOf, withResult } from '../../web/engine/tuning/results.ts';
import { readConfig, writeConfig } from '../../web/link/config-file.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { readLink } from '../../web/link/reader.ts';
import { writeLink } from '../../web/link/writer.ts';
import { runLink } from '../../web/ui/page/share.ts';
import { Session } from '../../web/ui/session/session.ts';
import { coyote } from '../support/coyote.ts';
import { expectEditsToDescribe } from '../support/edits.ts';

const engine = await loadPlayground();
const plain = (preset = 'default'): any => ({ preset, params: engine.preset(preset) });
const tuningOf = ({ preset, params, edits }: any) => ({ preset, params, edits });
/** One edit after another. No value is a Reset. */
const edited = (from, edits: any[][], base = plain(from.preset)) =>
  edits.reduce((tuning, [key, value]) => withEdits(engine, tuning, { [key]: value }, base), from) as any;
const listed = (tuning, base = plain(tuning.preset)) =>
  editsMade(engine, tuning, base).map(({ row, to }) => [row.key, to]);
const resetOf = ([key]: any[]) => [key === 'topSpeed' ? 'moveClamp' : key];

const sessions: Session[] = [];
afterEach(() => sessions.splice(0).forEach((session) => session.dispose()));
function open(tuning = plain()) {
  sessions.push(new Session(engine, { ...defaultConfig(engine), level: 'flat', ...tuning }));
  return sessions.at(-1);
}
function receive(link) {
  const session = open();
  const { config, log, warnings } = readLink(engine, link);
  expect(warnings).toEqual([]);
  session.dispatch({ type: 'open', config, log });
  return session.config;
}

const steps = (min, max, per) => fc.integer({ min, max }).map((count) => count / per);
/** Each over the whole of its slider. The presets have none of these parameters' values. */
const values = {
  height: steps(2, 160, 20),
  timeToApex: steps(1, 60, 60),
  minHeight: steps(2, 100, 20),
  timeToTopSpeed: steps(1, 60, 60),
  timeToStop: steps(1, 60, 60),
  topSpeed: fc.constantFrom(2.1, 7.3, 13.7, 24.9),
  coyoteTimeThreshold: fc.constantFrom(0.015, 0.215),
  fallGravity: fc.constantFrom(0.85, 2.35),
  apexHangGravity: fc.constantFrom(0.35, 0.85),
  tickRate: fc.constantFrom(40, 90),
  jumpHeight: fc.constantFrom(13.1, 27.3),
  minFallSpeed: fc.constantFrom(41, 133),
  jumpEndEarlyGravityModifier: fc.constantFrom(1.7, 6.1),
  acceleration: fc.constantFrom(23, 171),
  moveClamp: fc.constantFrom(3.3, 17.1),
};
const keys = Object.keys(values);
const editOf = (key) => fc.tuple(fc.constant(key), values[key]);
const setOf = (some: string[]) =>
  fc.shuffledSubarray(some, { minLength: 2, maxLength: 5 }).chain((chosen) => fc.tuple(...chosen.map(editOf)));
/** Where a parameter contradicts a result, the later of the two wins, so an order test leaves those pairs out. */
const without = (...some: string[]) => keys.filter((key) => !some.includes(key));
const agreeing = fc.oneof(
  setOf(without('jumpHeight', 'minFallSpeed', 'jumpEndEarlyGravityModifier', 'acceleration', 'moveClamp')),
  setOf(['height', 'jumpEndEarlyGravityModifier', 'topSpeed', 'acceleration', 'timeToStop']),
);

describe.each(Object.keys(engine.presets).map((name, index) => [name, index] as const))('%s', (preset, index) => {
  const start = plain(preset);
  const check = (property) =>
    fc.assert(property, {
      seed: 100 * Number(process.env.COYOTE_SEED ?? 1) + index,
      numRuns: Number(process.env.COYOTE_RUNS ?? 3),
    });

  test('the order of edits makes no difference', () =>
    check(
      fc.property(agreeing, (edits) => {
        // Asking for what the preset has is no edit.
        fc.pre(
          edits.every(
            (edit) => edited(start, [edit]).edits || !Object.hasOwn(resultsOf(engine, start.params), edit[0]),
          ),
        );
        expect(edited(start, edits.toReversed())).toEqual(edited(start, edits));
      }),
    ));

  test('where a slider has been makes no difference', () => {
    const path = fc.constantFrom(...keys).chain((key) => fc.array(editOf(key), { minLength: 2, maxLength: 4 }));
    check(
      fc.property(setOf(keys), path, (earlier, drag) => {
        const from = edited(start, earlier);
        expect(edited(from, drag)).toEqual(edited(from, drag.slice(-1)));
      }),
    );
  });

  test('Reset gives the tuning that the other edits give, and at last the preset', () =>
    check(
      fc.property(agreeing, ([first, ...others]) => {
        const rest = edited(edited(start, [first, ...others]), [resetOf(first)]);
        expect(rest).toEqual(edited(start, others));
        expect(edited(rest, others.map(resetOf))).toEqual(start);
      }),
    ));

  test('a result is had and the others are held, within 2% or one tick, or else they are named', () => {
    const had = resultsOf(engine, start.params);
    for (const [key, value] of [...resultRows.map(({ key }) => [key, 1.3 * had[key]]), ['topSpeed', 13.7]] as any) {
      const tuning = edited(start, [[key, value]]);
      const missedBy = (params) =>
        resultRows
          .map((row) => row.key)
          .filter(
            (other) =>
              !isMet(other, resultsOf(engine, params)[other], other === key ? value : had[other], params.tickRate),
          );
      expect(gaveWay(engine, start, tuning, key, value).map(([name]) => name)).toEqual(missedBy(tuning.params));
      // The module's own fit does all at once what the edits do in stages.
      const atOnce = key === 'topSpeed' ? [] : missedBy(withResult(engine, start.params, key, value));
      expect(missedBy(tuning.params)).toEqual(atOnce);
    }
  });

  test('edits last through links, files, undo, a swap, a flip and a design', () =>
    check(
      fc.property(setOf(keys), (edits) => {
        const session = open(start);
        for (const [key, value] of edits) session.dispatch({ type: 'adjust', edits: { [key]: value } });
        const made = tuningOf(session.config);
        expect(made).toEqual(edited(start, edits));
        expectEditsToDescribe(session);
        const thereAndBack = (there, back) => {
          const { state } = session;
          session.dispatch(there);
          if (session.state.config === state.config) return;
          expect(tuningOf(receive(writeLink(engine, { config: session.config })))).toEqual(tuningOf(session.config));
          session.dispatch(back);
          expect(tuningOf(session.config)).toEqual(made);
        };
        thereAndBack({ type: 'undo' }, { type: 'redo' });
        thereAndBack({ type: 'flip', toBase: true }, { type: 'flip', toBase: false });
        thereAndBack({ type: 'set', config: plain('tight') }, { type: 'undo' });
        thereAndBack({ type: 'design', target: { height: 3.3, timeToApex: 0.4 } }, { type: 'undo' });
        session.dispatch({ type: 'set', config: { b: plain('floaty') } });
        thereAndBack({ type: 'swap' }, { type: 'swap' });
        session.dispatch({ type: 'swap' });
        expect(receive(writeLink(engine, { config: session.config })).b).toEqual(made);
      }),
    ));

  test("Measure's form and handles make the panel's edits", () => {
    const session = open(start);
    const drag = (...targets) => {
      for (const target of targets) session.dispatch({ type: 'design', target }, { gesture: 'arc' });
      session.dispatch({ type: 'release' });
    };
    drag({ height: 2, timeToApex: 0.25 }, { height: 3.3, timeToApex: 0.41 });
    expect(tuningOf(session.config)).toEqual(edited(start, Object.entries({ height: 3.3, timeToApex: 0.41 })));
    const distance = Number((1.2 * engine.measureJump(session.config).distance).toFixed(2));
    drag({ distance });
    expect(listed(session.config).at(-1)).toEqual(['distance', distance]);
    expect(engine.measureJump(session.config).distance / distance).toBeCloseTo(1, 1.5);
    expectEditsToDescribe(session);
    expect(edited(session.config, [['moveClamp'], ['height'], ['timeToApex']])).toEqual(start);
  });
});

test("Reset of Hollow Knight's jump height gives the preset", () => {
  const start = plain('hollow-knight');
  const high = edited(start, [['height', 448 / engine.presetHomes['hollow-knight'].tileSize]]);
  expect(Object.keys(engine.table.difference(high.params, start.params)).length).toBeGreaterThan(2);
  expect(edited(high, [['height']])).toEqual(start);
});

test('a jump height that is dragged to its left end and back leaves the preset', () => {
  expect(
    edited(
      plain(),
      [2, 0.5, 0.1, 1, 3.8].map((height) => ['height', height]),
    ),
  ).toEqual(plain());
});

test('three edits are three changes and three controls', () => {
  const three = Object.entries({ height: 5, topSpeed: 14, coyoteTimeThreshold: 0.2 });
  const received = receive(writeLink(engine, { config: open(edited(plain(), three)).config }));
  expect(listed(received)).toEqual(three);
  expect(editedControls(engine, received)).toEqual(['height', 'moveClamp', 'coyoteTimeThreshold']);
});

test('a parameter drops the results that would move it, and no others', () => {
  const before = edited(plain(), Object.entries({ height: 6, timeToStop: 0.5 }));
  expect(stateOfEdit(engine, before, 'jumpHeight', plain())).toMatchObject({ canReset: false, follows: ['height'] });
  const after = edited(before, [['jumpHeight', 25]]);
  expect(after).toEqual(edited(plain(), Object.entries({ timeToStop: 0.5, jumpHeight: 25 })));
  expect(gaveWay(engine, before, after, 'jumpHeight', after.params.jumpHeight).map(([key]) => key)).toEqual(['height']);
  const cut = edited(before, Object.entries({ jumpEndEarlyGravityModifier: 2, apexHangGravity: 0.3 }));
  expect([cut.params.jumpEndEarlyGravityModifier, resultsOf(engine, cut.params).height]).toEqual([
    2,
    expect.closeTo(6, 1),
  ]);
});

test('an edit that another overrules is listed with the value in force, and comes back', () => {
  const low = edited(plain(), Object.entries({ minHeight: 2, height: 1 }));
  expect(editsMade(engine, low, plain()).at(-1)).toMatchObject({ to: 2, now: expect.closeTo(1, 1) });
  expect(resultsOf(engine, edited(low, [['height', 5]]).params).minHeight).toBeCloseTo(2, 1);
});

test('a link with no edits opens with its differences as edits, and a result is set on top of them', () => {
  const old = tuningOf(receive('#v=2&jumpHeight=30&minFallSpeed=100&jumpEndEarlyGravityModifier=2'));
  expect(Object.fromEntries(listed(old))).toEqual({
    jumpHeight: 30,
    minFallSpeed: 100,
    jumpEndEarlyGravityModifier: 2,
  });
  const { timeToApex, minHeight } = resultsOf(engine, old.params);
  const high = edited(old, [['height', 7]]);
  expect(resultsOf(engine, high.params)).toMatchObject({ timeToApex, minHeight: expect.closeTo(minHeight, 1) });
  expect(edited(high, [['height']])).toEqual(old);
  expect(edited(old, [['height'], ['minHeight']])).toEqual(plain());
});

test('edits that do not give the parameters give way to them', () => {
  const file = JSON.parse(writeConfig(open(edited(plain(), [['height', 6]])).config));
  expect(file.edits).toEqual({ height: 6 });
  const load = (changes) => {
    const session = open();
    session.dispatch({ type: 'set', config: readConfig(engine, JSON.stringify({ ...file, ...changes })) });
    return session.config;
  };
  for (const changes of [{ params: { ...file.params, jumpHeight: 20 } }, { edits: { height: 2 } }]) {
    const { params, edits } = load(changes);
    expect([params, edits]).toEqual([expect.objectContaining(changes.params ?? file.params), undefined]);
  }
  expect(load({ params: { ...file.params, jumpBuffer: 0.3 } }).edits).toEqual({ height: 6 });
  expect(() => load({ edits: { height: 'tall' } })).toThrow(/height must be a number/);
  expect(() => load({ edits: { width: 2 } })).toThrow('Unknown edit "width"');
  expect(() => load({ edits: [] })).toThrow('The edits must be an object');
  expect(readLink(engine, '#v=3&edit.height=tall').warnings).toEqual([
    expect.stringContaining('edit.height is left out'),
  ]);
});

test('a script sets just the parameters that it names', () => {
  const high = edited(plain(), [['height', 6]]);
  const session = open(high);
  session.dispatch({ type: 'tune', params: { jumpBuffer: 0.3 } }, { origin: 'script' });
  expect(session.config.edits).toEqual({ height: 6 });
  session.dispatch({ type: 'tune', params: { jumpHeight: 20 } }, { origin: 'script' });
  expect(tuningOf(session.config)).toEqual({ ...plain(), params: { ...high.params, jumpBuffer: 0.3, jumpHeight: 20 } });
});

test("in an embed, a reader's slider leaves the writer's other values, and its Reset gives the writer's tuning", () => {
  const written = edited(plain(), Object.entries({ height: 6, topSpeed: 15 }));
  const lower = edited(written, [['height', 5]], written);
  expect([lower.edits, listed(lower, written)]).toEqual([{ height: 5, topSpeed: 15 }, [['height', 5]]]);
  expect(edited(lower, [['height']], written)).toEqual(written);
  const slower = edited(written, [['jumpHeight', 20]], written);
  expect([slower.params, listed(slower, written)]).toEqual([
    { ...written.params, jumpHeight: 20 },
    [['jumpHeight', 20]],
  ]);
  expect(edited(slower, [['jumpHeight']], written)).toEqual(written);
});

test("a shared run's edits are those of the tuning that it ends with", () => {
  const session = open();
  for (const height of [5, 6]) {
    for (let tick = 0; tick < 20; tick++) session.step(packInput({ x: 1 }));
    session.dispatch({ type: 'adjust', edits: { height } });
  }
  expect(listed(receive(writeLink(engine, runLink({ session }))))).toEqual([['height', 6]]);
});

test('the API carries edits, and gives a link without them the fields that it always had', async () => {
  const high = edited(plain(), [['height', 6]]);
  const link = writeLink(engine, { config: open({ ...high, b: high }).config });
  const fields = await coyote.decodeLink(link);
  expect(await coyote.encodeLink(fields)).toBe(link);
  expect(JSON.parse(await coyote.exportTuning('json', fields)).edits).toEqual({ height: 6 });
  expect(Object.keys(await coyote.importTuning(link))).toEqual(['title', 'preset', 'params', 'view']);
  expect(await coyote.decodeLink('#v=3&jumpHeight=20')).not.toHaveProperty('edits');
});
