import { column, rowLength } from '../state.ts';

function holdsBits(index: number): boolean {
  return index === column.events || index === column.flags;
}

/** A row of figures for each tick, at four bytes a figure. A float holds only 24 bits, so sets of bits are integers. */
export class Trace {
  #floats: Float32Array = new Float32Array(1024 * rowLength);
  /** The same memory. */
  #words: Uint32Array = new Uint32Array(this.#floats.buffer);

  at(tick: number, name: keyof typeof column): number {
    return (holdsBits(column[name]) ? this.#words : this.#floats)[tick * rowLength + column[name]];
  }

  /** Stores `rows`, as `World.trace` gives them, from `tick` on. */
  set(tick: number, rows: ArrayLike<number>): void {
    const start = tick * rowLength;
    if (start + rows.length > this.#words.length) {
      const larger = new Uint32Array(2 * (start + rows.length));
      larger.set(this.#words);
      this.#words = larger;
      this.#floats = new Float32Array(larger.buffer);
    }
    const [floats, words] = [this.#floats, this.#words];
    for (let at = 0; at < rows.length; at++) (holdsBits(at % rowLength) ? words : floats)[start + at] = rows[at];
  }

  dropFirst(ticks: number): void {
    this.#words.copyWithin(0, ticks * rowLength);
  }
}
