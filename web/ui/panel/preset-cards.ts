// The presets as cards, which show each one's running jump on one scale.
import { type TemplateResult, html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { PlaygroundEngine } from '../../engine/modules/playground.ts';
import { flatArc } from '../../engine/runs/arcs.ts';
import { said, t } from '../../text/text.ts';
import { presetLabel } from '../../wording/words.ts';
import type { Context } from '../context.ts';
import { adoptStyles } from '../kit.ts';
import styles from './preset-cards.css?inline';
import { choosePreset } from './presets.ts';

const arcs = new WeakMap<PlaygroundEngine, string[]>();

export function presetCards(context: Context): TemplateResult {
  const { engine, session } = context;
  adoptStyles(context.root, styles);
  const paths = arcs.get(engine) ?? Object.values(engine.presets).map((params) => flatArc(engine, params));
  arcs.set(engine, paths);
  const card = (name: string, index: number): TemplateResult =>
    html`<label title=${said(engine.presetDescriptions[name])}>
      <input
        type="radio"
        name="card"
        value=${name}
        .checked=${live(name === session.config.preset)}
        @change=${() => choosePreset(context, name)}
      />
      <svg viewBox="-0.5 -7.2 23 7.8" aria-hidden="true">
        <path class="floor" d="M0 .3h22" />
        <path d=${paths[index]} />
      </svg>
      ${presetLabel(name)}
    </label>`;
  return html`<div
    class="cards"
    role="radiogroup"
    aria-label=${t('Feels, by their running jumps')}
    @focusout=${() => session.dispatch({ type: 'release' })}
  >
    ${Object.keys(engine.presets).map(card)}
  </div>`;
}
