import { html, nothing } from 'lit-html';
import { listenForPadButtons } from '../../input/pad-buttons.ts';
import { checksum } from '../../link/blob.ts';
import { t } from '../../text/text.ts';
import { childController } from '../abort.ts';
import type { Context } from '../context.ts';
import { button } from '../kit.ts';
import type { Library } from '../library/library.ts';
import type { TourCard } from '../tour/card.ts';
import { TourMemory } from './tour-memory.ts';

/** Somebody who has played for this long has found their own way in. */
const offerSeconds = 20;

/** The ways into the tour: its link, its button, and the offer to a first visitor. */
export class TourDoor {
  /** While the tour is on. */
  card: TourCard | undefined;
  readonly #context: Context;
  readonly #library: Library;
  readonly #memory = new TourMemory();
  readonly #onOpen: () => void;
  /** Aborts when the offer is over, and at once if there is none. */
  readonly #offer: AbortController;
  #isOpening = false;

  constructor(context: Context, library: Library, onOpen: () => void) {
    const { signal } = (this.#context = context);
    this.#library = library;
    this.#onOpen = onOpen;
    this.#offer = childController(signal);
    // Whoever opened a link came for that.
    if (location.hash && this.hasAddress) this.#memory.leave();
    if (!location.hash && this.#memory.progress === undefined) this.#beginOffer();
    else this.#offer.abort();
    const onTravel = (): void => {
      // A link has been pasted after the step's address, and ends the tour by opening.
      if (location.hash && this.hasAddress) return;
      if (this.card) this.card.follow(this.#memory.linkedStep);
      else void this.follow();
    };
    window.addEventListener('popstate', onTravel, { signal });
  }

  /** Whether the address is the tour's, and not the tuning's. */
  get hasAddress(): boolean {
    return this.#memory.linkedStep !== undefined;
  }

  /** As the tour stored it. Empty if it has not been begun. */
  get progress(): string {
    return this.#memory.progressOf('') ?? '';
  }

  /** The last tour that started from a tuning of the person's own. */
  get latestOwn(): { from: string; progress: string } | undefined {
    const from = this.#memory.latestFrom;
    const progress = from && this.#memory.progressOf(from);
    return progress ? { from, progress } : undefined;
  }

  /** Opens the tour if the address asks for it. */
  async follow(): Promise<void> {
    if (this.hasAddress) await this.open(this.#memory.linkedStep, this.#memory.linkedFrom);
  }

  /** `beginning` is from `beginningFrom`. The same one again goes on from where it was left. */
  async openOwn(beginning: string): Promise<void> {
    if (this.card || this.#isOpening) return;
    const from = (this.#memory.from = checksum(new TextEncoder().encode(beginning)).toString(36));
    if (!this.#memory.progress) this.#memory.save(beginning);
    await this.open('', from);
  }

  async open(stepId = '', from = ''): Promise<void> {
    const context = this.#context;
    if (this.card || this.#isOpening) return;
    this.#isOpening = true;
    this.#memory.from = from;
    try {
      const { TourCard } = await import('../tour/card.ts');
      if (context.signal.aborted) return;
      const onClose = (): void => (this.card = undefined);
      context.notices.dismiss();
      this.#onOpen();
      this.card = new TourCard(context, { library: this.#library, memory: this.#memory, stepId, onClose });
    } catch (error) {
      this.#memory.leave();
      context.notices.fail(error);
    } finally {
      this.#isOpening = false;
      context.update();
    }
  }

  offer(): unknown {
    if (this.#offer.signal.aborted) return nothing;
    const decline = (): void => {
      this.#memory.save('');
      this.#endOffer();
    };
    return html`<div class="offer pill">
      <span>${t('New to game feel?')}</span
      >${button(t('Take the 10-minute tour'), () => void this.open(), { look: 'primary' })}
      ${button(t('No thanks'), decline, { icon: 'close', look: 'bare', word: t('No thanks') })}
    </div>`;
  }

  #beginOffer(): void {
    const { session } = this.#context;
    const { signal } = this.#offer;
    session.listen(
      (event) => (event === 'config' || session.run.world.state.time >= offerSeconds) && this.#endOffer(),
      signal,
    );
    listenForPadButtons((pressed) => pressed === 'start' && void this.open(), signal);
  }

  #endOffer(): void {
    this.#offer.abort();
    this.#context.update();
  }
}
