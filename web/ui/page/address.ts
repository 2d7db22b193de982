import type { Rehearsal } from '../../engine/runs/rehearsal.ts';
import type { Log } from '../../engine/runs/replay.ts';
import type { Steps } from '../../engine/steps.ts';
import type { Config } from '../../link/link.ts';
import type { Context } from '../context.ts';
import type { Library } from '../library/library.ts';
import { lastAction } from '../session/notices.ts';
import { sameConfig } from '../session/state.ts';
import { AddressWriter, type Entry } from './address-writer.ts';
import { openInSteps } from './open-link.ts';

export interface AddressOptions {
  library: Library;
  /** Whether the address is the tour's. */
  isLent: () => boolean;
  /** Called at the start, if the address has nothing to open. */
  onBare: () => void;
}

/** Opens the address's link, which the result waits for, and from then on keeps the address at the present settings. */
export function followAddress(context: Context, { library, isLent, onBare }: AddressOptions): Promise<void> {
  const { session, notices, signal } = context;
  /** An opened replay's link stays in the address for as long as it is being watched as it was sent. */
  let replay: { fragment: string; config: Config; log?: Log } | undefined;
  /** The opening of the address's own link. Until that is over, the address is left alone. */
  let opening: object | undefined;
  const writer = new AddressWriter(context, () => {
    const { config, mode, received, aside, documents } = session.state;
    if (aside || isLent() || opening) return undefined;
    const isAsSent = mode.kind === 'watching' && mode.source === 'link' && received?.log === replay?.log;
    const link = replay && isAsSent && sameConfig(config, replay.config) ? replay.fragment : config;
    return { link, documents: library.store.trouble ? undefined : documents };
  });

  /** A step of the tour has no fragment, and carries the entry of the work that it put aside. */
  const entryShown = (): Entry => {
    const entry = history.state as Entry | null;
    const isKept = entry?.fragment === location.hash || (!location.hash && isLent());
    return isKept && entry?.fragment ? entry : { fragment: location.hash };
  };
  const open = async (first: boolean): Promise<void> => {
    const { fragment, documents, level, params, edits } = entryShown();
    const mine = (opening = {});
    const finish = (): void => {
      if (opening !== mine || signal.aborted) return;
      opening = undefined;
      writer.write();
    };
    const mend = (config: Config, log?: Log): Config => {
      const kept = { ...config, ...(level && { level }), ...(params && { params, edits }) };
      return documents && !log ? library.latest(kept, documents) : kept;
    };
    function* work(rehearsal: Rehearsal): Steps {
      yield* openInSteps(context, rehearsal, fragment, { first, documents, mend });
      const { config, received } = session.state;
      replay = received && { fragment, config, log: received.log };
      finish();
    }
    writer.forget();
    notices.settle(lastAction);
    await context.opening.start(work).catch((error: unknown) => notices.fail(error));
    // If the link was refused or overtaken, the address goes back to what is on screen.
    finish();
  };
  session.listen((event) => {
    if (event === 'config') document.title = session.config.title ? `${session.config.title} · Coyote` : 'Coyote';
    if (event === 'config' || event === 'status') writer.write();
  }, signal);
  const onTravel = (): void => {
    const { documents } = entryShown();
    // Back from the tour comes to the work that it has just given back.
    const isOpen = documents && library.isOpen(documents.tuning) && library.isOpen(documents.level);
    writer.forget();
    if (isOpen) writer.write();
    else if (location.hash || !isLent()) void open(false);
  };
  window.addEventListener('hashchange', onTravel, { signal });
  // Two entries can have one address and other documents, and going between those changes no hash.
  const onPop = (): void => {
    if (entryShown().documents && !isLent() && location.search + location.hash === writer.written) onTravel();
  };
  window.addEventListener('popstate', onPop, { signal });
  if (entryShown().fragment) return open(true);
  onBare();
  return Promise.resolve();
}
