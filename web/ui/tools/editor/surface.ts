import { html } from 'lit-html';
import type { Point } from '../../../engine/types.ts';
import { type Drag, Drags } from '../../../input/drags.ts';
import { t } from '../../../text/text.ts';
import type { Context } from '../../context.ts';
import { tileAt } from './edits.ts';

/** A cell, which may be outside the level, and where in it the pointer is. */
export interface Spot extends Point {
  exact: Point;
  /** How far a handle can be from the pointer and still be taken, in tiles. */
  reach: number;
}

/** A press, drag and release over cells, from any device. */
export interface Gesture {
  move?(cell: Spot): void;
  end?(): void;
  /** It was a pinch after all. Its edits are taken back for it. */
  cancel?(): void;
  /** Whether the keyboard needs a second Enter to end it. */
  spans?: boolean;
}

export interface SurfaceOptions {
  /** Undefined pans the view. */
  begin: (cell: Spot, erasing: boolean) => Gesture | undefined;
  redraw: () => void;
  signal: AbortSignal;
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
  /** Whether a pointer is in the middle of a gesture. */
  isDrawing = false;
  readonly #app: Context;
  readonly #options: SurfaceOptions;
  readonly #drags: Drags;
  /** The keyboard's. */
  #gesture: Gesture | undefined;

  constructor(app: Context, options: SurfaceOptions) {
    this.#app = app;
    this.#options = options;
    this.#drags = new Drags(
      { begin: (press) => this.#beginDrag(press), pinch: (...fingers) => this.#pinch(...fingers) },
      options.signal,
    );
  }

  template(): unknown {
    const onPress = (event: PointerEvent): void => {
      // The keys stay with the game, so that it can be played while it is drawn.
      event.preventDefault();
      this.#app.focusStage();
      this.#drags.press(event);
    };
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
      aria-label=${t('Level. Arrows move the cursor, Enter draws, Delete erases, and plus and minus zoom.')}
      @pointerdown=${onPress}
      @pointermove=${(event: PointerEvent) => event.pointerType === 'touch' || this.#point(event)}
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

  /** The cell under a pointer. The cursor shows it, if it is in the level. */
  #point(event: PointerEvent): Spot {
    const { x, y } = this.#app.stage.toWorld(event);
    const cell = { x: Math.floor(x), y: Math.floor(y) };
    this.cursor = tileAt(this.#app.session.level, cell) === undefined ? undefined : cell;
    this.#options.redraw();
    return { ...cell, exact: { x, y }, reach: (event.pointerType === 'touch' ? 22 : 9) / this.#app.stage.camera.scale };
  }

  #finish(gesture: Gesture | undefined, how: 'end' | 'cancel'): void {
    this.#gesture = undefined;
    this.isDrawing = false;
    if (!gesture) return;
    gesture[how]?.();
    this.#app.act({ type: how === 'end' ? 'release' : 'abandon' });
    this.#options.redraw();
  }

  #beginDrag(press: PointerEvent): Drag {
    this.#finish(this.#gesture, 'end');
    // Only this drag's edits may be taken back with it.
    this.#app.act({ type: 'release' });
    const gesture = press.button === 1 ? undefined : this.#options.begin(this.#point(press), press.button === 2);
    this.isDrawing = !!gesture;
    let last = press;
    const move = (to: PointerEvent): void => {
      if (gesture) gesture.move?.(this.#point(to));
      else this.#pan(last, to, 1);
      last = to;
    };
    return { move, end: () => this.#finish(gesture, 'end'), cancel: () => this.#finish(gesture, 'cancel') };
  }

  #pinch(from: PointerEvent, to: PointerEvent, other: PointerEvent): void {
    const spread = (finger: PointerEvent): number =>
      Math.max(Math.hypot(finger.clientX - other.clientX, finger.clientY - other.clientY), 1);
    this.zoom(spread(to) / spread(from), this.#app.stage.toWorld(other));
    this.#pan(from, to, 0.5);
  }

  #pan(from: PointerEvent, to: PointerEvent, share: number): void {
    const { x, y, scale } = this.#app.stage.camera;
    this.#hold(
      x - ((to.clientX - from.clientX) * share) / scale,
      y + ((to.clientY - from.clientY) * share) / scale,
      scale,
    );
  }

  #moveCursor(by: Point): Spot {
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
    return { ...cell, exact: { x: cell.x + 0.5, y: cell.y + 0.5 }, reach: 0.5 };
  }

  #onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = this.#moveCursor(arrows[key] ?? { x: 0, y: 0 });
    const erasing = key === 'Delete' || key === 'Backspace';
    if (arrows[key]) {
      this.#gesture?.move?.(cell);
    } else if (key === 'Enter' || key === ' ' || erasing) {
      const starts = !this.#gesture;
      if (starts) this.#gesture = this.#options.begin(cell, erasing);
      if (!starts || !this.#gesture?.spans) this.#finish(this.#gesture, 'end');
    } else if (key === '+' || key === '=' || key === '-') {
      this.zoom(key === '-' ? 0.8 : 1.25);
    } else {
      return;
    }
    event.preventDefault();
  }
}
