// Joins the element to a running playground: attributes in, events out.
import { inEdition, inLatestEdition, withoutEdition } from '../engine/edition.ts';
import { type PlaygroundEngine, loadPlayground } from '../engine/playground.ts';
import type { Rehearsal } from '../engine/rehearsal.ts';
import type { Steps } from '../engine/steps.ts';
import type { Params, State } from '../engine/types.ts';
import { type Config, type FullTuning, type Link, defaultConfig, linkVersion } from '../formats/link.ts';
import { levelInVersion } from '../formats/link-levels.ts';
import { type OpenedLink, readLinkInSteps, readLinkTuning } from '../formats/link-reader.ts';
import { writeLink } from '../formats/link-writer.ts';
import { embedBar } from '../ui/embed-bar.ts';
import { watchTheme } from '../ui/host-theme.ts';
import type { Action, Dispatch } from '../ui/session/actions.ts';
import type { Notice } from '../ui/session/notices.ts';
import { ownConfig, sameConfig } from '../ui/session/state.ts';
import { Shell } from '../ui/shell.ts';
import { checkStrays, dedent, fetchLevel, inlineLevel, readParams } from './attributes.ts';
import type { AttributeName } from './index.ts';
import { type LookAttribute, lookAttributeNames, lookAttributes } from './looks.ts';

/** What outlasts a removal from the page. */
export interface Kept {
  /** The reader's settings, which hold for as long as the attributes are `for`. */
  config?: Config;
  for?: string;
  /** Set from script while nothing was running. A key with no value goes back to what the attributes say. */
  params?: Partial<Params>;
}

export interface AppOptions {
  host: HTMLElement;
  root: ShadowRoot;
  container: HTMLElement;
  site: string;
  kept: () => Kept;
}

interface AttributeLinks extends Link {
  /** The link version in which levels are named. A replay fits only the level that it was recorded on, so it decides. */
  version: number;
  /** The one that the replay was recorded in, whichever link the settings come from. */
  edition: number;
}

const linkAttributes = ['config', 'replay'] as const;
const configAttributes = [...linkAttributes, 'preset', 'params', 'level', 'src'] as const;

/** What to open for these settings: the replay, if there is one, played with them. */
function linkOf({ log, edition }: AttributeLinks, config: Config): Link {
  return { config: inEdition(config, edition), log };
}

export class App {
  readonly shell: Shell;
  readonly #options: AppOptions;
  /** The last good value of the `params` attribute. */
  #declared: Partial<Params> = {};
  /** Rises with each load of the attributes, so that a slow `src` cannot overwrite a later one. */
  #loads = 0;
  /** What `config` and `replay` say. Undefined while a reset is under way. */
  #links: AttributeLinks | undefined;
  /** What has been set since a load began. It is later than the load, so it is done again on top of it. */
  #meanwhile: Map<string, Dispatch> | undefined;

  constructor(engine: PlaygroundEngine, options: AppOptions, signal: AbortSignal) {
    const { host } = (this.#options = options);
    const onNotice = ({ kind, text }: Notice): void => {
      if (kind !== 'warning' && kind !== 'error') return;
      // A writer with many embeds should not have to scroll to each to find the one that is wrong.
      if (!host.hasAttribute('page')) console.warn(`coyote-playground: ${text}`, host);

      host.dispatchEvent(new ErrorEvent('error', { message: text, error: new Error(text) }));
    };
    this.shell = new Shell(
      engine,
      defaultConfig(engine),
      { ...options, isPage: host.hasAttribute('page'), base: options.site, onNotice },
      signal,
    );
    const { session } = this.shell;
    for (const name of lookAttributeNames) this.attributeChanged(name);
    this.shell.notices.attempt(() => checkStrays(engine, host), 'attributes');
    this.shell.chrome = embedBar(this.shell, () => void this.#startOver());
    watchTheme(() => this.attributeChanged('theme'), signal);

    const content = new MutationObserver(() => this.attributeChanged('level'));
    content.observe(host, { childList: true, characterData: true, subtree: true });
    signal.addEventListener('abort', () => content.disconnect());
    session.listen((event, cause) => {
      const send = (type: string, detail: object): boolean =>
        host.dispatchEvent(new CustomEvent(type, { detail, bubbles: true }));
      if (cause) this.#note(cause);
      const { events, time, deaths } = session.run.world.state;
      if (event === 'tick' && events & engine.events.finished && !session.watching) send('finish', { time, deaths });
      if (event === 'config' && cause?.origin === 'person' && !sameConfig(session.config, cause.before.config))
        send('change', { params: this.params });
    }, signal);
  }

  get state(): State {
    return this.shell.session.run.world.state;
  }

  get params(): Readonly<Params> {
    return { ...this.shell.session.config.params };
  }

  get link(): string {
    const { session, base } = this.shell;
    return base + writeLink(session.engine, { config: session.config });
  }

  hash(): string {
    return this.shell.session.run.world.hash();
  }

  setParams(params: Partial<Params>): void {
    this.#dispatch({ type: 'tune', params });
  }

  /** Puts these parameters back to what the attributes say. */
  restoreParams(keys: string[]): void {
    const { params } = this.#tuningOf(this.#linkedTuning());
    this.setParams(Object.fromEntries(Object.entries(params).filter(([key]) => keys.includes(key))));
  }

  setPaused(paused: boolean): void {
    this.#dispatch({ type: 'pause', paused });
  }

  setVisible(visible: boolean): void {
    this.shell.setVisible(visible);
  }

  focus(): void {
    this.shell.focusStage();
  }

  keep(): Kept {
    const { watching, state } = this.shell.session;
    return watching || !this.#links ? {} : { config: ownConfig(state), for: this.#signature() };
  }

  /** Opens what the attributes say, and what was kept for them. What is wrong is reported and left out. */
  async reset(kept?: () => Kept): Promise<void> {
    const { notices, signal } = this.shell;
    const signature = this.#signature();
    const load = this.#beginLoad();
    this.#links = undefined;
    // On the first load, messages about the other attributes are still news.
    if (!kept) notices.dismiss();
    notices.attempt(() => this.#readDeclared(), 'params');
    const found = await this.#readLevel();
    if (load !== this.#loads) return;
    const isOpen = await this.shell.opening.start((rehearsal) =>
      this.#resetInSteps(rehearsal, found?.level, signature, kept),
    );
    if (!isOpen && load === this.#loads && !signal.aborted && signature !== this.#signature()) return this.reset(kept);
  }

  attributeChanged(name: AttributeName): void {
    const { shell } = this;
    const { session, notices } = shell;
    const { host, site } = this.#options;
    const value = host.getAttribute(name);
    notices.attempt(() => {
      if (name in lookAttributes) return lookAttributes[name as LookAttribute](shell, value, site);
      if (name === 'preset') this.#dispatch({ type: 'set', config: this.#tuningOf(this.#linkedTuning()) });
      if (name === 'params') this.#changeDeclared();
      if (name === 'config' || name === 'replay') void this.reset();
      const namesLevel = !!(host.getAttribute('level') || host.getAttribute('src'));
      const bringsLevel =
        name === 'preset' && !namesLevel && (this.#presetLevel() ?? session.config.level) !== session.config.level;
      if (name === 'level' || name === 'src' || bringsLevel) void this.#changeLevel();
    }, name);
    if (name !== 'theme') shell.update();
  }

  #signature(): string {
    const { host } = this.#options;
    return JSON.stringify([...configAttributes.map((name) => host.getAttribute(name)), inlineLevel(host)]);
  }

  #dispatch(action: Action): void {
    this.shell.session.dispatch(action, { origin: 'script' });
  }

  /** Ends any load that is under way, and returns the number of the new one. */
  #beginLoad(): number {
    this.shell.opening.cancel();
    this.#meanwhile = new Map();
    return ++this.#loads;
  }

  #note({ action, origin }: Dispatch): void {
    // A script's `set` is the preset attribute, which the load reads for itself.
    const isSetting =
      ['tune', 'adjust', 'view', 'pause'].includes(action.type) || (action.type === 'set' && origin === 'person');
    if (!this.#meanwhile || !isSetting) return;
    // Of a drag, only the last value counts.
    const key = JSON.stringify(action, (_, value: unknown) => (typeof value === 'object' ? value : 0));
    this.#meanwhile.delete(key);
    this.#meanwhile.set(key, { action, origin });
  }

  #endLoad(): void {
    const { session, notices } = this.shell;
    const later = this.#meanwhile?.values() ?? [];
    this.#meanwhile = undefined;
    for (const { action, origin } of later) notices.attempt(() => session.dispatch(action, { origin }));
  }

  /** Returns false, with nothing opened, if the attributes have changed since they were `signature`. */
  *#resetInSteps(
    rehearsal: Rehearsal,
    level: string | undefined,
    signature: string,
    kept?: () => Kept,
  ): Steps<boolean> {
    const { notices } = this.shell;
    if (signature !== this.#signature()) return false;
    const links = yield* this.#readLinks(rehearsal);
    let tuned = links.config;
    notices.attempt(() => (tuned = { ...tuned, ...this.#tuningOf(tuned) }), 'preset');
    const whole = linkOf(links, { ...tuned, level: this.#levelOf(links, level) });
    if (!(yield* this.#open(rehearsal, whole, 'level'))) yield* this.#open(rehearsal, { config: tuned }, 'config');
    if (signature !== this.#signature()) return false;
    this.#links = links;
    this.#endLoad();
    const { config, params, for: keptFor } = kept?.() ?? {};
    const fromScript = (): void => {
      if (!params) return;
      this.restoreParams(Object.keys(params).filter((key) => params[key as keyof Params] === undefined));
      this.setParams(params);
    };
    notices.attempt(fromScript);
    if (!config || keptFor !== signature) return true;
    // The reader's settings go on top of the writer's, which stay the ones to reset to.
    notices.attempt(() => this.#dispatch({ type: 'open', config }), 'config');
    notices.attempt(fromScript);
    return true;
  }

  *#open(rehearsal: Rehearsal, { config, log }: Link, topic: AttributeName, first = true): Steps<boolean> {
    const { notices, looks } = this.shell;
    const original = first && !this.#options.host.hasAttribute('page');
    try {
      this.#dispatch({ type: 'open', config, log, first, original, made: yield* rehearsal.take(config, log) });
    } catch (error) {
      notices.fail(error, topic);
      return false;
    }
    if (log && looks.reducedMotion) this.#dispatch({ type: 'seek', tick: 0, paused: true });
    return true;
  }

  /** The tuning in `config`, or else in `replay`. */
  #linkedTuning(): FullTuning {
    const { engine } = this.shell;
    for (const name of linkAttributes) {
      try {
        const value = this.#options.host.getAttribute(name);
        if (value) return readLinkTuning(engine, value);
      } catch {
        // The link is too long, which opening it reports.
      }
    }
    return defaultConfig(engine);
  }

  /** The settings come from `config`, or else from `replay`. The input comes from `replay`, or else from `config`. */
  *#readLinks(rehearsal: Rehearsal): Steps<AttributeLinks> {
    const { session, notices } = this.shell;
    const read = new Map<string, OpenedLink>();
    for (const name of linkAttributes) {
      const value = this.#options.host.getAttribute(name);
      if (!value) continue;
      notices.settle(name);
      try {
        const link = read.get(value) ?? (yield* readLinkInSteps(session.engine, value, rehearsal));
        const warnings = [...link.warnings];
        read.set(value, link);
        if (name === 'replay' && !link.log) warnings.push('The replay attribute is not a link with a replay.');
        if (warnings.length > 0) notices.show({ kind: 'warning', text: warnings.join('\n'), topic: name });
      } catch (error) {
        notices.fail(error, name);
      }
    }
    const links = [...read.values()];
    const config = inLatestEdition(session.engine, links.at(0)?.config ?? defaultConfig(session.engine));
    const played = links.findLast(({ log }) => log) ?? { config, log: undefined, version: linkVersion };
    return { config, log: played.log, version: played.version, edition: played.config.params.edition };
  }

  /** The link's own changes, and then those of `params`, go on top of the preset that the attribute names. */
  #tuningOf(linked: FullTuning): FullTuning {
    const { engine } = this.shell.session;
    const preset = this.#namedPreset() || linked.preset;
    return {
      preset,
      params: engine.resolve({
        preset,
        params: { ...engine.table.difference(linked.params, engine.preset(linked.preset)), ...this.#declared },
      }),
    };
  }

  /** The level to play: the one `given` by the element, or else the link's, or else the preset's own. */
  #levelOf({ config, version }: AttributeLinks, given: string | undefined): string {
    return levelInVersion(given ?? this.#presetLevel() ?? config.level, version);
  }

  #presetLevel(): string | undefined {
    const { host } = this.#options;
    const isLinked = linkAttributes.some((name) => host.getAttribute(name));
    return isLinked ? undefined : this.shell.engine.levelFor(this.#namedPreset());
  }

  /** Empty if the attribute names none. */
  #namedPreset(): string {
    return this.#options.host.getAttribute('preset')?.trim().toLowerCase() ?? '';
  }

  /** From `src`, `level` or the content, in that order. Empty if none gives one, and undefined if it is wrong. */
  async #readLevel(): Promise<{ level?: string } | undefined> {
    const { session, notices, signal } = this.shell;
    const { host } = this.#options;
    const [src, named] = [host.getAttribute('src'), host.getAttribute('level')];
    try {
      const level = src ? await fetchLevel(session.engine, src, signal) : named ? dedent(named) : inlineLevel(host);
      if (level !== undefined) session.engine.readLevel(level);
      notices.settle('level');
      return level === undefined ? {} : { level };
    } catch (error) {
      if (!signal.aborted) notices.fail(error, 'level');
      return undefined;
    }
  }

  #readDeclared(): void {
    this.#declared = withoutEdition(readParams(this.shell.engine, this.#options.host.getAttribute('params')));
  }

  /** Only the values that the attribute has changed are set, so the reader's other changes stay. */
  #changeDeclared(): void {
    const before = this.#declared;
    this.#readDeclared();
    const keys = Object.keys({ ...before, ...this.#declared }) as (keyof Params)[];
    this.restoreParams(keys.filter((key) => before[key] !== this.#declared[key]));
  }

  /** The reader's button. What the page's script has set is part of what it goes back to. */
  async #startOver(): Promise<void> {
    const { session, notices, signal } = this.shell;
    const params = session.state.original?.params;
    this.#dispatch({ type: 'playback', speed: 1 });
    await this.reset();
    if (params && this.#links && !signal.aborted) notices.attempt(() => this.setParams(params));
  }

  /** The reader's tuning stays. */
  async #changeLevel(): Promise<void> {
    const links = this.#links;
    // A reset that is under way will find the change for itself.
    if (!links) return;
    const load = this.#beginLoad();
    const found = await this.#readLevel();
    if (load !== this.#loads) return;
    await this.shell.opening.start((rehearsal) => this.#changeLevelInSteps(rehearsal, links, found));
  }

  *#changeLevelInSteps(rehearsal: Rehearsal, links: AttributeLinks, found?: { level?: string }): Steps {
    const { session } = this.shell;
    const level = found ? this.#levelOf(links, found.level) : session.config.level;
    // What has been set so far is in the session's config already.
    this.#meanwhile?.clear();
    if (level !== session.config.level) {
      const config = { ...ownConfig(session.state), level, start: links.config.start };
      yield* this.#open(rehearsal, linkOf(links, config), 'level', false);
    }
    this.#endLoad();
  }
}

export async function startApp(options: AppOptions, signal: AbortSignal): Promise<App> {
  const isPage = options.host.hasAttribute('page');
  const [engine, page] = await Promise.all([loadPlayground(), isPage ? import('../ui/page/page.ts') : undefined]);
  signal.throwIfAborted();
  const app = new App(engine, options, signal);
  const looks = lookAttributeNames.map((name) => options.host.getAttribute(name));
  await app.reset(options.kept);
  signal.throwIfAborted();
  const chrome = page && new page.Page(app.shell);
  if (chrome) app.shell.chrome = chrome;
  await chrome?.opened;
  app.shell.extras.update();
  await app.shell.extras.loaded;
  signal.throwIfAborted();
  // The element passes changes on only once this has returned.
  lookAttributeNames.forEach(
    (name, index) => options.host.getAttribute(name) !== looks[index] && app.attributeChanged(name),
  );
  app.shell.render();
  return app;
}
