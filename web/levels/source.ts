// What every reader of a level file produces. A reader says what the file holds, and leaves what it means to `plan.ts`.
// Places are in the map's pixels, with y down.
import type { Point } from '../engine/types.ts';
import type { Reason, Report } from './report/report.ts';

/** How a tile is turned. `diagonal` swaps x and y and is done first, as in Tiled, and as Godot's transpose is. */
export const flip = { x: 4, y: 2, diagonal: 1 } as const;

/** Custom properties, fields or custom data, by the author's names. */
export type Properties = ReadonlyMap<string, string | number | boolean>;

export interface Shape {
  /** The corners of a polygon, in order. One alone is a point. */
  points: Point[];
  /** A line through the points, with no inside. */
  open?: boolean;
  oneWay?: boolean;
  /** What the author calls a tile's shape, such as `hazard`. */
  name?: string;
}

export interface Grid {
  width: number;
  height: number;
  /** Top row first. 0 is empty, and any other number is for the layer's `describe`. */
  cells: Uint32Array;
  /** For each cell, a sum of `flip`s. */
  flips?: Uint8Array;
  /** Where the top-left cell is in the map, and the size of a cell. */
  origin: Point;
  cellSize: Point;
}

/** Why something is unsure, and the name by which a person says what it is. */
export interface Doubt {
  reason: Reason;
  name: string;
}

/** A tile of a tile set, or a value of a grid. */
export interface SourceValue {
  /** As the file writes it. This is its key in a mapping. */
  value: string;
  /** The author's name, class or tags for it. A name that is not understood gets a warning. */
  name?: string;
  /** Where it comes from, for people: `cave, tile 12`. */
  label?: string;
  /** Weaker words, which count only if they are understood: the names of its image, tile set or group, closest first. */
  hints?: string[];
  properties?: Properties;
  /** Its collision before any flip, with the cell from 0,0 to 1,1. */
  shapes?: Shape[];
  /** Only where the format itself decides. `false` is scenery, unless its words make it a hazard, a ladder or the like. */
  collides?: boolean;
  /** Its picture before any flip, in the units of `shapes`, if that is not just its cell. */
  frame?: { left: number; top: number; right: number; bottom: number };
  doubt?: Doubt;
}

interface LayerBase {
  name: string;
  /** With the names of its groups before it. */
  path: string;
  visible: boolean;
  /** Its class, if the format has those. */
  kind?: string;
  properties?: Properties;
  /** Only where the format itself decides. `true` is used whatever its name, and `false` is never terrain. */
  collides?: boolean;
  /** It scrolls at a speed of its own, so it is scenery. */
  parallax?: boolean;
  /** Only where the format itself leaves all of it in doubt. */
  doubt?: Reason;
}

export interface SourceLayer extends LayerBase {
  /** Whether the format means the layer for game logic, and not for looks. */
  logical: boolean;
  /** It only draws another layer, so a tile that says nothing of itself is scenery. */
  isPicture?: boolean;
  /** It has no edges, so the level is cropped to what it holds. */
  endless?: boolean;
  /** It is asked once for each different cell. */
  describe(cell: number): SourceValue;
  /** Decodes the layer, which a large file makes worth putting off. */
  grid(): Grid;
}

/** An object, entity or node. */
export interface SourceObject {
  name: string;
  /** Its class or type, or the scene or template that it is made from. */
  kind: string;
  /** With every offset, rotation and scale applied. Something with no size is one point. */
  shape: Shape;
  visible: boolean;
  properties?: Properties;
  /** The shape is only the frame of a picture, such as this tile. */
  picture?: SourceValue;
  /** Where its own top points after flips and rotation, if not up: `{ x: 0, y: 1 }` is upside down. */
  up?: Point;
  /** Only where the format itself decides, as for a static body and an area. */
  collides?: boolean;
  /** Only where the format itself leaves it in doubt, whatever its names say. */
  doubt?: Reason;
  /** Its `name` alone is what a person calls it. */
  isNamedFully?: boolean;
  /** Coyote wrote it, so it is just what it is called. */
  isExact?: boolean;
  /** If it is known where it goes: how far it gets from its place, as offsets. */
  travel?: Point[];
  /** If that is known too, `travel` has all of its stops. */
  timing?: Pick<SourcePlatform, 'loops' | 'speed' | 'pause' | 'phase'>;
  /** Only where the format itself says what it is, as a person would answer. */
  stated?: string;
}

export interface ObjectLayer extends LayerBase {
  objects: SourceObject[];
}

export interface SourcePlatform {
  name: string;
  size: Point;
  /** Places of its top-left corner. */
  stops: Point[];
  oneWay: boolean;
  loops: boolean;
  /** In pixels a second. */
  speed: number;
  pause: number;
  phase: number;
  doubt?: Reason;
}

export interface SourceLevel {
  name: string;
  layers: SourceLayer[];
  objectLayers: ObjectLayer[];
  platforms?: SourcePlatform[];
  /** The grid for a level whose terrain is all objects. With no `size`, in cells from 0,0, it is cropped to them. */
  frame?: { cellSize: Point; size?: Point };
  /** Missing files are told to `Neighbours` instead. */
  report: Report;
  /** Header lines of level text, from a file that Coyote exported. */
  header?: string;
}

/** One of a file's levels. Only the one that is chosen is read, with its neighbours. */
export interface LevelEntry {
  name: string;
  /** Whether it is known to have no layers, or to be in a file that is missing. */
  isBare?(): boolean;
  /** It throws if the level cannot be imported at all. */
  read(): SourceLevel;
}

/** The corners of a rectangle. */
export function boxAt(x: number, y: number, width: number, height: number): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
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

/** Of the values that are text, numbers or flags. Each text in a list is a flag, as tags are. */
export function propertiesFrom(entries: [string, unknown][]): Properties {
  return new Map(
    entries
      .flatMap(([name, value]): [string, unknown][] =>
        Array.isArray(value)
          ? value.map((item) => [textOf(item) || name, textOf(item) ? true : item])
          : [[name, value]],
      )
      .filter((entry): entry is [string, string | number | boolean] =>
        ['string', 'number', 'boolean'].includes(typeof entry[1]),
      ),
  );
}

export function textOf(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

/** Names can repeat, so later ones get a number. */
export function distinct(names: string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count > 1 ? `${name} (${count})` : name;
  });
}
