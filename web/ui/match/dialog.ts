import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { messageOf } from '../../engine/check.ts';
import { type Key, said, t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import { adoptStyles, button } from '../kit.ts';
import { showDialog } from '../page/dialog.ts';
import { ClipForm } from './clip-form.ts';
import styles from './dialog.css?inline';
import { type Form, type Matched, errorLine } from './form.ts';
import { NumbersForm } from './numbers-form.ts';
import { RecordingForm } from './recording-form.ts';
import { type Doors, mend, play } from './use.ts';

export type ToMatch = { clip: File } | { recording: string; name: string } | { script: string; name: string };

/** Match: from a game's numbers, a recording or a clip, to a tuning. What is in it lasts while it is closed. */
export class MatchDialog {
  readonly #context: Context;
  readonly #doors: Doors;
  readonly #numbers: NumbersForm;
  readonly #recording: RecordingForm;
  readonly #clip: ClipForm;
  #form: Form;
  #element: HTMLDialogElement | undefined;
  #redraw: (() => void) | undefined;
  #complaint = '';

  constructor(context: Context, doors: Doors) {
    [this.#context, this.#doors] = [context, doors];
    adoptStyles(context.root, styles);
    const shared = { app: context, redraw: (): void => this.#redraw?.() };
    this.#form = this.#numbers = new NumbersForm(shared);
    this.#recording = new RecordingForm(shared);
    this.#clip = new ClipForm(shared);
  }

  show(given?: ToMatch): void {
    this.#complaint = '';
    if (given && 'clip' in given) void (this.#form = this.#clip).take(given.clip);
    else if (given && 'script' in given) (this.#form = this.#numbers).take(given.script, given.name);
    else if (given) (this.#form = this.#recording).take(given.recording, given.name);
    if (this.#element?.open) return this.#redraw?.();
    this.#element = showDialog(this.#context, t('Match a feel'), (redraw) => {
      this.#redraw = redraw;
      return this.#render();
    });
    this.#element.classList.add('match');
  }

  close(): void {
    this.#element?.close();
  }

  /** Returns whether it is open, and so has shown the message. */
  complain(message: string): boolean {
    this.#complaint = message;
    this.#redraw?.();
    return !!this.#element?.open;
  }

  #render(): unknown {
    const ways: [Key, Form][] = [
      ['My numbers', this.#numbers],
      ['A recording', this.#recording],
      ['A clip', this.#clip],
    ];
    const choose = (form: Form): void => {
      [this.#form, this.#complaint] = [form, ''];
      this.#redraw?.();
    };
    const disabled = !this.#form.matched;
    return html`<div class="segments" role="group" aria-label=${t('Match from')}>
        ${ways.map(([name, form]) => button(t(name), () => choose(form), { pressed: form === this.#form }))}
      </div>
      ${errorLine(this.#complaint)} ${keyed(this.#form, html`<div class="way scrolls">${this.#form.render()}</div>`)}
      <div class="line uses">
        <p class="help">${t('Mend it takes the tour from this feel, with your game as the ghost.')}</p>
        ${button(t('Mend it'), () => this.#use(mend), { icon: 'compass', disabled })}
        ${button(t('Play it'), () => this.#use(play), { icon: 'play', look: 'primary', disabled })}
      </div>`;
  }

  #use(use: (context: Context, doors: Doors, matched: Matched) => unknown): void {
    const { matched } = this.#form;
    try {
      if (matched) use(this.#context, this.#doors, matched);
    } catch (error) {
      return void this.complain(said(messageOf(error)));
    }
    this.close();
    this.#context.focusStage();
  }
}
