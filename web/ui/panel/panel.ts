import { type TemplateResult, html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { repeat } from 'lit-html/directives/repeat.js';
import { isResult } from '../../engine/tuning/results.ts';
import type { ParamKey, SettingInfo } from '../../engine/types.ts';
import { overlayLabels, overlayNames, withOverlay } from '../../engine/tuning/view-settings.ts';
import { isFromInputMethod } from '../../input/key-owner.ts';
import { said, t } from '../../text/text.ts';
import type { Context } from '../context.ts';
import { button, checkbox, valueOf } from '../kit.ts';
import { onUse } from '../on-use.ts';
import { baseOf, ownConfig } from '../session/state.ts';
import { AbilitySwitches } from './abilities.ts';
import { presetList } from './presets.ts';
import { learnOtherNames, matches } from './search.ts';
import { Settings } from './settings.ts';
import { undoButtons } from './undo.ts';

const cards = onUse(() => import('./preset-cards.ts'));
const changes = onUse(() => import('./differences.ts'));

function differences(context: Context): unknown {
  const { engine, state } = context.session;
  const [own, base] = [ownConfig(state), baseOf(engine, state)].map(({ params, view }) =>
    JSON.stringify([params, view]),
  );
  return context.isPage || own !== base ? changes(context)?.differences(context) : nothing;
}

/** What the panel opens on. */
const feel = [
  'height',
  'coyoteTimeThreshold',
  'jumpBuffer',
  'timeToApex',
  'minHeight',
  'moveClamp',
  'timeToTopSpeed',
  'timeToStop',
  'airAcceleration',
];

/** What only the article's mover needs. */
const stepped = ['detectorCount', 'detectionRayLength', 'rayBuffer', 'freeColliderIterations'];

/** The groups whose settings are in Basics while the level has a use for them. */
const ofTheWorld = ['Zones', 'Swimming', 'Things'];

function group(name: string, content: unknown): TemplateResult {
  return html`<details open>
    <summary>${name}</summary>
    ${content}
  </details>`;
}

/** The parameter panel, built from the module's table. */
export class Panel {
  readonly #context: Context;
  readonly #settings: Settings;
  readonly #abilities: AbilitySwitches;
  #query = '';
  #tab: 'Basics' | 'Presets' | 'All' = 'Basics';

  constructor(context: Context) {
    this.#context = context;
    this.#settings = new Settings(context);
    this.#abilities = new AbilitySwitches(context, this.#settings);
  }

  /** Just these settings, for an embed. */
  some(keys: string[]): TemplateResult {
    const settings = this.#settings;
    settings.holdsTimes = keys.includes('timeToTopSpeed') || keys.includes('timeToStop');
    return html`<div class="settings scrolls ${keys.length <= 2 ? 'few' : ''}">
      ${settings.controls(settings.rowsOf(keys))}
    </div>`;
  }

  /** The list of changes is drawn at the foot, and comes first for Tab. */
  all(header: unknown, footer: unknown): TemplateResult {
    const context = this.#context;
    const { engine, config } = context.session;
    const tab = this.#query.trim() ? undefined : this.#tab;
    this.#settings.holdsTimes = tab === 'Basics';
    const isDebugging = config.params.mover === 'stepped' || context.looks.overlays.size > 0;
    const showsOverlays = tab === 'All' || this.#findsOverlay || (tab === 'Basics' && isDebugging);
    const search = (query: string): void => {
      if (query && !this.#query) void learnOtherNames().then(() => context.update());
      this.#query = query;
      context.update();
    };
    const clearOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || isFromInputMethod(event) || !this.#query) return;
      event.preventDefault();
      search('');
    };
    const tabButton = (name: NonNullable<typeof tab>): unknown => {
      const show = (): void => {
        this.#tab = name;
        search('');
      };
      return button(t(name), show, { pressed: name === tab });
    };
    return html`${differences(context)}
      <div class="settings scrolls">
        <div class="panel-head">
          ${header}
          <div class="line choice" @focusout=${() => context.session.dispatch({ type: 'release' })}>
            ${presetList(context)}
            <span class="narrow">${undoButtons(context)}</span>
          </div>
          <p class="help">${said(engine.presetDescriptions[config.preset])}</p>
          <div class="line finder">
            <span class="segments" role="group" aria-label=${t('Show')}
              >${(['Basics', 'Presets', 'All'] as const).map(tabButton)}</span
            >
            <input
              type="search"
              placeholder=${t('Search')}
              aria-label=${t('Search parameters')}
              .value=${live(this.#query)}
              @input=${(event: Event) => search(valueOf(event))}
              @keydown=${clearOnEscape}
            />
          </div>
        </div>
        ${tab === 'Presets' ? cards(context)?.presetCards(context) : html`${showsOverlays ? this.#overlays() : nothing} ${tab === 'Basics' ? this.#basics() : this.#groups()}`}
        ${footer}
      </div>`;
  }

  get #findsOverlay(): boolean {
    const query = this.#query.trim().toLowerCase();
    const labels = overlayNames.flatMap((name) => [overlayLabels[name], said(overlayLabels[name])]);
    return query.length > 1 && labels.some((label) => label.toLowerCase().includes(query));
  }

  #overlays(): TemplateResult {
    const { looks } = this.#context;
    const toggle =
      (name: (typeof overlayNames)[number]) =>
      (on: boolean): void => {
        this.#context.setLooks({ overlays: withOverlay(looks.overlays, name, on) });
      };
    return html`<div class="overlays" role="group" aria-label=${t('Overlays')}>
      ${overlayNames.map((name) => checkbox(said(overlayLabels[name]), looks.overlays.has(name), toggle(name)))}
    </div>`;
  }

  #basics(): TemplateResult {
    const settings = this.#settings;
    const tune: string[] = this.#context.session.level.tune;
    const controls = (keys: string[]): unknown => settings.controls(settings.rowsOf(keys));
    const inUse = (name: string): unknown => {
      const rows = settings.rows.filter(
        (row) => row.group === name && !tune.includes(row.key) && !settings.model(row).idle,
      );
      return rows.length > 0 ? group(said(name), settings.controls(rows)) : nothing;
    };
    return html`<div class="basics">
      ${tune.length > 0 ? group(t('In this level'), controls(tune)) : nothing}
      ${group(t('Feel'), controls(feel.filter((key) => !tune.includes(key))))}
      ${this.#context.session.config.params.mover === 'stepped' ? group(t('Box and rays'), controls(stepped.filter((key) => !tune.includes(key)))) : nothing}
      ${group(t('Abilities'), this.#abilities.render(tune))} ${ofTheWorld.map(inUse)}
    </div>`;
  }

  #groups(): unknown {
    const { tune } = this.#context.session.level;
    const rows = this.#settings.rows.filter((row) => matches(row, this.#query) && (this.#query || !isResult(row.key)));
    const groupOf = ({ key, group }: SettingInfo): string => (tune.includes(key as ParamKey) ? 'In this level' : group);
    const groups = ['In this level', ...new Set(rows.map(({ group }) => group))]
      .map((name) => ({ name, rows: rows.filter((row) => groupOf(row) === name) }))
      .filter((group) => group.rows.length > 0);
    if (groups.length === 0 && !this.#findsOverlay)
      return html`<p class="help empty">${t('No parameter matches “{query}”.', { query: this.#query })}</p>`;
    // A search opens every group afresh.
    return repeat(
      groups,
      ({ name }) => name + String(!this.#query),
      ({ name, rows }) => group(said(name), this.#settings.controls(rows)),
    );
  }
}
