// What every engine's export is made from, and comes to.
import type { Engine } from '../engine/engine.ts';
import type { LevelParts, Point } from '../engine/types.ts';
import type { SavedConfig } from '../link/config-file.ts';

/** In the latest edition, and with the swept mover. */
export interface EngineConfig extends SavedConfig {
  /** Whether it was tuned with the other mover, which its file then says. */
  wasStepped?: boolean;
}

export interface ProjectSource {
  engine: Engine;
  config: EngineConfig;
  level: LevelParts;
  /** Where the centre of the box begins, in tiles with y up, and the way that it faces. */
  start: Point & { facing: number };
  /** The length of a tile, in the engine's units. */
  tileSize: number;
}

/** By path, with forward slashes. */
export type ProjectFiles = Record<string, string | Uint8Array>;

/** The files of a glob, by their paths from `folder` on. */
export function filesUnder(folder: string, files: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [path.split(folder)[1], text]));
}
