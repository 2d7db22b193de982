import { type TemplateResult, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { checkValue, parseNumber, parseValue } from '../../engine/table.ts';
import type { SettingInfo, Value } from '../../engine/types.ts';
import { button, capitalised, valueOf } from '../kit.ts';
import { type Units, conversion, rounded } from '../units.ts';

export interface ControlModel {
  row: SettingInfo;
  value: Value;
  /** The preset's value. */
  base: Value;
  /** Why it has no effect at present. */
  idle: string;
  error: string;
  units: Units;
  /** `read` may throw, which shows as the error. `final` is false in the middle of a drag. */
  set: (read: () => Value, final: boolean) => void;
}

export function describeValue(value: Value): string {
  return typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);
}

function numberInputs({ row, value, units, set }: ControlModel): { typed: TemplateResult; slider: TemplateResult } {
  const number = value as number;
  const { factor, unit } = conversion(row.unit, units);
  const shown = (amount: number): number => (factor === 1 ? amount : rounded(amount * factor, 5));
  const read = (typed: string): Value => {
    if (factor === 1) return parseValue(row, typed);
    parseValue({ ...row, min: shown(row.min), max: shown(row.max) }, typed);
    // Enough digits that a whole number of frames stays that number of ticks.
    return checkValue(row, Math.min(Math.max(rounded(parseNumber(typed) / factor, 12), row.min), row.max));
  };
  const commit = (event: Event): void => {
    const input = event.target as HTMLInputElement;
    const typed = input.value;
    input.value = String(shown(number));
    set(() => read(typed), true);
  };
  const stepByKey = (event: KeyboardEvent): void => {
    const direction = Number(event.key === 'ArrowUp') - Number(event.key === 'ArrowDown');
    if (!direction) return;
    event.preventDefault();
    set(
      () =>
        Math.min(Math.max(rounded(number + direction * row.step * (event.shiftKey ? 10 : 1), 10), row.min), row.max),
      true,
    );
  };
  // The slider grows to hold a typed value from outside it.
  const min = number < row.sliderMin ? Math.max(Math.floor(number), row.min) : row.sliderMin;
  const max = number > row.sliderMax ? Math.min(Math.ceil(number), row.max) : row.sliderMax;
  const slide = (event: Event): void => set(() => Number(valueOf(event)), event.type === 'change');
  return {
    // A phone's decimal keypad has no minus sign.
    typed: html`<input
        class="number"
        name=${row.key}
        inputmode=${row.min < 0 ? nothing : 'decimal'}
        autocomplete="off"
        aria-label="${row.label}, typed"
        .value=${String(shown(number))}
        @change=${commit}
        @keydown=${stepByKey}
      /><span class="unit">${unit}</span>`,
    slider: html`<input
      type="range"
      id=${row.key}
      name=${row.key}
      min=${min}
      max=${max}
      step=${row.step}
      aria-valuetext="${shown(number)} ${unit}"
      aria-describedby="${row.key}-help"
      .value=${live(String(number))}
      @input=${slide}
      @change=${slide}
    />`,
  };
}

function otherInputs({ row, value, set }: ControlModel): TemplateResult {
  if (row.type === 'boolean') {
    return html`<input
      type="checkbox"
      class="switch"
      id=${row.key}
      name=${row.key}
      aria-describedby="${row.key}-help"
      .checked=${live(value)}
      @change=${() => set(() => !value, true)}
    />`;
  }
  return html`<span class="segments" role="radiogroup" aria-label=${row.label}
    >${row.choices.map(
      (choice) =>
        html`<label
          ><input
            type="radio"
            name=${row.key}
            value=${choice}
            .checked=${live(choice === value)}
            @change=${() => set(() => choice, true)}
          />${capitalised(choice)}</label
        >`,
    )}</span
  >`;
}

/** One setting: its label, inputs, help, key, and a reset where it differs from the preset. */
export function control(model: ControlModel): TemplateResult {
  const { row, value, base, idle, error, set } = model;
  const inputs = typeof value === 'number' ? numberInputs(model) : undefined;
  const changed = value !== base;
  return html`<div class="control ${changed ? 'changed' : ''} ${idle ? 'idle' : ''}" part="control">
    <div class="line">
      <label for=${row.type === 'choice' ? nothing : row.key}>${row.label}</label>
      ${changed ? button(`Reset ${row.label} to ${describeValue(base)}`, () => set(() => base, true), { icon: 'reset', look: 'bare' }) : nothing}
      <span class="gap"></span>${inputs?.typed ?? otherInputs(model)}
    </div>
    ${inputs?.slider}
    <p class="help" id="${row.key}-help">
      ${row.help} <code>${row.key}</code>${idle ? html` <em>No effect: ${idle}</em>` : nothing}
    </p>
    ${error ? html`<p class="error" role="alert">${error}</p>` : nothing}
  </div>`;
}
