// Random sequences of all that a person can do, against the model of ../support/model.ts.
import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { packInput, packInputs } from '../../web/engine/input.ts';
import { writeLevel } from '../../web/engine/level/text.ts';
import { levelText } from '../../web/engine/level/built-in.ts';
import { defaultView } from '../../web/engine/tuning/view-settings.ts';
import { exportFormats, exportTuning } from '../../web/tuning-files/write.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { readLink } from '../../web/link/reader.ts';
import { writeLink } from '../../web/link/writer.ts';
import { elementSnippet, iframeSnippet } from '../../web/embedding/snippets.ts';
import { EmbedDraft } from '../../web/ui/page/embedding/draft.ts';
import { runLink } from '../../web/ui/page/share.ts';
import { asPreset } from '../../web/ui/panel/presets.ts';
import { paint, resized } from '../../web/ui/tools/editor/edits.ts';
import { drag, toolOn } from '../support/editing.ts';
import { expectEditsToDescribe } from '../support/edits.ts';
import { expectWhatLeavesToAgree } from '../support/leaving.ts';
import { Model, Shared, attempt, counts, engine, kinds, snapshot } from '../support/model.ts';
import { seams } from '../support/model-seams.ts';
import { randomPlay } from '../support/runs.ts';
import { Profile, asViewer } from '../support/tab.ts';

const track = `${'........\n'.repeat(4)}.P....G.\n########`;

vi.useFakeTimers();
afterAll(() => void vi.useRealTimers().unstubAllGlobals());

/** A box that has grown does not fit in this, which is how actions come to be refused. */
const cramped = '#####\n#P..#\n#####\n';
const room = `title: Room\n${'............\n'.repeat(5)}.P.........G\n############\n`;

const editions = new WeakMap();

function editLevel(model, tab, change) {
  const level = writeLevel({ ...tab.session.level, ...change });
  if (attempt(tab, { type: 'edit', level, tiles: change.tiles })) model.edit({ level });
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
      attempt(tab, { type: 'tune', params }) && model.edit({ params: { ...model.own.params, ...params } }),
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
      attempt(tab, { type: 'design', target }) && model.edit({ params: tab.session.config.params }),
  ],
  choosePreset: [
    presets,
    (model, tab, preset) => {
      if (attempt(tab, asPreset(tab.context, preset)))
        model.open(
          ['tuning'],
          { title: '', view: defaultView, preset, params: engine.preset(preset) },
          { always: false },
        );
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
      expect([session.state.mode.kind, session.run.world.params]).toEqual(['playing', model.shown]);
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
      attempt(tab, { type: 'watch', inputs: packInputs(randomPlay(3, 90)), params }) && model.edit({}, true),
  ],
  paint: [
    fc.record({ x: fc.nat(4), y: fc.nat(3), tile: fc.constantFrom('#', '.', '^', 'P', 'o', '+', '%') }),
    (model, tab, { tile, ...cell }) => {
      const change = paint(tab.session.level, [cell], tile);
      if (change) editLevel(model, tab, change);
    },
  ],
  resize: [
    fc.tuple(fc.constantFrom(3, 10), fc.constantFrom(0, 0, 2)),
    (model, tab, [height, x]) => {
      const { level } = tab.session;
      const hasSpawn = level.rows.slice(-height).join().includes('P');
      if (hasSpawn) editLevel(model, tab, resized(level, level.rows[0].length + x, height, { x, y: 0 }));
    },
  ],
  dragPiece: [
    fc.tuple(
      fc.constantFrom('platform', 'enemy', 'hazard', 'room', 'ice', 'water', 'wind'),
      fc.array(fc.nat(4), { minLength: 4, maxLength: 4 }),
      fc.constantFrom('draw', 'draw', 'draw with one selected', 'erase'),
    ),
    (model, tab, [kind, [x, y, toX, toY], how]) => {
      const tool = toolOn(tab.session.level, kind, how === 'draw' ? -1 : 0);
      drag(tool, [x + 0.5, y + 0.5], [toX + 0.5, toY + 0.5], how === 'erase');
      if (writeLevel(tool.level) !== writeLevel(tab.session.level)) editLevel(model, tab, tool.level);
    },
  ],
  adjustZone: [
    // The last is out of range.
    fc.constantFrom(['moveClamp', true, 0.5], ['glide', false, 1], ['jumpBuffer', false, -1]),
    (model, tab, [key, scales, value]) => {
      const [first, ...rest] = tab.session.level.zones;
      if (first) editLevel(model, tab, { zones: [...rest, { ...first, adjustments: [{ key, scales, value }] }] });
    },
  ],
  chooseLevel: [
    fc.constantFrom('flat', 'platforms', 'things', cramped, cramped, room),
    (model, tab, level) => {
      if (!attempt(tab, { type: 'choose-level', level })) return;
      model.open(['level'], { level });
    },
  ],
  openOwnRun: [
    nothing,
    (model, tab) => {
      const { config, log } = readLink(engine, writeLink(engine, runLink(tab)));
      tab.session.dispatch({ type: 'open', config, log });
      model.open(kinds, { params: model.shown, bTitle: undefined });
    },
  ],
  openLink: [
    fc.tuple(presets, fc.constantFrom('slopes', room)),
    (model, tab, [preset, level]) => {
      const own = {
        title: '',
        view: defaultView,
        preset,
        params: { ...engine.preset(preset), jumpBuffer: 0.3 },
        level,
        b: undefined,
        bTitle: undefined,
      };
      tab.session.dispatch({ type: 'open', config: { ...defaultConfig(engine), ...own } });
      model.open(kinds, own);
    },
  ],
  race: [
    presets,
    (model, tab, preset) => {
      const own = {
        title: '',
        view: defaultView,
        preset,
        params: engine.preset(preset),
        level: track,
        b: undefined,
        bTitle: undefined,
      };
      const log = { inputs: packInputs(Array(200).fill({ x: 1 })), changes: [] };
      tab.session.dispatch({ type: 'open', config: { ...defaultConfig(engine), ...own }, log });
      model.open(kinds, own);
      tab.session.dispatch({ type: 'race' });
      for (let tick = 0; tick < 9; tick++) tab.session.step(packInput({ x: 1 }));
      // The same presses keep level with it.
      expect(tab.session.rival.world.state.x).toBeCloseTo(tab.session.run.world.state.x);
    },
  ],
  openOldReplay: [
    fc.tuple(presets, fc.constantFrom('flat', room)),
    (model, tab, [preset, level]) => {
      const own = {
        title: '',
        view: defaultView,
        preset,
        params: engine.preset(preset),
        level,
        b: undefined,
        bTitle: undefined,
      };
      const played = { inputs: packInputs(randomPlay(4, 120)), changes: [] };
      const link = writeLink(engine, { config: { ...defaultConfig(engine), ...own }, log: played });
      const { config, log } = readLink(engine, link.replace('v=3', 'v=1'));
      tab.session.dispatch({ type: 'open', config, log });
      expect([tab.session.run.world.params.edition, tab.session.run.end.params.edition]).toEqual([1, 1]);
      model.open(kinds, own);
    },
  ],
  pin: [
    nothing,
    (model, tab) => {
      const { preset, params, edits } = tab.session.config;
      if (attempt(tab, { type: 'set', config: { b: { preset, params, edits } } }))
        model.edit({ b: { preset: model.own.preset, params: model.shown }, bTitle: undefined });
    },
  ],
  swap: [
    nothing,
    (model, tab) => {
      const { title, preset, params, b } = model.own;
      const isVersion = b?.preset === preset && JSON.stringify(b.params) !== JSON.stringify(engine.preset(preset));
      const { bTitle = isVersion ? title : '' } = model.own;
      const swapped = { ...b, title: bTitle, b: { preset, params }, bTitle: title };
      const { history } = tab.session.state;
      if (attempt(tab, { type: 'swap' }) && b && tab.session.state.history !== history)
        model.open(['tuning'], swapped, { always: false, isSwap: true });
      else if (b && history === tab.session.state.history) model.trying = !!tab.session.state.trial;
    },
  ],
  moveCamera: [
    fc.constantFrom(0.6, defaultView.damping),
    (model, tab, damping) =>
      attempt(tab, { type: 'view', view: { damping } }) && model.edit({ view: { ...model.own.view, damping } }),
  ],
  retitle: [
    fc.constantFrom('', 'One', 'Two'),
    (model, tab, title) => attempt(tab, { type: 'set', config: { title } }) && model.edit({ title }),
  ],
  undo: [nothing, (model) => model.travel('undo')],
  undoAgain: [nothing, (model) => model.travel('undo')],
  redo: [nothing, (model) => model.travel('redo')],
};

function expectOneTuning(model, tab) {
  const { session, context, location, history } = tab;
  const params = model.shown;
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
  if (session.rival) {
    const { time } = session.run.world.state;
    expect([session.watching, session.rival.level]).toEqual([false, levelText(session.config.level)]);
    expect(session.rival.world.state.time).toBeCloseTo(Math.min(time, session.rival.time), 1);
  }
  expect(viewerGets(location.hash)).toBe(wanted);
  expect(history.state?.params).toEqual(model.trying ? model.own.params : undefined);
  expect(viewerGets(writeLink(engine, runLink(tab)))).toBe(wanted);
  const { title, preset, view } = model.own;
  const plain = { ...defaultConfig(engine), title, view, preset, params, edits: session.config.edits };
  for (const format of Object.keys(exportFormats) as any)
    expect(exportTuning(engine, format, session.config, 16)).toBe(exportTuning(engine, format, plain, 16));
  const draft = new EmbedDraft(context);
  for (const loops of [false, true]) {
    draft.setLoops(loops);
    for (const snippet of [elementSnippet(draft.options), iframeSnippet(draft.options)])
      expect(viewerGets(/#v=[^"]*/.exec(snippet)[0].replaceAll('&amp;', '&'))).toBe(wanted);
  }
}

function expectUndoThenRedoToChangeNothing(model, tab) {
  const before = snapshot(tab.session);
  if (!model.travel('undo')) return;
  expect([tab.session.config.params, tab.session.config.level]).toEqual([model.own.params, model.own.level]);
  model.travel('redo');
  expect(snapshot(tab.session)).toEqual(before);
}

const commands = Object.entries({ ...moves, ...seams }).map(([name, [argument, act]]) =>
  // The check of undo is itself a pair of actions, so it is made after only some steps.
  fc.tuple(argument, fc.boolean()).map(([value, checksUndo]) => ({
    check: () => true,
    toString: () => `${name}(${JSON.stringify(value) ?? ''})${checksUndo ? ' and undo, redo' : ''}`,
    async run({ shared }) {
      await act(shared.tabs[0], shared.tabs[0].tab, value);
      const [model] = shared.tabs;
      const { tab } = model;
      if (checksUndo) expectUndoThenRedoToChangeNothing(model, tab);
      vi.advanceTimersByTime(20_000);
      counts.modes.add(`${tab.session.state.mode.kind} ${model.trying}`);
      // An entry that was never written names no documents.
      tab.entry.seen = tab.location.hash || tab.history.state ? model.ids : undefined;
      expectOneTuning(model, tab);
      model.expectEachDocumentOnce();
      expectEditsToDescribe(tab.session);
    },
  })),
);

test('whatever a person does, there is one tuning, a refusal changes nothing, and nothing is lost', async () => {
  const property = fc.asyncProperty(fc.commands(commands, { maxCommands: 50, size: 'max' }), async (sequence) => {
    const [profile, shared] = [new Profile(engine), new Shared()];
    try {
      new Model(shared, profile.open());
      await fc.asyncModelRun(() => ({ model: { shared }, real: profile }), sequence);
      expectWhatLeavesToAgree(profile.front.session);
      profile.front.session.step(packInput({ x: 1 }));
    } finally {
      profile.close();
    }
  });
  const [seed, numRuns] = [Number(process.env.COYOTE_SEED ?? 1), Number(process.env.COYOTE_RUNS ?? 120)];
  await fc.assert(property, { seed, numRuns });
  expect([counts.modes.size, counts.refused > 20]).toEqual([6, true]);
  expect([...counts.seams].sort()).toEqual(['back to the tour', 'last work', 'taken in']);
});
