// Pictures, snippets and links state the tunings, names and units that hold in what they show.
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { packInputs } from '../../web/engine/input.ts';
import { loadPlayground } from '../../web/engine/modules/playground.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { readLink } from '../../web/link/reader.ts';
import { writeLink } from '../../web/link/writer.ts';
import { labelling, namesOf } from '../../web/embedding/pair.ts';
import { drawDiagram } from '../../web/picture/diagram.ts';
import { subjectOf } from '../../web/picture/subject.ts';
import { sidesIn } from '../../web/link/stretch.ts';
import { keepScale, keptScale } from '../../web/ui/page/export-choices.ts';
import { runLink } from '../../web/ui/page/share.ts';
import { Scale } from '../../web/ui/scale.ts';
import { Session } from '../../web/ui/session/session.ts';
import { clipOf } from '../../web/ui/tools/picture/clip.ts';
import { expectWhatLeavesToAgree } from '../support/leaving.ts';
import { randomPlay } from '../support/runs.ts';

const engine = await loadPlayground();
const tuning = (preset, params = {}) => ({ preset, params: { ...engine.preset(preset), ...params } });
const sessions = [];
afterEach(() => {
  for (const session of sessions.splice(0)) session.dispose();
  vi.unstubAllGlobals();
});

function open(config = {}) {
  const session = new Session(engine, { ...defaultConfig(engine), level: 'flat', ...config });
  sessions.push(session);
  return session;
}

/** A jump each second, to the right. */
function play(session, seconds) {
  const hops = Array.from({ length: 60 * seconds }, (_, at) => ({
    x: 1,
    jumpDown: at % 60 === 5,
    jumpUp: at % 60 === 50,
  }));
  for (const input of packInputs(hops)) session.step(input);
}

function pictured(session, stretch?) {
  const clip = clipOf({ session, scale: new Scale(engine) }, stretch);
  return subjectOf(engine, clip, clip);
}

const label = (session, side, typed) =>
  session.dispatch({ type: 'set', config: labelling(session.config, side, typed) });
const namesIn = (session) => namesOf(engine, session.config, {});

describe('a picture of a run', () => {
  function retuned() {
    const session = open({ ...tuning('default', { minFallSpeed: 40 }), b: tuning('default') });
    play(session, 3);
    session.dispatch({ type: 'tune', params: { minFallSpeed: 90 } });
    play(session, 6);
    return session;
  }
  const gravity = (value) => `Gravity ${value} tiles/s²`;
  const usual = gravity(engine.preset().minFallSpeed);

  test('has the names of its stretch', () => {
    const session = retuned();
    expect(pictured(session).title).toBe(`${gravity(90)} against ${usual}`);
    expect(pictured(session, { from: 0, to: 3 }).title).toBe(`${gravity(40)} against ${usual}`);
  });

  test('across a change, states each tuning for as long as it holds', () => {
    const subject = pictured(retuned(), { from: 2, to: 5 });
    expect(subject.title).toBe(`${gravity(40)} against ${usual}, then ${gravity(90)} against ${usual}`);
    expect(
      subject.captions.map(({ names, holds }) => [names[0], holds.indexOf(true), holds.lastIndexOf(true)]),
    ).toEqual([
      [gravity(40), 0, 29],
      [gravity(90), 30, 90],
    ]);
    const svg = drawDiagram(subject, { theme: 'light', frame: 'auto' });
    for (const { figures } of subject.captions) expect(svg).toContain(`>${figures[0][1][1]}</text>`);
  });

  test('states none of the values that a slider only passed through', () => {
    const session = open();
    play(session, 1);
    for (let moveClamp = 1; moveClamp <= 40; moveClamp++) {
      session.dispatch({ type: 'tune', params: { moveClamp } });
      play(session, 0.05);
    }
    play(session, 1);
    const { title, captions } = pictured(session, { from: 0, to: 4 });
    expect([title, captions.map(({ isPassing }) => isPassing)]).toEqual([
      'The Default preset, then a tuning of Default',
      [false, true, false],
    ]);
  });

  test.each([
    ['a swap', { type: 'swap' }],
    ['another preset', { type: 'set', config: tuning('sonic') }],
    ['a file with a title', { type: 'set', config: { ...tuning('celeste', { extentsY: 1.2 }), title: 'Tall' } }],
  ])('is the same after %s, and after undoing that', (_, action) => {
    const session = open({ ...tuning('celeste'), b: tuning('mario') });
    play(session, 3);
    const before = pictured(session);
    expect(before.title).toBe('Celeste against Mario');
    for (const next of [action, { type: 'undo' }, { type: 'redo' }]) {
      session.dispatch(next);
      expect(pictured(session)).toEqual(before);
    }
    play(session, 2);
    expect(pictured(session, { from: 0, to: 3 })).toEqual(before);
  });

  test("is in its own game's pixels, and in tiles where games are mixed", () => {
    const session = open(tuning('celeste'));
    play(session, 2);
    session.dispatch({ type: 'set', config: tuning('mario') });
    play(session, 2);
    const sizeOf = (from, to) => clipOf({ session, scale: new Scale(engine) }, { from, to }).tileSize;
    expect([sizeOf(0, 2), sizeOf(2, 4), sizeOf(1, 3)]).toEqual([8, 16, undefined]);
  });
});

describe('names', () => {
  test('one that is typed leaves the other to follow its tuning', () => {
    const session = open({ ...tuning('celeste'), b: tuning('mario') });
    label(session, 1, ' Plumber ');
    session.dispatch({ type: 'tune', params: { moveClamp: 3 } });
    expect(namesIn(session)).toEqual(['Celeste (tuned)', 'Plumber']);
    label(session, 1, '');
    expect(namesIn(session)).toEqual(['Celeste (tuned)', 'Mario']);
    expect(() => label(session, 0, 'x'.repeat(41))).toThrow('at most 40 characters');
  });

  test('one that is typed follows its tuning through a swap and a link, and goes with it', () => {
    const session = open({ ...tuning('celeste'), b: tuning('mario') });
    label(session, 0, 'Mine, & "yours"');
    session.dispatch({ type: 'swap' });
    const { config } = readLink(engine, writeLink(engine, session));
    expect(namesOf(engine, config, {})).toEqual(['Mario', 'Mine, & "yours"']);
    session.dispatch({ type: 'swap' });
    session.dispatch({ type: 'set', config: tuning('sonic') });
    expect(namesIn(session)).toEqual(['Sonic', 'Mario']);
    session.dispatch({ type: 'undo' });
    expect(namesIn(session)).toEqual(['Mine, & "yours"', 'Mario']);
  });

  test('one that is typed for a stretch from before a swap goes to the tuning that played it', () => {
    const session = open({ ...tuning('default', { moveClamp: 5 }), b: tuning('default') });
    play(session, 2);
    session.dispatch({ type: 'swap' });
    const { held } = clipOf({ session, scale: new Scale(engine) });
    label(session, sidesIn(engine, session.config, held)[0], 'Slow');
    expect([pictured(session).captions[0].names[0], session.config.b.label]).toEqual(['Slow', 'Slow']);
  });
});

describe('the tile size', () => {
  const [celeste, mario, knight, plain] = ['celeste', 'mario', 'hollow-knight', 'default'].map((name) => tuning(name));

  test("follows a game's preset, and is otherwise the last that was chosen", () => {
    const scale = new Scale(engine);
    const sizes = () => [celeste, mario, plain].map((each) => scale.tileSizeOf(each));
    scale.setTileSize(celeste, 8);
    expect(sizes()).toEqual([8, 16, 16]);
    scale.setTileSize(celeste, 64);
    expect([sizes(), scale.unitsOf(plain).tileSize]).toEqual([[64, 16, 64], undefined]);
    scale.setUnits(plain, 'pixels');
    expect(scale.unitsOf(plain).tileSize).toBe(64);
  });

  test('two tunings share pixels only if they share a tile size and a tick rate', () => {
    const scale = new Scale(engine);
    const pairs = [
      [celeste, tuning('celeste', { moveClamp: 3 })],
      [celeste, mario],
      [celeste, knight],
      [celeste, tuning('celeste', { tickRate: 120 })],
    ];
    expect(pairs.map((pair) => scale.sharedUnits(pair).tileSize)).toEqual([8, undefined, undefined, undefined]);
  });

  test.each([
    [{}, 16, false],
    [{ 'tile-size': '24' }, 24, true],
    [{ 'export-px': '32' }, 32, false],
    [{ 'tile-size': '16', 'export-px': '32' }, 32, true],
    [{ 'tile-size': 'big', 'export-px': '-1' }, 16, false],
  ])('the released settings %j open, and a new choice lasts', (settings, size, inPixels) => {
    const stored = new Map(Object.entries(settings).map(([name, value]) => [`coyote.setting.${name}`, value]));
    vi.stubGlobal('location', { search: '' });
    vi.stubGlobal('localStorage', {
      getItem: (key) => stored.get(key),
      setItem: (key, value) => stored.set(key, value),
      removeItem: (key) => stored.delete(key),
    });
    const reopened = () => Object.assign(new Scale(engine), { choice: keptScale() });
    const scale = reopened();
    expect([scale.tileSizeOf(plain), !!scale.unitsOf(plain).tileSize]).toEqual([size, inPixels]);
    scale.setTileSize(celeste, 48);
    keepScale(scale.choice);
    expect([reopened().tileSizeOf(celeste), !!reopened().unitsOf(plain).tileSize]).toEqual([48, inPixels]);
  });
});

describe('after any sequence', () => {
  const presets = fc.constantFrom('default', 'floaty', 'celeste', 'mario', 'hollow-knight').map((name) => tuning(name));
  const values = fc.oneof(
    fc.record({ minFallSpeed: fc.constantFrom(40, 90) }),
    fc.record({ extentsY: fc.constantFrom(0.3, 0.8) }),
    fc.record({ tickRate: fc.constantFrom(30, 120) }),
  );
  const live = [
    { weight: 4, arbitrary: fc.record({ seed: fc.nat(100), ticks: fc.integer({ min: 1, max: 90 }) }) },
    { weight: 2, arbitrary: fc.constant({ type: 'swap' }) },
    values.map((params) => ({ type: 'tune', params })),
    presets.map((config) => ({ type: 'set', config })),
    fc.constantFrom({ type: 'undo' }, { type: 'redo' }),
    fc.boolean().map((toBase) => ({ type: 'flip', toBase })),
  ];
  const others = [
    fc.option(presets, { nil: undefined }).map((b) => ({ type: 'set', config: { b } })),
    fc.record({ side: fc.constantFrom(0, 1), typed: fc.constantFrom('Mine', 'Theirs', '') }),
    fc.nat(200).map((tick) => ({ type: 'seek', tick, paused: true })),
    fc.constant({ type: 'own run' }),
  ];
  const options = { seed: Number(process.env.COYOTE_SEED ?? 1), numRuns: Number(process.env.COYOTE_RUNS ?? 40) };
  const sequences = (moves) => fc.array(fc.oneof(...moves), { maxLength: 14, size: 'max' });

  function perform(session, move, onTick = () => undefined) {
    if (move.type === 'own run')
      session.dispatch({ type: 'open', ...readLink(engine, writeLink(engine, runLink({ session }))) });
    else if (move.type) session.dispatch(move);
    else if (!move.ticks) label(session, move.side, move.typed);
    else
      for (const input of packInputs([{ x: 1 }, ...randomPlay(move.seed, move.ticks)])) {
        onTick();
        session.step(input);
      }
  }

  test('what a picture, a snippet and a link state agrees with a re-run', () => {
    const property = fc.property(sequences([...live, ...others]), (moves) => {
      const session = open({ b: tuning('tight') });
      for (const move of moves) {
        perform(session, move);
        expectWhatLeavesToAgree(session);
      }
    });
    fc.assert(property, options);
  });

  test('whoever opens the run sees at each tick the names and the ghost that its player saw', () => {
    const seen = (config, ghost) => [config.preset, ...namesOf(engine, config, {}), ghost.world.params];
    const property = fc.property(sequences(live), (moves) => {
      const session = open({ ...tuning('retro'), label: 'Mine', b: tuning('tight') });
      const played = [];
      for (const move of moves) perform(session, move, () => played.push(seen(session.config, session.ghost)));
      const viewer = open();
      const link = writeLink(engine, session.recording(0, played.length));
      viewer.dispatch({ type: 'open', ...readLink(engine, link) });
      const watched = played.map(() => [seen(viewer.shown, viewer.ghost), viewer.step(0)][0]);
      expect(watched).toEqual(played);
    });
    fc.assert(property, options);
  });
});
