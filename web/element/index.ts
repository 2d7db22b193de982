// <coyote-playground>. This file is all that a page pays for until an element nears the viewport.
import type { Params, State } from '../engine/types.ts';
import type { App, Kept } from './app.ts';
import { Height } from './height.ts';

export type { Params, State };

export interface CoyotePlaygroundEventMap extends Omit<HTMLElementEventMap, 'change'> {
  ready: Event;
  /** The reader changed a setting. As with a form control, a change from script sends none. */
  change: CustomEvent<{ params: Readonly<Params> }>;
  finish: CustomEvent<{ time: number; deaths: number }>;
}

const tagName = 'coyote-playground';
const reflected = [
  'preset',
  'level',
  'src',
  'config',
  'replay',
  'controls',
  'overlays',
  'look',
  'sprite',
  'poses',
  'labels',
  'units',
  'theme',
  'height',
  'playground',
] as const;

/** On a phone that is held sideways, a taller element would have its touch controls off the screen. */
const styles = `
  :host { display: block; height: var(--coyote-height, var(--_height)); }
  :host([hidden]), #fallback { display: none; }
  #frame { box-sizing: border-box; height: 100%; container-type: size; border-radius: var(--coyote-radius, 10px); background: #8882; }
  #failure { margin: 0; padding: 16px 24px; font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
  @media (pointer: coarse) and (height < 480px) { :host { max-height: 100svh; } }
  @media print { :host { height: auto !important; } #frame { display: none; } #fallback { display: block; white-space: pre-line; } }`;

/** After a failure the box shrinks to the message, and the author's fallback follows it. */
const failedStyles = `
  :host { height: auto !important; }
  #frame { height: auto; margin-bottom: 8px; container-type: normal; }
  :host(:not([page])) #fallback { display: block; }`;

const printedText = 'An interactive Coyote playground is here on the web page.';

/** A site's own address, when it was given at build time or this file is still where the site put it. */
function siteFolder(): string {
  const published = import.meta.env.COYOTE_BASE_URL as string | undefined;
  if (published) return published.replace(/\/?$/, '/');
  const folder = /^(.*\/)element\.js([?#].*)?$/.exec(import.meta.url)?.[1];
  return folder ?? (import.meta.env.DEV ? `${location.origin}/` : '');
}

/** Any value has some text, so that a setter need not throw. The attribute's reader then refuses it. */
function textOf(value: unknown): string {
  try {
    return String(value);
  } catch {
    return '[object Object]';
  }
}

/** Values that wait are those of the moment. What is no plain object is left to be refused. */
function copyOf<Given>(params: Given): Given {
  return typeof params === 'object' && params && !Array.isArray(params) ? { ...params } : params;
}

/** Server-side rendering has no HTMLElement, and must still be able to import this. */
const Base = (typeof HTMLElement === 'undefined' ? Object : HTMLElement) as typeof HTMLElement;

export class CoyotePlayground extends Base {
  static readonly observedAttributes: readonly string[] = [...reflected, 'params', 'scrubber'];

  // Each reflects the attribute of its name. docs/embedding.md describes them.
  declare preset: string;
  declare level: string;
  declare src: string;
  declare config: string;
  declare replay: string;
  declare controls: string;
  declare overlays: string;
  declare look: string;
  declare sprite: string;
  declare poses: string;
  declare labels: string;
  declare units: string;
  declare theme: string;
  declare height: string;
  declare playground: string;

  declare addEventListener: (<Type extends keyof CoyotePlaygroundEventMap>(
    type: Type,
    listener: (event: CoyotePlaygroundEventMap[Type]) => void,
    options?: boolean | AddEventListenerOptions,
  ) => void) &
    HTMLElement['addEventListener'];

  readonly #root = this.attachShadow({ mode: 'open', delegatesFocus: !this.hasAttribute('page') });
  readonly #height = new Height();
  readonly #failedSheet = new CSSStyleSheet();
  readonly #slot = Object.assign(document.createElement('slot'), { textContent: printedText });
  #frame: HTMLElement;
  #connection: AbortController | undefined;
  #app: App | undefined;
  #kept: Kept = {};
  /** What a script has asked for while nothing was running. */
  #waiting: ((app: App) => void)[] = [];
  #heightProblem: string | undefined;
  #loading = false;
  #failed = false;
  #wanted = false;
  #visible = false;
  #settle!: { resolve: () => void; reject: (error: unknown) => void };
  #ready = this.#promise();

  static {
    // A framework assigns whatever property it finds, and one with no setter would throw.
    for (const name of ['ready', 'state', 'link']) {
      Object.defineProperty(this.prototype, name, {
        set(this: CoyotePlayground): void {
          this.#whenReady((app) => app.complain(name, `The property ${name} can only be read`));
        },
      });
    }
  }

  constructor() {
    super();
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    this.#root.adoptedStyleSheets = [sheet, this.#height.sheet, this.#failedSheet];
    this.#frame = Object.assign(document.createElement('div'), { id: 'frame' });
    const fallback = Object.assign(document.createElement('div'), { id: 'fallback' });
    fallback.append(this.#slot);
    this.#root.append(this.#frame, fallback);
    this.#applyHeight();
  }

  /**
   * Resolves once it can be played, and rejects if it cannot load. Asking for it loads an element that is off screen.
   * Attaching a failed element again tries again, with a new promise.
   */
  get ready(): Promise<void> {
    this.#wanted = true;
    void this.#load();
    return this.#ready;
  }

  /** As `world.state`. Undefined before `ready`. */
  get state(): State | undefined {
    return this.#app?.state;
  }

  /** Every parameter's value. Undefined before `ready`. */
  get params(): Readonly<Params> | undefined {
    return this.#app?.params ?? this.#kept.config?.params;
  }

  /**
   * An object is `setParams`, and JSON text is the attribute. `undefined` or `null` takes back what was assigned.
   * A wrong one is an `error` event.
   */
  set params(params: Partial<Params> | string | null | undefined) {
    if (typeof params === 'string') {
      this.#app?.complain('assigned');
      this.setAttribute('params', params);
      return;
    }
    // A framework wrote the second before the tag was defined, and has now got through.
    if (params === undefined || params === null || this.getAttribute('params') === '[object Object]')
      this.removeAttribute('params');
    const given = this.#app ? params : copyOf(params);
    this.#whenReady((app) => app.assignParams(given ?? undefined));
  }

  get scrubber(): boolean {
    return this.hasAttribute('scrubber') && this.getAttribute('scrubber') !== 'false';
  }

  /** A framework may assign the attribute's text, which is empty for on. */
  set scrubber(on: boolean | string | null | undefined) {
    if (typeof on === 'string') this.setAttribute('scrubber', on);
    else if (on) this.setAttribute('scrubber', '');
    else this.removeAttribute('scrubber');
  }

  /** The address of the full playground with the present settings. Empty before `ready`. */
  get link(): string {
    return this.#app?.link ?? '';
  }

  /** It throws on a bad key or value, and changes nothing. Before `ready`, that is an `error` event. */
  setParams(params: Partial<Params>): void {
    const given = copyOf(params) ?? {};
    if (this.#app) this.#app.setParams(params);
    else this.#whenReady((app) => app.assignParams(given, false));
  }

  /** As `world.hash`. Empty before `ready`. */
  hash(): string {
    return this.#app?.hash() ?? '';
  }

  play(): void {
    this.#whenReady((app) => app.setPaused(false));
  }

  pause(): void {
    this.#whenReady((app) => app.setPaused(true));
  }

  /** Goes back to what the attributes say. */
  reset(): void {
    this.#kept = { declared: this.#kept.declared };
    this.#waiting = [];
    this.#app?.reset();
  }

  override focus(): void {
    this.#app?.focus();
  }

  connectedCallback(): void {
    // A property that was set before the tag was defined hides the accessor.
    for (const name of CoyotePlayground.observedAttributes) {
      if (!Object.hasOwn(this, name)) continue;
      const value: unknown = Reflect.get(this, name);
      Reflect.deleteProperty(this, name);
      Reflect.set(this, name, value);
    }
    if (this.#failed) this.#stop();
    this.#applyHeight();
    this.#app?.setVisible(this.#visible);
    if (this.#connection) return;
    this.#connection = new AbortController();
    const observer = new IntersectionObserver(
      (entries) => {
        this.#visible = entries[entries.length - 1].isIntersecting;
        this.#applyHeight();
        this.#app?.setVisible(this.#visible);
        void this.#load();
      },
      { rootMargin: '100px' },
    );
    observer.observe(this);
    this.#connection.signal.addEventListener('abort', () => observer.disconnect());
    void this.#load();
  }

  disconnectedCallback(): void {
    // A move in the DOM is a removal and an insertion in one go, and should change nothing.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  attributeChangedCallback(name: string): void {
    if (name === 'height') this.#applyHeight();
    this.#app?.readAttributes();
  }

  #whenReady(use: (app: App) => void): void {
    if (this.#app) use(this.#app);
    else this.#waiting.push(use);
  }

  /** Frees everything but the reader's settings, and leaves the element as it was before it loaded. */
  #stop(): void {
    if (!this.#connection) return;
    if (this.#app) this.#kept = this.#app.keep();
    if (this.#app || this.#failed) this.#ready = this.#promise();
    this.#connection.abort();
    this.#connection = this.#app = undefined;
    this.#loading = this.#visible = false;
    this.#setFailed(false);
    const frame = this.#frame.cloneNode() as HTMLElement;
    this.#frame.replaceWith(frame);
    this.#frame = frame;
  }

  #setFailed(failed: boolean): void {
    this.#failed = failed;
    this.#slot.textContent = failed ? '' : printedText;
    this.#failedSheet.replaceSync(failed ? failedStyles : '');
  }

  #promise(): Promise<void> {
    const promise = new Promise<void>((resolve, reject) => (this.#settle = { resolve, reject }));
    promise.catch(() => undefined); // A failure is shown and sent as an event, so nobody has to await it.
    return promise;
  }

  #applyHeight(): void {
    this.#heightProblem = this.#height.follow(this, this.#frame);
    this.#app?.complain('height', this.#heightProblem);
  }

  async #load(): Promise<void> {
    const signal = this.#connection?.signal;
    if (!signal || this.#loading || !(this.#visible || this.#wanted || this.hasAttribute('page'))) return;
    this.#loading = true;
    try {
      const { startApp } = await import('./app.ts');
      const app = await startApp(
        {
          host: this,
          root: this.#root,
          container: this.#frame,
          site: siteFolder(),
          kept: () => this.#kept,
        },
        signal,
      );
      signal.throwIfAborted();
      this.#app = app;
      app.setVisible(this.#visible);
      app.complain('height', this.#heightProblem);
      for (const use of this.#waiting.splice(0)) use(app);
      this.#settle.resolve();
      this.dispatchEvent(new Event('ready'));
    } catch (error) {
      if (signal.aborted) return;
      const message = error instanceof Error ? error.message : String(error);
      this.#frame.replaceChildren(
        Object.assign(document.createElement('p'), {
          id: 'failure',
          role: 'alert',
          textContent: `Coyote cannot start. ${message}`,
        }),
      );
      this.#setFailed(true);
      this.#settle.reject(error);
      this.dispatchEvent(new ErrorEvent('error', { message, error }));
    }
  }
}

for (const name of reflected) {
  Object.defineProperty(CoyotePlayground.prototype, name, {
    get(this: CoyotePlayground): string {
      return this.getAttribute(name) ?? '';
    },
    set(this: CoyotePlayground, value: unknown): void {
      if (value === null || value === undefined) this.removeAttribute(name);
      else this.setAttribute(name, textOf(value));
    },
  });
}

if (typeof customElements !== 'undefined' && !customElements.get(tagName))
  customElements.define(tagName, CoyotePlayground);

declare global {
  interface HTMLElementTagNameMap {
    'coyote-playground': CoyotePlayground;
  }
}
