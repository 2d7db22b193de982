import type { Rehearsal } from '../../engine/rehearsal.ts';
import type { Log } from '../../engine/replay.ts';
import { type Steps, inSlices } from '../../engine/steps.ts';
import { type Config, defaultConfig } from '../../formats/link.ts';
import { readLinkInSteps } from '../../formats/link-reader.ts';
import { writeLink, writeLinkInSteps } from '../../formats/link-writer.ts';
import type { Context } from '../context.ts';
import type { Library } from '../library/library.ts';
import type { Documents } from '../session/documents.ts';
import { lastAction } from '../session/notices.ts';
import { type Trial, sameConfig } from '../session/state.ts';

/** Safari has thrown past 100 calls of `replaceState` in 30 s. A burst and a steady rate of this size make at most 90. */
const ration = { burst: 30, everyMs: 500 } as const;
/** A level of this many characters costs one more call, since writing it takes time. */
const charactersPerCall = 2000;

/** What the address cannot hold stays in the tab's history entry, and so survives a reload. */
interface Entry extends Partial<Pick<Trial, 'params' | 'edits'>> {
  fragment: string;
  /** One that is too large for a link. */
  level?: string;
  /** The library's copies of these are at least as new as the address. It has none while some work is not saved. */
  documents?: Documents;
}

export interface AddressOptions {
  library: Library;
  /** Whether the address is the tour's. */
  isLent: () => boolean;
  /** Called at the start, if the address has nothing to open. */
  onBare: () => void;
}

interface Opening {
  first?: boolean;
  documents?: Documents;
  /** Gives the config to open in the place of the link's. */
  mend?: (config: Config, log?: Log) => Config;
}

/** Opens a link as far as it can, and says what it left out. It throws, and changes nothing, if that is nothing at all. */
function* openInSteps(context: Context, rehearsal: Rehearsal, link: string, opening: Opening = {}): Steps {
  const { first, documents, mend } = opening;
  const { session, notices } = context;
  const { config, log, warnings } = yield* readLinkInSteps(session.engine, link, rehearsal);
  const isOurs = warnings.length === 0 && (link === '' || /(^|[#&])v=\d+(&|$)/i.test(link.trim()));
  if (
    !isOurs &&
    !log &&
    sameConfig(config, defaultConfig(session.engine)) &&
    !/preset=default|level=playground/i.test(link)
  )
    throw new Error(['That link holds no Coyote settings, so nothing has changed.', ...warnings].join(' '));
  const whole = mend?.(config, log) ?? config;
  const made = yield* rehearsal.take(whole, log);
  notices.dismiss();
  session.dispatch({ type: 'open', config: whole, log, first, documents, made });
  if (warnings.length > 0) context.announce(warnings.join('\n'), 'warning');
  else if (!first) context.announce('Opened the link.');
}

/** It rejects, and changes nothing, if there is nothing to open. A later link or edit ends it quietly. */
export function openLink(context: Context, link: string): Promise<void> {
  return context.opening.start((rehearsal) => openInSteps(context, rehearsal, link));
}

/** Opens the address's link, which the result waits for, and from then on keeps the address at the present settings. */
export function followAddress(context: Context, { library, isLent, onBare }: AddressOptions): Promise<void> {
  const { session, notices, signal } = context;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let allowance = { calls: ration.burst as number, at: Date.now() };
  let shown: Config | string | undefined = session.config;
  let shownDocuments: Documents | undefined = session.state.documents;
  /** An opened replay's link stays in the address for as long as it is being watched as it was sent. */
  let replay: { fragment: string; config: Config; log?: Log } | undefined;
  /** The opening of the address's own link. Until that is over, the address is left alone. */
  let opening: object | undefined;
  /** A large level takes several slices to write. */
  let writing: AbortController | undefined;

  function* entryNow(): Steps<Entry> {
    const { config, trial } = session.state;
    const own = { params: trial?.params, edits: trial?.edits };
    try {
      return { fragment: yield* writeLinkInSteps(session.engine, { config }), ...own };
    } catch {
      notices.show({
        kind: 'warning',
        text: 'This level is too large for a link, so the address has the tuning alone. To send it, save it as a file.',
      });
      const fragment = writeLink(session.engine, { config: { ...config, level: 'flat', start: undefined } });
      return { fragment, ...own, level: config.level };
    }
  }
  const writeLater = (): void => {
    timer ??= setTimeout(
      () => {
        timer = undefined;
        write();
      },
      // A wait of under a millisecond would earn nothing, and be waited again at once.
      Math.ceil((1 - allowance.calls) * ration.everyMs),
    );
  };
  function* show(wanted: Config | string, documents?: Documents): Steps {
    try {
      const entry = typeof wanted === 'string' ? { fragment: wanted } : yield* entryNow();
      history.replaceState({ ...entry, documents }, '', location.pathname + location.search + entry.fragment);
    } catch {
      allowance.calls = 0; // The browser's own ration is smaller.
      shown = undefined;
      writeLater();
    }
  }
  const write = (): void => {
    const { config, mode, received, aside } = session.state;
    const documents = library.store.trouble ? undefined : session.state.documents;
    const isAsSent = mode.kind === 'watching' && mode.source === 'link' && received?.log === replay?.log;
    const wanted = replay && isAsSent && sameConfig(config, replay.config) ? replay.fragment : config;
    if (aside || isLent()) {
      shown = undefined;
      return;
    }
    if (timer !== undefined || opening || (shown === wanted && shownDocuments === documents)) return;
    const earned = Math.max(Date.now() - allowance.at, 0) / ration.everyMs;
    allowance = { calls: Math.min(allowance.calls + earned, ration.burst), at: Date.now() };
    if (allowance.calls < 1) return writeLater();
    allowance.calls = Math.max(allowance.calls - 1 - config.level.length / charactersPerCall, -8);
    [shown, shownDocuments] = [wanted, documents];
    writing?.abort();
    writing = new AbortController();
    void inSlices(show(wanted, documents), writing.signal);
  };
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
      [opening, shown] = [undefined, undefined];
      write();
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
    writing?.abort();
    notices.settle(lastAction);
    await context.opening.start(work).catch((error: unknown) => notices.fail(error));
    // If the link was refused or overtaken, the address goes back to what is on screen.
    finish();
  };
  session.listen((event) => {
    if (event === 'config') document.title = session.config.title ? `${session.config.title} · Coyote` : 'Coyote';
    if (event === 'config' || event === 'status') write();
  }, signal);
  const onTravel = (): void => {
    const { documents } = entryShown();
    // Back from the tour comes to the work that it has just given back.
    const isOpen = documents && library.isOpen(documents.tuning) && library.isOpen(documents.level);
    shown = undefined;
    if (isOpen) write();
    else if (location.hash || !isLent()) void open(false);
  };
  window.addEventListener('hashchange', onTravel, { signal });
  signal.addEventListener('abort', () => {
    clearTimeout(timer);
    writing?.abort();
  });
  if (entryShown().fragment) return open(true);
  onBare();
  return Promise.resolve();
}
