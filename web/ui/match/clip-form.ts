import { html, nothing } from 'lit-html';
import { messageOf } from '../../engine/check.ts';
import { said, t } from '../../text/text.ts';
import { childController } from '../abort.ts';
import { button } from '../kit.ts';
import { pickFiles } from '../page/picking.ts';
import { ClipControls } from './clip-controls.ts';
import { Clip } from './clip.ts';
import { type Form, type FormContext, type Matched, errorLine } from './form.ts';

/** A clip. One that cannot be opened leaves the last as it was. */
export class ClipForm implements Form {
  readonly #context: FormContext;
  #controls: ClipControls | undefined;
  #opening: { name: string; closer: AbortController } | undefined;
  #error = '';

  constructor(context: FormContext) {
    this.#context = context;
  }

  get matched(): Matched | undefined {
    return this.#controls?.work.fitting.matched;
  }

  async take(file: File): Promise<void> {
    const { app, redraw } = this.#context;
    const [{ name }, closer] = [file, childController(app.signal)];
    this.#opening?.closer.abort();
    [this.#opening, this.#error] = [{ name, closer }, ''];
    redraw();
    try {
      const controls = new ClipControls(this.#context, await Clip.open(file, closer.signal), name, closer);
      await controls.work.seek(0);
      closer.signal.throwIfAborted();
      this.#controls?.work.close();
      this.#controls = controls;
    } catch (error) {
      if (!closer.signal.aborted)
        this.#error = t('Could not open {name}. {why}', { name, why: said(`${messageOf(error)}.`) });
      closer.abort();
    }
    if (this.#opening?.closer === closer) this.#opening = undefined;
    redraw();
  }

  render(): unknown {
    const pick = (): void => pickFiles('file', ([file]) => void this.take(file));
    const opening = this.#opening;
    return html`<div class="row">
        ${button(t('Choose a clip'), pick, { icon: 'open' })}
        ${opening ? html`<span role="status">${t('Reading {name}…', { name: opening.name })}</span>` : html`<b class="name">${this.#controls?.work.name ?? nothing}</b>`}
      </div>
      ${errorLine(this.#error)}
      ${
        this.#controls?.render() ??
        html`<p class="prompt">
          ${t('Drop an MP4, a WebM or a GIF of the game, with a few jumps and a run on flat ground. It stays on your computer.')}
        </p>`
      }`;
  }
}
