import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { help } from '../../../build/wasm/help.ts';
import { laterHelp } from '../../engine/help.ts';
import { levels } from '../../engine/level/built-in.ts';
import type { Overlay } from '../../engine/tuning/view-settings.ts';
import { maxTitleLength } from '../../link/link.ts';
import { t } from '../../text/text.ts';
import type { Chrome, Context } from '../context.ts';
import { adoptStyles, button, icon, valueOf } from '../kit.ts';
import type { LibraryDoor } from './library-door.ts';
import { Toolbox } from '../tools/toolbox.ts';
import { GoalPointer } from './goal-pointer.ts';
import { Header } from './header.ts';
import { languageButton } from './language-choice.ts';
import { MatchDoor } from './match-door.ts';
import { Opener } from './opening.ts';
import styles from './page.css?inline';
import { Preferences } from './preferences.ts';
import { download, fileName, runLink, shareLink, trialNote } from './share.ts';
import type { TourDoor } from './tour-door.ts';
import { type Visit, beginVisit } from './visit.ts';

export { declareLanguage } from './language-choice.ts';

/** The full playground's header, tools and address bar. */
export class Page implements Chrome {
  /** Resolves once the address's link has been opened, or given up. */
  readonly opened: Promise<void>;
  readonly #context: Context;
  readonly #library: LibraryDoor;
  readonly #opener: Opener;
  readonly #preferences: Preferences;
  readonly #tools: Toolbox;
  readonly #tour: TourDoor;
  readonly #live: Visit['live'];
  readonly #header: Header;
  readonly #pointer: GoalPointer;
  #sound: AbortController | undefined;

  constructor(context: Context) {
    const { session, signal } = (this.#context = context);
    Object.assign(laterHelp, help);
    adoptStyles(context.root, styles);
    // Links point at this very page, unless the build names a public one.
    if (!import.meta.env.COYOTE_BASE_URL) context.base = location.origin + location.pathname;
    this.#preferences = new Preferences(context);
    const visit = beginVisit(context, () => this.#tools.closeAll());
    const { library, libraryDoor, tour, opened } = visit;
    this.#live = visit.live;
    this.#library = libraryDoor;
    this.#tour = tour;
    const match = new MatchDoor(context, library, tour);
    this.#opener = new Opener(context, library, match);
    this.#tools = new Toolbox({ app: context, library, opener: this.#opener });
    this.#header = new Header(context, { library, libraryDoor, tour, tools: this.#tools, opener: this.#opener, match });
    this.#pointer = new GoalPointer(context);
    signal.addEventListener('abort', () => this.#sound?.abort());
    this.opened = opened.then(() => {
      // On a phone the tool would take the room that the game needs.
      if (session.config.b && !tour.card && !context.touch && !signal.aborted) void this.#tools.show('Compare');
    });
  }

  get overlays(): readonly Overlay[] {
    return this.#tour.card?.overlays ?? [];
  }

  get takesPad(): boolean {
    return this.#tour.card?.takesPad ?? false;
  }

  top(): unknown {
    return [this.#header.render(this.#settings()), this.#live()?.render()];
  }

  offer(): unknown {
    return [this.#tour.offer(), this.#library.yoursButton()];
  }

  panel(): unknown {
    return this.#tour.card?.render(this.panelHeader());
  }

  layer(): unknown {
    return [this.#pointer.element, this.#tools.layer];
  }

  bottom(): unknown {
    this.#tools.redraw();
    return this.#tools.dock;
  }

  panelHeader(): unknown {
    const context = this.#context;
    const { title } = context.session.config;
    const retitle = (event: Event): void =>
      void context.act({ type: 'set', config: { title: valueOf(event).trim() } }, 'title');
    // A space that has just been typed is not yet in the title, and must stay in the field.
    const typed = context.root.querySelector<HTMLInputElement>('.title:focus')?.value;
    return html`${this.#library.warning()}${this.#library.yoursButton()}<input
        class="title"
        placeholder=${t('Name this feel')}
        aria-label=${t('Title of the link')}
        maxlength=${maxTitleLength}
        .value=${live(typed?.trim() === title ? typed : title)}
        @input=${retitle}
        @change=${() => context.act({ type: 'release' })}
      />`;
  }

  panelFooter(): unknown {
    const { session, notices } = this.#context;
    const save = (): void => {
      import('../../link/config-file.ts')
        .then(({ writeConfig }) => {
          download(fileName(session.config.title, 'tuning', 'json'), writeConfig(session.config));
          for (const text of trialNote(this.#context)) notices.show({ kind: 'done', text });
        })
        .catch((error: unknown) => notices.fail(error));
    };
    return html`<div class="panel-foot">
      ${button(t('Save as JSON'), save)}${button(t('Load a file'), () => this.#opener.pick())}<span class="narrow"
        >${this.#settings()}</span
      >
    </div>`;
  }

  finishActions(): unknown {
    if (this.#tour.card) return this.#tour.card.finishActions();
    const context = this.#context;
    const names = Object.keys(levels).filter((name) => context.engine.presetFor(name) === 'default');
    const index = names.indexOf(context.session.config.level);
    const level = index < 0 ? undefined : names.at(index + 1);
    const next =
      level && button(t('Next level'), () => context.act({ type: 'choose-level', level }), { look: 'primary' });
    return [button(t('Share this run'), () => void shareLink(context, runLink(context))), next];
  }

  remember(): void {
    this.#preferences.remember();
  }

  frame(alpha: number): void {
    this.#tools.frame(alpha);
    this.#pointer.follow();
  }

  shortcut(event: KeyboardEvent): boolean {
    return this.#tour.card?.shortcut(event) ?? false;
  }

  /** The keys, sound, the theme and the manual, which go to the end of the panel where the header has no room. A copy of the site has no manual. */
  #settings(): unknown {
    const context = this.#context;
    const { root, looks, notices } = context;
    const rebind = (): void => {
      import('./keys-dialog.ts')
        .then((module) => module.showKeysDialog(context, (bindings) => this.#preferences.saveKeys(bindings)))
        .catch((error: unknown) => notices.fail(error));
    };
    const path = root.host.getAttribute('manual');
    return html`${languageButton(context)}${button(t('Keys'), rebind, { icon: 'keys', look: 'bare' })}${button(t('Sound'), () => this.#toggleSound(), { icon: 'sound', look: 'bare', pressed: !!this.#sound })}
    ${button(t(looks.dark ? 'Light theme' : 'Dark theme'), () => this.#preferences.toggleTheme(), { icon: 'theme', look: 'bare' })}
    ${path ? html`<a class="manual" href=${path} target="_blank" title=${t('Manual')} aria-label=${t('Manual')}>${icon('book')}<small aria-hidden="true" data-word=${t('Manual')}></small></a>` : nothing}`;
  }

  #toggleSound(): void {
    const { session, notices } = this.#context;
    const on = !this.#sound;
    this.#sound?.abort();
    this.#sound = on ? new AbortController() : undefined;
    const signal = this.#sound?.signal;
    if (signal)
      import('../stage/sound.ts')
        .then(({ playSound }) => playSound(session, signal))
        .catch((error: unknown) => notices.fail(error));
    this.#context.update();
  }
}
