// The top of the full page: what Coyote is, where to start, and the tools by what they are for.
import { html, nothing } from 'lit-html';
import { t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import { button } from '../kit.ts';
import type { Library } from '../library/library.ts';
import { undoButtons } from '../panel/undo.ts';
import type { Purpose, Toolbox } from '../tools/toolbox.ts';
import { LevelPicker } from './level-picker.ts';
import type { MatchDoor } from './match-door.ts';
import type { Opener } from './opening.ts';
import { shareLink } from './share.ts';
import type { Visit } from './visit.ts';

export interface HeaderParts extends Pick<Visit, 'libraryDoor' | 'tour'> {
  library: Library;
  tools: Toolbox;
  opener: Opener;
  match: MatchDoor;
}

export class Header {
  readonly #context: Context;
  readonly #parts: HeaderParts;
  readonly #levels: LevelPicker;

  constructor(context: Context, parts: HeaderParts) {
    [this.#context, this.#parts] = [context, parts];
    this.#levels = new LevelPicker(context, parts.library);
  }

  /** On a phone, what is `wide` is in Start from, in Share or in the panel. */
  render(preferences: unknown): unknown {
    const context = this.#context;
    const { tools, tour, libraryDoor, opener, match } = this.#parts;
    const logo = html`<h1><img src="icon.svg" alt="" width="26" height="26" /><span>Coyote</span></h1>`;
    if (tour.card) {
      return html`<header class="touring">
        ${logo} ${tour.card.stepList()}
        <nav aria-label=${t('Preferences')}>
          <span class="wide"><span class="ends">${preferences}</span></span>
        </nav>
        ${tour.card.leaveButton()}
      </header>`;
    }
    const group = (purpose: Purpose, more: unknown = nothing): unknown =>
      html`<span class="group" role="group" aria-label=${t('{purpose} tools', { purpose: t(purpose) })}
        ><b aria-hidden="true">${t(purpose)}</b>${tools.buttons(purpose)}<span class="wide">${more}</span></span
      >`;
    const quiet = { look: 'quiet' } as const;
    const copyLink = (): void => void shareLink(context, { config: context.session.config });
    const toggleSheet = (): void => {
      context.sheetOpen = !context.sheetOpen;
      context.update();
    };
    return html`<header>
      ${logo} ${button(t('Start from'), () => this.#showGallery(), { icon: 'grid' })} ${this.#levels.render()}
      <p class="tagline">${t('Play a platformer character, tune how it feels, and send it on.')}</p>
      <span class="wide"
        >${button(t('Library'), () => libraryDoor.showList(), { ...quiet, icon: 'folder' })}
        ${button(t('Tour'), () => void tour.open(), { ...quiet, icon: 'compass' })}</span
      >
      <span class="tune">${button(t('Tune'), toggleSheet, { pressed: context.sheetOpen })}</span>
      ${button(t('Share'), () => this.#showSharing(), { icon: 'link', look: 'primary' })}
      <nav aria-label=${t('Tools')}>
        ${group(
          'Tune',
          button(t('Match'), () => void match.show(), { ...quiet, icon: 'target' }),
        )}
        ${group(
          'Level',
          button(t('Import a map'), () => opener.pick(), { ...quiet, icon: 'open' }),
        )}
        ${group('Share', [button(t('Embed'), () => this.#showEmbedding(), { ...quiet, icon: 'code' }), button(t('Copy link'), copyLink, { ...quiet, icon: 'copy' })])}
        <span class="wide"><span class="ends">${preferences}${undoButtons(context)}</span></span>
      </nav>
    </header>`;
  }

  #report(showing: Promise<void>): void {
    showing.catch((error: unknown) => this.#context.notices.fail(error));
  }

  #showGallery(): void {
    const { library, libraryDoor, tour, opener, match } = this.#parts;
    this.#report(
      import('./gallery/gallery.ts').then(({ showGallery }) =>
        showGallery(this.#context, { library, libraryDoor, tour, opener, match }),
      ),
    );
  }

  #showEmbedding(): void {
    this.#report(import('./embedding/dialog.ts').then(({ showEmbedDialog }) => showEmbedDialog(this.#context)));
  }

  #showSharing(): void {
    const { tools } = this.#parts;
    const others = {
      picture: (): void => void tools.show('Picture'),
      embed: (): void => this.#showEmbedding(),
      engine: (): void => void tools.show('Export'),
    };
    this.#report(import('./share-dialog.ts').then(({ showShareDialog }) => showShareDialog(this.#context, others)));
  }
}
