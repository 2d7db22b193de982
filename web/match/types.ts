// What a match is given, and what it gives. Lengths are pixels with y down, unless a unit is named.
import type { Params } from '../engine/types.ts';

export interface FitOptions {
  /** Pixels to a tile. The default is 16. */
  tileSize?: number;
  /** Frames a second of a `frame` column. The default is 60. A `time` column has its own. */
  fps?: number;
  /** Which way y points. If it is not given and y seems to point up, the fit fails with an `UnsureAxis`. */
  yUp?: boolean;
  /** With the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export type FigureKey =
  'height' | 'timeToApex' | 'minHeight' | 'fastestFall' | 'topSpeed' | 'timeToTopSpeed' | 'timeToStop' | 'airSteering';

export interface Finding {
  key: FigureKey;
  label: string;
  /** `estimated` follows from the rules that were found, for a move that was not itself seen. */
  status: 'measured' | 'estimated' | 'not-shown';
  /** Of the fitted tuning. It is left out if the recording does not show it. */
  value?: number;
  unit: 'tiles' | 's' | 'tiles/s' | '×';
  /** How many jumps or stretches show it. */
  seen: number;
  /** What to record, unless it is measured. */
  advice?: string;
}

/** A row of the recording, and where the fitted controller was then. */
export interface PathPoint {
  frame: number;
  x: number;
  y: number;
  /** Left out where the row is not free movement. */
  fitted?: { x: number; y: number };
}

export interface Fit {
  preset: 'plain';
  /** Every parameter's value. */
  params: Params;
  tileSize: number;
  findings: Finding[];
  /** The parameters that differ from `plain` because of something that was seen. */
  fitted: (keyof Params)[];
  /** The root mean square distance between the two paths, over the rows that were used. */
  error: number;
  /** How many rows were used, of all that `path` has. */
  used: number;
  /** Whether the recording had no buttons, so that they were inferred. */
  inferredButtons: boolean;
  path: PathPoint[];
}

/** The question of which way y points. Ask again with `yUp`. */
export class UnsureAxis extends Error {
  override name: string = 'UnsureAxis';
}
