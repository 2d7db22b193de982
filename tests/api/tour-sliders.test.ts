// What After is, once a slider of the tour has been taken to Before.
import { afterEach, describe, expect, test } from 'vitest';
import { loadHeadless } from '../../web/engine/modules/headless.ts';
import { type Config, defaultConfig } from '../../web/link/link.ts';
import { Notices } from '../../web/ui/session/notices.ts';
import { Session } from '../../web/ui/session/session.ts';
import { steps } from '../../web/ui/tour/steps.ts';
import { Tour } from '../../web/ui/tour/tour.ts';

const engine = await loadHeadless();
const nothing = (): void => undefined;
/** Stands in for the page's other parts, which are told things and never asked. */
const deaf = <Part extends object>(known: Part): any =>
  new Proxy(known, { get: (part, name) => (name in part ? Reflect.get(part, name) : nothing) });
let close = nothing;
afterEach(() => close());

function openOnAfter(stepId: string) {
  const session = new Session(engine, defaultConfig(engine));
  const closer = new AbortController();
  const context = deaf({ engine, session, notices: new Notices(nothing), signal: closer.signal });
  const tour = new Tour(context, deaf({ stepId, library: deaf({}), memory: deaf({ progress: undefined }) }));
  close = () => (closer.abort(), session.dispose());
  tour.flip(false);
  /** As the card's slider does: each value flips to After first, and letting go gives the last value again. */
  const drag = (...values: Partial<Config>[]): void => {
    for (const config of [...values, values.at(-1)]) {
      tour.flip(false);
      session.dispatch({ type: 'set', config }, { gesture: 'slider' });
    }
    session.dispatch({ type: 'release' });
  };
  /** The tuning that is this share of the way from Before to the suggested After. */
  const at = (share: number): Partial<Config> => {
    const [before, after] = [tour.progress.before, tour.progress.after('suggested here')];
    const blend = (from: object, to: object): any =>
      Object.fromEntries(
        Object.entries(from).map(([key, value]) => [
          key,
          value === to[key] ? value : value + share * (to[key] - value),
        ]),
      );
    return { params: blend(before.params, after.params), view: blend(before.view, after.view) };
  };
  return { session, tour, drag, at };
}

// An ability is on or off, with nothing between, and the race has no sliders.
describe.each(steps.map(({ id }) => id).filter((id) => id !== 'ability' && id !== 'race'))('%s', (id) => {
  test('After comes back as it was before a drag to Before, here and in the final tuning', () => {
    const { session, tour, drag, at } = openOnAfter(id);
    drag(at(0.9), at(0.8));
    const chosen = session.config;
    tour.go(steps.at(-1));
    const { own } = tour.progress;
    tour.go(steps.find((step) => step.id === id));
    drag(at(0.7), at(0.3), at(0.03), at(0), at(0.2), at(0));
    expect(tour.isBefore).toBe(true);
    tour.flip(false);
    expect(session.config).toEqual(chosen);
    tour.go(steps.at(-1));
    expect(tour.progress.own).toEqual(own);
  });
});

test('a slider that is stepped to Before by key does not leave After at its last notch', () => {
  const { session, tour, drag, at } = openOnAfter('coyote-time');
  for (let notch = 29; notch >= 0; notch--) drag(at(notch / 30));
  tour.flip(false);
  expect(session.config.params.coyoteTimeThreshold).toBe(0.15);
});
