import { type TemplateResult, html, nothing, render } from 'lit-html';
import { messageOf } from '../engine/check.ts';
import { hasGoal } from '../engine/level/text.ts';
import type { PlaygroundEngine } from '../engine/modules/playground.ts';
import type { Config } from '../link/link.ts';
import { speaking, t } from '../text/text.ts';
import { type Units, withLabels } from '../wording/units.ts';
import { type Bindings, defaultBindings } from '../input/bindings.ts';
import type { Chrome, Context } from './context.ts';
import { Extras } from './embed/extras.ts';
import { Swatches } from './embed/swatches.ts';
import { Hands } from './hands.ts';
import { keepingFocus } from './keep-focus.ts';
import { adoptStyles, button } from './kit.ts';
import kitStyles from './kit.css?inline';
import { onUse } from './on-use.ts';
import panelStyles from './panel/panel.css?inline';
import { Panel } from './panel/panel.ts';
import { Scale } from './scale.ts';
import type { Action } from './session/actions.ts';
import { LinkOpening } from './session/link-opening.ts';
import { type Notice, Notices, lastAction } from './session/notices.ts';
import { Session } from './session/session.ts';
import type { Step } from './session/state.ts';
import shellStyles from './shell.css?inline';
import { Speech } from './speech.ts';
import type { Callouts } from './stage/callouts.ts';
import { showCoins } from './stage/coins.ts';
import { fitCovers } from './stage/cover.ts';
import hudStyles from './stage/hud.css?inline';
import {
  banner,
  clockText,
  hint,
  invitation,
  noticeList,
  raceButton,
  replayButton,
  touchControls,
  trailLegend,
} from './stage/hud.ts';
import { keyLegend, keysInWords } from './stage/keys.ts';
import { Loop } from './stage/loop.ts';
import { movesIn } from './stage/moves.ts';
import { type Looks, Stage, defaultLooks } from './stage/stage.ts';
import thumbStyles from './stage/thumbs.css?inline';
import tokens from './tokens.css?inline';

export interface ShellOptions {
  root: ShadowRoot;
  /** An empty element of `root` to render into. */
  container: HTMLElement;
  isPage: boolean;
  base: string;
  onNotice: (notice: Notice) => void;
}

function made(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

const callouts = onUse(() => import('./stage/callouts.ts'));

/** One playground: the game, the panel, and the chrome around them. */
export class Shell implements Context {
  readonly root: ShadowRoot;
  readonly engine: PlaygroundEngine;
  readonly session: Session;
  readonly notices: Notices;
  readonly opening: LinkOpening;
  readonly stage: Stage;
  readonly signal: AbortSignal;
  readonly isPage: boolean;
  readonly swatches: Swatches;
  readonly speech: Speech = new Speech(this);
  readonly extras: Extras;
  readonly scale: Scale;
  base: string;
  looks: Looks = defaultLooks;
  chrome: Chrome = { bottom: () => nothing };
  /** The settings to show. */
  shown: 'all' | string[] = 'all';
  sheetOpen = false;
  bindings: Bindings = defaultBindings;
  readonly #options: ShellOptions;
  readonly #panel = new Panel(this);
  readonly #hands: Hands;
  readonly #loop: Loop;
  /** They load when the game is first played or watched. */
  #callouts: Callouts | undefined;
  /** These are needed before the first render, or are changed between renders, and so are made by hand. */
  readonly #screen = made('div', { className: 'screen', tabIndex: 0, role: 'application' });
  readonly #thumbs = made('div', { className: 'thumbs' });
  readonly #clock = made('p', { className: 'clock pill' });
  readonly #coins = made('p', { className: 'coins pill', role: 'img' });
  #pending = false;
  #stale = true;
  /** What of the run's state the last render showed. */
  #phase = '';
  #moves = '';
  /** The step of undo that the last action added, if it added one. */
  #newStep: Step | undefined;

  constructor(engine: PlaygroundEngine, config: Config, options: ShellOptions, signal: AbortSignal) {
    const { root, isPage } = (this.#options = options);
    this.root = root;
    this.engine = engine;
    this.base = options.base;
    this.signal = signal;
    this.isPage = isPage;
    this.swatches = new Swatches(() => this.update(), signal);
    this.scale = new Scale(engine, () => this.update());
    const session = (this.session = new Session(engine, config));
    this.notices = new Notices((added) => {
      if (added) options.onNotice(added);
      if (added) this.speech.follow();
      this.update();
    });
    this.opening = new LinkOpening(session, this.notices, signal, isPage);
    const [screen, thumbs] = [this.#screen, this.#thumbs];
    const onShortcut = (event: KeyboardEvent): boolean => this.chrome.shortcut?.(event) ?? false;
    this.#hands = new Hands(this, { screen, thumbs, isPage, onShortcut, wake: () => this.#wake() });
    this.#loop = new Loop(
      {
        session,
        isPage,
        controls: this.#hands.controls,
        hasFocus: () => this.#hands.active && document.hasFocus(),
        hearsPad: () => !this.chrome.takesPad,
        draw: (alpha, seconds) => this.#speaking(() => this.#draw(alpha, seconds)),
        isLively: () => this.stage.isLively,
        onFault: (error) => this.#onFault(error),
      },
      signal,
    );
    this.stage = new Stage(engine, session, screen, () => this.#wake(), signal);
    this.extras = new Extras(this);

    for (const css of [tokens, kitStyles, shellStyles, hudStyles, thumbStyles, panelStyles]) adoptStyles(root, css);
    screen.part.add('stage');
    this.#coins.part.add('coins');
    this.render();
    this.#listen();
  }

  get units(): Units {
    return this.scale.unitsOf(this.session.config);
  }

  get touch(): boolean {
    return this.#hands.touch;
  }

  get byPad(): boolean {
    return this.#hands.byPad;
  }

  get byPointer(): boolean {
    return this.#hands.keys.byPointer;
  }

  act(action: Action, gesture?: string): boolean {
    try {
      this.session.dispatch(action, { gesture });
      return true;
    } catch (error) {
      this.notices.fail(withLabels(this.engine, messageOf(error)));
      return false;
    }
  }

  announce(text: string, kind: Notice['kind'] = 'done'): void {
    const step = this.#newStep;
    const applies = (): boolean => this.session.state.history.past.at(-1) === step;
    const undo = { label: 'Undo', run: (): void => void this.act({ type: 'undo' }), applies };
    this.notices.show({ kind, text, action: step ? undo : undefined });
  }

  setLooks(looks: Partial<Looks>): void {
    this.looks = { ...this.looks, ...looks };
    if (looks.overlays) this.chrome.remember?.();
    this.update();
  }

  setVisible(visible: boolean): void {
    this.#loop.setVisible(visible);
    if (!visible) this.stage.release();
  }

  focusStage(): void {
    this.#hands.keys.giveToGame();
  }

  handBackKeys(): void {
    this.#hands.keys.handBack();
  }

  update(): void {
    if (!this.#pending) queueMicrotask(() => this.#pending && this.render());
    this.#pending = true;
  }

  render(): void {
    this.#pending = false;
    if (this.signal.aborted) return;
    this.#phase = this.#phaseNow();
    this.#moves = this.#movesNow();
    this.#speaking(() => {
      this.extras.update();
      render(touchControls(this), this.#thumbs);
      keepingFocus(
        this.root,
        () => this.focusStage(),
        () => render(this.#template(), this.#options.container),
      );
    });
    this.#wake();
  }

  #speaking<Result>(work: () => Result): Result {
    return speaking(this.speech.language, work);
  }

  #wake(): void {
    this.#stale = true;
    this.#loop.wake();
  }

  #phaseNow(): string {
    const { finished, time } = this.session.run.world.state;
    return finished ? 'finished' : time > 0 ? 'started' : 'waiting';
  }

  #movesNow(): string {
    return movesIn(this.session)
      .map(({ key }) => key)
      .join();
  }

  #listen(): void {
    const { root, session, notices, signal } = this;
    session.listen((event, cause) => {
      const isOutdated = this.#phaseNow() !== this.#phase || this.#movesNow() !== this.#moves;
      if (event === 'config' || event === 'status' || isOutdated) this.update();
      if (event === 'tick') this.#showClock();
      if (event === 'config' && cause?.origin === 'person') notices.settle(lastAction);
      if (!cause) return;
      const step = session.state.history.past.at(-1);
      this.#newStep = step === cause.before.history.past.at(-1) ? undefined : step;
      notices.review();
    }, signal);
    // An embed that is only being read loads neither the advice nor the search. Without advice, play goes on.
    let adviser: Promise<() => void> | undefined;
    const isPlayed = (): boolean => this.#hands.active;
    const advise = (): void => {
      if (!isPlayed()) return;
      adviser ??= import('./lessons/advice.ts').then(({ adviseOnLessons }) => adviseOnLessons(this, isPlayed));
      adviser.then((review) => signal.aborted || review()).catch(() => undefined);
    };
    root.addEventListener('focusin', advise, { signal });
    session.listen((event) => !adviser && event !== 'tick' && advise(), signal);
    signal.addEventListener('abort', () => {
      notices.dismiss();
      session.dispose();
    });
  }

  /** The game pauses, so that the fault is not met again on every frame. Any key plays on. */
  #onFault(error: unknown): void {
    const text = `The game stopped: ${messageOf(error)}`;
    if (!this.session.paused) this.act({ type: 'pause', paused: true });
    if (!this.notices.list.some((notice) => notice.text === text)) this.notices.fail(text);
  }

  #showClock(): void {
    const text = this.#speaking(() => clockText(this));
    if (this.#clock.textContent !== text) this.#clock.textContent = text;
    this.#speaking(() => showCoins(this.session, this.#coins));
  }

  #draw(alpha: number, seconds: number): boolean {
    if (this.#stale) {
      const [top, foot] = this.root.querySelectorAll<HTMLElement>('.hud > *');
      this.stage.configure(this.looks);
      this.stage.cover(fitCovers({ view: this.#screen, top, foot, thumbs: this.#thumbs }));
    }
    this.#stale = false;
    const busy = this.stage.draw(alpha, seconds);
    this.#callouts?.follow();
    this.#showClock();
    this.extras.frame(alpha);
    this.chrome.frame?.(alpha);
    return busy;
  }

  #template(): TemplateResult {
    const { chrome, extras, shown, touch, session, isPage } = this;
    const respawn = (): void => this.#hands.respawn();
    const classes = [
      isPage ? 'page' : 'embed',
      this.looks.dark ? 'dark' : 'light',
      shown === 'all' ? 'all' : 'some',
      this.looks.look,
      this.#phase,
      touch && 'touch',
      this.sheetOpen && 'sheet',
      !session.uses('dash') && 'dashless',
      session.uses('run') && 'runs',
      session.uses('grab') && 'grabs',
    ];
    const panel =
      chrome.panel?.() ??
      (shown === 'all' ? this.#panel.all(chrome.panelHeader?.(), chrome.panelFooter?.()) : this.#panel.some(shown));
    this.#screen.ariaLabel = keysInWords(this);
    showCoins(session, this.#coins);
    this.#clock.hidden = !hasGoal(session.level);
    return html`<div class="app ${classes.filter(Boolean).join(' ')}" part="frame" lang=${this.speech.tag}>
      ${this.swatches.element} ${chrome.top?.()}
      <div class="game" role=${isPage ? 'main' : nothing}>
        <div class="view">
          ${this.#screen} ${extras.render('layer')} ${chrome.layer?.()} ${this.#calloutLayer()}
          <div class="hud">
            <div class="top">
              <div class="line">
                ${hint(this)}<span class="gap"></span>${raceButton(this)}
                <div class="scores">${this.#clock}${this.#coins}</div>
                ${isPage ? replayButton(this) : nothing}${touch ? button(t('Respawn'), respawn, { icon: 'back', look: 'bare' }) : nothing}
              </div>
              ${banner(this, isPage, chrome.finishActions?.(), respawn)} ${chrome.offer?.()} ${noticeList(this)}
            </div>
            <div class="line foot">
              ${
                isPage && !touch
                  ? html`<p class="legend pill">${keyLegend(this)}</p>
                      <p class="to-game pill">${t('Escape gives the arrows and Space back to the game')}</p>`
                  : nothing
              }
              ${extras.render('foot')}<span class="gap"></span
              >${trailLegend(this)}${isPage ? nothing : invitation(this)}
            </div>
          </div>
        </div>
        ${this.#thumbs} ${isPage ? chrome.bottom() : html`<div class="strips">${extras.render('strip')}</div>`}
      </div>
      ${shown.length > 0 ? html`<div class="panel" part="panel" role=${isPage ? 'complementary' : 'group'} aria-label=${t('Parameters')}>${panel}</div>` : nothing}
      ${isPage ? nothing : chrome.bottom()}
    </div>`;
  }

  #calloutLayer(): unknown {
    const module = (this.#hands.active || this.session.watching) && callouts(this);
    if (module) this.#callouts ??= new module.Callouts(this);
    return this.#callouts?.element;
  }
}
