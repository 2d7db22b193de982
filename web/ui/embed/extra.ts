import type { Context } from '../context.ts';

/** A part of an embed that is downloaded only when it is asked for. */
export interface Extra {
  readonly styles?: readonly string[];
  /** Called before each render. */
  update?(): void;
  /** Over the canvas. */
  layer?(): unknown;
  /** Over the canvas, in the line at its foot. */
  foot?(): unknown;
  /** Under the game. */
  strip?(): unknown;
  /** Called after each drawn frame, which shows `alpha` of the last tick. */
  frame?(alpha: number): void;
}

/** `signal` aborts when the extra is no longer wanted. The element may be gone by then. */
export type ExtraClass = new (context: Context, signal: AbortSignal) => Extra;
