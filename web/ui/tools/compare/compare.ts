import { html } from 'lit-html';
import { tunable } from '../../../engine/tuning/edition.ts';
import type { ParamKey } from '../../../engine/types.ts';
import type { FullTuning } from '../../../link/link.ts';
import { said, t } from '../../../text/text.ts';
import { measureRows, measureText } from '../../../wording/measures.ts';
import { describe, unitsInWords } from '../../../wording/units.ts';
import { presetLabel } from '../../../wording/words.ts';
import { button, checkbox, select } from '../../kit.ts';
import { trialNote } from '../../page/share.ts';
import type { Tool, ToolContext } from '../tool.ts';
import styles from './compare.css?inline';

function table(caption: string, rows: string[][]): unknown {
  return html`<table>
    <thead>
      <tr>
        <th>${caption}</th>
        <th>${t('A (you)')}</th>
        <th>${t('B (ghost)')}</th>
      </tr>
    </thead>
    <tbody>
      ${rows.map(
        ([name, a, b]) =>
          html`<tr>
            <th scope="row">${name}</th>
            <td>${a}</td>
            <td>${b}</td>
          </tr>`,
      )}
    </tbody>
  </table>`;
}

/** A against B. */
export default class Compare implements Tool {
  readonly styles: string = styles;
  readonly #context: ToolContext;

  constructor(context: ToolContext) {
    this.#context = context;
  }

  dock(): unknown {
    const { app } = this.#context;
    const { session } = app;
    const { engine, config } = session;
    const pin = (b: FullTuning | undefined): void => {
      app.act({ type: 'set', config: { b } });
      app.handBackKeys();
    };
    const presets = Object.keys(engine.presets).map((name) => [name, presetLabel(name)] as const);
    const pinning = html`${button(t('Pin this tuning as B'), () => pin({ preset: config.preset, params: config.params, edits: config.edits }))}
    ${select(t('or a preset'), '', [['', t('Choose…')], ...presets], (preset) => preset && pin({ preset, params: engine.preset(preset) }))}
    ${trialNote(app).map((note) => html`<p class="help">${note}</p>`)}`;
    if (!config.b) {
      return html`<div class="row">${pinning}</div>
        <p class="help">
          ${t('B plays beside you as a ghost, on the same input. Pin the tuning, change it, and see where the two part.')}
        </p>`;
    }
    const [a, b] = [config.params, config.b.params];
    const differing = Object.keys(tunable(engine).difference(a, b)) as ParamKey[];
    const worlds = [session.run.world, ...(session.ghost ? [session.ghost.world] : [])];
    const keys = differing.filter((key) => worlds.some(({ handle }) => !engine.module.idleReason(handle, key)));
    const units = app.scale.sharedUnits([config, config.b]);
    const measures = measureRows.map((row) => [
      said(row.label),
      ...[a, b].map((params) => measureText(engine, params, row, units)),
    ]);
    return html`<div class="row">
        ${button(t('Swap A and B'), () => app.act({ type: 'swap' }), { icon: 'swap' })}
        ${checkbox(t('Ghost rejoins at each landing'), session.state.rejoins, (rejoins) => app.act({ type: 'playback', rejoins }))}<span
          class="gap"
        ></span
        >${pinning}${button(t('Unpin'), () => pin(undefined))}
      </div>
      ${
        keys.length === 0
          ? html`<p class="help">
              ${t(differing.length === 0 ? 'A and B are the same. Move a slider.' : 'A and B differ only in values that have no effect here.')}
            </p>`
          : html`<p class="help">${t('Both are in {units}.', { units: unitsInWords(units) })}</p>
              <div class="tables scrolls" tabindex="0" role="group" aria-label=${t('Differences')}>
                ${table(
                  t('Result'),
                  measures.filter(([, ours, theirs]) => ours !== theirs),
                )}
                ${table(
                  t('Parameter'),
                  keys.map((key) => {
                    const row = engine.table.row(key);
                    return [said(row.label), ...[a, b].map((params) => describe(row, params[key], units, true))];
                  }),
                )}
              </div>`
      }`;
  }
}
