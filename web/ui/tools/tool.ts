import type { Context } from '../context.ts';
import type { Library } from '../library/library.ts';
import type { Opener } from '../page/opening.ts';

export interface ToolContext {
  readonly app: Context;
  readonly library: Library;
  readonly opener: Opener;
  /** Aborts when the tool closes. */
  readonly signal: AbortSignal;
  /** Renders the tools again, and nothing else. */
  readonly redraw: () => void;
}

export interface Tool {
  /** Its own style sheet. Its dock, layer and overlay each have its name as a class, in lower case, to scope it by. */
  readonly styles: string;
  /** Its controls, under the game. */
  dock(): unknown;
  /** SVG over the game, in tiles with y down: `y` in the world is `-y` here. `pixel` is the size of one. */
  overlay?(pixel: number): unknown;
  /** Moves what in its overlay must keep up with each drawn frame, which shows `alpha` of the last tick. */
  frame?(layer: HTMLElement, alpha: number): void;
  /** HTML over the game, while it is the tool on show. */
  layer?(): unknown;
  /** Whether its overlay stays when another tool is opened. */
  readonly stays?: boolean;
}
