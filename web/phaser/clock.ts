/** The most time that one frame makes up for. The rest of a stall is dropped. */
const maxCatchUpMs = 100;

/** Fixed ticks from frames. It goes by their times, as Phaser smooths and caps its `delta`, and so loses time. */
export class Clock {
  #last: number | undefined;
  /** Ticks that are due. Starting half way keeps a display at the tick rate clear of the edge. */
  #due = 0.5;

  /** How far the present frame is from the tick before the last to the last. */
  get alpha(): number {
    return Math.min(this.#due, 1);
  }

  /** How many more this frame has. */
  get ticksDue(): number {
    return Math.floor(this.#due);
  }

  /** The time until the next frame will not count. */
  skip(): void {
    this.#last = undefined;
  }

  /** Begins a frame, and returns the milliseconds that count. `rate` is in ticks a second. */
  advance(now: number, rate: number): number {
    const elapsed = Math.min(Math.max(now - (this.#last ?? now), 0), maxCatchUpMs);
    this.#last = now;
    // Whole ticks are left only if their frame was cut short.
    this.#due = (this.#due % 1) + (elapsed * rate) / 1000;
    return elapsed;
  }

  /** Takes a tick if one is due, and returns the time at which it falls. */
  take(now: number, rate: number): number | undefined {
    if (this.#due < 1 || rate === 0) return undefined;
    return now - (--this.#due * 1000) / rate;
  }
}
