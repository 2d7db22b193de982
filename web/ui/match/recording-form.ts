import { html, nothing } from 'lit-html';
import { messageOf, refuse } from '../../engine/check.ts';
import { parseNumber } from '../../engine/table.ts';
import { recorders } from '../../engines/recorders.ts';
import { checkFileSize, fileText } from '../../files/text.ts';
import { said, t } from '../../text/text.ts';
import { readTileSize, usualPixels } from '../../wording/units.ts';
import { button, select } from '../kit.ts';
import { pickFiles } from '../page/picking.ts';
import { recorderButtons, recorderText } from '../page/recorder.ts';
import { Fitting } from './fitting.ts';
import { type Form, type FormContext, type Matched, entry, errorLine, stemOf } from './form.ts';

/** A recording: its file, its scale and its fit, and the recorders that write one. */
export class RecordingForm implements Form {
  readonly #context: FormContext;
  readonly #fitting: Fitting;
  readonly #typed = { tileSize: String(usualPixels), fps: '60' };
  #file: { text: string; name: string } | undefined;
  #recorder = recorders[0];
  #copied = '';
  #error = '';

  constructor(context: FormContext) {
    this.#context = context;
    this.#fitting = new Fitting(context);
  }

  get matched(): Matched | undefined {
    return this.#fitting.matched;
  }

  take(text: string, name: string): void {
    this.#file = { text, name };
    this.#fitting.clear();
    this.#fit();
  }

  render(): unknown {
    const typed = this.#typed;
    const enter = (key: keyof typeof typed) => (text: string) => {
      typed[key] = text;
      this.#fit();
    };
    const pick = (): void => pickFiles('file', ([file]) => void this.#read(file));
    return html`<div class="row">
        ${button(t('Choose a recording'), pick, { icon: 'open' })}<b class="name">${this.#file?.name}</b
        ><span class="gap"></span>
        ${entry(t('Tile size'), typed.tileSize, enter('tileSize'), { unit: said('px') })}
        ${entry(t('Frames a second'), typed.fps, enter('fps'))}
      </div>
      ${errorLine(this.#error)}
      ${
        this.#file
          ? this.#fitting.render()
          : html`<p class="prompt">
              ${t('Drop or paste a CSV with the columns frame or time, x and y, in pixels with y down. With left, right and jump as 0 or 1, more can be measured. A time column needs no frame rate.')}
            </p>`
      }
      ${this.#recorders()}`;
  }

  #recorders(): unknown {
    const { app, redraw } = this.#context;
    const choose = (name: string): void => {
      [this.#recorder, this.#copied] = [recorders.find(({ engine }) => engine === name) ?? recorders[0], ''];
      redraw();
    };
    const onCopy = (copied: boolean): void => {
      this.#copied = copied
        ? t('{what} copied.', { what: t('The recorder') })
        : t('The browser would not copy this, so copy it from here.');
      redraw();
    };
    const options = recorders.map(({ engine }) => [engine, engine] as const);
    return html`<details ?open=${!this.#file}>
      <summary>${t('Record your own game')}</summary>
      <div class="stack">
        <div class="row">
          ${select(t('Recorder for'), this.#recorder.engine, options, choose)}${recorderButtons(app, this.#recorder, onCopy)}
          <span role="status">${this.#copied || nothing}</span>
        </div>
        ${recorderText(this.#recorder)}
      </div>
    </details>`;
  }

  async #read(file: File): Promise<void> {
    try {
      checkFileSize(file.size);
      this.take(fileText(new Uint8Array(await file.arrayBuffer())), file.name);
    } catch (error) {
      this.#error = t('Could not open {name}. {why}', { name: file.name, why: said(messageOf(error)) });
      this.#context.redraw();
    }
  }

  #fit(): void {
    const file = this.#file;
    this.#error = '';
    try {
      const [tileSize, fps] = [readTileSize(this.#typed.tileSize), parseNumber(this.#typed.fps)];
      if (!(fps >= 5 && fps <= 1000)) refuse('Frames a second', 'from 5 to 1000', this.#typed.fps);
      if (file) this.#fitting.start({ recording: file.text, tileSize, fps, yUp: this.#fitting.yUp }, stemOf(file.name));
    } catch (error) {
      this.#error = said(messageOf(error));
      this.#fitting.clear();
    }
    this.#context.redraw();
  }
}
