// Small pieces that the panel, the page and the tools share.
import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { isFromInputMethod } from '../input/key-owner.ts';

/** Strokes on a 20 by 20 grid. */
const icons = {
  undo: 'M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H9',
  redo: 'm13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h3',
  reset: 'M4 4v4h4M4.3 8A6 6 0 1 1 4 11',
  close: 'm5 5 10 10m0-10L5 15',
  play: 'M6 4v12l10-6z',
  pause: 'M7 4v12m6-12v12',
  back: 'M5 5v10m10-10v10l-7-5z',
  forward: 'M15 5v10M5 5v10l7-5z',
  open: 'M11 4h5v5m0-5-7 7M8 5H4v11h11v-4',
  link: 'm8 12 4-4M9 5.5l1-1a3.9 3.9 0 0 1 5.5 5.5l-1 1m-9-2-1 1a3.9 3.9 0 0 0 5.5 5.5l1-1',
  sliders: 'M3 6h14M3 14h14M7 3.5v5m6 3v5',
  swap: 'M4 7h12l-3-3m3 9H4l3 3',
  arc: 'M2.5 16C5 0 15 0 17.5 16',
  timeline: 'M2 12h3l2-7 4 11 2-6h5',
  pencil: 'm4 16 1-4 8-8 3 3-8 8zm7-10 3 3',
  flag: 'M5 17V3.5h10l-2.5 3.5L15 10.5H5',
  file: 'M10 3v9m-4-4 4 4 4-4M4 13v4h12v-4',
  picture: 'M3 4h14v12H3zm0 9.5 4.5-4L14 16m-3-3 2.5-2.5L17 14m-3.5-6.7h.1',
  compass: 'M10 2.5a7.5 7.5 0 1 0 0 15 7.5 7.5 0 0 0 0-15zM13 7l-1.7 4.3L7 13l1.7-4.3z',
  tick: 'm4 10.5 4 4 8-9',
  code: 'm7 6-4 4 4 4m6-8 4 4-4 4',
  theme: 'M16.5 11.5A7 7 0 1 1 8.5 3.5a5.7 5.7 0 0 0 8 8z',
  sound: 'M3 8v4h3l4 4V4L6 8zm10-.5a3.5 3.5 0 0 1 0 5M15.5 5a7 7 0 0 1 0 10',
  book: 'M10 5.5C8 4 5 4 3 4.5v11c2-.5 5-.5 7 1 2-1.5 5-1.5 7-1v-11C15 4 12 4 10 5.5v11',
  plus: 'M10 4v12m-6-6h12',
  keys: 'M2.5 5.5h15v9h-15zM6 8.5h.1m3.9 0h.1m3.9 0h.1M7 11.5h6',
  unfold: 'm8 5 5 5-5 5',
  previous: 'm12 5-5 5 5 5',
  folder: 'M2.5 4.5h5l2 2h8v9h-15z',
  copy: 'M7 7h9.5v9.5H7zm6-3.5H3.5V13',
  bin: 'M3.5 5.5h13M8 5.5V3h4v2.5m-7 0 .8 11.5h8.4L15 5.5',
  target: 'M10 4.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM10 2v5m0 6v5M2 10h5m6 0h5',
  minus: 'M4 10h12',
  grid: 'M3 3h5.5v5.5H3zm8.5 0H17v5.5h-5.5zM3 11.5h5.5V17H3zm8.5 0H17V17h-5.5z',
} as const;
export type IconName = keyof typeof icons;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d=${icons[name]} /></svg>`;
}

export interface ButtonOptions {
  icon?: IconName;
  /** `bare` shows the icon alone. */
  look?: 'primary' | 'quiet' | 'bare';
  /** What a bare button says on a touch screen, if that is not its label's first word. */
  word?: string;
  pressed?: boolean;
  disabled?: boolean;
}

/** One that is disabled can still have the focus, so that pressing Undo for the last time does not drop it. */
export function button(
  label: string,
  onClick: (event: MouseEvent) => void,
  options: ButtonOptions = {},
): TemplateResult {
  const { look = '', word = label.split(' ')[0], pressed, disabled } = options;
  return html`<button
    type="button"
    class=${look}
    part="button"
    title=${options.icon ? label : nothing}
    aria-pressed=${pressed ?? nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    @click=${(event: MouseEvent) => disabled || onClick(event)}
  >
    ${options.icon && icon(options.icon)}<span>${label}</span>${look === 'bare' ? html`<small aria-hidden="true" data-word=${word}></small>` : nothing}
  </button>`;
}

export function checkbox(label: unknown, checked: boolean, onChange: (checked: boolean) => void): TemplateResult {
  const change = (event: Event): void => onChange((event.target as HTMLInputElement).checked);
  return html`<label class="check"
    ><input type="checkbox" .checked=${live(checked)} @change=${change} />${label}</label
  >`;
}

export function valueOf(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

/** Each option is a value and its label. */
export function select(
  label: string,
  value: string,
  options: readonly (readonly [string, string])[],
  onChange: (value: string) => void,
): TemplateResult {
  return html`<label class="field"
    ><span>${label}</span
    ><select aria-label=${label} @change=${(event: Event) => onChange(valueOf(event))}>
      ${options.map(([option, text]) => html`<option value=${option} .selected=${live(option === value)}>${text}</option>`)}
    </select></label
  >`;
}

/** Escape leaves a field, which would otherwise apply what was being typed. */
export function revertOnEscape(event: KeyboardEvent, value: string): void {
  if (event.key === 'Escape' && !isFromInputMethod(event)) (event.target as HTMLInputElement).value = value;
}

/** A text field, and not `type=number`, which refuses `0,15` in most locales. A refused entry is put back. */
export function field(label: string, value: string | number, onChange: (typed: string) => void): TemplateResult {
  const change = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const typed = input.value;
    input.value = String(value);
    onChange(typed);
  };
  const numeric = typeof value === 'number';
  return html`<label class="field"
    ><span>${label}</span
    ><input
      class=${numeric ? 'number' : ''}
      inputmode=${numeric ? 'decimal' : nothing}
      autocomplete="off"
      .value=${String(value)}
      @change=${change}
      @keydown=${(event: KeyboardEvent) => revertOnEscape(event, String(value))}
  /></label>`;
}

const sheets = new Map<string, CSSStyleSheet>();

/** A constructed sheet needs no `unsafe-inline`, and is parsed once for all embeds. */
export function adoptStyles(root: ShadowRoot, css: string): void {
  const sheet = sheets.get(css) ?? new CSSStyleSheet();
  if (!sheets.has(css)) sheet.replaceSync(css);
  sheets.set(css, sheet);
  if (!root.adoptedStyleSheets.includes(sheet)) root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
}
