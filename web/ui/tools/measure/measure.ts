import { html, nothing, svg } from 'lit';
import { refuse } from '../../../engine/check.ts';
import { parseNumber } from '../../../engine/table.ts';
import type { JumpMeasures, JumpTarget, MoveName, Params, State } from '../../../engine/types.ts';
import { checkbox, field, select } from '../../kit.ts';
import { conversion, figure, rounded } from '../../units.ts';
import { type Tool, type ToolContext, pathThrough } from '../tool.ts';
import { flatArc, traceArc } from './arcs.ts';
import { measureRows } from './measures.ts';

const moveLabels: Record<MoveName, string> = {
  full: 'Full',
  tapped: 'Tapped',
  running: 'Running',
  multi: 'Multi-jump',
  dash: 'Dash',
};

/** Jump arcs, readouts, and design by result. */
export default class Measure implements Tool {
  readonly #context: ToolContext;
  readonly #hidden = new Set<MoveName>();
  /** Where the character last stood. */
  #footing: State;
  #measured: { params: Params; measures: JumpMeasures; arc: string } | undefined;
  /** What has been typed and not yet applied. */
  #wanted: Partial<JumpTarget> = {};
  /** Set during a drag, from the measures at its start. */
  #drag: ((event: PointerEvent) => JumpTarget) | undefined;

  constructor(context: ToolContext) {
    const { session } = (this.#context = context).app;
    this.#footing = session.run.world.state;
    session.listen((event) => {
      const { state } = session.run.world;
      const stands = state.grounded && !state.jumpingThisFrame && state.vy === 0;
      const moved = state.x !== this.#footing.x || state.y !== this.#footing.y || state.facing !== this.#footing.facing;
      if (event !== 'cut' && !(stands && moved)) return;
      this.#footing = state;
      context.redraw();
    }, context.signal);
  }

  /** What the tuning does on flat ground. */
  get #flat(): { measures: JumpMeasures; arc: string } {
    const { engine, session } = this.#context.app;
    const { params } = session;
    if (this.#measured?.params !== params)
      this.#measured = { params, measures: engine.measureJump({ params }), arc: flatArc(engine, params) };
    return this.#measured;
  }

  dock(): unknown {
    const { app, redraw } = this.#context;
    const { units, notices } = app;
    const { measures } = this.#flat;
    const toggle =
      (move: MoveName) =>
      (on: boolean): void => {
        if (on) this.#hidden.delete(move);
        else this.#hidden.add(move);
        redraw();
      };
    const positive = (label: string, typed: string): number =>
      parseNumber(typed) > 0 ? parseNumber(typed) : refuse(label, 'a number above 0', typed);
    const target = (label: string, key: keyof JumpTarget, unit: string): unknown => {
      const shown = conversion(unit, units);
      const change = (typed: string): void => {
        notices.attempt(() => (this.#wanted[key] = positive(label, typed) / shown.factor));
        redraw();
      };
      return field(`${label} (${shown.unit})`, rounded((this.#wanted[key] ?? measures[key]) * shown.factor, 3), change);
    };
    const apply = (): void => {
      if (this.#design({ height: measures.height, timeToApex: measures.timeToApex, ...this.#wanted }))
        this.#wanted = {};
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      apply();
    };
    return html`<dl class="readouts">
        ${measureRows.map(
          ({ key, label, unit }) =>
            html`<div>
              <dt>${label}</dt>
              <dd>${figure(measures[key], unit, units)}</dd>
            </div>`,
        )}
      </dl>
      <form class="row" @submit=${submit}>
        <strong>Design a jump</strong
        >${target('Height', 'height', 'tiles')}${target('Time to apex', 'timeToApex', 's')}${target('Distance', 'distance', 'tiles')}
        <button>Apply</button><span class="help">or drag the two handles</span>
      </form>
      <div class="row">
        ${app.session.engine.moves.map((move) => checkbox(html`<i class="swatch ${move}"></i>${moveLabels[move]}`, !this.#hidden.has(move), toggle(move)))}<span
          class="gap"
        ></span>
        ${select(
          'Units',
          units.tileSize ? 'pixels' : 'tiles',
          [
            ['tiles', 'Tiles and seconds'],
            ['pixels', 'Pixels and frames'],
          ],
          (value) => app.setTileSize(value === 'pixels' ? 16 : undefined),
        )}
        ${units.tileSize ? field('Tile size (px)', units.tileSize, (typed) => void notices.attempt(() => app.setTileSize(positive('The tile size', typed)))) : nothing}
      </div>`;
  }

  overlay(pixel: number): unknown {
    const {
      engine,
      session: { run },
    } = this.#context.app;
    const { x, y, facing } = this.#footing;
    const arcOf = (move: MoveName): unknown =>
      svg`<path class="arc ${move}" d=${pathThrough(traceArc(engine, run.world, move, this.#footing))} />`;
    // The longer arcs go underneath the running one, whose first half they share.
    const arcs = engine.moves
      .toReversed()
      .filter((move) => !this.#hidden.has(move))
      .map(arcOf);
    const { height, timeToApex, airTime, distance } = this.#flat.measures;
    if (!Number.isFinite(distance) || height <= 0 || distance <= 0) return arcs;

    // The handles are those of a running jump on flat ground, whose arc shows where the level bends the real one.
    const flat = svg`<path class="arc flat" d=${this.#flat.arc} transform="translate(${x} ${-y}) scale(${facing} 1)" />`;
    const apexAt = (distance * timeToApex) / airTime;
    const pointer = (event: PointerEvent): { across: number; up: number } => {
      const place = this.#context.app.stage.toWorld(event);
      return { across: Math.max((place.x - x) * facing, 0.3), up: Math.max(place.y - y, 0.3) };
    };
    const dragApex = (event: PointerEvent): JumpTarget => ({
      height: pointer(event).up,
      timeToApex: (timeToApex * pointer(event).across) / apexAt,
    });
    const dragLanding = (event: PointerEvent): JumpTarget => ({ height, timeToApex, distance: pointer(event).across });
    const { units } = this.#context.app;
    return [
      flat,
      arcs,
      this.#handle(x + facing * apexAt, y + height, pixel, figure(height, 'tiles', units), dragApex),
      this.#handle(x + facing * distance, y, pixel, figure(distance, 'tiles', units), dragLanding),
    ];
  }

  #handle(x: number, y: number, pixel: number, label: string, drag: (event: PointerEvent) => JumpTarget): unknown {
    const { session, stage } = this.#context.app;
    const onPointer = (event: PointerEvent): void => {
      if (event.type === 'pointerdown') {
        (event.target as Element).setPointerCapture(event.pointerId);
        this.#drag = drag;
        stage.holdCamera(stage.camera);
      } else if (event.type === 'pointermove') {
        if (this.#drag) this.#design(this.#drag(event), 'arc');
      } else {
        this.#drag = undefined;
        session.history.endGesture();
        stage.holdCamera();
      }
    };
    return svg`<g transform="translate(${x} ${-y}) scale(${pixel})"><text y="-14">${label}</text><circle class="knob" r="7" />
      <circle class="handle" r="20" @pointerdown=${onPointer} @pointermove=${onPointer} @lostpointercapture=${onPointer} /></g>`;
  }

  #design(target: JumpTarget, gesture?: string): boolean {
    const { session, notices } = this.#context.app;
    const tidy = Object.fromEntries(
      Object.entries(target).map(([key, value]) => [key, rounded(value as number, 4)]),
    ) as unknown as JumpTarget;
    if (notices.list.length > 0) notices.dismiss();
    return notices.attempt(() =>
      session.tune(session.engine.designJump(tidy, { params: session.params }), { gesture }),
    );
  }
}
