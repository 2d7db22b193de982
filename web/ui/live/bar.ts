// The bar under the header, which says what file the page is bound to, and how the two stand.
import { html, nothing } from 'lit-html';
import { said, t } from '../../text/text.ts';
import { withLabels } from '../../wording/units.ts';
import type { Context } from '../context.ts';
import { adoptStyles, button, valueOf } from '../kit.ts';
import { secretIn } from './address.ts';
import styles from './bar.css?inline';
import { Binding } from './binding.ts';
import type { Clash } from './merge.ts';
import { labelOf, labelsOf, valueInWords } from './words.ts';

interface Standing {
  tone: 'good' | 'apart' | 'bad';
  /** A word or two. */
  state: string;
  about?: string;
  more?: unknown;
}

export class LiveBar {
  readonly #context: Context;
  readonly #binding: Binding;

  constructor(context: Context, secret: string) {
    this.#context = context;
    this.#binding = new Binding(context, secret);
    adoptStyles(context.root, styles);
  }

  /** Resolves once the file has been opened, or the bar says why not. */
  get opened(): Promise<void> {
    return this.#binding.line.tried;
  }

  render(): unknown {
    const { path, name } = this.#binding;
    const { tone, state, about, more } = this.#trouble() ?? this.#standing();
    return html`<section class="live ${tone}" aria-label=${t('Live file')}>
      <p role="status">
        <b class="state">${state}</b> <b class="file" title=${path}>${name}</b>
        ${about ? html`<span class="about">${about}</span>` : nothing}
      </p>
      ${more ?? (about ? nothing : html`<span class="path help"><bdi>${path}</bdi></span>`)}
    </section>`;
  }

  /** What keeps edits from the file. */
  #trouble(): Standing | undefined {
    const { line, merge, unreadable, unwritable } = this.#binding;
    const waiting = merge?.unwritten ?? [];
    const bad = (state: string, why: string, more?: unknown): Standing => {
      const kept = waiting.length > 0 && t('Not yet written: {values}.', { values: labelsOf(this.#context, waiting) });
      return { tone: 'bad', state, about: kept ? t('{first} {second}', { first: why, second: kept }) : why, more };
    };
    const sentence = (message: string): string => said(`${message.replace(/\.$/, '')}.`);
    if (line.state === 'calling') return { tone: 'apart', state: t('Connecting…') };
    if (line.state === 'lost') return bad(t('Disconnected'), t('The command does not answer. Trying again…'));
    if (line.state === 'refused') {
      const why = t('The command has printed another address. Paste that here to go on.');
      return bad(t('Disconnected'), why, this.#addressField());
    }
    if (unreadable) return bad(t('Cannot read'), sentence(unreadable));
    return unwritable ? bad(t('Cannot write'), sentence(unwritable)) : undefined;
  }

  #standing(): Standing {
    const [context, binding] = [this.#context, this.#binding];
    const { clashes = [], undone = [] } = binding.merge ?? {};
    if (clashes.length > 0) {
      const about = t('The same value was changed here and in the file. Which is to stay?');
      return { tone: 'bad', state: t('Conflict'), about, more: this.#question(clashes) };
    }
    if (undone.length > 0) {
      const about = t('An older copy was saved over your changes, as by an editor that had it open.');
      return { tone: 'apart', state: t('Overwritten'), about, more: this.#question(undone) };
    }
    if (context.session.state.aside)
      return { tone: 'apart', state: t('Not live'), about: t('The tour leaves your game alone.') };
    if (!binding.isShown) {
      const about = t('This is another tuning. Your game has not changed.');
      const more = html`<span class="answers"
        >${this.#button(t('Write this to the file'), () => binding.writeShown())}
        ${this.#button(t('Back to the file'), () => binding.goBack())}</span
      >`;
      return { tone: 'apart', state: t('Not live'), about, more };
    }
    if (binding.unplayable)
      return { tone: 'bad', state: t('Cannot show'), about: withLabels(context.engine, binding.unplayable) };
    return { tone: 'good', state: t('In step'), about: this.#reservation() };
  }

  /** Where what is on screen is not what the game has, though the file is in step. */
  #reservation(): string | undefined {
    if (this.#context.session.state.trial) return t('The preset plays only here. Your game keeps your tuning.');
    const keys = this.#binding.onlyHere;
    if (keys.length === 0) return undefined;
    return t('This kind of file has no place for {values}.', { values: labelsOf(this.#context, keys) });
  }

  #question(clashes: Clash[]): unknown {
    const [context, binding] = [this.#context, this.#binding];
    const item = ({ key, mine, theirs }: Clash): unknown => {
      const values = { mine: valueInWords(context, key, mine), theirs: valueInWords(context, key, theirs) };
      return html`<li><b>${labelOf(context, key)}</b> ${t('yours {mine}, the file’s {theirs}', values)}</li>`;
    };
    return html`<span class="answers"
        >${this.#button(t('Keep mine'), () => binding.choose('mine'))}
        ${this.#button(t('Keep the file’s'), () => binding.choose('theirs'))}</span
      >
      <ul class="scrolls" tabindex="0" aria-label=${t('Differences')}>
        ${clashes.map(item)}
      </ul>`;
  }

  /** Opening the new address would do too, but would lose undo and whatever is not yet written. */
  #addressField(): unknown {
    const take = (event: Event): void => {
      const secret = secretIn({ search: /\?[^#\s]*/.exec(valueOf(event))?.[0] ?? '' });
      if (!secret) return;
      const address = new URL(location.href);
      address.searchParams.set('live', secret);
      history.replaceState(history.state, '', address);
      this.#binding.line.useSecret(secret);
    };
    return html`<input aria-label=${t('The new address')} placeholder="${location.origin}/?live=…" @input=${take} />`;
  }

  #button(label: string, run: () => unknown): unknown {
    return button(label, () => {
      run();
      this.#context.update();
      this.#context.handBackKeys();
    });
  }
}
