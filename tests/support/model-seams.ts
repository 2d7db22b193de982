// The moves of the model test that cross a seam: a reload, another tab, Back, the tour and the library's list.
import fc from 'fast-check';
import { expect, vi } from 'vitest';
import { defaultView } from '../../web/engine/tuning/view-settings.ts';
import { defaultConfig } from '../../web/link/link.ts';
import { writeLink } from '../../web/link/writer.ts';
import { copy, setDeleted } from '../../web/ui/library/housekeeping.ts';
import { mend, play } from '../../web/ui/match/use.ts';
import { steps } from '../../web/ui/tour/steps.ts';
import { Model, attempt, counts, engine, kinds, snapshot } from './model.ts';

const nothing = fc.constant(undefined);
const isRefused = ({ context }) => context.notices.list.some(({ text }) => /fits nowhere/.test(text));
const storedOf = ({ profile }) =>
  Object.entries(profile.storage).filter(([key]) => !key.startsWith('coyote.setting.tour'));
const pick = (list, share) => list[Math.floor(share * list.length)];
const shares = fc.constantFrom(0, 0.4, 0.9);

/** None of these is an edit, so storage must be as it was. */
async function writingNothing(tab, work) {
  const before = storedOf(tab);
  await work();
  expect(storedOf(tab)).toEqual(before);
}

async function reload(model, tab) {
  const [{ own, ids }, isBare] = [model, !tab.location.hash];
  await writingNothing(tab, () => tab.reload());
  model.arrive();
  if (isBare) return;
  expect([model.own, model.ids]).toEqual([own, ids]);
}

async function openTab({ shared }, { profile }, address) {
  const tab = profile.open(address);
  await tab.visit.opened;
  shared.tabs.unshift(new Model(shared, tab));
  shared.tabs.pop();
  return shared.tabs[0];
}

async function openBare(model, tab) {
  await writingNothing(tab, () => openTab(model, tab, ''));
  const { lastEdited, documents, tabs } = model.shared;
  if (!documents.has(lastEdited) || isRefused(tabs[0].tab)) return;
  expect(Object.values(tabs[0].ids)).toContain(lastEdited);
  counts.seams.add('last work');
}

function close(model) {
  model.tab.close();
  model.shared.tabs = model.shared.tabs.filter((other) => other !== model);
}

async function back(model, tab) {
  const { past } = tab.session.state.history;
  tab.context.notices.dismiss();
  if (!(await tab.back())) return;
  if (tab.tour) {
    counts.seams.add('back to the tour');
    return tab.tour.leave();
  }
  if (tab.session.state.history.past !== past) model.arrive(true);
  if (isRefused(tab)) return;
  for (const kind of kinds)
    if (model.shared.documents.has(tab.entry.seen?.[kind])) expect(model.ids[kind]).toBe(tab.entry.seen[kind]);
}

export const seams: Record<string, [fc.Arbitrary<any>, (model: any, tab: any, argument: any) => unknown]> = {
  reload: [nothing, reload],
  // The address is written only so often, and storage at once.
  reloadInMidDrag: [
    nothing,
    async (model, tab) => {
      for (let moveClamp = 5; moveClamp < 14; moveClamp += 0.25)
        tab.session.dispatch({ type: 'tune', params: { moveClamp } }, { gesture: 'drag' });
      for (const moveClamp of [5, 13.75]) model.edit({ params: { ...model.own.params, moveClamp } });
      expect(tab.location.hash).not.toContain('&moveClamp=13.75');
      await reload(model, tab);
    },
  ],
  closeAndComeBack: [
    nothing,
    async (model, tab) => {
      close(model);
      await openBare(model, tab);
    },
  ],
  secondTab: [
    fc.boolean(),
    async (model, tab, isBare) => {
      const { shared, trying, own } = model;
      if (shared.tabs.length > 1) close(shared.tabs[1]);
      if (isBare) return openBare(model, tab);
      const second = await openTab(model, tab, tab.location.hash);
      second.open(kinds, {}, { always: false });
      expect([second.own.level, second.own.params]).toEqual([own.level, trying ? model.shown : own.params]);
    },
  ],
  otherTab: [
    nothing,
    async ({ shared }, tab) => {
      shared.tabs.reverse();
      await writingNothing(tab, () => shared.tabs[0].tab.toFront());
      shared.tabs[0].takeIn();
    },
  ],
  typeAddress: [
    fc.constantFrom('tight', 'floaty'),
    async (model, tab, preset) => {
      const own = {
        title: 'Sent',
        view: defaultView,
        preset,
        params: engine.preset(preset),
        level: 'slopes',
        b: undefined,
        bTitle: undefined,
      };
      const link = writeLink(engine, { config: { ...defaultConfig(engine), ...own } });
      if (link === tab.location.hash) return;
      await tab.goTo(link);
      model.open(kinds, own);
    },
  ],
  typeCutAddress: [nothing, (_, tab) => writingNothing(tab, () => tab.goTo('#v=2&unt'))],
  back: [nothing, back],
  tour: [
    fc.record({ steps: fc.nat(2), reloads: fc.boolean(), exit: fc.constantFrom('leave', 'back', 'keep') }),
    async (model, tab, { steps: count, exit, ...rest }) => {
      const [before, reloads] = [snapshot(tab.session), rest.reloads && !!tab.location.hash];
      await writingNothing(tab, async () => {
        await tab.visit.tour.open(steps[0].id);
        for (let left = count; left > 0; left--) tab.tour.move(1);
        tab.session.dispatch({ type: 'tune', params: { jumpBuffer: 0.27 } });
        vi.advanceTimersByTime(10_000);
        if (reloads) await tab.reload();
      });
      const kept = tab.tour.progress.own;
      if (exit === 'back') while (tab.tour) await tab.back();
      else tab.tour.leave(exit === 'keep');
      if (reloads) Object.assign(model, { past: [], future: [], trying: false });
      else if (exit !== 'keep') expect(snapshot(tab.session)).toEqual(before);
      if (exit !== 'keep') return;
      model.open(kinds, {
        title: kept.title,
        preset: kept.preset,
        params: kept.params,
        view: kept.view,
        level: kept.level,
        b: undefined,
        bTitle: undefined,
      });
      model.shared.lastEdited = model.ids.level;
    },
  ],
  match: [
    fc.record({ moveClamp: fc.constantFrom(6, 14), mends: fc.boolean(), reloads: fc.boolean() }),
    async (model, tab, { moveClamp, mends, reloads }) => {
      const [params, usual] = [{ ...engine.preset('plain'), moveClamp }, tab.visit.tour.progress];
      const matched = { params, title: 'Mine', units: 'pixels-seconds', pixels: 32 } as const;
      const using = (mends ? mend : play)(tab.context, tab.visit, matched);
      const b = mends ? { preset: 'plain', params } : undefined;
      model.open(kinds, {
        title: 'Mine',
        preset: 'plain',
        params,
        view: defaultView,
        level: 'flat',
        b,
        bTitle: undefined,
      });
      model.shared.lastEdited = model.ids.tuning;
      if (!mends) return;
      // The tour goes on to other entries, and leaves the match in this one.
      tab.entry.seen = model.ids;
      vi.advanceTimersByTime(10_000);
      await writingNothing(tab, async () => {
        await using;
        tab.tour.move(1);
        const { id } = tab.tour.progress.step;
        if (reloads) await tab.reload();
        expect([tab.tour.progress.step.id, tab.session.config.params.moveClamp]).toEqual([id, moveClamp]);
        expect(tab.session.config.b.params).toEqual(params);
        tab.tour.leave();
      });
      expect(tab.visit.tour.progress).toBe(usual);
      if (reloads) Object.assign(model, { past: [], future: [], trying: false });
    },
  ],
  openFromList: [
    shares,
    (model, tab, share) => {
      const document = pick(
        tab.library.store.list().filter(({ deleted }) => !deleted),
        share,
      );
      if (!document || tab.library.isOpen(document.id) || !attempt(tab, () => tab.library.open(document))) return;
      model.open([document.kind], model.shared.documents.get(document.id), { always: document.kind === 'level' });
      model.shared.lastEdited = undefined;
    },
  ],
  deleteOrBringBack: [
    shares,
    (model, tab, share) => {
      const { documents } = model.shared;
      const document = pick(tab.library.store.list(), share);
      if (!document) return;
      setDeleted(tab.library, document, !document.deleted);
      if (!documents.delete(document.id)) documents.set(document.id, model.partIn(document));
      model.takeIn();
    },
  ],
  copy: [
    shares,
    (model, { session, library }, share) => {
      const document = pick(library.store.list(), share);
      if (!document || document.deleted) return;
      const made = copy(session, library, document);
      expect(model.shared.documents.has(made.id)).toBe(false);
      model.shared.documents.set(made.id, model.partIn(made));
    },
  ],
};
