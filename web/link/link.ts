// What a link holds. docs/formats.md describes its keys.
import type { Engine } from '../engine/engine.ts';
import { defaultLevel, levelText } from '../engine/level/built-in.ts';
import type { Log } from '../engine/runs/replay.ts';
import type { RunSetup } from '../engine/runs/rewindable.ts';
import type { Cast, FullTuning, Point, State } from '../engine/types.ts';
import { type ViewSettings, defaultView } from '../engine/tuning/view-settings.ts';
import { checksum } from './blob.ts';

/** It also names an edition of the built-in levels: see link-levels.ts. */
export const linkVersion = 3;
export const maxLinkLength: number = 2 ** 20;

export { maxTitleLength } from '../engine/runs/cast.ts';
export type { FullTuning };

/** Everything that a designer sets. */
export interface Config extends FullTuning, Cast {
  /** Level text, or a built-in level's name. */
  level: string;
  start?: Point;
  view: ViewSettings;
}

export interface Link {
  config: Config;
  log?: Log;
  /** Where the log ends, if that is known. Writing the link then need not play it. */
  end?: State;
}

export function defaultConfig(engine: Engine): Config {
  return { title: '', preset: 'default', params: engine.preset(), level: defaultLevel, view: defaultView };
}

export function setupOf({ level, params, start }: Config): RunSetup {
  return { level: levelText(level), params, start };
}

/** Where a replay ends, in a few characters. It leaves out the rest of the state, which a later release may extend. */
export function endCheck({ tick, x, y, vx, vy, deaths }: State): string {
  return checksum(new TextEncoder().encode([tick, x, y, vx, vy, deaths].join())).toString(36);
}
