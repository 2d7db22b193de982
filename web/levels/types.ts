// What an import is asked, and what it answers.
import type { Diagnostic } from './report/report.ts';

export type FileContent = string | Uint8Array;

/** Files by their paths, or a function that gives the file at a path, if there is one. Folders are parted by `/`. */
export type NeighbourFiles =
  | Readonly<Record<string, FileContent>>
  | ReadonlyMap<string, FileContent>
  | (((path: string) => FileContent | undefined) & {
      /** The files among which one may be looked for by name. */
      paths?: string[];
    });

export interface OpenOptions {
  /** The tilesets, templates, levels and scenes that the file refers to. */
  neighbours?: NeighbourFiles;
  /** The file's own path among its neighbours. */
  path?: string;
}

/** A tile is a character of level text, a kind such as `spikes`, or `enemy`, `hazard`, `room` or a zone such as `ice`. */
export interface LayerChoice {
  /** What the whole layer is. `empty` leaves it out, and `auto` takes it in with each value as it is guessed. */
  tile?: string;
  /** The tile for a value, by its `value`, `label` or `name`. It wins over the layer's. */
  values?: Record<string, string>;
}

/** What a person has said of a game's levels. It can name what only some of them have. */
export interface Corrections {
  /** Corrections to the guesses, by layer. */
  remap?: Record<string, LayerChoice>;
  /** Names, as `doubted` lists them, whose guesses are right and need no warning. */
  accept?: string[];
  /** What unsure things are, by those names: a tile, or `pickup`. */
  answers?: Record<string, string>;
}

export interface LevelChoices extends Corrections {
  /** The name of a level of an LDtk project. By default, the first. */
  level?: string;
  /** Takes this layer alone. All its values are solid, unless there is a mapping. */
  layer?: string;
  /** To a tile, from a value of the main layer, or from the name of a value, an object, a layer or an unsure thing. */
  mapping?: Record<string, string>;
}

export interface ImportOptions extends LevelChoices, OpenOptions {}

/** One of the values that a layer holds, or all the objects of one name. */
export interface LayerValue {
  /** As the file writes it. This is its key in `mapping` and `remap`. */
  value: string;
  /** The author's name for it, if any. */
  name: string;
  /** For people, and never empty. */
  label: string;
  count: number;
  /** The character of level text that it becomes, before any flip, or else the zone, `enemy`, `hazard` or `room`. */
  tile: string;
}

export interface LayerContent {
  /** Its name, and its key in `remap`. */
  layer: string;
  holds: 'tiles' | 'objects';
  /** What a value that says nothing of itself becomes, as a character of level text. */
  tile: string;
  /** Whether the layer is taken in. */
  used: boolean;
  /** Why, in a few words: `by its name`, `hidden`. */
  reason: string;
  /** A tile layer that is left out lists none. */
  values: LayerValue[];
}

export interface ImportedLevel {
  text: string;
  /** All that there is to say of it. */
  diagnostics: Diagnostic[];
  /** The messages of those that cannot affect play, and of those that can. */
  notes: string[];
  warnings: string[];
  /** Files that it refers to and that were not found, as it writes them. */
  missing: string[];
  /** The names of its unsure things, which `accept` and `answers` settle. */
  doubted: string[];
  /** The keys of `mapping` that are nothing in this level. */
  unmatched: string[];
  /** Likewise the layers of `remap`, and each `layer/value`. */
  unapplied: string[];
  /** What was imported, and what else could be. `layer` is the main one. Level text has neither levels nor layers. */
  level: string;
  layer: string;
  levels: string[];
  /** Every layer, with what was made of it. */
  contents: LayerContent[];
}

export interface LevelPreview extends ImportedLevel {
  /** The cells that a layer or one of its values covers, used or not, as `row * width + column` from the top left. */
  cellsOf: (layer: string, value?: string) => number[];
}

/** A file that has been read, from which any level and layer can be imported. */
export interface LevelFile {
  (choices?: LevelChoices): ImportedLevel;
  preview(choices?: LevelChoices): LevelPreview;
}
