// What the three ways in have in common.
import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Params } from '../../engine/types.ts';
import { t } from '../../text/text.ts';
import type { UnitName } from '../../wording/units.ts';
import type { Context } from '../context.ts';
import { button, valueOf } from '../kit.ts';

/** A tuning on the `plain` preset, and how its figures are best read. */
export interface Matched {
  params: Params;
  title: string;
  units: UnitName;
  /** Undefined where the game's lengths are no pixels. */
  pixels?: number;
  /** The length of a tile in Unity. */
  unityUnits?: number;
}

export interface FormContext {
  app: Context;
  redraw: () => void;
}

export interface Form {
  readonly matched: Matched | undefined;
  render(): unknown;
}

export interface EntryOptions {
  unit?: string;
  /** What an empty field means. */
  placeholder?: string;
  isInvalid?: boolean;
  /** Whether each keystroke counts, and not only the finished entry. */
  isLive?: boolean;
}

/** A number's field, which keeps whatever was typed. */
export function entry(
  label: string,
  typed: string,
  onEntry: (typed: string) => void,
  options: EntryOptions = {},
): TemplateResult {
  const { unit, placeholder, isInvalid, isLive } = options;
  const enter = (event: Event): void => onEntry(valueOf(event));
  return html`<label class="entry"
    ><span>${label}</span
    ><input
      inputmode="decimal"
      autocomplete="off"
      aria-label=${label}
      aria-invalid=${isInvalid ? 'true' : nothing}
      placeholder=${placeholder ?? nothing}
      .value=${isLive ? live(typed) : typed}
      @input=${isLive ? enter : nothing}
      @change=${isLive ? nothing : enter}
    /><small>${unit}</small></label
  >`;
}

export function progressBar(label: string, share: number, cancel: () => void): TemplateResult {
  return html`<div class="line working">
    <span role="status">${label}</span
    ><progress aria-label=${label} .value=${share}></progress>${button(t('Cancel'), cancel)}
  </div>`;
}

export function errorLine(message: string | undefined): unknown {
  return message ? html`<p class="error" role="alert">${message}</p>` : nothing;
}

/** A file's name, for a title. */
export function stemOf(name: string): string {
  return name.replace(/\.\w{1,5}$/, '');
}
