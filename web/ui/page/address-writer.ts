// Writes the address bar, no more often than browsers allow.
import { type Steps, inSlices } from '../../engine/steps.ts';
import type { Config } from '../../link/link.ts';
import { writeLink, writeLinkInSteps } from '../../link/writer.ts';
import { t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import type { Documents } from '../session/documents.ts';
import type { Trial } from '../session/state.ts';

/** Safari has thrown past 100 calls of `replaceState` in 30 s. A burst and a steady rate of this size make at most 90. */
const ration = { burst: 30, everyMs: 500 } as const;
/** A level of this many characters costs one more call, since writing it takes time. */
const charactersPerCall = 2000;

/** What the address cannot hold stays in the tab's history entry, and so survives a reload. */
export interface Entry extends Partial<Pick<Trial, 'params' | 'edits'>> {
  fragment: string;
  /** One that is too large for a link. */
  level?: string;
  /** The library's copies of these are at least as new as the address. It has none while some work is not saved. */
  documents?: Documents;
}

/** The session's config, or the fragment of a replay as it was sent. */
export interface Wanted {
  link: Config | string;
  documents?: Documents;
}

export class AddressWriter {
  /** The address that was written last. */
  written: string | undefined;
  readonly #context: Context;
  /** Gives nothing while the address must be left alone. */
  readonly #wanted: () => Wanted | undefined;
  #shown: Wanted | undefined;
  #allowance = { calls: ration.burst as number, at: Date.now() };
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** A large level takes several slices to write. */
  #writing: AbortController | undefined;

  constructor(context: Context, wanted: () => Wanted | undefined) {
    const { session, signal } = (this.#context = context);
    this.#wanted = wanted;
    this.#shown = { link: session.config, documents: session.state.documents };
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.forget();
    });
  }

  /** Something else has changed the address, so the next `write` is not skipped. */
  forget(): void {
    this.#writing?.abort();
    this.#shown = undefined;
  }

  write(): void {
    const wanted = this.#wanted();
    if (!wanted) return this.forget();
    const isShown = this.#shown?.link === wanted.link && this.#shown.documents === wanted.documents;
    if (isShown || this.#timer !== undefined) return;
    const earned = Math.max(Date.now() - this.#allowance.at, 0) / ration.everyMs;
    const calls = Math.min(this.#allowance.calls + earned, ration.burst);
    const cost = calls < 1 ? 0 : 1 + this.#context.session.config.level.length / charactersPerCall;
    this.#allowance = { calls: Math.max(calls - cost, -8), at: Date.now() };
    if (calls < 1) return this.#writeLater();
    this.forget();
    this.#shown = wanted;
    this.#writing = new AbortController();
    void inSlices(this.#show(wanted), this.#writing.signal);
  }

  #writeLater(): void {
    // A wait of under a millisecond would earn nothing, and be waited again at once.
    const wait = Math.ceil((1 - this.#allowance.calls) * ration.everyMs);
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      this.write();
    }, wait);
  }

  *#show({ link, documents }: Wanted): Steps {
    try {
      const entry = typeof link === 'string' ? { fragment: link } : yield* this.#entryNow();
      history.replaceState({ ...entry, documents }, '', location.pathname + location.search + entry.fragment);
      this.written = location.search + entry.fragment;
    } catch {
      this.#allowance.calls = 0; // The browser's own ration is smaller.
      this.#shown = undefined;
      this.#writeLater();
    }
  }

  *#entryNow(): Steps<Entry> {
    const { session, notices } = this.#context;
    const { config, trial } = session.state;
    const own = { params: trial?.params, edits: trial?.edits };
    try {
      return { fragment: yield* writeLinkInSteps(session.engine, { config }), ...own };
    } catch {
      notices.show({
        kind: 'warning',
        text: t(
          'This level is too large for a link, so the address has the tuning alone. To send it, save it as a file.',
        ),
      });
      const fragment = writeLink(session.engine, { config: { ...config, level: 'flat', start: undefined } });
      return { fragment, ...own, level: config.level };
    }
  }
}
