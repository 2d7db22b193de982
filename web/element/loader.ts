// Keeps the game at what its attributes say. A wrong one is reported, and its last good value stays in force.
import { messageOf } from '../engine/check.ts';
import { inEdition } from '../engine/tuning/edition.ts';
import type { Rehearsal } from '../engine/runs/rehearsal.ts';
import type { Steps } from '../engine/steps.ts';
import type { Params } from '../engine/types.ts';
import { childController } from '../ui/abort.ts';
import type { Context } from '../ui/context.ts';
import type { Action, Dispatch } from '../ui/session/actions.ts';
import { momentMs } from '../ui/session/link-opening.ts';
import type { Notice } from '../ui/session/notices.ts';
import { ownConfig } from '../ui/session/state.ts';
import { readGivenLink, readParams, readPreset, writtenLevel } from './attributes.ts';
import { type Declared, type Part, differing, isLink, linkOf, parts, tuningOf } from './declared.ts';

/** What one load has read, and what it will have to say of each part. */
interface Reading {
  values: Declared;
  said: Map<Part, Notice>;
}

function failure(error: unknown): Notice {
  return { kind: 'error', text: messageOf(error) };
}

function warning(lines: string[]): Notice {
  return { kind: 'warning', text: lines.join('\n') };
}

export class Loader {
  declared: Declared;
  /** Resolves when the load that is under way has ended or been replaced. */
  loading: Promise<void> | undefined;
  readonly #context: Context;
  readonly #host: HTMLElement;
  /** The parts that the load has to read. */
  readonly #unread = new Set<Part>();
  /** What has been set since the load began. It is later than the load, so it is done again on top of it. */
  readonly #meanwhile = new Map<string, Dispatch>();
  #load: AbortController | undefined;
  /** The one that was opened last. */
  #level: string | undefined;
  /** Whether the load starts the game afresh, even if no attribute is new. */
  #resets = false;
  /** Whether the load has only its level to wait for, and has read nothing else yet. */
  #fetching = false;

  constructor(context: Context, host: HTMLElement, declared: Declared = {}) {
    this.#context = context;
    this.#host = host;
    this.declared = declared;
  }

  /** Whether the game is about to start afresh. */
  get isResetting(): boolean {
    return this.#resets;
  }

  /** Reads every attribute again, and starts afresh. */
  reset(): void {
    this.#resets = true;
    this.#meanwhile.clear();
    this.#begin(parts);
  }

  changed(part: Part): void {
    if (isLink(part)) this.#meanwhile.clear();
    if (part === 'level' || isLink(part)) return this.#begin([part]);
    if (!this.#resets) this.#context.notices.attempt(() => this.#retune(part), part);
    if (this.loading && !this.#fetching) this.#begin([]);
  }

  /** Tells of a setting that no attribute made. */
  note({ action, origin }: Dispatch): void {
    if (!this.loading) return;
    // Of a drag, only the last value counts.
    const key = JSON.stringify(action, (_, value: unknown) => (typeof value === 'object' ? value : 0));
    this.#meanwhile.delete(key);
    this.#meanwhile.set(key, { action, origin });
  }

  /** What the attributes say of these parameters. */
  paramsFor(keys: string[], declared: Declared = this.declared): Partial<Params> {
    const { params } = tuningOf(this.#context.engine, declared);
    return Object.fromEntries(Object.entries(params).filter(([key]) => keys.includes(key)));
  }

  #dispatch(action: Action): void {
    this.#context.session.dispatch(action, { origin: 'script' });
  }

  #readTuning(part: 'preset' | 'params'): Declared {
    const read = part === 'preset' ? readPreset : readParams;
    return { [part]: read(this.#context.engine, this.#host.getAttribute(part)) };
  }

  /** Of `params`, only the values that have changed are set, so the reader's other changes stay. */
  #retune(part: 'preset' | 'params'): void {
    const { engine } = this.#context;
    const before = this.declared;
    const next = { ...before, ...this.#readTuning(part) };
    if (differing(before, next).length === 0) return;
    const keys = Object.keys({ ...before.params, ...next.params }) as (keyof Params)[];
    const changed = keys.filter((key) => before.params?.[key] !== next.params?.[key]);
    if (part === 'preset') this.#dispatch({ type: 'set', config: tuningOf(engine, next) });
    else this.#dispatch({ type: 'tune', params: this.paramsFor(changed, next) });
    this.declared = next;
    // A game's preset brings its own level.
    if (!this.loading && linkOf(engine, next).config.level !== this.#level) this.#begin([]);
  }

  /** There is one load at a time. A new one takes over what the last had left to read. */
  #begin(unread: readonly Part[]): void {
    for (const part of unread) this.#unread.add(part);
    this.#load?.abort();
    this.#context.opening.cancel();
    this.#load = childController(this.#context.signal);
    this.loading = this.#run(this.#load.signal);
  }

  async #run(signal: AbortSignal): Promise<void> {
    const reading: Reading = { values: {}, said: new Map() };
    this.#fetching = true;
    // Attributes that are set one after another are read together.
    await (this.#unread.has('level') ? this.#readLevel(reading, signal) : Promise.resolve());
    if (signal.aborted) return;
    this.#fetching = false;
    await this.#context.opening.start((rehearsal) => this.#loadInSteps(rehearsal, reading));
    // The full page has opened something else.
    if (!signal.aborted) this.#end();
  }

  #end(): void {
    this.#load?.abort();
    this.#unread.clear();
    this.#meanwhile.clear();
    this.#resets = false;
    this.loading = undefined;
  }

  async #readLevel({ values, said }: Reading, signal: AbortSignal): Promise<void> {
    const { engine, notices } = this.#context;
    const src = this.#host.getAttribute('src')?.trim();
    const progress: Notice = { kind: 'progress', text: 'Loading the level…' };
    const timer = setTimeout(() => notices.show(progress), momentMs);
    try {
      if (src) {
        const { text, warnings } = await (await import('./level-source.ts')).fetchLevel(engine, src, signal);
        values.level = text;
        if (warnings.length > 0) said.set('level', warning([`About the level ${src.slice(0, 200)}:`, ...warnings]));
      } else {
        const level = writtenLevel(this.#host);
        if (level !== undefined) engine.readLevel(level);
        values.level = level;
      }
    } catch (error) {
      said.set('level', failure(error));
    }
    clearTimeout(timer);
    notices.dismiss(progress);
  }

  *#readRest(rehearsal: Rehearsal, { values, said }: Reading): Steps {
    for (const part of this.#unread) {
      try {
        if (isLink(part)) {
          const known = [values.config, values.replay];
          const link = yield* readGivenLink(this.#context.engine, this.#host, part, rehearsal, known);
          values[part] = link;
          if (link?.warnings.length) said.set(part, warning(link.warnings));
        } else if (part !== 'level') {
          Object.assign(values, this.#readTuning(part));
        }
      } catch (error) {
        said.set(part, failure(error));
      }
    }
  }

  *#loadInSteps(rehearsal: Rehearsal, reading: Reading): Steps {
    const { session, notices } = this.#context;
    yield* this.#readRest(rehearsal, reading);
    const before = this.declared;
    const wanted = { ...before, ...reading.values };
    const news = differing(before, wanted);
    let refusal: Notice | undefined;
    let isOpen = false;
    for (const next of [wanted, ...news.map((part) => ({ ...wanted, [part]: before[part] })), before]) {
      try {
        isOpen = yield* this.#open(rehearsal, next);
        this.declared = next;
        break;
      } catch (error) {
        refusal ??= failure(error);
      }
    }
    if (refusal) reading.said.set(differing(this.declared, wanted).at(0) ?? 'config', refusal);
    const [read, later] = [[...this.#unread], isOpen ? [...this.#meanwhile.values()] : []];
    // From here on the host's listeners may run, and begin another load.
    this.#end();
    for (const { action, origin } of later) notices.attempt(() => session.dispatch(action, { origin }));
    for (const topic of read) notices.settle(topic);
    for (const [topic, notice] of reading.said) notices.show({ ...notice, topic });
  }

  /** A new link starts afresh, and a new level keeps the reader's tuning. Returns false if there is neither. */
  *#open(rehearsal: Rehearsal, next: Declared): Steps<boolean> {
    const { engine, session, looks, isPage } = this.#context;
    const first = this.#resets || differing(this.declared, next).some(isLink);
    const { config: whole, log } = linkOf(engine, next);
    const { level, start, params } = whole;
    if (!first && level === this.#level) return false;
    const config = first ? whole : inEdition({ ...ownConfig(session.state), level, start }, params.edition);
    // The reader's config has what was set so far, but opening it ends a pause.
    if (!first) this.#meanwhile.forEach(({ action }, key) => action.type === 'pause' || this.#meanwhile.delete(key));
    const made = yield* rehearsal.take(config, log);
    this.#dispatch({ type: 'open', config, log, first, original: first && !isPage, made });
    if (first && this.#level !== undefined && !this.#resets && this.#host.hasAttribute('single'))
      this.#context.notices.show({ kind: 'done', text: 'The pasted link is open.' });
    this.#level = level;
    if (log && looks.reducedMotion) this.#dispatch({ type: 'seek', tick: 0, paused: true });
    return true;
  }
}
