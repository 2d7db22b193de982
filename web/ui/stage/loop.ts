import type { Controls } from '../../input/controls.ts';
import { Gamepads } from '../../input/gamepad.ts';
import type { Session } from '../session/session.ts';

/** A longer frame than this is a stall, and its time is dropped. */
const stallMs = 250;
/** How long an embed goes on after the last sign of life, so that a jump can land. */
const lingerMs = 2500;
const demoPauseMs = 900;

export interface LoopOptions {
  session: Session;
  controls: Controls;
  /** The full page plays all the time. An embed sleeps when nothing moves, and loops its replay. */
  isPage: boolean;
  hasFocus: () => boolean;
  hearsPad: () => boolean;
  /** Returns whether the picture is still changing. */
  draw: (alpha: number, seconds: number) => boolean;
  /** Whether ticks change the picture though the character stands still. */
  isLively: () => boolean;
  /** Gets whatever a frame throws. The loop goes on from the next `wake`. */
  onFault: (error: unknown) => void;
}

/** Fixed ticks from display frames. It asks for frames only while something needs them. */
export class Loop {
  readonly #options: LoopOptions;
  readonly #gamepads: Gamepads;
  #visible = false;
  #frame = 0;
  #last: number | undefined;
  /** Ticks that are due. Starting half way keeps a display at the tick rate clear of the edge. */
  #due = 0.5;
  #quietMs = 0;
  #endedMs = 0;
  #dirty = true;
  #stalled = false;

  constructor(options: LoopOptions, signal: AbortSignal) {
    this.#options = options;
    this.#gamepads = new Gamepads(options.controls);
    options.session.listen((event) => {
      if (event !== 'tick') this.wake();
    }, signal);
    window.addEventListener('gamepadconnected', () => this.wake(), { signal });
    signal.addEventListener('abort', () => this.setVisible(false));
  }

  setVisible(visible: boolean): void {
    this.#visible = visible;
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#last = undefined;
    this.wake();
  }

  /** Call when anything has changed. */
  wake(): void {
    this.#quietMs = 0;
    this.#dirty = true;
    this.#request();
  }

  #request(): void {
    if (this.#visible) this.#frame ||= requestAnimationFrame((now) => this.#tryFrame(now));
  }

  #tryFrame(now: number): void {
    try {
      this.#onFrame(now);
    } catch (error) {
      this.#frame = 0;
      this.#last = undefined;
      this.#due = 0.5;
      this.#options.onFault(error);
    }
  }

  #tick(elapsed: number, now: number): void {
    const { session, controls, isPage } = this.#options;
    const rate = (): number => (session.run.world.params.tickRate * session.state.speed) / 1000;
    this.#due += elapsed * rate();
    // A listener may remove the element in the middle of this.
    while (this.#due >= 1 && this.#visible) {
      this.#due--;
      session.step(controls.next(now - this.#due / rate(), now));
    }
    this.#endedMs = session.replayEnded ? this.#endedMs + elapsed : 0;
    if (!isPage && this.#visible && this.#endedMs > demoPauseMs) session.dispatch({ type: 'seek', tick: 0 });
  }

  #onFrame(now: number): void {
    const { session, controls, isPage, hasFocus, hearsPad, draw, isLively } = this.#options;
    const gap = Math.max(now - (this.#last ?? now), 0);
    // Where every frame is that slow, the game goes slowly, and does not stop.
    const elapsed = gap <= stallMs ? gap : this.#stalled ? stallMs / 2 : 0;
    this.#stalled = gap > stallMs;
    this.#last = now;
    const focused = isPage || hasFocus();
    const hasPad = this.#gamepads.poll(focused && hearsPad(), session.uses, now - elapsed);
    const before = session.run.world.state;
    if (!session.paused) this.#tick(elapsed, now);
    if (!this.#visible) return;

    const { x, y, vx, vy, grounded } = session.run.world.state;
    const frozen = session.paused || session.replayEnded;
    const moving = !frozen && (x !== before.x || y !== before.y || vx !== 0 || vy !== 0 || !grounded);
    const goesOn = (): boolean => session.level.platforms.length + session.level.foes.length > 0 || isLively();
    const animated = !frozen && (goesOn() || !!session.ghost);
    // One more frame is drawn after the last that moved, to end on the tick itself.
    const busy = (this.#dirty || moving || animated) && draw(frozen ? 1 : this.#due, elapsed / 1000);
    this.#dirty = busy || moving;
    this.#quietMs = controls.idle && !(focused && moving) ? this.#quietMs + elapsed : 0;

    const lingering = this.#quietMs < lingerMs && (focused || this.#dirty);
    const playing = !session.paused && (isPage || session.watching || (focused && this.#visible && goesOn()));
    this.#frame = 0;
    if (playing || lingering || hasPad) this.#request();
    else this.#last = undefined;
  }
}
