// The tile size, and what the Export tool was last set to. A game's tile size is the same at each visit, and at another the character would shrink.
import { parseNumber } from '../../engine/table.ts';
import { type LengthUnit, targets } from '../../engines/targets.ts';
import { maxTileSize, unitNames } from '../../wording/units.ts';
import type { Context } from '../context.ts';
import type { ScaleChoice } from '../scale.ts';
import { Shelf } from '../library/shelf.ts';

const shelf = new Shelf('setting');
/** For as long as the tab lasts, if the storage refuses. */
const unstored = new Map<string, string | undefined>();

function kept(name: string): string | undefined {
  return unstored.has(name) ? unstored.get(name) : shelf.get(name);
}

function keep(name: string, value?: string): void {
  try {
    shelf.set(name, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

function keptSize(name: string): number | undefined {
  const size = parseNumber(kept(name) ?? '');
  return size > 0 && size <= maxTileSize ? size : undefined;
}

export function exportFormat(): string | undefined {
  return kept('export-format');
}

export function keepExportFormat(format: string): void {
  keep('export-format', format);
}

/** Earlier releases kept Export's size in `export-px`, and had a `tile-size` only while figures were in pixels. */
export function keptScale(): ScaleChoice {
  const [shown, units] = [keptSize('tile-size'), kept('units')];
  return {
    tileSize: keptSize('export-px') ?? shown,
    preset: kept('tile-size-preset'),
    units: unitNames.find((name) => name === units) ?? (shown === undefined ? 'tiles' : 'pixels'),
  };
}

export function keepScale({ tileSize, preset, units }: ScaleChoice): void {
  keep('tile-size', tileSize?.toString());
  keep('tile-size-preset', preset);
  keep('units', units);
  keep('export-px');
}

/** The length of a tile in an engine. Unity's units are no pixels, so they have a number of their own. */
export function tileLength({ scale, session }: Context, unit: LengthUnit): number {
  return unit === 'px' ? scale.tileSizeOf(session.config) : (keptSize('export-units') ?? targets.unity.tileSize);
}

export function setTileLength({ scale, session }: Context, unit: LengthUnit, length: number): void {
  if (unit === 'px') scale.setTileSize(session.config, length);
  else keep('export-units', String(length));
}
