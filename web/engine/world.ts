/// <reference lib="esnext.disposable" preserve="true" />
import type { MainModule } from '../../build/wasm/headless.js';
import { finite, list, record, refuse, text, throwIf, whole } from './check.ts';
import { type Inputs, packInput, packInputs } from './input.ts';
import { type RawLevel, partsOf } from './level/text.ts';
import { levelText } from './level/built-in.ts';
import { readState, rowLength } from './state.ts';
import type { Table } from './table.ts';
import type { FrameInput, LevelParts, Params, Point, Push, State, TileEdit } from './types.ts';

/** What a world needs of its engine. */
interface Host {
  readonly module: MainModule;
  readonly table: Table<Params>;
}

export function bytesOf(numbers: ArrayBufferView): Uint8Array {
  return new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
}

export function checkTiles(tiles: unknown): TileEdit[] {
  return list('The tiles', tiles).map((edit) => {
    const { x, y, tile } = record('A tile', edit);
    const symbol = text("A tile's tile", tile);
    if (symbol.length !== 1) refuse("A tile's tile", 'one character of level text', symbol);
    return { x: whole("A tile's x", x, 4095), y: whole("A tile's y", y, 4095), tile: symbol };
  });
}

export function packTiles(tiles: readonly TileEdit[]): Uint8Array {
  return bytesOf(Int32Array.from(tiles.flatMap(({ x, y, tile }) => [x, y, tile.charCodeAt(0)])));
}

/** The module checks the range. */
export function checkPush(push: unknown): Required<Push> {
  const { vx = 0, vy = 0, ...rest } = record('A push', push);
  for (const key in rest) throw new Error(`A push has vx and vy, but no ${key}`);
  return { vx: finite("A push's vx", vx), vy: finite("A push's vy", vy) };
}

export const notSavedState = 'These numbers are not a saved state';

/** A copy. The module checks the numbers themselves. */
export function checkSavedState(saved: ArrayLike<number>): number[] {
  const numbers = ArrayBuffer.isView(saved) ? Array.from(saved) : list('A saved state', saved);
  return numbers.map((number) => (typeof number === 'number' ? number : NaN));
}

/** Kept from one `run` to the next, because touching fresh memory costs as much as packing the inputs. */
let room: Uint32Array = new Uint32Array();
const maxRoom = 2 ** 20;

/** Frees a world that was never disposed of, once it has been collected. */
const forgotten = new FinalizationRegistry((free: () => void) => free());

function freeing({ module }: Host, address: number): () => void {
  return () => module.destroyWorld(address);
}

/** A character in a level. A call that throws changes nothing. */
export class World {
  readonly #engine: Host;
  readonly #address: number;
  readonly #step: (address: number, input: number) => void;
  /** A view of the module's memory, which becomes empty when that grows. */
  #readout: Float64Array = new Float64Array();
  #isDisposed = false;
  #params: Readonly<Params>;

  /** @internal Use `createWorld`. */
  constructor(engine: Host, level: string, params: Params, start?: Point) {
    if (!engine.module.hasRoomForWorld())
      throw new Error('There is no memory left for another world. Call dispose() on each world that is finished with');
    const handle = engine.module.createWorld();
    const error = engine.module.openWorld(
      handle,
      level,
      bytesOf(engine.table.toNumbers(params)),
      !!start,
      start?.x ?? 0,
      start?.y ?? 0,
    );
    if (error) engine.module.destroyWorld(handle);
    throwIf(error);
    this.#engine = engine;
    this.#address = handle;
    // eslint-disable-next-line @typescript-eslint/unbound-method -- A WebAssembly export has no `this`.
    this.#step = engine.module._stepWorld;
    this.#params = Object.freeze({ ...params });
    forgotten.register(this, freeing(engine, handle), this);
  }

  /** @internal Its address, as the module's functions take it. */
  get handle(): number {
    if (this.#isDisposed) throw new Error('This world has been disposed');
    return this.#address;
  }

  /** A snapshot, which later ticks leave as it is. */
  get state(): State {
    if (this.#readout.length === 0) this.#findReadout();
    return readState(this.#readout);
  }

  get params(): Readonly<Params> {
    return this.#params;
  }

  /** The level as it is now, with any edits. */
  get level(): LevelParts {
    return partsOf(this.#engine.module.levelOf(this.handle) as RawLevel);
  }

  /** One tick. */
  step(input: FrameInput = {}): void {
    this.stepPacked(packInput(input));
  }

  /** @internal */
  stepPacked(input: number): void {
    if (this.#readout.length === 0) this.#findReadout();
    this.#step(this.#address, input);
  }

  /** One tick for each input, in one call into the module. */
  run(inputs: Inputs): void {
    const words = packInputs(inputs, room);
    if (words !== inputs && words.length > room.length && words.length <= maxRoom) room = words;
    this.#engine.module.run(this.handle, bytesOf(words));
  }

  /** @internal Runs `inputs`, and gives a row of the readout for each, which is good until the next call. */
  trace(inputs: Uint32Array): ArrayLike<number> {
    if (inputs.length !== 1) return this.#engine.module.trace(this.handle, bytesOf(inputs));
    // Live play comes a tick at a time, and this way allocates nothing in the module.
    this.stepPacked(inputs[0]);
    return this.#readout.subarray(0, rowLength);
  }

  setParams(params: Partial<Params>): void {
    const { table } = this.#engine;
    const next = { ...this.#params, ...table.check(params) };
    throwIf(this.#engine.module.setParameters(this.handle, bytesOf(table.toNumbers(next))));
    this.#params = Object.freeze(next);
  }

  /** Adds to the speed, as for knockback. */
  push(push: Push): void {
    const { vx, vy } = checkPush(push);
    throwIf(this.#engine.module.push(this.handle, vx, vy, true));
  }

  /** @internal As a port's `push`, which takes away steering only for the tuning's `knockbackTime`. */
  addSpeed({ vx = 0, vy = 0 }: Push): void {
    throwIf(this.#engine.module.push(this.handle, vx, vy, false));
  }

  setTiles(tiles: readonly TileEdit[]): void {
    throwIf(this.#engine.module.setTiles(this.handle, packTiles(checkTiles(tiles))));
  }

  /** Swaps the level under the character, which stays where it is if it can. */
  setLevel(level: string): void {
    throwIf(this.#engine.module.setLevel(this.handle, levelText(level)));
  }

  /** @internal Takes up parameters that were changed inside the module, as by a log. */
  rereadParams(): void {
    this.#params = Object.freeze(this.#engine.table.fromNumbers(this.#engine.module.parameters(this.handle)));
  }

  /** The state as plain numbers. The level and parameters are not part of it. */
  save(): number[] {
    return Array.from(this.#engine.module.save(this.handle));
  }

  restore(saved: ArrayLike<number>): void {
    const values = new Float64Array(checkSavedState(saved));
    if (!this.#engine.module.restore(this.handle, bytesOf(values))) throw new Error(notSavedState);
  }

  /** Equal for equal states, on every platform. */
  hash(): string {
    return this.#engine.module.hash(this.handle);
  }

  /** Frees the world's memory. Doing so twice is harmless. */
  dispose(): void {
    if (!this.#isDisposed) this.#engine.module.destroyWorld(this.#address);
    forgotten.unregister(this);
    this.#isDisposed = true;
    this.#readout = new Float64Array();
  }

  /** For `using`. */
  [Symbol.dispose](): void {
    this.dispose();
  }

  /** It throws if the world has been disposed. */
  #findReadout(): void {
    this.#readout = this.#engine.module.readout(this.handle) as Float64Array;
  }
}
