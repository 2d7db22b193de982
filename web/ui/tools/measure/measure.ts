import { html, nothing, svg } from 'lit-html';
import type { JumpTarget, MoveName } from '../../../engine/types.ts';
import { type Landmark, moveLabels } from '../../../engine/runs/arcs.ts';
import { type UnitName, readTileSize, unitNameOf } from '../../../wording/units.ts';
import { type Drag, Drags } from '../../../input/drags.ts';
import { said, t } from '../../../text/text.ts';
import { JumpArcs } from '../../arcs/jump-arcs.ts';
import { checkbox, field } from '../../kit.ts';
import { unitList } from '../../panel/unit-list.ts';
import { type Tool, type ToolContext } from '../tool.ts';
import { measureList } from '../../measure-list.ts';
import { DesignForm } from './design-form.ts';
import styles from './measure.css?inline';

interface Handle extends Landmark {
  isApex: boolean;
}

/** Jump arcs, readouts, and design by result. */
export default class Measure implements Tool {
  readonly styles: string = styles;
  readonly #context: ToolContext;
  readonly #hidden = new Set<MoveName>();
  readonly #form: DesignForm;
  readonly #drags: Drags;
  readonly #arcs: JumpArcs;
  #pressed: Handle | undefined;

  constructor(context: ToolContext) {
    const { app, signal, redraw } = (this.#context = context);
    this.#form = new DesignForm(context);
    this.#drags = new Drags({ begin: (press, isTap) => (isTap ? undefined : this.#beginDrag(press)) }, signal);
    this.#arcs = new JumpArcs(app, redraw, signal);
    signal.addEventListener('abort', () => !app.signal.aborted && this.#arcs.isPinned && app.stage.holdCamera());
  }

  dock(): unknown {
    const { app, redraw } = this.#context;
    const { units, notices, scale, session } = app;
    const { measures } = this.#arcs;
    const toggle =
      (move: MoveName) =>
      (on: boolean): void => {
        if (on) this.#hidden.delete(move);
        else this.#hidden.add(move);
        redraw();
      };
    const isOffered = (move: MoveName): boolean =>
      move === 'sprint' ? session.uses('run') : move !== 'glide' || this.#arcs.has(move);
    const setTileSize = (pixels: number): void => {
      this.#form.clear();
      scale.setTileSize(session.config, pixels);
    };
    const setUnits = (name: UnitName): void => {
      this.#form.clear();
      scale.setUnits(session.config, name);
    };
    return html`<dl class="readouts">${measureList(measures, units)}</dl>
      ${this.#form.render(measures)}
      <div class="row">
        ${app.session.engine.moves.filter(isOffered).map((move) => checkbox(html`<i class="swatch ${move}"></i>${said(moveLabels[move])}`, !this.#hidden.has(move), toggle(move)))}<span
          class="gap"
        ></span>
        ${unitList(unitNameOf(units), setUnits)}
        ${units.tileSize ? field(t('Tile size (px)'), units.tileSize, (typed) => void notices.attempt(() => setTileSize(readTileSize(typed)))) : nothing}
      </div>`;
  }

  overlay(pixel: number): unknown {
    const moves = this.#context.app.engine.moves.filter((move) => !this.#hidden.has(move));
    return this.#arcs.draw(moves, pixel, this.#context.app.units, (landmark, index) => {
      const press = (event: PointerEvent): void => {
        this.#pressed = { ...landmark, isApex: index === 0 };
        this.#drags.press(event);
      };
      return svg`<circle class="knob" r="7" /><circle class="handle" r="20" @pointerdown=${press} />`;
    });
  }

  /** The handle moves by as much as the pointer does, wherever it was taken hold of. */
  #beginDrag(press: PointerEvent): Drag | undefined {
    const { app } = this.#context;
    const handle = this.#pressed;
    if (!handle) return undefined;
    const { camera } = app.stage;
    const { facing } = this.#arcs.footing;
    const { timeToApex } = this.#arcs.measures;
    const targetAt = (ahead: number, up: number): Partial<JumpTarget> =>
      handle.isApex ? { height: up, timeToApex: (timeToApex * ahead) / handle.ahead } : { distance: ahead };
    app.stage.holdCamera(camera);
    app.act({ type: 'release' });
    this.#arcs.isPinned = true;
    const move = ({ clientX, clientY }: PointerEvent): void => {
      const ahead = handle.ahead + (facing * (clientX - press.clientX)) / camera.scale;
      const up = handle.up - (clientY - press.clientY) / camera.scale;
      this.#form.design(targetAt(Math.max(ahead, 0.3), Math.max(up, 0.3)), 'arc');
    };
    const finish = (type: 'release' | 'abandon') => (): void => {
      this.#arcs.isPinned = false;
      app.act({ type });
      app.stage.holdCamera();
    };
    return { move, end: finish('release'), cancel: finish('abandon') };
  }
}
