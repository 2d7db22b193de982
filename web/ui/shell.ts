import { type TemplateResult, html, nothing, render } from 'lit';
import { hasGoal } from '../engine/level-text.ts';
import type { PlaygroundEngine } from '../engine/playground.ts';
import type { Config } from '../formats/link.ts';
import { Controls } from '../input/controls.ts';
import { listenForKeys } from '../input/keyboard.ts';
import { listenForTouch } from '../input/touch.ts';
import type { Chrome, Context } from './context.ts';
import { adoptStyles, button } from './kit.ts';
import kitStyles from './kit.css?inline';
import panelStyles from './panel/panel.css?inline';
import { Panel } from './panel/panel.ts';
import { type Notice, Notices } from './session/notices.ts';
import { Session } from './session/session.ts';
import shellStyles from './shell.css?inline';
import { banner, clockText, hint, keyLegend, noticeList, touchControls, trailLegend } from './stage/hud.ts';
import { Loop } from './stage/loop.ts';
import { type Looks, Stage } from './stage/stage.ts';
import type { Units } from './units.ts';

export interface ShellOptions {
  root: ShadowRoot;
  /** An empty element of `root` to render into. */
  container: HTMLElement;
  isPage: boolean;
  base: string;
  onNotice: (notice: Notice) => void;
}

/** One playground: the game, the panel, and the chrome around them. */
export class Shell implements Context {
  readonly root: ShadowRoot;
  readonly engine: PlaygroundEngine;
  readonly session: Session;
  readonly notices: Notices;
  readonly stage: Stage;
  readonly signal: AbortSignal;
  base: string;
  looks: Looks = { dark: false, reducedMotion: false, overlays: new Set() };
  touch: boolean = matchMedia('(pointer: coarse)').matches;
  chrome: Chrome = { bottom: () => nothing };
  /** The settings to show. */
  shown: 'all' | string[] = 'all';
  sheetOpen = false;
  readonly #options: ShellOptions;
  readonly #panel = new Panel(this);
  readonly #controls: Controls;
  readonly #loop: Loop;
  /** The template cannot be rendered before the stage exists, so these three are made by hand. */
  readonly #screen = Object.assign(document.createElement('div'), {
    className: 'screen',
    tabIndex: 0,
    role: 'application',
  });
  readonly #thumbs = Object.assign(document.createElement('div'), { className: 'thumbs' });
  readonly #clock = Object.assign(document.createElement('p'), { className: 'clock pill' });
  #tileSize: number | undefined;
  #pending = false;
  #stale = true;
  #usedPointer = false;
  #finished = false;

  constructor(engine: PlaygroundEngine, config: Config, options: ShellOptions, signal: AbortSignal) {
    const { root, isPage } = (this.#options = options);
    this.root = root;
    this.engine = engine;
    this.base = options.base;
    this.signal = signal;
    const session = (this.session = new Session(engine, config));
    this.notices = new Notices((added) => {
      if (added) options.onNotice(added);
      this.update();
    });
    this.#controls = new Controls(() => (session.paused ? session.set({ paused: false }) : this.#wake()));
    const hasFocus = (): boolean => root.activeElement !== null && document.hasFocus();
    this.#loop = new Loop(
      { session, controls: this.#controls, isPage, hasFocus, draw: (alpha, seconds) => this.#draw(alpha, seconds) },
      signal,
    );
    this.stage = new Stage(engine, session, this.#screen, () => this.#wake(), signal);

    for (const css of [kitStyles, shellStyles, panelStyles]) adoptStyles(root, css);
    this.#screen.ariaLabel = 'Platformer. Arrow keys move, Space jumps and Shift dashes. Tab or Escape leaves.';
    this.#screen.part.add('stage');
    render(touchControls, this.#thumbs);
    this.render();
    this.#listen();
  }

  get units(): Units {
    return { tileSize: this.#tileSize, tickRate: this.session.params.tickRate };
  }

  setTileSize(pixels: number | undefined): void {
    this.#tileSize = pixels;
    this.update();
  }

  setLooks(looks: Partial<Looks>): void {
    this.looks = { ...this.looks, ...looks };
    this.update();
  }

  setVisible(visible: boolean): void {
    this.#loop.setVisible(visible);
    if (!visible) this.stage.release();
  }

  focusStage(): void {
    this.#screen.focus({ preventScroll: true });
  }

  handBackKeys(): void {
    if (this.#usedPointer) this.focusStage();
  }

  update(): void {
    if (!this.#pending) queueMicrotask(() => this.#pending && this.render());
    this.#pending = true;
  }

  render(): void {
    this.#pending = false;
    if (this.signal.aborted) return;
    render(this.#template(), this.#options.container);
    this.#wake();
  }

  #wake(): void {
    this.#stale = true;
    this.#loop.wake();
  }

  #listen(): void {
    const { root, session, signal } = this;
    const { isPage } = this.#options;
    session.listen((event) => {
      const { finished } = session.run.world.state;
      if (event === 'config' || event === 'status' || finished !== this.#finished) this.update();
      if (event === 'tick') this.#showClock();
      this.#finished = finished;
    }, signal);
    const isActive = (): boolean => isPage || root.activeElement !== null;
    listenForKeys(
      this.#controls,
      { stage: this.#screen, isActive, onShortcut: (event) => this.#shortcut(event) },
      signal,
    );
    listenForTouch(this.#controls, this.#thumbs, signal);

    const setTouch = (touch: boolean): void => {
      if (touch !== this.touch) this.update();
      this.touch = touch;
    };
    root.addEventListener('pointerdown', (event) => (event as PointerEvent).pointerType === 'touch' && setTouch(true), {
      signal,
    });
    for (const type of ['focusin', 'focusout']) root.addEventListener(type, () => this.#wake(), { signal });
    for (const type of ['pointerdown', 'keydown'])
      root.addEventListener(type, () => (this.#usedPointer = type === 'pointerdown'), { signal });
    this.#screen.addEventListener('click', () => this.focusStage(), { signal });
    for (const type of ['keydown', 'keypress', 'keyup', 'input'])
      root.addEventListener(type, (event) => this.#contain(event), { signal });
    signal.addEventListener('abort', () => {
      this.notices.dismiss();
      session.dispose();
    });
  }

  /** Outside the shadow root, typing in a field looks like a bare key, which the host would take for a shortcut. */
  #contain(event: Event): void {
    const { key, ctrlKey, metaKey, altKey } = event as KeyboardEvent;
    const focused = this.root.activeElement as HTMLElement | null;
    if (key === 'Escape' && event.type === 'keydown' && !focused?.closest('dialog') && !event.defaultPrevented) {
      if (this.#options.isPage && focused !== this.#screen) this.focusStage();
      else focused?.blur();
    }
    if (key !== 'Tab' && key !== 'Escape' && !ctrlKey && !metaKey && !altKey) event.stopPropagation();
  }

  /** Shortcuts go by their letter, where movement goes by a key's place. */
  #shortcut(event: KeyboardEvent): boolean {
    const { session, notices } = this;
    const letter = event.key.toLowerCase();
    if (event.altKey) return false;
    if (event.ctrlKey || event.metaKey) {
      if ((letter !== 'z' && letter !== 'y') || !this.#options.isPage) return false;
      notices.attempt(() => session.travel(letter === 'y' || event.shiftKey ? 'future' : 'past'));
      return true;
    }
    if (letter !== 'b' || !session.ghost) return this.chrome.shortcut?.(event) ?? false;
    if (!event.repeat) notices.attempt(() => session.swap());
    return true;
  }

  #showClock(): void {
    const text = clockText(this);
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
  }

  #draw(alpha: number, seconds: number): boolean {
    if (this.#stale) this.stage.configure(this.looks, this.touch ? this.#thumbs : undefined);
    this.#stale = false;
    const busy = this.stage.draw(alpha, seconds);
    this.#showClock();
    this.chrome.frame?.(alpha);
    return busy;
  }

  #template(): TemplateResult {
    const { chrome, shown, touch, session } = this;
    const { isPage } = this.#options;
    const respawn = (): void => {
      for (const value of [1, 0]) this.#controls.set('button', 'respawn', value, performance.now());
      this.focusStage();
    };
    const classes = [
      isPage ? 'page' : 'embed',
      this.looks.dark ? 'dark' : 'light',
      shown === 'all' ? 'all' : 'some',
      touch && 'touch',
      this.sheetOpen && 'sheet',
    ];
    const panel =
      shown === 'all' ? this.#panel.all(chrome.panelHeader?.(), chrome.panelFooter?.()) : this.#panel.some(shown);
    this.#clock.hidden = !hasGoal(session.level);
    return html`<div class="app ${classes.filter(Boolean).join(' ')}" part="frame">
      ${chrome.top?.()}
      <div class="game" role=${isPage ? 'main' : nothing}>
        <div class="view">
          ${this.#screen} ${chrome.layer?.()}
          <div class="hud">
            <div class="line">
              ${hint(this)}<span class="gap"></span
              >${this.#clock}${touch ? button('Respawn', respawn, { icon: 'reset', look: 'bare' }) : nothing}
            </div>
            ${banner(this, isPage, chrome.finishActions?.(), respawn)} ${noticeList(this)}<span class="gap"></span>
            <div class="line foot">
              ${isPage && !touch ? html`<p class="pill">${keyLegend(this)}</p>` : nothing}
              <span class="gap"></span
              >${trailLegend(this)}${isPage ? nothing : html`<p class="invite pill">${touch ? 'Tap' : 'Click'} to play</p>`}
            </div>
          </div>
        </div>
        ${this.#thumbs} ${isPage ? chrome.bottom() : nothing}
      </div>
      ${shown.length > 0 ? html`<div class="panel" part="panel" role=${isPage ? 'complementary' : 'group'} aria-label="Parameters">${panel}</div>` : nothing}
      ${isPage ? nothing : chrome.bottom()}
    </div>`;
  }
}
