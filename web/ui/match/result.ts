import { html, nothing } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { type Move, errorOf, movesIn } from '../../match/moves.ts';
import type { Finding, Fit, PathPoint } from '../../match/types.ts';
import { type Key, locale, said, t } from '../../text/text.ts';
import { type UnitName, figure, unitsNamed } from '../../wording/units.ts';
import { paragraph } from '../../wording/verdicts.ts';
import { button, valueOf } from '../kit.ts';
import { unitList } from '../panel/unit-list.ts';
import type { FormContext, Matched } from './form.ts';
import { plot } from './plots.ts';

const statusLabels: Record<Finding['status'], Key> = {
  measured: 'Measured',
  estimated: 'Estimated',
  'not-shown': 'Not shown',
};

function extentOf(points: PathPoint[], axis: 'x' | 'y'): number {
  const values = points.map((point) => point[axis]);
  return values.reduce((a, b) => Math.max(a, b)) - values.reduce((a, b) => Math.min(a, b));
}

/** A fit: its two paths, one move at a time, and its findings. */
export class Result {
  readonly #context: FormContext;
  readonly #fit: Fit;
  readonly #title: string;
  readonly #moves: Move[];
  #units: UnitName = 'pixels-seconds';
  #index: number;

  constructor(context: FormContext, fit: Fit, title: string) {
    [this.#context, this.#fit, this.#title] = [context, fit, title];
    const moves = movesIn(fit.path);
    this.#moves = moves.length > 0 ? moves : [{ kind: 'run', points: fit.path }];
    // It opens on the move that shows most of a whole jump.
    const rises = this.#moves.map(({ points }) => {
      const top = points.reduce((least, { y }) => Math.min(least, y), Infinity);
      return Math.min(points[0].y, points[points.length - 1].y) - top + extentOf(points, 'x') / 100;
    });
    this.#index = rises.indexOf(rises.reduce((a, b) => Math.max(a, b)));
  }

  get matched(): Matched {
    return { params: this.#fit.params, title: this.#title, units: this.#units, pixels: this.#fit.tileSize };
  }

  render(): unknown {
    const { error, used, path, inferredButtons } = this.#fit;
    const [fitted, total] = [used, path.length].map((count) => count.toLocaleString(locale()));
    const rest = [
      t('That is over the {fitted} of {total} frames that show free movement.', { fitted, total }),
      inferredButtons ? t('The buttons were inferred.') : '',
    ];
    return html`<p class="verdict" role="status">
        <b>${t('The fit is within {error} px of the recording, on average.', { error: error.toFixed(2) })}</b>
        <span class="help">${paragraph(rest.filter(Boolean))}</span>
      </p>
      <div class="halves result">
        <div class="stack">${this.#paths()}</div>
        <div class="stack">${this.#findings()}</div>
      </div>`;
  }

  #paths(): unknown {
    const [moves, index] = [this.#moves, this.#index];
    const { kind, points } = moves[index];
    const go = (to: number): void => {
      this.#index = to;
      this.#context.redraw();
    };
    const alike = moves.filter((move) => move.kind === kind);
    const place = { number: alike.indexOf(moves[index]) + 1, total: alike.length };
    const name = t(kind === 'jump' ? 'Jump {number} of {total}' : 'Run {number} of {total}', place);
    const overTime = t(kind === 'jump' ? 'Height over time' : 'Distance over time');
    const [across, up] = (['x', 'y'] as const).map((axis) => extentOf(points, axis).toFixed(0));
    const frames = points[points.length - 1].frame - points[0].frame;
    return html`<div class="line">
        ${button(t('Previous move'), () => go(index - 1), { icon: 'previous', look: 'bare', word: t('Back|step'), disabled: index === 0 })}
        ${button(t('Next move'), () => go(index + 1), { icon: 'unfold', look: 'bare', word: t('Next|step'), disabled: index === moves.length - 1 })}
        <b>${name}</b><span class="gap"></span>${t('{error} px off', { error: errorOf(points).toFixed(2) })}
      </div>
      <div class="pair">
        <figure>
          ${plot(points, { label: t('The path'), project: (point) => point, isToScale: true })}
          <figcaption class="help">${t('The path: {across} by {up} px', { across, up })}</figcaption>
        </figure>
        <figure>
          ${plot(points, { label: overTime, project: ({ x, y }, frame) => ({ x: frame, y: kind === 'jump' ? y : -Math.abs(x - points[0].x) }) })}
          <figcaption class="help">${t('{what}: {frames} frames', { what: overTime, frames })}</figcaption>
        </figure>
      </div>
      <figure>
        ${plot(this.#fit.path, { label: t('The whole recording'), project: ({ y }, frame) => ({ x: frame, y }), marked: points, look: 'whole' })}
        <input
          type="range"
          aria-label=${t('Move to show')}
          aria-valuetext=${name}
          max=${moves.length - 1}
          .value=${live(String(index))}
          @input=${(event: Event) => go(Number(valueOf(event)))}
        />
        <figcaption class="help">
          <span><i class="recorded"></i>${t('Recorded')}</span><span><i class="fitted"></i>${t('Fitted')}</span>
          <span>${t('What has no fitted line was left out.')}</span>
        </figcaption>
      </figure>`;
  }

  #findings(): unknown {
    const { findings, params, tileSize } = this.#fit;
    const units = unitsNamed(this.#units, tileSize, params.tickRate);
    const setUnits = (name: UnitName): void => {
      this.#units = name;
      this.#context.redraw();
    };
    return html`<ul class="findings" aria-label=${t('Findings')}>
        ${findings.map(
          ({ key, label, status, value, unit, advice }, at) =>
            html`<li data-finding=${key}>
              <span>${said(label)}</span> <b>${value === undefined ? '' : figure(value, unit, units)}</b>
              <span class="status ${status}">${t(statusLabels[status])}</span>
              ${advice && findings.findIndex((other) => other.advice === advice) === at ? html`<p class="help">${said(advice)}</p>` : nothing}
            </li>`,
        )}
      </ul>
      <p class="help">${t("What was not shown keeps the Plain preset's value.")}</p>
      ${unitList(this.#units, setUnits)}`;
  }
}
