import { positive, record, refuse } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import { type ExportedProject, exportProject as projectOf } from '../engines/export.ts';
import { type TargetName, isTarget, targets } from '../engines/targets.ts';
import { type ExportFormat, exportFormats, exportTuning as textOf, usualTileSize } from '../tuning-files/write.ts';
import { maxTileSize } from '../wording/units.ts';
import { type LinkFields, configOf } from './links.ts';

export interface ExportOptions extends LinkFields {
  /** The length of a tile in the engine: 16 pixels, or in Unity 1 unit. */
  tileSize?: number;
}

export function exportTuning(engine: Engine, format: ExportFormat, options: ExportOptions = {}): string {
  if (!Object.hasOwn(exportFormats, format)) refuse('The format', Object.keys(exportFormats).join(' or '), format);
  const tileSize = positive('tileSize', options.tileSize ?? usualTileSize(format));
  if ((format === 'godot' || format === 'unity') && tileSize > maxTileSize)
    refuse('tileSize', `at most ${maxTileSize}`, tileSize);
  return textOf(engine, format, configOf(engine, options), tileSize);
}

export function exportProject(
  engine: Engine,
  target: TargetName,
  options: ExportOptions = {},
): Promise<ExportedProject> {
  if (!isTarget(target)) refuse('The engine', Object.keys(targets).join(' or '), target);
  record('The options', options);
  const tileSize = positive('tileSize', options.tileSize ?? targets[target].tileSize);
  if (tileSize > maxTileSize) refuse('tileSize', `at most ${maxTileSize}`, tileSize);
  return projectOf(engine, target, configOf(engine, options), tileSize);
}
