// What a reader of a tuning returns.
import type { ViewSettings } from '../engine/tuning/view-settings.ts';
import type { FullTuning } from './link.ts';

export type LengthUnit = 'px' | 'units';

/** The length of a tile in an engine. */
export interface Scale {
  tileSize: number;
  unit: LengthUnit;
}

/** A part is there only if the file held it. */
export interface TuningFile {
  title?: string;
  view?: ViewSettings;
  tuning?: FullTuning;
  /** Of a file from an engine. */
  scale?: Scale;
  /** Sentences that say what was read, and what was not. */
  notes: string[];
}

/** The `cause` of a refusal to read a script that is of no controller that Coyote knows. */
export const otherScript = 'another script';
