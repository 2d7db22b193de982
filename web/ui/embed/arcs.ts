import { html, nothing, render, svg } from 'lit-html';
import type { MoveName } from '../../engine/types.ts';
import { moveLabels, pathThrough, traceArc } from '../../engine/runs/arcs.ts';
import { mainFigures } from '../../wording/measures.ts';
import { tuningsOf } from '../../link/stretch.ts';
import { said, t } from '../../text/text.ts';
import { JumpArcs } from '../arcs/jump-arcs.ts';
import layerStyles from '../arcs/layer.css?inline';
import type { Context } from '../context.ts';
import type { Extra } from './extra.ts';
import figureStyles from './figures.css?inline';

/** Measure's arcs and figures. Beside a ghost, there is one arc for each of the two, and their labels have the figures. */
export default class Arcs implements Extra {
  readonly styles: readonly string[] = [layerStyles, figureStyles];
  readonly #context: Context;
  readonly #arcs: JumpArcs;
  readonly #element = Object.assign(document.createElement('div'), { className: 'layer' });
  #scale = 0;
  #isStale = true;

  constructor(context: Context, signal: AbortSignal) {
    const { session } = (this.#context = context);
    // Beside a ghost, the arcs go with the two labels, which are of the playhead.
    this.#arcs = new JumpArcs(
      context,
      () => (this.#isStale = true),
      signal,
      () => (session.ghost ? session.run.world : session.tunedWorld),
    );
  }

  /** Those that the character has, for the legend. */
  get #moves(): MoveName[] {
    return this.#context.engine.moves.filter((move) => this.#arcs.has(move));
  }

  update(): void {
    this.#isStale = true;
  }

  layer(): unknown {
    return this.#element;
  }

  strip(): unknown {
    const { engine, session, units } = this.#context;
    if (session.ghost) return nothing;
    return html`<div class="figures scrolls-across" part="figures" tabindex="0" role="group" aria-label=${t('Figures')}>
      <p>
        ${mainFigures(engine, session.config.params, units).map(([label, text]) => html`<span data-figure=${label}>${said(label)} <b>${text}</b></span>`)}
      </p>
      <p>${this.#moves.map((move) => html`<span><i class="swatch ${move}"></i> ${said(moveLabels[move])}</span>`)}</p>
    </div>`;
  }

  frame(): void {
    const { engine, session, stage } = this.#context;
    const { scale } = stage.camera;
    if (this.#isStale || scale !== this.#scale) {
      const arcs = this.#arcs.draw(
        session.ghost ? ['running'] : engine.moves,
        1 / scale,
        this.#context.scale.sharedUnits(tuningsOf(session.shown)),
        () => svg`<circle class="knob" r="3" />`,
      );
      render(html`<svg aria-hidden="true">${this.#ghostArc()}${arcs}</svg>`, this.#element);
    }
    [this.#isStale, this.#scale] = [false, scale];
    this.#element.querySelector('svg')?.setAttribute('viewBox', stage.viewBox);
  }

  #ghostArc(): unknown {
    const { engine, session } = this.#context;
    const world = session.ghost?.world;
    if (!world) return nothing;
    const { footing } = this.#arcs;
    const from = { ...footing, y: footing.y + world.params.extentsY - session.run.world.params.extentsY };
    return svg`<path class="arc ghost" d=${pathThrough(traceArc(engine, world, 'running', from))} />`;
  }
}
