// Random sequences of all that a person can do, against a model that knows only what the tuning and level should be.
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { packInput, packInputs } from '../../web/engine/input.ts';
import { writeLevel } from '../../web/engine/level-text.ts';
import { isBuiltIn, levelText } from '../../web/engine/levels.ts';
import { loadPlayground } from '../../web/engine/playground.ts';
import { readConfig, writeConfig } from '../../web/formats/config-file.ts';
import { exportFormats, exportTuning } from '../../web/formats/exports.ts';
import { defaultConfig } from '../../web/formats/link.ts';
import { readLink } from '../../web/formats/link-reader.ts';
import { writeLink } from '../../web/formats/link-writer.ts';
import { elementSnippet, iframeSnippet } from '../../web/formats/snippets.ts';
import { EmbedDraft } from '../../web/ui/page/embed-draft.ts';
import { runLink } from '../../web/ui/page/share.ts';
import { paint, resized } from '../../web/ui/tools/editor/edits.ts';
import { expectEditsToDescribe } from '../support/edits.ts';
import { randomPlay } from '../support/runs.ts';
import { asViewer, openTab } from '../support/tab.ts';

const engine = await loadPlayground();
vi.useFakeTimers();
afterAll(() => void vi.useRealTimers().unstubAllGlobals());

/** A box that has grown does not fit in this, which is how actions come to be refused. */
const cramped = '#####\n#P..#\n#####\n';
const room = `title: Room\n${'............\n'.repeat(5)}.P.........G\n############\n`;

function newModel() {
  const own = { preset: 'default', params: engine.preset(), level: 'playground', b: undefined };
  return { own, trying: false, past: [], future: [], keptLevels: new Set(), keptTunings: new Set() };
}
const shownBy = (model) => (model.trying ? engine.preset(model.own.preset) : model.own.params);
const snapshot = ({ state, run }) => ({
  config: state.config,
  trial: state.trial?.params,
  kind: state.mode.kind === 'watching',
  place: [run.position, run.length, run.world.hash(), run.level],
});
const editions = new WeakMap();
const counts = { refused: 0, modes: new Set() };

/** The model takes `patch` as a step of undo, if it changes anything. */
function edit(model, patch, always = false) {
  const own = { ...model.own, ...patch };
  if (always || JSON.stringify(own) !== JSON.stringify(model.own)) {
    model.past.push({ own: model.own, trying: false });
    model.future = [];
    model.own = own;
  }
  if (patch.params) model.trying = false;
}

/** Returns whether the action was taken. One that throws must have changed nothing. */
function attempt({ session }, action, options?) {
  const [state, before] = [session.state, snapshot(session)];
  try {
    session.dispatch(action, options);
    return true;
  } catch (error) {
    expect(error.message).toMatch(/fits nowhere|must be|out of range|outside the level/);
    expect(session.state).toBe(state);
    expect(snapshot(session)).toEqual(before);
    counts.refused++;
    return false;
  }
}

function leaveLevel(model, next) {
  if (!isBuiltIn(model.own.level) && model.own.level !== next) model.keptLevels.add(model.own.level);
}

function editLevel(model, tab, change) {
  const level = writeLevel({ ...tab.session.level, ...change });
  if (!attempt(tab, { type: 'edit', level, tiles: change.tiles })) return;
  // A saved level that is edited again is rewritten.
  model.keptLevels.delete(model.own.level);
  edit(model, { level });
}

function travel(model, tab, type) {
  const [from, to] = type === 'undo' ? [model.past, model.future] : [model.future, model.past];
  tab.session.dispatch({ type });
  if (from.length === 0) return;
  if (type === 'redo') model.keptLevels.delete(model.own.level);
  to.push({ own: model.own, trying: model.trying });
  Object.assign(model, from.pop());
}

const someParams = fc.oneof(
  fc.record({ moveClamp: fc.constantFrom(4.8, 11, 20, 999) }),
  fc.record({ extentsY: fc.constantFrom(0.3, 0.46, 0.8, 1.4) }),
  fc.record({ coyoteTimeThreshold: fc.constantFrom(0, 0.2), jumpHeight: fc.constantFrom(12, 25) }),
  fc.record({ tickRate: fc.constantFrom(30, 60, 120) }),
  fc.record({ mover: fc.constantFrom('stepped', 'swept') }),
);
const presets = fc.constantFrom('default', 'slippery', 'article', 'retro');
const nothing = fc.constant(undefined);

/** Each has its argument, and what it does to the tab and to the model. */
const moves: Record<string, [fc.Arbitrary<any>, (model: any, tab: any, argument: any) => unknown]> = {
  tune: [
    someParams,
    (model, tab, params) =>
      attempt(tab, { type: 'tune', params }) && edit(model, { params: { ...model.own.params, ...params } }),
  ],
  dragAndScroll: [
    fc.array(fc.integer({ min: 1, max: 30 }), { minLength: 1, maxLength: 3 }),
    (model, tab, values) => {
      tab.session.dispatch({ type: 'flip', toBase: false });
      model.trying = false;
      const before = snapshot(tab.session);
      for (const moveClamp of values) attempt(tab, { type: 'tune', params: { moveClamp } }, { gesture: 'drag' });
      tab.session.dispatch({ type: 'abandon' });
      expect(snapshot(tab.session)).toEqual(before);
    },
  ],
  design: [
    fc.record({ height: fc.constantFrom(2, 5, -3), timeToApex: fc.constant(0.4) }),
    (model, tab, target) =>
      attempt(tab, { type: 'design', target }) && edit(model, { params: tab.session.config.params }),
  ],
  choosePreset: [
    presets,
    (model, tab, preset) => {
      const config = { preset, params: engine.preset(preset) };
      if (attempt(tab, { type: 'set', config })) edit(model, config);
    },
  ],
  flip: [
    fc.boolean(),
    (model, tab, toBase) => {
      const differs = JSON.stringify(model.own.params) !== JSON.stringify(engine.preset(model.own.preset));
      if (attempt(tab, { type: 'flip', toBase })) model.trying = toBase && differs;
    },
  ],
  play: [
    fc.tuple(fc.nat(1000), fc.integer({ min: 1, max: 300 })),
    (model, { session }, [seed, ticks]) => {
      // Moving takes over from a replay or from the past.
      session.dispatch({ type: 'pause', paused: false });
      session.step(packInput({ x: 1 }));
      expect([session.state.mode.kind, session.run.world.params]).toEqual(['playing', shownBy(model)]);
      expect(session.run.world.level).toEqual(engine.readLevel(model.own.level));
      for (const input of packInputs(randomPlay(seed, ticks))) session.step(input);
    },
  ],
  wait: [
    fc.integer({ min: 1, max: 400 }),
    (_, { session }, ticks) => {
      for (let tick = 0; tick < ticks && !session.paused; tick++) session.step(0);
    },
  ],
  pause: [fc.boolean(), (_, { session }, paused) => session.dispatch({ type: 'pause', paused })],
  scrub: [
    fc.constantFrom(0, 0.3, 0.8, 1),
    (_, { session }, share) => session.dispatch({ type: 'seek', tick: share * session.run.length, paused: true }),
  ],
  stepBy: [fc.constantFrom(1, -1), (_, { session }, direction) => session.stepBy(direction)],
  restart: [nothing, (_, { session }) => session.dispatch({ type: 'restart' })],
  watch: [
    someParams,
    (model, tab, params) =>
      attempt(tab, { type: 'watch', inputs: packInputs(randomPlay(3, 90)), params }) && edit(model, {}, true),
  ],
  paint: [
    fc.record({ x: fc.nat(4), y: fc.nat(3), tile: fc.constantFrom('#', '.', '^', 'P') }),
    (model, tab, { tile, ...cell }) => {
      const change = paint(tab.session.level, [cell], tile);
      if (change) editLevel(model, tab, change);
    },
  ],
  resize: [
    fc.constantFrom(3, 10),
    (model, tab, height) => {
      const { level } = tab.session;
      const hasSpawn = level.rows.slice(-height).join().includes('P');
      if (hasSpawn && level.platforms.length === 0)
        editLevel(model, tab, { rows: resized(level, level.rows[0].length, height) });
    },
  ],
  chooseLevel: [
    fc.constantFrom('flat', 'platforms', cramped, cramped, room),
    (model, tab, level) => {
      if (!attempt(tab, { type: 'choose-level', level })) return;
      leaveLevel(model, level);
      edit(model, { level }, true);
    },
  ],
  openOwnRun: [
    nothing,
    (model, tab) => {
      const { config, log } = readLink(engine, writeLink(engine, runLink(tab)));
      tab.session.dispatch({ type: 'open', config, log });
      edit(model, { params: shownBy(model) }, true);
    },
  ],
  openLink: [
    fc.tuple(presets, fc.constantFrom('slopes', room)),
    (model, tab, [preset, level]) => {
      const own = { preset, params: { ...engine.preset(preset), jumpBuffer: 0.3 }, level, b: undefined };
      tab.session.dispatch({ type: 'open', config: { ...defaultConfig(engine), ...own } });
      leaveLevel(model, level);
      edit(model, own, true);
    },
  ],
  openOldReplay: [
    fc.tuple(presets, fc.constantFrom('flat', room)),
    (model, tab, [preset, level]) => {
      const own = { preset, params: engine.preset(preset), level, b: undefined };
      const played = { inputs: packInputs(randomPlay(4, 120)), changes: [] };
      const link = writeLink(engine, { config: { ...defaultConfig(engine), ...own }, log: played });
      const { config, log } = readLink(engine, link.replace('v=3', 'v=1'));
      tab.session.dispatch({ type: 'open', config, log });
      expect([tab.session.run.world.params.edition, tab.session.run.end.params.edition]).toEqual([1, 1]);
      leaveLevel(model, level);
      edit(model, own, true);
    },
  ],
  pin: [
    nothing,
    (model, tab) => {
      const { preset, params, edits } = tab.session.config;
      if (attempt(tab, { type: 'set', config: { b: { preset, params, edits } } }))
        edit(model, { b: { preset: model.own.preset, params: shownBy(model) } });
    },
  ],
  swap: [
    nothing,
    (model, tab) => {
      const { preset, params, b } = model.own;
      if (attempt(tab, { type: 'swap' }) && b) edit(model, { ...b, b: { preset, params } });
    },
  ],
  save: [
    fc.tuple(fc.constantFrom('one', 'two'), fc.boolean()),
    (model, { session, tunings }, [name, deletes]) => {
      tunings.set(name, deletes ? undefined : writeConfig(session.config));
      if (!deletes) model.keptTunings.add(JSON.stringify(shownBy(model)));
    },
  ],
  undo: [nothing, (model, tab) => travel(model, tab, 'undo')],
  undoAgain: [nothing, (model, tab) => travel(model, tab, 'undo')],
  redo: [nothing, (model, tab) => travel(model, tab, 'redo')],
};

function expectOneTuning(model, tab) {
  const { session, context, location, history } = tab;
  const params = shownBy(model);
  const held = ({ config }) =>
    JSON.stringify([config.params, config.b?.preset, config.b?.params, levelText(config.level)]);
  const wanted = held({ config: { ...model.own, params } });
  const opened = new Map();
  const viewerGets = (link) => {
    if (!opened.has(link))
      opened.set(
        link,
        asViewer(engine, link, (viewer, warnings) => held(viewer) + warnings.join()),
      );
    return opened.get(link);
  };

  expect(held(session)).toBe(wanted);
  expect([writeLevel(session.level), session.tunedWorld.params]).toEqual([
    writeLevel(engine.readLevel(model.own.level)),
    params,
  ]);
  // Only a replay that is being watched may end in another edition, and it keeps the one that it was opened with.
  if (session.watching && !editions.has(session.run)) editions.set(session.run, session.run.end.params.edition);
  const edition = session.watching ? editions.get(session.run) : params.edition;
  expect(session.run.end).toEqual({ params: { ...params, edition }, level: levelText(session.config.level) });
  expect(viewerGets(location.hash)).toBe(wanted);
  expect(history.state?.params).toEqual(model.trying ? model.own.params : undefined);
  expect(viewerGets(writeLink(engine, runLink(tab)))).toBe(wanted);
  const plain = { ...defaultConfig(engine), preset: model.own.preset, params, edits: session.config.edits };
  for (const format of Object.keys(exportFormats).filter((name) => name !== 'csv') as any)
    expect(exportTuning(engine, format, session.config, 16)).toBe(exportTuning(engine, format, plain, 16));
  const draft = new EmbedDraft(context);
  for (const loops of [false, true]) {
    draft.setLoops(loops);
    for (const snippet of [elementSnippet(draft.options), iframeSnippet(draft.options)])
      expect(viewerGets(/#v=[^"]*/.exec(snippet)[0].replaceAll('&amp;', '&'))).toBe(wanted);
  }
}

function expectNothingLost(model, { drafts, tunings }) {
  expect(drafts.list().map(({ level }) => level)).toEqual(expect.arrayContaining([...model.keptLevels]));
  const files = Object.entries(localStorage).flatMap(([key, file]) => (/tuning|removed/.test(key) ? file : []));
  expect(files).toHaveLength(tunings.names().length + tunings.removed().length);
  const saved = files.map((file) => JSON.stringify(readConfig(engine, file).params));
  expect(saved).toEqual(expect.arrayContaining([...model.keptTunings]));
}

function expectUndoThenRedoToChangeNothing(model, tab) {
  if (model.past.length === 0) return;
  const before = snapshot(tab.session);
  travel(model, tab, 'undo');
  expect([tab.session.config.params, tab.session.config.level]).toEqual([model.own.params, model.own.level]);
  travel(model, tab, 'redo');
  expect(snapshot(tab.session)).toEqual(before);
}

const commands = Object.entries(moves).map(([name, [argument, act]]) =>
  // The check of undo is itself a pair of actions, so it is made after only some steps.
  fc.tuple(argument, fc.boolean()).map(([value, checksUndo]) => ({
    check: () => true,
    toString: () => `${name}(${JSON.stringify(value) ?? ''})${checksUndo ? ' and undo, redo' : ''}`,
    run(model, tab) {
      act(model, tab, value);
      if (checksUndo) expectUndoThenRedoToChangeNothing(model, tab);
      vi.advanceTimersByTime(10_000);
      counts.modes.add(`${tab.session.state.mode.kind} ${model.trying}`);
      expectOneTuning(model, tab);
      expectNothingLost(model, tab);
      expectEditsToDescribe(tab.session);
    },
  })),
);

test('whatever a person does, there is one tuning, a refusal changes nothing, and nothing is lost', () => {
  const property = fc.property(fc.commands(commands, { maxCommands: 40, size: 'max' }), (sequence) => {
    const tab = openTab(engine);
    try {
      fc.modelRun(() => ({ model: newModel(), real: tab }), sequence);
      tab.session.step(packInput({ x: 1 }));
    } finally {
      tab.close();
    }
  });
  fc.assert(property, { seed: Number(process.env.COYOTE_SEED ?? 1), numRuns: Number(process.env.COYOTE_RUNS ?? 120) });
  expect([counts.modes.size, counts.refused > 20]).toEqual([6, true]);
});
