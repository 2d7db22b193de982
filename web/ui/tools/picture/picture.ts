import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { messageOf } from '../../../engine/check.ts';
import type { Engine } from '../../../engine/engine.ts';
import { inLatestEdition } from '../../../engine/tuning/edition.ts';
import { writeLink } from '../../../link/writer.ts';
import { labelling, namesOf } from '../../../embedding/pair.ts';
import { cardSize, drawDiagram } from '../../../picture/diagram.ts';
import type { Frame } from '../../../picture/framing.ts';
import type { Theme } from '../../../picture/inks.ts';
import { addressOf } from '../../../picture/markup.ts';
import { subjectOf } from '../../../picture/subject.ts';
import { pictureSnippet } from '../../../embedding/snippets.ts';
import { type Stretch, heldIn, sidesIn, ticksOf, tuningsOf } from '../../../link/stretch.ts';
import { locale, said, speaking, t } from '../../../text/text.ts';
import { buttonsToShow } from '../../../wording/pressed.ts';
import { lastFooting } from '../../arcs/footing.ts';
import { button, field, select, valueOf } from '../../kit.ts';
import { isLocal, rememberedBase } from '../../page/embedding/publishing.ts';
import { caveats, copyText, download, fileName, trialNote } from '../../page/share.ts';
import type { Tool, ToolContext } from '../tool.ts';
import { type Clip, clipOf, moved } from './clip.ts';
import { type GifRequest, makeGif } from './gif.ts';
import { gifSize, maxGifSeconds } from './gif-sizes.ts';
import styles from './picture.css?inline';
import { pngOf } from './png.ts';

/** The preview is drawn again once play, or a slider, has rested for this long. */
const restMs = { play: 900, change: 120 } as const;

const themeChoices = (): [Theme, string][] => [
  ['auto', t("The reader's")],
  ['light', t('Light|theme')],
  ['dark', t('Dark|theme')],
];
const frameChoices = (): [Frame, string][] => [
  ['auto', t('What fits')],
  ['action', t('The action')],
  ['level', t('The whole level')],
];

function wordsOf(engine: Engine, clip: Clip): Pick<GifRequest, 'names' | 'buttonLabels'> {
  const tunings = heldIn(engine, clip, ticksOf(clip, clip.stretch));
  const names = (): string[] => tunings.flatMap(({ held }) => namesOf(engine, held, clip));
  const shown = names();
  return {
    names: new Map(speaking(undefined, names).map((english, index) => [english, shown[index]])),
    buttonLabels: new Map(buttonsToShow(() => true).map(([name, label]) => [name, said(label)])),
  };
}

/** An SVG, a PNG card or a GIF of the tuning, the comparison or the run. */
export default class Picture implements Tool {
  readonly styles: string = styles;
  readonly #context: ToolContext;
  #showsRun: boolean;
  #theme: Theme = 'auto';
  #frame: Frame = 'auto';
  /** Undefined until the person moves an end, and the picture is then of their latest play. */
  #chosen: Required<Stretch> | undefined;
  /** What the preview is of, if that is the run. */
  #clip: Clip | undefined;
  #hasPlayedSince = false;
  #preview: { address: string } | { error: string } = { error: '' };
  #gif: { progress: number; canceller: AbortController } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(context: ToolContext) {
    const { app, signal } = (this.#context = context);
    const { session } = app;
    this.#showsRun = session.watching && session.run.inputs.some(Boolean);
    this.#refresh();
    session.listen((event, cause) => {
      const isPlay = event === 'tick' && !session.watching && session.run.inputs[session.run.position - 1] !== 0;
      const opens = !!cause && ['open', 'choose-level', 'restart', 'watch'].includes(cause.action.type);
      if (!isPlay && !opens && event !== 'config' && cause?.action.type !== 'playback') return;
      if (opens) this.#chosen = undefined;
      this.#hasPlayedSince ||= isPlay;
      this.#refreshIn(isPlay ? restMs.play : restMs.change);
    }, signal);
    signal.addEventListener('abort', () => {
      clearTimeout(this.#timer);
      this.#gif?.canceller.abort();
    });
  }

  /** The tunings, names and units of the picture. */
  get #shown(): Pick<Clip, 'held' | 'tileSize' | 'perSecond'> {
    const { session, scale } = this.#context.app;
    return this.#clip ?? { held: session.config, ...scale.sharedUnits(tuningsOf(session.config)) };
  }

  get #isDark(): boolean {
    return this.#theme === 'auto' ? this.#context.app.looks.dark : this.#theme === 'dark';
  }

  dock(): unknown {
    const { app } = this.#context;
    const preview = this.#preview;
    const choose = (work: () => unknown): void => {
      work();
      this.#refresh();
    };
    const subject = (label: string, showsRun: boolean): unknown =>
      button(label, () => choose(() => (this.#showsRun = showsRun)), { pressed: showsRun === this.#showsRun });
    const disabled = 'error' in preview;
    return html`<div class="studio">
      <div class="preview">
        ${'error' in preview ? html`<p class="help" role="status">${said(preview.error)}</p>` : html`<img src=${preview.address} alt=${t('The picture as it will be saved')} />`}
      </div>
      <div class="choices">
        <div class="row">
          <span class="segments" role="group" aria-label=${t('Picture of')}
            >${subject(t('The jumps'), false)}${subject(t('The run'), true)}</span
          >
          ${select(t('Theme'), this.#theme, themeChoices(), (theme) => choose(() => (this.#theme = theme as Theme)))}
          ${select(t('Frame|picture'), this.#frame, frameChoices(), (frame) => choose(() => (this.#frame = frame as Frame)))}
        </div>
        ${this.#names()} ${this.#clip ? this.#stretch(this.#clip) : nothing}
        <div class="row tight">
          ${button(t('Save SVG'), () => this.#save('svg', () => this.#svg(this.#theme)), { icon: 'file', look: 'primary', disabled })}
          ${this.#showsRun ? this.#gifButton(disabled) : button(t('Save PNG card'), () => this.#save('png', () => pngOf(this.#svg(this.#isDark ? 'dark' : 'light', true))), { icon: 'file', disabled })}
          ${button(t('Copy Markdown'), () => this.#copyMarkdown(), { icon: 'code', disabled })}
        </div>
        <p class="help">
          ${this.#showsRun ? t("The SVG plays by itself, even in a README. The GIF is the game's own picture, {width} × {height}.", gifSize) : t('The arcs start where the character stands. The card is {width} × {height}, for a post. For a GIF, choose The run.', cardSize)}
          ${this.#shown.held.title ? '' : t('Name this feel in the panel to give it a title.')} ${trialNote(app)}
        </p>
      </div>
    </div>`;
  }

  #names(): unknown {
    const { app } = this.#context;
    const { engine, session } = app;
    const shown = this.#shown;
    if (!shown.held.b) return nothing;
    const names = namesOf(engine, shown.held, shown);
    // A tuning that a preset has since replaced is no longer there to be named.
    const fields = sidesIn(engine, session.config, shown.held).map((side, index) =>
      side === undefined
        ? nothing
        : field(index ? t('Ghost') : t('Character'), names[index], (typed) => {
            app.notices.attempt(() => app.act({ type: 'set', config: labelling(session.config, side, typed) }));
            this.#refresh();
          }),
    );
    return html`<div class="row">${fields}</div>`;
  }

  #stretch(clip: Clip): unknown {
    const stretch = (): Required<Stretch> => this.#chosen ?? clip.stretch;
    const slider = (label: string, end: 'from' | 'to'): unknown => {
      const move = (event: Event): void => {
        this.#chosen = moved(stretch(), end, Number(valueOf(event)), clip.seconds);
        this.#hasPlayedSince = false;
        this.#context.redraw();
        this.#refreshIn(restMs.change);
      };
      const seconds = stretch()[end].toFixed(1);
      return html`<label class="field"
        ><span>${label}</span
        ><input
          type="range"
          aria-label=${label}
          aria-valuetext=${t('{seconds} seconds|slider', { seconds })}
          min="0"
          max=${(Math.ceil(clip.seconds * 10) / 10).toFixed(1)}
          step="0.1"
          .value=${live(seconds)}
          @input=${move}
        /><b class="time">${t('{time} s', { time: seconds })}</b></label
      >`;
    };
    const retake = (): void => {
      this.#chosen = undefined;
      this.#refresh();
    };
    return html`<div class="row stretch">
      ${slider(t('From|time'), 'from')}${slider(t('To|time'), 'to')}${this.#chosen && this.#hasPlayedSince ? button(t('Use my latest play'), retake) : nothing}
    </div>`;
  }

  #gifButton(disabled: boolean): unknown {
    const gif = this.#gif;
    // One button throughout, so that it keeps the focus.
    return html`${button(gif ? t('Cancel') : t('Save GIF'), () => (gif ? gif.canceller.abort() : this.#saveGif()), { icon: gif ? 'close' : 'file', disabled: disabled && !gif })}
    ${gif ? html`<progress aria-label=${t('Making the GIF')} .value=${gif.progress}></progress>` : nothing}`;
  }

  #svg(theme: Theme, isCard = false): string {
    const { session, engine } = this.#context.app;
    const drawing = { theme, frame: this.#frame, isCard };
    const clip = this.#clip;
    if (clip) return drawDiagram(subjectOf(engine, clip, clip), drawing);
    const { held, tileSize, perSecond } = this.#shown;
    const footing = session.watching || session.run.world.state.finished ? undefined : lastFooting(session);
    return drawDiagram(subjectOf(engine, { config: held }, { tileSize, perSecond, footing }), drawing);
  }

  #refreshIn(ms: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), ms);
  }

  #refresh(): void {
    const { app, redraw } = this.#context;
    clearTimeout(this.#timer);
    try {
      this.#clip = this.#showsRun ? clipOf(app, this.#chosen) : undefined;
      this.#chosen &&= this.#clip?.stretch ?? this.#chosen;
      if (this.#showsRun && !this.#clip) throw new Error('Play for a moment, and your run appears here.');
      this.#preview = { address: addressOf(this.#svg(this.#theme)) };
    } catch (error) {
      this.#preview = { error: messageOf(error) };
    }
    redraw();
  }

  #fileName(extension: string): string {
    return fileName(`${this.#shown.held.title} ${this.#showsRun ? 'run' : 'jumps'}`, '', extension);
  }

  #save(extension: string, make: () => string | Promise<Blob | undefined>): void {
    const { app } = this.#context;
    this.#refresh();
    const name = this.#fileName(extension);
    const save = async (): Promise<void> => {
      const content = await make();
      if (!content) return;
      download(name, content);
      const kilobytes = Math.ceil(new Blob([content]).size / 1000);
      app.notices.show({
        kind: 'done',
        text: t('Saved {name}, {size} kB.', { name, size: kilobytes.toLocaleString(locale()) }),
      });
    };
    app.notices.settle('picture');
    save().catch((error: unknown) => app.notices.fail(error, 'picture'));
  }

  #saveGif(): void {
    const { app, redraw } = this.#context;
    this.#save('gif', async () => {
      const clip = this.#clip;
      if (!clip) return undefined;
      if (clip.stretch.to - clip.stretch.from > maxGifSeconds)
        throw new Error(`A GIF holds at most ${maxGifSeconds} s. Choose a shorter stretch.`);
      const gif = (this.#gif = { progress: 0, canceller: new AbortController() });
      const onProgress = (share: number): void => {
        gif.progress = share;
        redraw();
      };
      const { overlays } = app.looks;
      const request = { ...clip, dark: this.#isDark, overlays, ...wordsOf(app.engine, clip) };
      redraw();
      try {
        return await makeGif(request, onProgress, gif.canceller.signal);
      } finally {
        this.#gif = undefined;
        redraw();
      }
    });
  }

  #copyMarkdown(): void {
    const { app } = this.#context;
    this.#refresh();
    const config = inLatestEdition(app.engine, this.#shown.held);
    app.notices.attempt(() => {
      const published = rememberedBase();
      const base = published.startsWith('http') ? published : app.base;
      const [link, name] = [base + writeLink(app.engine, { config }), this.#fileName('svg')];
      const notes = [
        t('It shows {name} from beside your README, and links to this tuning.', { name }),
        ...caveats(link),
      ];
      if (isLocal(base)) notes.push(t('Then give its address in the Embed dialog, and this link uses it too.'));
      void copyText(app, pictureSnippet(config.title, name, link), 'Markdown', notes);
    });
  }
}
