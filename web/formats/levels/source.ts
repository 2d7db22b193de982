// What every level importer produces.
import type { Point } from '../../engine/types.ts';

export interface Grid {
  width: number;
  height: number;
  /** Top row first. 0 is empty. */
  cells: Uint32Array;
  /** Where the top-left cell is in the map, in pixels with y down, and the size of a cell. */
  origin: Point;
  cellSize: Point;
}

export interface SourceLayer {
  name: string;
  /** With the names of its groups before it. */
  path: string;
  visible: boolean;
  /** Whether the format means the layer for game logic, and not for looks. */
  logical: boolean;
  /** The file's own number for a cell's value, and what it calls that value if anything. */
  valueOffset?: number;
  valueNames: Map<number, string>;
  /** Decodes the layer, which a large file makes worth putting off. */
  grid(): Grid;
}

/** An object or entity, by the middle of its bottom edge, in pixels with y down. */
export interface Marker extends Point {
  name: string;
}

export interface SourceLevel {
  name: string;
  layers: SourceLayer[];
  markers: Marker[];
  /** What the level has that is not imported. */
  notes: string[];
  /** Why the level cannot be imported at all. */
  unusable?: string;
  /** Header lines of level text, from a file that Coyote exported. */
  header?: string;
}

export function checkGridSize(width: number, height: number): void {
  if (!Number.isInteger(width) || !Number.isInteger(height) || width < 1 || height < 1) {
    throw new Error(`A layer's size must be whole numbers above 0, not ${width} × ${height}`);
  }
  if (width > 4096 || height > 4096 || width * height > 4_000_000) {
    throw new Error(
      `The level is too large (${width} × ${height}): the limit is 4096 tiles a side and 4 million tiles`,
    );
  }
}

/** A field of a parsed file that should be a list of objects. */
export function objectsIn(value: unknown): Record<string, unknown>[] {
  return Array.isArray(value)
    ? value.filter((item): item is Record<string, unknown> => typeof item === 'object' && item !== null)
    : [];
}

export function numberOr(value: unknown, fallback: number): number {
  const number = typeof value === 'string' && value.trim() ? Number(value) : value;
  return Number.isFinite(number) ? (number as number) : fallback;
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** A few names, and a count of the rest. */
export function someOf(names: Iterable<string>): string {
  const all = [...new Set(names)].map((name) => JSON.stringify(name.slice(0, 60)));
  return all.slice(0, 12).join(', ') + (all.length > 12 ? ` and ${all.length - 12} more` : '');
}
