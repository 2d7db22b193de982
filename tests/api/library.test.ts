// The library, in tabs that have no drawing. The model test plays random sequences of the same.
import { readFileSync } from 'node:fs';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { loadPlayground } from '../../web/engine/modules/playground.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { readLink } from '../../web/link/reader.ts';
import { writeLink } from '../../web/link/writer.ts';
import { nameOf } from '../../web/ui/library/document.ts';
import { loadLibraryFile, writeLibraryFile } from '../../web/ui/library/file.ts';
import { copy, rename, setDeleted } from '../../web/ui/library/housekeeping.ts';
import { asPreset } from '../../web/ui/panel/presets.ts';
import { Profile } from '../support/tab.ts';

const engine = await loadPlayground();
const profiles: Profile[] = [];
vi.useFakeTimers();
afterEach(() => profiles.splice(0).forEach((profile) => profile.close()));
afterAll(() => void vi.useRealTimers().unstubAllGlobals());

function browser(items = {}) {
  profiles.push(new Profile(engine, items));
  return profiles.at(-1);
}

async function open(profile = browser(), address = '') {
  const tab = profile.open(address);
  await tab.visit.opened;
  return tab;
}

const levelCalled = (title, row = '.P..G') => `title: ${title}\n${row}\n#####\n`;
const linkTo = (fields) => writeLink(engine, { config: { ...defaultConfig(engine), ...fields } });
const withSpeed = (moveClamp) => ({ ...engine.preset(), moveClamp });
const tune = ({ session }, moveClamp) => session.dispatch({ type: 'tune', params: { moveClamp } });
const choose = ({ session }, level) => session.dispatch({ type: 'choose-level', level });
const draw = ({ session }, level) => session.dispatch({ type: 'edit', level });
const speedIn = ({ session }) => session.config.params.moveClamp;
const kept = ({ library }) => library.store.list().filter(({ deleted }) => !deleted);
const textsIn = (tab) => kept(tab).map(({ text }) => text);
const said = ({ context }) => context.notices.list.map(({ text }) => text).join('\n');

describe('work that was once lost', () => {
  test('values come back after the tour, though the preset was being tried', async () => {
    const tab = await open();
    tune(tab, 5);
    tab.session.dispatch({ type: 'flip', toBase: true });
    await tab.visit.tour.open();
    tab.tour.leave();
    tab.session.dispatch({ type: 'flip', toBase: false });
    expect(speedIn(tab)).toBe(5);
  });

  test('a tuning outlasts a preset and a reload, and is what the bare address opens', async () => {
    const tab = await open();
    tune(tab, 5);
    tab.session.dispatch(asPreset(tab.context, 'celeste'));
    await tab.reload();
    expect([tab.session.config.preset, tab.library.yours.map(nameOf)]).toEqual(['celeste', ['Default, tuned']]);
    tab.close();
    const next = await open(tab.profile);
    expect([speedIn(next), said(next)]).toEqual([5, 'This is where you left off: “Default, tuned”.']);
  });

  test('two levels are as they were after five undos and five redos', async () => {
    const tab = await open();
    for (const title of ['One', 'Two']) {
      choose(tab, levelCalled('New'));
      draw(tab, levelCalled(title));
      draw(tab, levelCalled(title, '.P#.G'));
    }
    for (const type of ['undo', 'redo']) for (let count = 0; count < 5; count++) tab.session.dispatch({ type });
    tab.close();
    expect(textsIn(await open(tab.profile)).sort()).toEqual([levelCalled('One', '.P#.G'), levelCalled('Two', '.P#.G')]);
  });

  test('a level that is open in two tabs is one level, with the last edit', async () => {
    const first = await open(browser(), linkTo({ level: levelCalled('Both') }));
    const second = await open(first.profile, first.location.hash);
    draw(second, levelCalled('Both', '.P^.G'));
    const { writes } = first.profile;
    expect(first.toFront().session.config.level).toBe(levelCalled('Both', '.P^.G'));
    choose(first, 'flat');
    expect([textsIn(first), first.profile.writes]).toEqual([[levelCalled('Both', '.P^.G')], writes]);
  });

  test("a link's level is kept, once however often it is opened", async () => {
    const profile = browser();
    for (let time = 0; time < 2; time++) (await open(profile, linkTo({ level: levelCalled('Gift') }))).close();
    expect(textsIn(await open(profile))).toEqual([levelCalled('Gift')]);
  });

  test('a deleted level stays deleted after a reload', async () => {
    const tab = await open(browser(), linkTo({ level: levelCalled('Gift') }));
    setDeleted(tab.library, kept(tab)[0], true);
    await tab.reload();
    choose(tab, 'flat');
    expect(kept(tab)).toEqual([]);
  });

  test('Back after the tour goes to the tour, and then to the work from before it', async () => {
    const tab = await open();
    tune(tab, 5);
    await tab.visit.tour.open();
    tab.tour.move(1);
    tab.tour.leave();
    await tab.back();
    expect(tab.tour).toBeDefined();
    await tab.back();
    expect([tab.tour, speedIn(tab), kept(tab).length]).toEqual([undefined, 5, 1]);
  });

  test('an address that is cut short changes nothing', async () => {
    const tab = await open();
    tune(tab, 5);
    await tab.goTo('#v=2&unt');
    expect([speedIn(tab), said(tab)]).toEqual([5, expect.stringContaining('nothing has changed')]);
  });
});

test.each<[string, (tab) => unknown]>([
  ['a preset', (tab) => tab.session.dispatch(asPreset(tab.context, 'mario'))],
  ['a link', (tab) => tab.goTo(linkTo({ title: 'Sent', level: levelCalled('Theirs') }))],
  ['starting afresh', (tab) => tab.library.startAfresh()],
])('Yours goes back after %s', async (_, leave) => {
  const tab = await open();
  choose(tab, levelCalled('Mine'));
  tune(tab, 5);
  const { config } = tab.session;
  expect(tab.library.yours).toEqual([]);
  await leave(tab);
  tab.library.openYours();
  expect([tab.session.config, tab.library.yours]).toEqual([config, []]);
});

test('after starting afresh the bare address is fresh too, and the work is still in the library', async () => {
  const tab = await open();
  tune(tab, 5);
  tab.library.startAfresh();
  const next = await open(tab.profile);
  expect([next.session.config, kept(next).length]).toEqual([defaultConfig(engine), 1]);
});

test('a name is the title, of an open document and of a closed one, and a copy goes its own way', async () => {
  const tab = await open();
  const { session, library } = tab;
  choose(tab, levelCalled('Old'));
  choose(tab, 'flat');
  tune(tab, 5);
  const [tuning, level] = kept(tab);
  rename(session, library, level, ' <b>Cave</b> ');
  rename(session, library, tuning, 'Slow');
  copy(session, library, library.store.get(tuning.id));
  tune(tab, 6);
  expect(kept(tab).map(({ name, text }) => [name, text])).toEqual([
    ['Slow', linkTo({ title: 'Slow', params: withSpeed(6) })],
    ['Slow (copy)', linkTo({ title: 'Slow (copy)', params: withSpeed(5) })],
    ['<b>Cave</b>', levelCalled('<b>Cave</b>')],
  ]);
});

test("undo never takes back another tab's edit", async () => {
  const first = await open();
  tune(first, 5);
  first.session.dispatch({ type: 'set', config: { title: 'Moon hop' } });
  choose(first, 'flat');
  tune(await open(first.profile), 2);
  first.toFront();
  for (let count = 0; count < 3; count++) first.session.dispatch({ type: 'undo' });
  expect([first.session.config.level, textsIn(first)]).toEqual([
    'playground',
    [linkTo({ title: 'Moon hop', params: withSpeed(2) })],
  ]);
});

test('what is opened from the list is the last work', async () => {
  const tab = await open();
  tab.library.open(tab.library.save({ id: 'old', kind: 'level', name: 'Old', text: levelCalled('Old') }));
  expect((await open(tab.profile)).session.level.title).toBe('Old');
});

test('a swap to a pinned version keeps the title, is the last work, and has a name of its own in the list', async () => {
  const tab = await open();
  tune(tab, 5);
  tab.session.dispatch({ type: 'set', config: { title: 'Hop', b: { preset: 'default', params: withSpeed(5) } } });
  tune(tab, 3);
  tab.session.dispatch({ type: 'swap' });
  const next = await open(tab.profile);
  expect([next.session.config.title, speedIn(next), kept(next).map(nameOf)]).toEqual(['Hop', 5, ['Hop 2', 'Hop']]);
});

describe('what 8e861e9 left in storage', () => {
  const released = JSON.parse(readFileSync('tests/released/8e861e9/storage.json', 'utf8'));
  const summary = ({ kind, name, deleted, text }) => {
    const { preset, params, view } = readLink(engine, kind === 'tuning' ? text : '').config;
    const changed = engine.table.difference(params, engine.preset(preset));
    return [name, !!deleted, kind === 'level' ? text : { preset, zoom: view.zoom, ...changed }];
  };
  const plain = { preset: 'default', zoom: 1 };
  const boss = { preset: 'celeste', zoom: 1.5, moveClamp: 9.3, jumpBuffer: 0.21, airJumps: 1, extentsY: 0.61 };
  const all = [
    ['<b>boss</b> v1.2', false, boss],
    ['slow', false, { ...plain, moveClamp: 5 }],
    ['slow', true, { ...plain, moveClamp: 4 }],
    ['gone', true, { ...plain, preset: 'floaty' }],
    ['Before the tour', false, { ...plain, jumpBuffer: 0.33 }],
    ['Gift', false, 'title: Gift\n.P..G\n#####\n'],
    ['', false, '..P\n###\n'],
  ];
  const expectAll = ({ library }) => {
    const found = library.store.list().map(summary);
    expect([found.length, found]).toEqual([all.length, expect.arrayContaining(all)]);
  };

  test('is all in the library, once, and the settings stay', async () => {
    const tab = await open(browser(released));
    await tab.reload();
    expectAll(tab);
    const settings = Object.entries(released).filter(([key]) => /setting\.(?!tour)/.test(key));
    expect(tab.profile.storage).toMatchObject(Object.fromEntries(settings));
    await tab.visit.tour.open();
    expect([tab.tour.progress.step.id, speedIn(tab)]).toEqual(['arc', 14]);
  });

  test('is listed, and stays where it was, if there is no room for more', async () => {
    const profile = browser(released);
    profile.room = Object.entries(released).flat().join('').length;
    const tab = await open(profile);
    expectAll(tab);
    await tab.reload();
    expectAll(tab);
  });

  test('loses nothing to an item that is damaged', async () => {
    const damaged = { 'coyote.tuning.cut': '{"coyote": 1, "par', 'coyote.document.x': '[' };
    const tab = await open(browser({ ...released, ...damaged }));
    expectAll(tab);
    expect(tab.profile.storage).toMatchObject(damaged);
  });
});

test('full storage is named, play goes on, a reload keeps the work, and making room saves it', async () => {
  const tab = await open();
  choose(tab, levelCalled('x'.repeat(400)));
  choose(tab, 'flat');
  tab.profile.room = Object.entries(tab.profile.storage).flat().join('').length;
  tune(tab, 5);
  expect([speedIn(tab), said(tab)]).toEqual([5, expect.stringContaining('storage is full')]);
  await tab.reload();
  expect(speedIn(tab)).toBe(5);
  tab.library.erase([kept(tab).find(({ kind }) => kind === 'level').id]);
  expect([said(tab), textsIn(await open(tab.profile))]).toEqual(['', [linkTo({ params: withSpeed(5) })]]);
});

test('starting reads no more of storage with a thousand documents than with one', async () => {
  const reads = [];
  for (const count of [1, 1000]) {
    const tab = await open();
    for (let index = 1; index < count; index++)
      tab.library.save({ id: `${index}`, kind: 'level', name: '', text: levelCalled(index) });
    tune(tab, 5);
    tab.profile.reads = 0;
    await tab.reload();
    await open(tab.profile);
    reads.push(tab.profile.reads);
  }
  expect(reads[1]).toBe(reads[0]);
});

describe('a library file', () => {
  async function filled() {
    const tab = await open();
    choose(tab, levelCalled('洞窟'));
    choose(tab, levelCalled('Gone'));
    setDeleted(tab.library, kept(tab)[0], true);
    tune(tab, 5);
    return { tab, file: writeLibraryFile(tab.library) };
  }

  test('gives another browser all of it, and adds nothing the second time', async () => {
    const { tab, file } = await filled();
    const documents = tab.library.store.list();
    const { library } = await open();
    expect(loadLibraryFile(engine, library, file).text).toBe('Added 3 documents to your library.');
    expect(loadLibraryFile(engine, library, file).text).toContain('It had 3 documents already');
    expect(library.store.list()).toEqual(documents);
  });

  test('never overwrites a later edit', async () => {
    const { tab, file } = await filled();
    tune(tab, 6);
    for (let time = 0; time < 2; time++) loadLibraryFile(engine, tab.library, file);
    const tunings = textsIn(tab).filter((text) => text.startsWith('#v'));
    expect([speedIn(tab), tunings]).toEqual([6, [6, 5].map((speed) => linkTo({ params: withSpeed(speed) }))]);
  });

  test('names a document that is damaged, and takes the rest', async () => {
    const { file } = await filled();
    const tab = await open();
    const { text, isWhole } = loadLibraryFile(engine, tab.library, file.replace('洞窟\\n.P', '洞窟\\n?P'));
    expect([isWhole, text]).toEqual([false, expect.stringMatching(/^Added 2 .*Left out 1 .*洞窟.*unknown tile/)]);
  });

  test.each([
    ['{"coyoteLibrary": 2, "documents": []}', 'a later Coyote'],
    ['{"coyoteLibrary": 1}', 'Its documents'],
    ['{"coyote": 1, "params": {}}', 'not a library'],
    ['{"coyoteLibrary": 1, "documents": [', 'JSON'],
    [JSON.stringify({ coyoteLibrary: 1, documents: Array(20_001).fill(0) }), 'the limit is 20,000'],
  ])('that is wrong (%#) is refused with the cause', async (file, cause) => {
    const tab = await open();
    expect(() => loadLibraryFile(engine, tab.library, file)).toThrow(cause);
    expect(tab.profile.writes).toBe(0);
  });
});
