import { html, nothing } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { notesOn } from '../../../engines/export.ts';
import { recorders } from '../../../engines/recorders.ts';
import { type LengthUnit, type TargetName, targets } from '../../../engines/targets.ts';
import { type Key, said, t } from '../../../text/text.ts';
import { type ExportFormat, exportFormats, exportTuning } from '../../../tuning-files/write.ts';
import { readTileSize } from '../../../wording/units.ts';
import { paragraph } from '../../../wording/verdicts.ts';
import { button, field, icon, revertOnEscape, select, valueOf } from '../../kit.ts';
import { exportFormat, keepExportFormat, setTileLength, tileLength } from '../../page/export-choices.ts';
import { recorderButtons, recorderText } from '../../page/recorder.ts';
import { copyText, download, trialNote } from '../../page/share.ts';
import { lastAction } from '../../session/notices.ts';
import type { ToolContext } from '../tool.ts';
import { downloadProject } from './project-download.ts';

const projectSuffix = '-project';
const recorderChoice = (engine: string): string => `${engine.toLowerCase()}-recorder`;
const choices = [
  ...Object.entries(targets).map(([target, { label }]) => [target + projectSuffix, label] as const),
  ...Object.entries(exportFormats).map(([format, { label }]) => [format, label] as const),
  ...recorders.map(({ engine }) => [recorderChoice(engine), `Recorder for ${engine}`] as const),
];

const projects: Record<TargetName, { holds: Key; guide: string }> = {
  godot: { holds: 'This level and tuning, with a GDScript controller', guide: 'Godot' },
  unity: { holds: 'This tuning, with a C# controller and no level', guide: 'Unity' },
  phaser: { holds: 'This level and tuning, with this very controller', guide: 'Phaser' },
};

/** Of the formats that are not in tiles. */
const unitsOf: Partial<Record<ExportFormat, LengthUnit>> = { godot: 'px', unity: 'units' };

const sizeLabels: Record<LengthUnit, Key> = { px: 'Tile size (px)', units: 'Tile size (units)' };

/** Sets file names and commands apart from the sentence around them. */
function withCode(sentence: string): unknown {
  return sentence.split(/(npm \w+|\w+[./]\w+)/).map((part, index) => (index % 2 ? html`<code>${part}</code>` : part));
}

/** Chooses what to take home: an engine's project as a zip, the tuning alone as text, or a recorder. */
export class ExportForm {
  readonly #context: ToolContext;
  #choice: string = (choices.find(([choice]) => choice === exportFormat()) ?? choices[0])[0];
  #isZipping = false;

  constructor(context: ToolContext) {
    this.#context = context;
  }

  render(): unknown {
    const choice = this.#choice;
    const isProject = choice.endsWith(projectSuffix);
    const choose = (chosen: string): void => void this.#attempt(() => keepExportFormat((this.#choice = chosen)));
    const options = choices.map(([value, label]) => [value, said(label)] as const);
    const recorder = recorders.find(({ engine }) => recorderChoice(engine) === choice);
    const [controls, shown] = recorder
      ? [recorderButtons(this.#context.app, recorder), recorderText(recorder)]
      : isProject
        ? [this.#projectControls(this.#target), this.#project(this.#target)]
        : [this.#textControls(choice as ExportFormat), this.#text(choice as ExportFormat)];
    return html`<div class="row">${select(t('Export as'), choice, options, choose)} ${controls}</div>
      ${shown}`;
  }

  get #target(): TargetName {
    return this.#choice.replace(projectSuffix, '') as TargetName;
  }

  #tileSize(unit: LengthUnit): number {
    return tileLength(this.#context.app, unit);
  }

  #attempt(work: () => void): boolean {
    this.#context.redraw();
    return this.#context.app.notices.attempt(work);
  }

  #resize(unit: LengthUnit, typed: string): boolean {
    return this.#attempt(() => setTileLength(this.#context.app, unit, readTileSize(typed)));
  }

  #differences(): unknown {
    return notesOn(this.#context.app.session.config).map(
      (note) => html`<p class="differs" role="note">${said(note)}</p>`,
    );
  }

  async #download(target: TargetName): Promise<void> {
    const { app, redraw } = this.#context;
    if (this.#isZipping) return;
    this.#isZipping = true;
    redraw();
    try {
      const notes = [...notesOn(app.session.config).map(said), ...trialNote(app)];
      const name = await downloadProject(app, target, this.#tileSize(targets[target].unit));
      app.notices.show({
        kind: 'done',
        text: paragraph([t('Downloaded {name}.', { name }), ...notes]),
        topic: lastAction,
      });
    } catch (error) {
      app.notices.fail(error);
    }
    this.#isZipping = false;
    redraw();
  }

  /** A refused size stays in its field. Were it put back, the click that left the field would download the old size. */
  #projectControls(target: TargetName): unknown {
    const { unit } = targets[target];
    const size = String(this.#tileSize(unit));
    const submit = (event: SubmitEvent): void => {
      event.preventDefault();
      const typed = (event.target as HTMLFormElement).querySelector('input')?.value ?? '';
      if (this.#resize(unit, typed)) void this.#download(target);
    };
    return keyed(
      target,
      html`<form class="line" @submit=${submit}>
        <label class="field"
          ><span>${t(sizeLabels[unit])}</span
          ><input
            class="number"
            inputmode="decimal"
            autocomplete="off"
            .value=${size}
            @change=${(event: Event) => this.#resize(unit, valueOf(event))}
            @keydown=${(event: KeyboardEvent) => revertOnEscape(event, size)}
        /></label>
        <button class="primary" aria-disabled=${this.#isZipping ? 'true' : nothing}>
          ${icon('file')}<span>${t('Download zip')}</span>
        </button>
      </form>`,
    );
  }

  #project(target: TargetName): unknown {
    const { holds, guide } = projects[target];
    const manual = this.#context.app.root.host.getAttribute('manual');
    return html`${this.#differences()}
      <div class="project">
        <p>${t(holds)}</p>
        <p>${withCode(paragraph([t('Unpack the zip.'), said(targets[target].next)]))}</p>
        ${manual ? html`<a href="${manual}${target}.html" target="_blank">${icon('book')}${t('{engine} in the manual', { engine: guide })}</a>` : nothing}
      </div>`;
  }

  #exported(format: ExportFormat): string {
    const { engine, config } = this.#context.app.session;
    return exportTuning(engine, format, config, this.#tileSize(unitsOf[format] ?? 'px'));
  }

  #textControls(format: ExportFormat): unknown {
    const unit = unitsOf[format];
    const copy = (): void => void copyText(this.#context.app, this.#exported(format), 'Export');
    const save = (): void => download(exportFormats[format].file, this.#exported(format));
    return html`${unit ? field(t(sizeLabels[unit]), this.#tileSize(unit), (typed) => this.#resize(unit, typed)) : nothing}
      <span class="line">${button(t('Copy'), copy)}${button(t('Download'), save)}</span>`;
  }

  #text(format: ExportFormat): unknown {
    const text = this.#exported(format);
    return html`${format === 'godot' || format === 'unity' ? this.#differences() : nothing}
      <textarea class="scrolls" readonly rows="7" aria-label=${t('Exported tuning')} .value=${text}></textarea>`;
  }
}
