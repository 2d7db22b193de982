import { type TemplateResult, html, nothing } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { messageOf } from '../../engine/check.ts';
import type { ParamKey, SettingInfo, Value } from '../../engine/types.ts';
import { type ViewSettings, defaultView, overlayNames, viewTable } from '../../engine/view-settings.ts';
import type { Context } from '../context.ts';
import { button, capitalised, checkbox, select, valueOf } from '../kit.ts';
import { control, describeValue } from './control.ts';

const overlayLabels = { box: 'Box', rays: 'Rays', next: 'Next position', trail: 'Trail' } as const;

/** The parameter panel, built from the module's table. */
export class Panel {
  readonly #context: Context;
  #query = '';
  #error = { key: '', text: '' };

  constructor(context: Context) {
    this.#context = context;
  }

  /** Just these settings, for an embed. */
  some(keys: string[]): TemplateResult {
    const rows = keys.flatMap((key) => this.#allRows().filter((row) => row.key === key));
    return this.#controls(rows, this.#idleReasons());
  }

  all(header: unknown, footer: unknown): TemplateResult {
    const { session, notices } = this.#context;
    const { engine, config, history } = session;
    const presets = Object.keys(engine.presets).map((name) => [name, capitalised(name)] as const);
    const travel = (direction: 'past' | 'future') => (): void => void notices.attempt(() => session.travel(direction));
    const choosePreset = (preset: string): void => {
      notices.attempt(() => session.edit({ preset, params: engine.preset(preset) }));
      this.#context.handBackKeys();
    };
    const search = (event: Event): void => {
      this.#query = valueOf(event);
      this.#context.update();
    };
    return html`<div class="panel-head">
        ${header}
        <div class="line">
          ${select('Preset', config.preset, presets, choosePreset)}
          ${button('Undo', travel('past'), { icon: 'undo', look: 'bare', disabled: history.past.length === 0 })}
          ${button('Redo', travel('future'), { icon: 'redo', look: 'bare', disabled: history.future.length === 0 })}
        </div>
        <p class="help">${engine.presetDescriptions[config.preset]}</p>
        <input type="search" placeholder="Search" aria-label="Search parameters" @input=${search} />
      </div>
      ${this.#query.trim() ? nothing : this.#overlays()} ${this.#groups()} ${footer} ${this.#differences()}`;
  }

  #allRows(): SettingInfo[] {
    return [...this.#context.session.engine.table.rows, ...viewTable.rows];
  }

  #idleReasons(): Map<string, string> {
    const { engine, session } = this.#context;
    return new Map(
      engine.table.rows.map(({ key }, index) => [key, engine.module.idleReason(session.run.world.handle, index)]),
    );
  }

  /** It stays at the foot of the panel, so that a first change does not move the slider under the pointer. */
  #differences(): unknown {
    const { session, notices } = this.#context;
    const { engine, config, showingPreset } = session;
    const base = engine.preset(config.preset);
    const keys = Object.keys(engine.table.difference(config.params, base)) as ParamKey[];
    if (keys.length === 0) return nothing;
    const flip = (toPreset: boolean) => (): void => void notices.attempt(() => session.showPreset(toPreset));
    return html`<div class="differences">
      <div class="line">
        <strong>${keys.length} ${keys.length === 1 ? 'change' : 'changes'}</strong>
        ${button('Reset all', () => void notices.attempt(() => session.edit({ params: base })), { icon: 'reset', look: 'bare' })}<span
          class="gap"
        ></span>
        <span class="segments" role="group" aria-label="Play with"
          >${button('Tuned', flip(false), { pressed: !showingPreset })}${button('Preset', flip(true), { pressed: showingPreset })}</span
        >
      </div>
      <ul tabindex="0" aria-label="Differences from the preset">
        ${keys.map((key) => html`<li>${engine.table.row(key).label} <span>${describeValue(base[key])} →</span> <b>${describeValue(config.params[key])}</b></li>`)}
      </ul>
    </div>`;
  }

  #overlays(): TemplateResult {
    const { looks } = this.#context;
    const toggle =
      (name: (typeof overlayNames)[number]) =>
      (on: boolean): void => {
        this.#context.setLooks({
          overlays: new Set(overlayNames.filter((other) => (other === name ? on : looks.overlays.has(other)))),
        });
      };
    return html`<div class="overlays" role="group" aria-label="Overlays">
      ${overlayNames.map((name) => checkbox(overlayLabels[name], looks.overlays.has(name), toggle(name)))}
    </div>`;
  }

  #groups(): unknown {
    const { tune } = this.#context.session.level;
    const words = this.#query.toLowerCase().split(/\s+/);
    const rows = this.#allRows().filter(({ key, label, help, group }) =>
      words.every((word) => `${key} ${label} ${help} ${group}`.toLowerCase().includes(word)),
    );
    const groupOf = ({ key, group }: SettingInfo): string => (tune.includes(key as ParamKey) ? 'In this level' : group);
    const groups = ['In this level', ...new Set(rows.map(({ group }) => group))]
      .map((name) => ({ name, rows: rows.filter((row) => groupOf(row) === name) }))
      .filter((group) => group.rows.length > 0);
    if (groups.length === 0) return html`<p class="help empty">No parameter matches “${this.#query}”.</p>`;
    const idle = this.#idleReasons();
    // A search opens every group afresh.
    return repeat(
      groups,
      ({ name }) => name + String(!this.#query),
      ({ name, rows }) =>
        html`<details open>
          <summary>${name}</summary>
          ${this.#controls(rows, idle)}
        </details>`,
    );
  }

  #controls(rows: SettingInfo[], idle: Map<string, string>): TemplateResult {
    const { session, units } = this.#context;
    const values: Record<string, Value> = { ...session.params, ...session.config.view };
    const bases: Record<string, Value> = { ...session.engine.preset(session.config.preset), ...defaultView };
    return html`<div class="controls">
      ${repeat(
        rows,
        ({ key }) => key,
        (row) => {
          const { key } = row;
          const error = this.#error.key === key ? this.#error.text : '';
          const set = (read: () => Value, final: boolean): void => this.#set(key, read, final);
          return control({ row, value: values[key], base: bases[key], idle: idle.get(key) ?? '', error, units, set });
        },
      )}
    </div>`;
  }

  #set(key: string, read: () => Value, final: boolean): void {
    const { session } = this.#context;
    this.#error = { key: '', text: '' };
    try {
      const value = read();
      const { view } = session.config;
      if (key in view && value !== view[key as keyof ViewSettings])
        session.edit({ view: { ...view, [key]: value } }, { gesture: key });
      if (key in session.params && value !== session.params[key as ParamKey])
        session.tune({ [key]: value }, { gesture: key });
    } catch (error) {
      this.#error = { key, text: messageOf(error) };
    }
    if (final) session.history.endGesture();
    this.#context.update();
  }
}
