import { html, nothing } from 'lit';
import { refuse } from '../../../engine/check.ts';
import { parseNumber } from '../../../engine/table.ts';
import { readConfig, writeConfig } from '../../../formats/config-file.ts';
import { type ExportFormat, exportFormats, exportTuning } from '../../../formats/exports.ts';
import { button, field, select } from '../../kit.ts';
import { copyText, download } from '../../page/share.ts';
import { Shelf } from '../../page/storage.ts';
import type { Tool, ToolContext } from '../tool.ts';

/** Taking a tuning home, bringing one in, and keeping them by name. */
export default class Files implements Tool {
  readonly #context: ToolContext;
  readonly #shelf = new Shelf('tuning');
  #format: ExportFormat = 'json';
  #tileSize: number;

  constructor(context: ToolContext) {
    this.#context = context;
    this.#tileSize = context.app.units.tileSize ?? 16;
    window.addEventListener('storage', context.redraw, { signal: context.signal });
  }

  dock(): unknown {
    return html`<div class="columns">
      <div>${this.#exporting()}</div>
      <div>${this.#saved()}</div>
      <div>${this.#importing()}</div>
    </div>`;
  }

  #attempt(work: () => void): void {
    this.#context.app.notices.attempt(work);
    this.#context.redraw();
  }

  #exporting(): unknown {
    const { app } = this.#context;
    const text = exportTuning(app.session.engine, this.#format, app.session.config, this.#tileSize);
    const formats = Object.entries(exportFormats).map(([format, { label }]) => [format, label] as const);
    const resize = (typed: string): void =>
      this.#attempt(
        () =>
          (this.#tileSize =
            parseNumber(typed) > 0 && parseNumber(typed) <= 4096
              ? parseNumber(typed)
              : refuse('The tile size', 'a number above 0, up to 4096', typed)),
      );
    return html`<div class="row">
        ${select('Export as', this.#format, formats, (format) => this.#attempt(() => (this.#format = format as ExportFormat)))}
        ${this.#format === 'gdscript' ? field('Tile size (px)', this.#tileSize, resize) : nothing}
        <span class="line"
          >${button('Copy', () => void copyText(app, text, 'Export'))}${button('Download', () => download(exportFormats[this.#format].file, text))}</span
        >
      </div>
      <textarea readonly rows="7" aria-label="Exported tuning" .value=${text}></textarea>`;
  }

  #saved(): unknown {
    const { session, notices } = this.#context.app;
    /** Replacing or deleting one can be undone. */
    const store = (name: string, value: string | undefined, text: string): void =>
      this.#attempt(() => {
        const before = this.#shelf.get(name);
        this.#shelf.set(name, value);
        const undo = { label: 'Undo', run: (): void => this.#attempt(() => this.#shelf.set(name, before)) };
        notices.show({ kind: 'done', text, action: before === undefined ? undefined : undo });
      });
    const save = (event: SubmitEvent): void => {
      event.preventDefault();
      const name =
        (event.target as HTMLFormElement).querySelector('input')?.value.trim() || session.config.title || 'Untitled';
      store(
        name,
        writeConfig(session.config),
        `${this.#shelf.get(name) === undefined ? 'Saved' : 'Replaced'} “${name}”.`,
      );
    };
    const load = (name: string): void =>
      this.#attempt(() => session.edit(readConfig(session.engine, this.#shelf.get(name) ?? '')));
    const names = this.#shelf.names();
    return html`<form class="line" @submit=${save}>
        <input class="gap" maxlength="80" placeholder="Name" aria-label="Name to save under" /><button>
          Save in this browser
        </button>
      </form>
      ${names.length === 0 ? html`<p class="help">Tunings that you save are listed here.</p>` : nothing}
      <ul class="saved">
        ${names.map((name) => html`<li>${button(name, () => load(name), { look: 'quiet' })}${button(`Delete ${name}`, () => store(name, undefined, `Deleted “${name}”.`), { icon: 'close', look: 'bare' })}</li>`)}
      </ul>`;
  }

  #importing(): unknown {
    const { opener } = this.#context;
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      void opener.open((event.target as HTMLFormElement).querySelector('textarea')?.value ?? '');
    };
    return html`<form @submit=${submit}>
      <div class="line"><button>Import the text</button>${button('Open a file', () => opener.pick())}</div>
      <textarea
        rows="7"
        aria-label="Text to import"
        placeholder=${"Paste the article's C# fields,\na Unity prefab, a JSON config,\na link or a level."}
      ></textarea>
    </form>`;
  }
}
