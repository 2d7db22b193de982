import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { Overlay } from '../../engine/tuning/view-settings.ts';
import { actionNames, keysFor } from '../../input/bindings.ts';
import { said, t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import { adoptStyles, button, icon, select } from '../kit.ts';
import { caveats, copyText, shareLink } from '../page/share.ts';
import { Settings } from '../panel/settings.ts';
import styles from './card.css?inline';
import { PadMenu } from './pad-menu.ts';
import { Tour, type TourOptions } from './tour.ts';

/** The tour as the page shows it: a card in the panel's place. */
export class TourCard {
  readonly #context: Context;
  readonly #tour: Tour;
  readonly #settings: Settings;
  readonly #pad: PadMenu;

  constructor(context: Context, options: TourOptions) {
    this.#context = context;
    adoptStyles(context.root, styles);
    const tour = (this.#tour = new Tour(context, options));
    this.#settings = new Settings(context, {
      base: () => tour.progress.after('suggested here'),
      // A slider changes After. Were it to start from Before, the rest of the step's mend would be lost.
      beforeSet: () => tour.flip(false),
    });
    this.#settings.holdsTimes = true;
    this.#pad = new PadMenu(context, () => tour.flip(!tour.isBefore), tour.signal);
  }

  get overlays(): Overlay[] {
    const { watching, run } = this.#context.session;
    if (watching) return ['buttons'];
    return run.world.state.finished ? [] : (this.#tour.progress.lesson.overlays ?? []);
  }

  get takesPad(): boolean {
    return this.#pad.isOpen;
  }

  get #isDone(): boolean {
    const { done, step } = this.#tour.progress;
    return done.has(step.id);
  }

  follow(stepId: string | undefined): void {
    this.#tour.follow(stepId);
  }

  /** For the header. */
  stepList(): unknown {
    const tour = this.#tour;
    const { step: present, steps, done } = tour.progress;
    const options = steps.map(
      ({ id, title }, at) => [id, `${at + 1}. ${said(title)}${done.has(id) ? ' ✓' : ''}`] as const,
    );
    const go = (id: string): void => tour.go(steps.find((step) => step.id === id) ?? present);
    // A finger cannot hit one of a row of dots, so it gets a list.
    if (this.#context.touch)
      return html`<span class="steps">${select(t('Steps of the tour'), present.id, options, go)}</span>`;
    return html`<ol class="steps" aria-label=${t('Steps of the tour')}>
      ${steps.map(
        (step) =>
          html`<li>
            <button
              type="button"
              class=${done.has(step.id) ? 'done' : ''}
              title=${said(step.title)}
              aria-label=${done.has(step.id) ? t('{title}, done|step', { title: said(step.title) }) : said(step.title)}
              aria-current=${step === present ? 'step' : nothing}
              @click=${() => tour.go(step)}
            ></button>
          </li>`,
      )}
    </ol>`;
  }

  leaveButton(): unknown {
    return button(t('Leave the tour'), () => this.#tour.leave(this.#tour.progress.step.races));
  }

  /** For the banner at the star. */
  finishActions(): unknown {
    const tour = this.#tour;
    if (tour.isBefore) return button(t('Try After'), () => tour.flip(false), { look: 'primary' });
    return this.#isDone && !tour.progress.step.races
      ? button(t('Next step'), () => tour.move(1), { look: 'primary' })
      : nothing;
  }

  shortcut({ key, repeat }: KeyboardEvent): boolean {
    const tour = this.#tour;
    const act = { t: () => tour.flip(!tour.isBefore), n: () => tour.move(1), m: () => tour.showMe() }[
      key.toLowerCase()
    ];
    if (!repeat) act?.();
    return !!act;
  }

  /** `titleField` names the tuning, at the end. */
  render(titleField: unknown): unknown {
    const tour = this.#tour;
    const { step, steps, lesson } = tour.progress;
    const { touch } = this.#context;
    const index = steps.indexOf(step);
    const copyLink = (): void => {
      const link = `${this.#context.base}?tour=${step.id}`;
      void copyText(this.#context, link, t('Link to this step'), caveats(link));
    };
    return html`<section class="tour" aria-label=${t('Tour')}>
      ${keyed(
        step,
        html`<div class="lesson scrolls">
          <div class="line">
            <h2>
              <span>${t('{number} of {total}|step', { number: index + 1, total: steps.length })}</span>
              ${said(step.title)}
            </h2>
            <span class="gap"></span
            >${button(t('Copy a link to this step'), copyLink, { icon: 'link', look: 'bare', word: t('Copy') })}
          </div>
          <p>${said(step.text)}</p>
          ${step.lessons.length > 1 ? html`<div class="segments" role="group" aria-label=${t('Ability')}>${step.lessons.map((other) => button(said(other.name ?? ''), () => tour.choose(other), { pressed: other === lesson }))}</div>` : nothing}
          ${step.races ? this.#ending(titleField) : this.#settings.controls(this.#settings.rowsOf(lesson.controls))}
          ${step.races || (touch && !this.#pad.isPresent) ? nothing : html`<p class="help">${this.#keys()}</p>`}
        </div>`,
      )}
      <div class="ways">${this.#status()} ${this.#buttons(index)}</div>
    </section>`;
  }

  /** A letter that the person has given to the game is no shortcut. */
  #keys(): unknown {
    const { bindings, session } = this.#context;
    const taken = actionNames.flatMap((action) => keysFor(bindings, session.uses, action)).map(({ label }) => label);
    const keys = this.#pad.isPresent
      ? [
          ['A', t('jump|action')],
          ['Start', t('this card')],
          ['LB', t('flip|tour')],
        ]
      : [
          ['T', t('flip|tour')],
          ['M', t('show me')],
          ['N', t('next|step')],
        ].filter(([key]) => !taken.includes(key));
    return keys.map(([key, does], index) => html`${index > 0 ? ' ' : ''}<kbd>${key}</kbd> ${does}`);
  }

  #ending(titleField: unknown): unknown {
    const tour = this.#tour;
    return html`${titleField}
      <div class="row tight">
        ${button(t('Keep tuning'), () => tour.leave(true), { icon: 'sliders' })}${button(t('Start again'), () => tour.startAgain(), { icon: 'reset' })}
      </div>`;
  }

  #status(): unknown {
    const tour = this.#tour;
    const isDone = this.#isDone;
    const stuck = tour.isBefore
      ? t('Hard, is it not? Choose After.')
      : t('Stuck? Show me plays it for you, and Skip goes on.');
    const idle = tour.progress.isMendedAlready ? t('Your game has this already. Try it, or go on.') : '';
    const text = tour.remark || (isDone ? t('Done.') : tour.isStruggling ? stuck : idle);
    return html`<div class="status ${isDone && !tour.isBefore ? 'done' : ''}" role="status">
      ${
        tour.needsOtherValues
          ? html`<p>${t('That borrowed the suggested values, as yours may not get through.')}</p>
              ${button(t('Use them'), () => tour.useSuggested())}`
          : text &&
            html`${isDone && !tour.isBefore ? icon('tick') : nothing}
              <p>${text}</p>`
      }
    </div>`;
  }

  #buttons(index: number): unknown {
    const tour = this.#tour;
    const { progress } = tour;
    const side = (label: string, isBefore: boolean): unknown =>
      button(label, () => tour.flip(isBefore), { pressed: isBefore === tour.isBefore });
    const share = (): void => void shareLink(this.#context, { config: progress.own });
    return html`<div class="line moves">
      ${progress.step.races || progress.isMendedAlready ? nothing : html`<div class="segments flip" role="group" aria-label=${t('Play with')}>${side(t('Before'), true)}${side(t('After'), false)}</div>`}
      ${button(t('Back|step'), () => tour.move(-1), { icon: 'previous', look: 'bare', disabled: index === 0 })}
      ${button(t('Show me'), () => tour.showMe())}
      ${progress.step.races ? button(t('Copy my link'), share, { look: 'primary' }) : button(this.#isDone ? t('Next|step') : t('Skip'), () => tour.move(1), { look: this.#isDone ? 'primary' : undefined })}
    </div>`;
  }
}
