// Only a replay carries an earlier edition of movement.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { packInput } from '../../web/engine/input.ts';
import { exportFormats } from '../../web/tuning-files/write.ts';
import { writeLink } from '../../web/link/writer.ts';
import { openLink } from '../../web/ui/page/open-link.ts';
import { EmbedDraft } from '../../web/ui/page/embedding/draft.ts';
import { runLink } from '../../web/ui/page/share.ts';
import { coyote } from '../support/coyote.ts';
import { randomPlay } from '../support/runs.ts';
import { openTab } from '../support/tab.ts';

const engine = await loadHeadless();
const params = { edition: 1 };
const marked = await coyote.encodeLink({ level: 'flat', params, inputs: randomPlay(1, 300) });
const old = marked.replace('v=3', 'v=1').replace('&edition=1', '');

let tab;
beforeEach(() => {
  vi.useFakeTimers();
  tab = openTab(engine);
});
afterEach(() => {
  tab.close();
  vi.useRealTimers().unstubAllGlobals();
});

test.each([
  ['a version 1 replay', old, 1, []],
  ['a replay with no version', old.replace('v=1&', ''), 1, []],
  ['a replay that says 1', marked, 1, []],
  ['a version 2 replay', old.replace('v=1', 'v=2').replace(/&check=\w+/, ''), 2, []],
  ['a version 3 replay', old.replace('v=1', 'v=3').replace(/&check=\w+/, ''), 3, []],
  ['a version 1 tuning', '#v=1&jumpHeight=20', 3, []],
  ['a version 1 link with a damaged replay', '#v=1&run=AAAA', 3, [/damaged/]],
  ['a tuning that says 1', '#v=2&edition=1', 3, [/edition is left out: only a replay/]],
  ['a tuning that says 2', '#v=2&edition=2', 3, []],
  ['a replay from a later edition', `${old}&edition=4`, 1, [/edition must be/]],
])('%s opens in the right edition', async (_, link, edition, warnings) => {
  const decoded = await coyote.decodeLink(link);
  expect([decoded.params.edition, decoded.warnings]).toEqual([edition, warnings.map((w) => expect.stringMatching(w))]);
});

test('a link has the edition only with a replay, and never for its second tuning', async () => {
  expect(marked).toContain('&edition=1&');
  expect(await coyote.encodeLink({ params, b: { params } })).toBe('#v=3&until=end&b.preset=default&end');
  expect((await coyote.decodeLink(`${old}&b.preset=tight`)).b.params.edition).toBe(3);
});

test.each<any>(Object.keys(exportFormats))('the %s export leaves it out, and uses the latest', async (format) => {
  const exported = await coyote.exportTuning(format, { params });
  expect(exported).not.toMatch(/edition/i);
  expect(exported).toBe(await coyote.exportTuning(format));
});

test.each(['{"edition": 1}', '{"params": {"Edition": 1}}', old])('an import has the latest %#', async (file) => {
  expect((await coyote.importTuning(file)).params).toEqual(coyote.presets.default);
});

test('a replay keeps its edition when it is re-run, shared or looped, and the config has the latest', async () => {
  const { session, context } = tab;
  await openLink(context, old);
  session.dispatch({ type: 'tune', params: { moveClamp: 5, edition: 1 } });
  expect(session.config.params).toEqual({ ...coyote.presets.default, moveClamp: 5 });
  expect(session.tunedWorld.params.edition).toBe(3);
  for (const { params } of [session.run.world, session.run.end])
    expect(params).toMatchObject({ moveClamp: 5, edition: 1 });

  const draft = new EmbedDraft(context);
  draft.setLoops(true);
  expect(draft.settings.map(({ key }) => key)).not.toContain('edition');
  for (const link of [writeLink(engine, runLink(tab)), draft.options.link]) {
    const { params, changes, warnings } = await coyote.decodeLink(link);
    expect([params.edition, changes, warnings]).toEqual([1, [{ tick: 0, params: { moveClamp: 5 } }], []]);
  }
});

test('whoever takes over plays the latest from that tick, and their run says so', async () => {
  const { session, context } = tab;
  await openLink(context, old);
  session.dispatch({ type: 'seek', tick: 100 });
  session.step(packInput({ x: 1 }));
  expect(session.run.world.params.edition).toBe(3);
  const shared = await coyote.decodeLink(writeLink(engine, runLink(tab)));
  expect([shared.params.edition, shared.changes]).toEqual([1, [{ tick: 100, params: { edition: 3 } }]]);
  expect(coyote.replay(shared)).toEqual(session.run.world.state);
});

test('undoing a re-run from before taking over does not bring the old edition into live play', async () => {
  const { session, context } = tab;
  await openLink(context, old);
  session.dispatch({ type: 'tune', params: { moveClamp: 5 } });
  session.dispatch({ type: 'seek', tick: 300 });
  session.dispatch({ type: 'take-over' });
  session.dispatch({ type: 'seek', tick: 10, paused: true });
  session.dispatch({ type: 'undo' });
  expect(session.run.world.params.edition).toBe(1);
  session.dispatch({ type: 'seek', tick: 300, paused: false });
  expect([session.state.mode.kind, session.run.world.params.edition]).toEqual(['playing', 3]);
});
