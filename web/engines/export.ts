// A tuning, and a level to try it in, as the files of an engine's project.
import { inLatestEdition } from '../engine/tuning/edition.ts';
import type { Engine } from '../engine/engine.ts';
import { withWorld } from '../engine/runs/replay.ts';
import type { SavedConfig } from '../link/config-file.ts';
import type { Config } from '../link/link.ts';
import { steppedNote } from './fields.ts';
import type { EngineConfig, ProjectFiles } from './project.ts';
import { type TargetName, targets } from './targets.ts';

export interface ExportedProject {
  files: ProjectFiles;
  /** Sentences that say where it will not be as the playground is. */
  notes: string[];
}

export function notesOn({ params }: SavedConfig): string[] {
  return params.mover === 'swept' ? [] : [steppedNote];
}

export function forEngines<Tuned extends SavedConfig>(engine: Engine, config: Tuned): Tuned & EngineConfig {
  const wasStepped = config.params.mover === 'stepped';
  return inLatestEdition(engine, { ...config, params: { ...config.params, mover: 'swept' }, wasStepped });
}

export async function exportProject(
  engine: Engine,
  target: TargetName,
  given: Config,
  tileSize: number,
): Promise<ExportedProject> {
  const exporter = await targets[target].exporter();
  const config = forEngines(engine, given);
  // With no level of its own to export, it must not be refused for the one that happens to be open.
  const setup = targets[target].hasLevel ? config : { level: 'flat', params: config.params };
  const { level, start } = withWorld(engine, setup, (world) => ({ level: world.level, start: world.state }));
  return { files: exporter({ engine, config, level, start, tileSize }), notes: notesOn(given) };
}
