// Slow links, on a clock that moves only when the module works: a tick is 0.5 ms, and a change or a new world is 10.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { decodeLink, encodeLink } from '../../web/api/links.ts';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { endOf } from '../../web/engine/runs/replay.ts';
import { inSlices } from '../../web/engine/steps.ts';
import { World } from '../../web/engine/world.ts';
import { packBlob, packBlobInSteps, unpackBlob } from '../../web/link/blob.ts';
import { readLink } from '../../web/link/reader.ts';
import { writeLink } from '../../web/link/writer.ts';
import { openLink } from '../../web/ui/page/open-link.ts';
import { momentMs } from '../../web/ui/session/link-opening.ts';
import { randomPlay } from '../support/runs.ts';
import { crowdedReplay, solidLevel } from '../support/slow-links.ts';
import { openTab } from '../support/tab.ts';

const engine = await loadHeadless();
const atOneTick = Array.from({ length: 40 }, (_, index) => ({ tick: 0, params: { moveClamp: 5 + index / 10 } }));
const fields = {
  crowded: crowdedReplay(600),
  solid: solidLevel(100),
  'changes at one tick': { inputs: randomPlay(2, 10), changes: atOneTick },
  long: { title: 'Long', inputs: randomPlay(1, 3000) },
};
const links: Record<string, string> = {};
for (const [name, one] of Object.entries(fields)) links[name] = await encodeLink(engine, one);

let clock, ticks, pauses, worlds, tab;
const longestSlice = () => Math.max(...[...pauses, clock].map((at, index) => at - (pauses[index - 1] ?? 0)));

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
  tab = openTab(engine);
  [clock, ticks, pauses, worlds] = [0, 0, [], new Set()];
  vi.spyOn(performance, 'now').mockImplementation(() => clock);
  const watch = (owner, name, note) => {
    const real = owner[name];
    vi.spyOn(owner, name).mockImplementation(function (this: unknown, ...args) {
      const result = real.apply(this, args);
      note(args[0], result, this);
      return result;
    });
  };
  watch(World.prototype, 'trace', ({ length }) => ([clock, ticks] = [clock + length / 2, ticks + length]));
  watch(World.prototype, 'run', ({ length }) => ([clock, ticks] = [clock + length / 2, ticks + length]));
  watch(engine.module, 'setParameters', () => (clock += 10));
  // A log is played inside the module, where a step is a change or as many ticks as the world moved on.
  const { advanceLog } = engine.module;
  vi.spyOn(engine.module, 'advanceLog').mockImplementation((log, handle, most) => {
    const world = [...worlds].find((one) => one.handle === handle);
    const before = world.state.tick;
    const error = advanceLog(log, handle, most);
    const played = world.state.tick - before;
    [clock, ticks] = [clock + (played > 0 ? played / 2 : 10), ticks + played];
    return error;
  });
  watch(engine, 'createWorld', (_, world) => ((clock += 10), worlds.add(world)));
  watch(World.prototype, 'dispose', (_, __, world) => worlds.delete(world));
  watch(MessagePort.prototype, 'postMessage', () => pauses.push(clock));
});
afterEach(() => {
  tab.close();
  vi.restoreAllMocks().useRealTimers().unstubAllGlobals();
});

function changeHash(hash) {
  tab.location.hash = hash;
  window.dispatchEvent(new Event('hashchange'));
}
async function untilIdle() {
  for (let seen = -1; seen !== pauses.length;) {
    seen = pauses.length;
    for (let turn = 0; turn < 5; turn++) await new Promise(setImmediate);
  }
}

test.each(Object.keys(fields))('a link opens in short slices, and is played once: %s', async (name) => {
  await openLink(tab.context, links[name]);
  expect(clock).toBeGreaterThan(300);
  expect(longestSlice()).toBeLessThanOrEqual(50);
  expect(ticks).toBe(fields[name].inputs.length);
  expect([...worlds]).toEqual([tab.session.run.world]);

  const { session } = tab;
  writeLink(engine, session.state.received);
  expect([ticks, session.watching, session.run.position]).toEqual([fields[name].inputs.length, true, 0]);
  while (!session.replayEnded) session.step(0);
  const { config, log } = readLink(engine, links[name]);
  expect(session.run.world.state).toEqual(endOf(engine, config, log));
});

test.each(Object.keys(fields))('encodeLink and decodeLink work in short slices: %s', async (name) => {
  expect(await encodeLink(engine, fields[name])).toBe(links[name]);
  pauses.push(clock);
  expect(await decodeLink(engine, links[name])).toMatchObject({ ...fields[name], warnings: [] });
  expect(clock).toBeGreaterThan(600);
  expect(longestSlice()).toBeLessThanOrEqual(50);
  expect(worlds.size).toBe(0);
});

test("a link's level is taken apart once", async () => {
  const reads = [vi.spyOn(engine.module, 'readLevel'), vi.spyOn(engine.module, 'levelOf')];
  await openLink(tab.context, links.solid);
  expect(reads.flatMap(({ mock }) => mock.calls)).toHaveLength(1);
  expect(tab.session.level).toEqual(engine.readLevel(fields.solid.level));
});

test('a large level is packed and unpacked a part at a time', async () => {
  const bytes = new TextEncoder().encode(solidLevel().level);
  expect([...packBlobInSteps(bytes)].length).toBeGreaterThan(100);
  const blob = packBlob(bytes);
  expect([...unpackBlob(blob, Infinity)].length).toBeGreaterThan(6);
  expect(Buffer.compare(await inSlices(unpackBlob(blob, Infinity)), bytes)).toBe(0);
});

test('a quick link is open, and in the address, as soon as the address changes', () => {
  changeHash('#v=3&jumpHeight=20');
  expect([tab.session.config.params.jumpHeight, pauses]).toEqual([20, []]);
  tab.session.dispatch({ type: 'tune', params: { jumpHeight: 21 } });
  expect(tab.location.hash).toContain('jumpHeight=21');
});

test('a slow link says that it is opening, and leaves the session and the address alone meanwhile', async () => {
  const { session, context, location } = tab;
  const { config } = session;
  changeHash(links.long);
  session.dispatch({ type: 'pause', paused: true });
  expect(context.notices.list).toEqual([]);
  vi.advanceTimersByTime(momentMs);
  expect(context.notices.list.map(({ text }) => text)).toEqual(['Opening the link…']);
  expect([session.config, location.hash]).toEqual([config, links.long]);
  await untilIdle();
  expect([session.config.title, location.hash, context.notices.list]).toEqual(['Long', links.long, []]);
});

test.each([
  ['an address', () => changeHash('#v=3&jumpHeight=20')],
  ['a pasted link', () => openLink(tab.context, '#v=3&jumpHeight=20')],
  ['an edit', () => tab.session.dispatch({ type: 'tune', params: { jumpHeight: 20 } })],
])('%s wins over a slow link from before it, which leaves nothing behind', async (_, later) => {
  changeHash(links.long);
  vi.advanceTimersByTime(momentMs);
  await later();
  await untilIdle();
  const { session, context, location } = tab;
  expect([session.config.title, session.config.params.jumpHeight, context.notices.list]).toEqual(['', 20, []]);
  expect(location.hash).toContain('jumpHeight=20');
  expect(ticks).toBeLessThan(100);
  expect([...worlds].filter((world) => world !== session.run.world)).toEqual([]);
});

test('closing the page ends an opening, and frees its world', async () => {
  const opening = openLink(tab.context, links.long);
  expect(worlds.size).toBe(1);
  tab.close();
  await opening;
  expect([worlds.size, tab.session.config.title, vi.getTimerCount()]).toEqual([0, '', 0]);
});

test.each([
  ['is over an hour', `run=${packBlob(Uint8Array.of(255, 0, 0, 4))}`, /one hour/],
  ['has a change that fails', `changes=${packBlob(Buffer.from('[{"tick":900,"level":"?"}]'))}`, /replay is left out/],
])('a replay that %s is left out, and frees its world', async (_, part, warning) => {
  tab.context.announce = vi.fn();
  await openLink(tab.context, `${links.long}&${part}`);
  expect(tab.context.announce.mock.calls).toEqual([[expect.stringMatching(warning), 'warning']]);
  expect([tab.session.config.title, tab.session.watching, worlds.size]).toEqual(['Long', false, 1]);
});
