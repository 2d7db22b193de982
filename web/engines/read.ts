// Reads a CoyoteTuning back from Godot or Unity.
import type { Engine } from '../engine/engine.ts';
import type { TuningFile } from '../link/tuning-file.ts';
import * as godot from './godot/find-tuning.ts';
import { type StoredTuning, readStoredTuning } from './stored-tuning.ts';
import type { LengthUnit } from './targets.ts';
import * as unity from './unity/find-tuning.ts';

const mostNamed = 8;

function noteOn(what: string, names: string[]): string[] {
  const more = names.length > mostNamed ? ` and ${names.length - mostNamed} more` : '';
  return names.length > 0 ? [`${what}: ${names.slice(0, mostNamed).join(', ')}${more}.`] : [];
}

function read(engine: Engine, stored: StoredTuning, unit: LengthUnit): TuningFile {
  const { title, preset, params, unread, missing, tileSize } = readStoredTuning(engine, stored);
  if (unread.length === stored.values.length && !stored.omitsDefaults)
    throw new Error(
      `This is no CoyoteTuning: it has none of that class's fields, such as ${stored.spell('jumpSpeed')}`,
    );
  return {
    ...(title && { title }),
    tuning: { preset, params },
    scale: { tileSize, unit },
    notes: [
      ...noteOn('Not read, as Coyote has no such parameter', unread),
      ...noteOn("Not in the file, so at CoyoteTuning's defaults", stored.omitsDefaults ? [] : missing),
    ],
  };
}

export function readGodotTuning(engine: Engine, source: string): TuningFile {
  return read(engine, godot.findTuning(source), 'px');
}

export function readUnityTuning(engine: Engine, source: string): TuningFile {
  return read(engine, unity.findTuning(source), 'units');
}
