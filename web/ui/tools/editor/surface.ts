import { html } from 'lit';
import type { Point } from '../../../engine/types.ts';
import type { Context } from '../../context.ts';

/** A press, drag and release over cells, from any device. */
export interface Gesture {
  move(cell: Point): void;
  end(): void;
  /** Whether the keyboard needs a second Enter to end it. */
  spans?: boolean;
}

export interface SurfaceOptions {
  /** Undefined pans the view. */
  begin: (cell: Point, erasing: boolean) => Gesture | undefined;
  redraw: () => void;
}

const arrows: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

/** Turns the mouse, fingers and keys over the game into gestures on cells, and into panning and zooming. */
export class Surface {
  cursor: Point | undefined;
  /** Whether the camera has stopped following the character. */
  held = false;
  readonly #app: Context;
  readonly #options: SurfaceOptions;
  readonly #pointers = new Map<number, PointerEvent>();
  #gesture: Gesture | undefined;

  constructor(app: Context, options: SurfaceOptions) {
    this.#app = app;
    this.#options = options;
  }

  template(): unknown {
    const onPointer = (event: PointerEvent): void => this.#onPointer(event);
    const onWheel = (event: WheelEvent): void => {
      event.preventDefault();
      this.zoom(
        2 ** (-Math.sign(event.deltaY) * Math.min(Math.abs(event.deltaY) / 200, 0.25)),
        this.#app.stage.toWorld(event),
      );
    };
    return html`<div
      class="surface"
      tabindex="0"
      role="application"
      aria-label="Level. Arrows move the cursor, Enter draws, Delete erases, and plus and minus zoom."
      @pointerdown=${onPointer}
      @pointermove=${onPointer}
      @lostpointercapture=${onPointer}
      @wheel=${{ handleEvent: onWheel, passive: false }}
      @contextmenu=${(event: Event) => event.preventDefault()}
      @focus=${() => this.#moveCursor({ x: 0, y: 0 })}
      @keydown=${(event: KeyboardEvent) => this.#onKey(event)}
    ></div>`;
  }

  /** `around` stays where it is on the screen. */
  zoom(factor: number, around: Point = this.#app.stage.camera): void {
    const { x, y, scale } = this.#app.stage.camera;
    const next = Math.min(Math.max(scale * factor, 3), 160);
    this.#hold(around.x + ((x - around.x) * scale) / next, around.y + ((y - around.y) * scale) / next, next);
  }

  follow(): void {
    this.held = false;
    this.#app.stage.holdCamera();
    this.#options.redraw();
  }

  #hold(x: number, y: number, scale: number): void {
    const { rows } = this.#app.session.level;
    this.held = true;
    this.#app.stage.holdCamera({
      x: Math.min(Math.max(x, 0), rows[0].length),
      y: Math.min(Math.max(y, 0), rows.length),
      scale,
    });
    this.#options.redraw();
  }

  #cellIn({ x, y }: Point): Point {
    const { rows } = this.#app.session.level;
    return {
      x: Math.min(Math.max(Math.floor(x), 0), rows[0].length - 1),
      y: Math.min(Math.max(Math.floor(y), 0), rows.length - 1),
    };
  }

  #end(): void {
    this.#gesture?.end();
    this.#gesture = undefined;
    this.#app.session.history.endGesture();
  }

  #onPointer(event: PointerEvent): void {
    const before = this.#pointers.get(event.pointerId);
    const cell = (this.cursor = this.#cellIn(this.#app.stage.toWorld(event)));
    if (event.type === 'pointerdown') {
      // The keys stay with the game, so that it can be played while it is drawn.
      event.preventDefault();
      this.#app.focusStage();
      (event.target as Element).setPointerCapture(event.pointerId);
      this.#pointers.set(event.pointerId, event);
      this.#end();
      if (this.#pointers.size === 1 && event.button !== 1)
        this.#gesture = this.#options.begin(cell, event.button === 2);
    } else if (event.type === 'lostpointercapture') {
      this.#pointers.delete(event.pointerId);
      this.#end();
    } else if (before) {
      this.#pointers.set(event.pointerId, event);
      if (this.#gesture) this.#gesture.move(cell);
      else this.#pan(before, event);
    }
    this.#options.redraw();
  }

  /** With two fingers it pinches too. */
  #pan(from: PointerEvent, to: PointerEvent): void {
    const { stage } = this.#app;
    const other = [...this.#pointers.values()].find(({ pointerId }) => pointerId !== to.pointerId);
    if (other) {
      const spread = (finger: PointerEvent): number =>
        Math.max(Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY), 1);
      this.zoom(spread(to) / spread(from), stage.toWorld(other));
    }
    const { x, y, scale } = stage.camera;
    const share = 1 / scale / this.#pointers.size;
    this.#hold(x - (to.clientX - from.clientX) * share, y + (to.clientY - from.clientY) * share, scale);
  }

  #moveCursor(by: Point): Point {
    const { stage, session } = this.#app;
    const from = this.cursor ?? session.run.world.state;
    const cell = (this.cursor = this.#cellIn({ x: from.x + by.x, y: from.y + by.y }));
    const { x, y, scale } = stage.camera;
    if (
      Math.abs(cell.x + 0.5 - x) > stage.width / scale / 2 - 0.5 ||
      Math.abs(cell.y + 0.5 - y) > stage.height / scale / 2 - 0.5
    )
      this.#hold(cell.x, cell.y, scale);
    this.#options.redraw();
    return cell;
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = this.#moveCursor(arrows[key] ?? { x: 0, y: 0 });
    const erasing = key === 'Delete' || key === 'Backspace';
    if (arrows[key]) {
      this.#gesture?.move(cell);
    } else if (key === 'Enter' || key === ' ' || erasing) {
      const starts = !this.#gesture;
      if (starts) this.#gesture = this.#options.begin(cell, erasing);
      if (!starts || !this.#gesture?.spans) this.#end();
    } else if (key === '+' || key === '=' || key === '-') {
      this.zoom(key === '-' ? 0.8 : 1.25);
    } else {
      return;
    }
    event.preventDefault();
  }
}
