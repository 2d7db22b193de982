// The list of a person's tunings and levels.
import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { isFromInputMethod } from '../../../input/key-owner.ts';
import { messageOf } from '../../../engine/check.ts';
import { checkFileSize, fileText } from '../../../files/text.ts';
import { maxTitleLength } from '../../../link/link.ts';
import { said, t } from '../../../text/text.ts';
import { withLabels } from '../../../wording/units.ts';
import type { Context } from '../../context.ts';
import { keepingFocus } from '../../keep-focus.ts';
import { type ButtonOptions, adoptStyles, button, valueOf } from '../../kit.ts';
import { secretIn } from '../../live/address.ts';
import { showDialog } from '../dialog.ts';
import tileStyles from '../importing/drawing.css?inline';
import { pickFiles } from '../picking.ts';
import { download } from '../share.ts';
import styles from './dialog.css?inline';
import { type StoredDocument, nameOf, timeEdited } from '../../library/document.ts';
import { loadLibraryFile, writeLibraryFile } from '../../library/file.ts';
import { copy, rename, setDeleted } from '../../library/housekeeping.ts';
import type { Library } from '../../library/library.ts';
import { thumbnailOf } from './thumbnails.ts';

const filters = {
  All: ({ deleted }: StoredDocument): boolean => !deleted,
  Tunings: ({ deleted, kind }: StoredDocument): boolean => !deleted && kind === 'tuning',
  Levels: ({ deleted, kind }: StoredDocument): boolean => !deleted && kind === 'level',
  Deleted: ({ deleted }: StoredDocument): boolean => !!deleted,
};
type Filter = keyof typeof filters;

/** Each picture takes a run of the controller, so a long list is drawn this many at a time. */
const pageLength = 40;

interface Outcome {
  text: string;
  isError?: boolean;
  action?: { label: string; run: () => Outcome | void };
}

function whenEdited(document: StoredDocument): string {
  if (document.edited === 0) return '';
  const isToday = new Date(document.edited).toDateString() === new Date().toDateString();
  return timeEdited(document, isToday ? { timeStyle: 'short' } : { dateStyle: 'medium' });
}

class LibraryDialog {
  readonly #context: Context;
  readonly #library: Library;
  readonly #element: HTMLDialogElement;
  #render: () => void = () => undefined;
  #filter: Filter = 'All';
  #query = '';
  #length = pageLength;
  /** The ID of the one whose name is being typed. */
  #renaming: string | undefined;
  /** Of the last thing done. The page's own notices are behind the dialog. */
  #outcome: Outcome | undefined;

  constructor(context: Context, library: Library) {
    this.#context = context;
    this.#library = library;
    for (const css of [tileStyles, styles]) adoptStyles(context.root, css);
    this.#element = showDialog(context, t('Your library'), (redraw) => {
      this.#render = redraw;
      return this.#content();
    });
    this.#element.classList.add('library');
    const closer = new AbortController();
    this.#element.addEventListener('close', () => closer.abort());
    window.addEventListener('storage', () => this.#redraw(), { signal: closer.signal });
  }

  #redraw(): void {
    const toFilter = (): void => this.#element.querySelector<HTMLElement>('[aria-pressed="true"]')?.focus();
    keepingFocus(this.#context.root, toFilter, this.#render);
  }

  #attempt(work: () => Outcome | void): void {
    try {
      this.#outcome = work() ?? undefined;
    } catch (error) {
      this.#outcome = { text: said(withLabels(this.#context.engine, messageOf(error))), isError: true };
    }
    this.#redraw();
  }

  /** The list closes up, so the second click of a double click would land on the next row. */
  #button(label: string, work: () => Outcome | void, options?: ButtonOptions): unknown {
    return button(label, (event) => event.detail > 1 || this.#attempt(work), options);
  }

  #leave(): void {
    this.#element.close();
    this.#context.focusStage();
  }

  #content(): unknown {
    const { store } = this.#library;
    const query = this.#query.trim().toLowerCase();
    const listed = store.list().filter(filters[this.#filter]);
    const found = listed.filter((document) => nameOf(document).toLowerCase().includes(query));
    const show = (filter: Filter, text: string): void => {
      [this.#filter, this.#query, this.#length] = [filter, text, pageLength];
      this.#attempt(() => undefined);
    };
    const outcome = this.#outcome;
    const empty =
      listed.length > 0
        ? t('Nothing here is called “{name}”.', { name: this.#query.trim() })
        : this.#filter === 'Deleted'
          ? t('What you delete waits here until you bring it back or delete it for good.')
          : t('Nothing yet. Move a slider, draw a level or open a link, and it is kept here.');
    return html`<div class="row">
        <span class="segments" role="group" aria-label=${t('Show')}
          >${(Object.keys(filters) as Filter[]).map((name) => button(t(name), () => show(name, this.#query), { pressed: name === this.#filter }))}</span
        >
        <input
          type="search"
          placeholder=${t('Search')}
          aria-label=${t('Search by name')}
          .value=${live(this.#query)}
          @input=${(event: Event) => show(this.#filter, valueOf(event))}
        />
      </div>
      <ul class="scrolls" aria-label=${t('Documents')}>
        ${repeat(
          found.slice(0, this.#length),
          ({ id }) => id,
          (document) => this.#row(document),
        )}
        ${found.length === 0 ? html`<li class="help empty">${empty}</li>` : nothing}
        ${found.length > this.#length ? html`<li class="more">${this.#button(t('Show more ({count})', { count: found.length - this.#length }), () => void (this.#length += pageLength))}</li>` : nothing}
      </ul>
      <div class="line outcome" role="status">
        <span class=${(outcome ? outcome.isError : store.trouble) ? 'error' : 'help'}
          >${outcome?.text ?? (said(store.trouble) || t(secretIn(location) === undefined ? 'Saved as you work, in this browser only.' : 'A live page keeps these only until its tab is closed.'))}</span
        >${outcome?.action && this.#button(outcome.action.label, outcome.action.run)}
      </div>
      ${this.#footer(listed)}`;
  }

  #footer(listed: StoredDocument[]): unknown {
    const [library, context] = [this.#library, this.#context];
    const afresh = (): void => {
      library.startAfresh();
      this.#leave();
    };
    const save = (): void => download('coyote-library.json', writeLibraryFile(library));
    const load = async (file: File): Promise<Outcome> => {
      checkFileSize(file.size);
      const json = fileText(new Uint8Array(await file.arrayBuffer()));
      const { text, isWhole } = loadLibraryFile(context.engine, library, json);
      return { text: `${text} ${said(library.store.trouble)}`, isError: !isWhole || !!library.store.trouble };
    };
    const pick = (): void =>
      pickFiles('file', ([file]) => {
        void load(file)
          .catch((error: unknown) => ({
            text: t('Could not load {name}. {why}', { name: file.name, why: said(messageOf(error)) }),
            isError: true,
          }))
          .then((outcome) => this.#attempt(() => outcome));
      });
    const eraseAll = (): Outcome =>
      this.#askToErase(listed, t('Delete all {count} for good? That cannot be undone.', { count: listed.length }));
    return html`<div class="row footer">
      ${
        this.#filter === 'Deleted'
          ? this.#button(t('Delete all for good'), eraseAll, { disabled: listed.length === 0 })
          : this.#button(t('Start afresh'), afresh, { icon: 'plus' })
      }
      <span class="gap"></span>
      ${this.#button(t('Save all to a file'), save, { disabled: library.store.list().length === 0 })}
      ${this.#button(t('Load from a file'), pick)}
    </div>`;
  }

  #askToErase(documents: StoredDocument[], question: string): Outcome {
    // Another tab may have brought one back since the question.
    const run = (): void =>
      this.#library.erase(documents.map(({ id }) => id).filter((id) => !this.#library.store.live(id)));
    return {
      text: question,
      isError: true,
      action: { label: t('Yes, delete'), run },
    };
  }

  #row(document: StoredDocument): unknown {
    const [library, { session }] = [this.#library, this.#context];
    const { picture, about } = thumbnailOf(session.engine, document);
    const name = nameOf(document);
    const isOpen = !document.deleted && library.isOpen(document.id);
    const open = (): void => {
      library.open(document);
      this.#leave();
    };
    const bringBack = (): Outcome => {
      setDeleted(library, document, false);
      return { text: t('Brought back “{name}”.', { name }) };
    };
    const remove = (): Outcome => {
      setDeleted(library, document, true);
      return { text: t('Deleted “{name}”.', { name }), action: { label: t('Undo'), run: bringBack } };
    };
    const startRenaming = (): void => {
      this.#renaming = document.id;
      queueMicrotask(() => this.#element.querySelector<HTMLInputElement>('li input')?.select());
    };
    const copied = (): Outcome => ({ text: t('Made “{name}”.', { name: copy(session, library, document).name }) });
    const title = document.deleted
      ? html`<span class="name">${name}</span>`
      : html`<button type="button" class="name" @click=${() => this.#attempt(open)}>${name}</button>`;
    const actions = document.deleted
      ? [
          this.#button(t('Bring back {name}|document', { name }), bringBack, {
            icon: 'undo',
            look: 'bare',
            word: t('Bring|back'),
          }),
          this.#button(
            t('Delete {name} for good|document', { name }),
            () => this.#askToErase([document], t('Delete “{name}” for good? That cannot be undone.', { name })),
            {
              icon: 'bin',
              look: 'bare',
              word: t('Delete'),
            },
          ),
        ]
      : [
          this.#button(t('Rename {name}|document', { name }), startRenaming, {
            icon: 'pencil',
            look: 'bare',
            word: t('Rename'),
          }),
          this.#button(t('Copy {name}|document', { name }), copied, { icon: 'copy', look: 'bare', word: t('Copy') }),
          this.#button(t('Delete {name}|document', { name }), remove, { icon: 'bin', look: 'bare', word: t('Delete') }),
        ];
    return html`<li class="document" aria-current=${isOpen ? 'true' : nothing}>
      <span class="thumbnail" aria-hidden="true">${picture}</span>
      <span class="words"
        ><span class="line"
          >${this.#renaming === document.id ? this.#nameField(document) : title}${isOpen ? html`<span class="badge">${t('Open|state')}</span>` : nothing}</span
        ><span class="help" title=${about}>${about}</span></span
      >
      <time class="help">${whenEdited(document)}</time>
      <span class="actions">${actions}</span>
    </li>`;
  }

  #nameField(document: StoredDocument): unknown {
    const finish = (name: string): void => {
      if (this.#renaming !== document.id) return;
      this.#renaming = undefined;
      this.#attempt(() => {
        if (name.trim() !== document.name) rename(this.#context.session, this.#library, document, name);
      });
    };
    const onKey = (event: KeyboardEvent): void => {
      if (isFromInputMethod(event) || (event.key !== 'Enter' && event.key !== 'Escape')) return;
      // Escape would close the dialog too.
      event.preventDefault();
      finish(event.key === 'Enter' ? valueOf(event) : document.name);
    };
    return html`<input
      aria-label=${t('Name')}
      maxlength=${maxTitleLength}
      placeholder=${nameOf(document)}
      .value=${document.name}
      @keydown=${onKey}
      @blur=${(event: Event) => finish(valueOf(event))}
    />`;
  }
}

export function showLibrary(context: Context, library: Library): void {
  new LibraryDialog(context, library);
}
