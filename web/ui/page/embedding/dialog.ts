import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { messageOf } from '../../../engine/check.ts';
import { extraOverlayNames } from '../../../engine/tuning/view-settings.ts';
import { type EmbedOptions, elementSnippet, iframeSnippet, readBase, readHeight } from '../../../embedding/snippets.ts';
import type { Context } from '../../context.ts';
import { adoptStyles, button, checkbox, field, select } from '../../kit.ts';
import { showDialog } from '../dialog.ts';
import styles from './dialog.css?inline';
import { EmbedDraft, demonstrationSeconds } from './draft.ts';
import { type LookPlace, lookChoicesOf } from './looks.ts';
import { EmbedPreview } from './preview.ts';
import { isLocal, publishing, rememberBase, rememberedBase } from './publishing.ts';
import { copyText, trialNote } from '../share.ts';

const forms = [
  { name: 'Tag', help: 'For any page that may run a script.', write: elementSnippet },
  { name: 'Iframe', help: 'For sites that forbid scripts.', write: iframeSnippet },
] as const;
type Form = (typeof forms)[number];

/** Where in the dialog a message is shown. */
type Place = 'preview' | 'height' | 'loop' | 'address' | 'copy' | LookPlace;

/** A writer closes the dialog to record another run, and comes back to the same choices. */
const drafts = new WeakMap<Context, EmbedDraft>();

class EmbedDialog {
  redraw: () => void = () => undefined;
  readonly #context: Context;
  readonly #draft: EmbedDraft;
  readonly #preview: EmbedPreview;
  readonly #errors = new Map<Place, string>();
  #options: EmbedOptions;
  #room = { roomToPlay: true, slidersInSight: true };
  #copied: Form | undefined;

  /** It throws if the settings do not go into a link. */
  constructor(context: Context) {
    this.#context = context;
    drafts.get(context)?.open();
    const draft = (this.#draft = drafts.get(context) ?? new EmbedDraft(context));
    drafts.set(context, draft);
    draft.publishedAt = rememberedBase();
    this.#options = draft.options;
    this.#preview = new EmbedPreview(context, {
      onRelease: () => this.redraw(),
      onOverlays: (overlays) => {
        const extras = extraOverlayNames.filter((name) => draft.overlays.has(name));
        this.#change(() => (draft.overlays = new Set([...overlays, ...extras])));
      },
      onResize: () => this.#fit(),
      onError: (error) => {
        this.#errors.set('preview', `That change is not in the snippets. ${messageOf(error)}`);
        this.redraw();
      },
    });
  }

  /** The snippets follow the session, whatever changes it. */
  follow(signal: AbortSignal): void {
    const update = (): void => this.#change(() => this.#draft.offerChanges());
    this.#context.session.listen((event) => event === 'config' && update(), signal);
  }

  render(): TemplateResult {
    const draft = this.#draft;
    const setAddress = (typed: string): void =>
      this.#change(() => rememberBase((draft.publishedAt = typed.trim() && readBase(typed))), 'address');
    // With a refused address in the field, a copy would quietly hold the one before it.
    const disabled = this.#errors.has('address');
    return html`<div class="embedding">
        <div class="sections">
          <section aria-label="What readers get">
            <h3>What readers get</h3>
            ${trialNote(this.#context).map((note) => html`<p class="caution">${note}</p>`)} ${this.#sliders()}
            ${this.#height()} ${this.#theme()} ${this.#loop()}
          </section>
          <section class="looks" aria-label="How it looks">
            <h3>How it looks</h3>
            ${lookChoicesOf(draft, { change: (work, place) => this.#change(work, place), error: (place) => this.#error(place) })}
          </section>
          ${publishing(draft, this.#error('address'), setAddress)}
          <section class="embed-preview" aria-label="Preview">
            <h3>Preview <span class="help">A change here is a change to your tuning.</span></h3>
            ${this.#preview.render(this.#options)} ${this.#error('preview')}
          </section>
          <section class="snippets" aria-label="Snippets">${forms.map((form) => this.#snippet(form))}</section>
        </div>
      </div>
      <div class="copying">
        ${this.#error('copy')}
        <p class="help" role="status">
          ${this.#copied && isLocal(draft.base) ? 'Readers cannot load it yet: see Publishing.' : nothing}
        </p>
        ${forms.map((form) =>
          button(
            this.#copied === form ? 'Copied' : `Copy the ${form.name.toLowerCase()}`,
            () => void this.#copy(form),
            {
              look: form === forms[0] ? 'primary' : undefined,
              disabled,
            },
          ),
        )}
      </div>`;
  }

  /** Runs `work`, which may throw a message for `place`, and brings the snippets up to date. */
  #change(work: () => unknown, place: Place = 'preview'): void {
    this.#copied = undefined;
    for (const mended of [place, 'copy'] as const) this.#errors.delete(mended);
    try {
      work();
      this.#options = this.#draft.options;
    } catch (error) {
      this.#errors.set(place, messageOf(error));
    }
    this.redraw();
    // The preview renders in a microtask, and can be measured after that.
    queueMicrotask(() => this.#fit());
  }

  #fit(): void {
    const draft = this.#draft;
    draft.fittedHeight = this.#preview.fittingHeight(draft.controls === 'all') ?? draft.fittedHeight;
    this.#options = { ...this.#options, height: draft.typedHeight ?? draft.fittedHeight };
    this.#room = this.#preview.measure(this.#options.height);
    this.redraw();
  }

  #error(place: Place): unknown {
    return this.#errors.has(place) ? html`<p class="error" role="alert">${this.#errors.get(place)}</p>` : nothing;
  }

  #sliders(): TemplateResult {
    const draft = this.#draft;
    const { settings, offered, shown } = draft;
    const labelOf = (key: string): string => settings.find((row) => row.key === key)?.label ?? key;
    const choose = (key: string, on: boolean): void => this.#change(() => draft.choose(key, on));
    const others = settings.filter(({ key }) => !offered.has(key)).map(({ key, label }) => [key, label] as const);
    const fixed = draft.changed.filter((key) => !shown.includes(key)).map(labelOf);
    const modes = [
      ['chosen', 'The ones I choose'],
      ['all', 'All'],
      ['none', 'None'],
    ] as const;
    return html`${select('Controls', draft.controls, modes, (mode) =>
      this.#change(() => (draft.controls = mode as EmbedDraft['controls'])),
    )}
    ${
      draft.controls === 'chosen'
        ? html`<div class="chips" role="group" aria-label="Sliders">
              ${[...offered].map(([key, on]) => checkbox(labelOf(key), on, (checked) => choose(key, checked)))}
            </div>
            ${select('Add', '', [['', 'Another slider…'], ...others], (key) => key && choose(key, true))}`
        : nothing
    }
    ${
      fixed.length > 0
        ? html`<p class="help">Readers get your value, but no slider, for: ${fixed.join(', ')}.</p>`
        : nothing
    }`;
  }

  #height(): TemplateResult {
    const draft = this.#draft;
    const set = (typed: string): void =>
      this.#change(() => (draft.typedHeight = typed.trim() ? readHeight(typed) : undefined), 'height');
    const cramped = [
      !this.#room.roomToPlay && 'The game has little room at this height.',
      !this.#room.slidersInSight && draft.controls !== 'all' && 'Readers must scroll to see every slider.',
    ].filter(Boolean);
    return html`<div class="line">
        ${field('Height', this.#options.height, set)}
        ${draft.typedHeight ? button('Fit', () => set('')) : html`<span class="help">pixels, to fit the sliders</span>`}
      </div>
      ${this.#error('height')} ${cramped.length > 0 ? html`<p class="caution">${cramped.join(' ')}</p>` : nothing}`;
  }

  #theme(): TemplateResult {
    const draft = this.#draft;
    const themes = [
      ['auto', "The site's"],
      ['light', 'Light'],
      ['dark', 'Dark'],
    ] as const;
    return html`${select('Theme', draft.theme, themes, (theme) => this.#change(() => (draft.theme = theme)))}
    ${
      draft.theme === 'auto' && !draft.base.startsWith('/')
        ? html`<p class="help">
            An iframe from another host follows your site only if the site sets <code>color-scheme</code>. Otherwise it
            follows the reader's system.
          </p>`
        : nothing
    }`;
  }

  #loop(): TemplateResult {
    const draft = this.#draft;
    const { hasPlayed, loops } = draft;
    const help = loops ? 'It plays as you played it. A reader who takes over gets your present tuning.' : '';
    return html`<label class="check"
        ><input
          type="checkbox"
          .checked=${live(loops)}
          ?disabled=${!hasPlayed}
          @change=${() => this.#change(() => draft.setLoops(!loops), 'loop')}
        />Loop my last ${demonstrationSeconds} s as a demonstration</label
      >
      <p class="help" ?hidden=${hasPlayed && !loops}>${help || 'Play first, to have a run to loop.'}</p>
      ${this.#error('loop')}`;
  }

  #snippet({ name, help, write }: Form): TemplateResult {
    return html`<h3>${name} <span class="help">${help}</span></h3>
      <textarea readonly rows="4" aria-label="${name} snippet" .value=${write(this.#options)}></textarea>`;
  }

  async #copy(form: Form): Promise<void> {
    const copied = await copyText(this.#context, form.write(this.#options), 'Snippet');
    this.#copied = copied ? form : undefined;
    if (!copied) {
      // The page's own notice is behind the dialog.
      this.#errors.set('copy', 'The browser would not copy it. It is selected, so copy it by hand.');
      const text = this.#context.root.querySelector<HTMLTextAreaElement>(`[aria-label="${form.name} snippet"]`);
      text?.focus();
      text?.select();
    }
    this.redraw();
  }
}

export function showEmbedDialog(context: Context): void {
  const dialog = new EmbedDialog(context);
  adoptStyles(context.root, styles);
  const closer = new AbortController();
  dialog.follow(closer.signal);
  showDialog(context, 'Embed this playground', (redraw) => {
    dialog.redraw = redraw;
    return dialog.render();
  }).addEventListener('close', () => closer.abort());
}
