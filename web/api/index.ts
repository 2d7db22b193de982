// The package's main entry. It needs no DOM, so it runs in Node, a Worker or a page.
import { record } from '../engine/check.ts';
import { loadHeadless } from '../engine/modules/headless.ts';
import { levels } from '../engine/level/built-in.ts';
import type { ScanOptions } from '../engine/search/questions.ts';
import { checkLog, endOf } from '../engine/runs/replay.ts';
import type { EachOptions } from '../engine/search/pickups.ts';
import type { SearchOptions } from '../engine/search/search.ts';
import type { Question, Status as SearchStatus } from '../engine/search/verdict.ts';
import type * as Types from '../engine/types.ts';
import { viewTable } from '../engine/tuning/view-settings.ts';
import type { World } from '../engine/world.ts';
import type { SavedConfig } from '../link/config-file.ts';
import type { ExportedProject } from '../engines/export.ts';
import type { TargetName } from '../engines/targets.ts';
import type { ExportFormat } from '../tuning-files/write.ts';
import type {
  ImportOptions,
  ImportedLevel,
  LayerChoice,
  LayerContent,
  LayerValue,
  NeighbourFiles,
} from '../levels/types.ts';
import type { Diagnostic } from '../levels/report/report.ts';
import type { Box, Frame, Sighting, TrackOptions } from '../match/clip/types.ts';
import type { Finding, Fit, FitOptions } from '../match/types.ts';
import type { ExportOptions } from './exporting.ts';
import type { DecodedLink, LinkFields } from './links.ts';
import type { PictureFields } from './pictures.ts';
import type { PressWindow } from '../engine/search/timing.ts';
import type { AbilitySets, EachReached, LowestSolvable, Solution, SolveOptions } from './solving.ts';
import type { ImportedTuning } from './tunings.ts';

export type * from '../engine/types.ts';
export type { ViewSettings } from '../engine/tuning/view-settings.ts';
export type {
  AbilitySets,
  Box,
  Diagnostic,
  EachOptions,
  EachReached,
  Question,
  LowestSolvable,
  PressWindow,
  SolveOptions,
  Solution,
  DecodedLink,
  ExportFormat,
  ExportOptions,
  ExportedProject,
  Finding,
  Fit,
  FitOptions,
  Frame,
  ImportOptions,
  ImportedLevel,
  ImportedTuning,
  LayerChoice,
  LayerContent,
  LayerValue,
  LinkFields,
  NeighbourFiles,
  PictureFields,
  SavedConfig,
  ScanOptions,
  SearchOptions,
  SearchStatus,
  Sighting,
  TargetName,
  TrackOptions,
  World,
};

/** docs/api.md describes each member. */
export interface Coyote {
  readonly parameters: readonly Types.ParameterInfo[];
  readonly viewSettings: readonly Types.SettingInfo[];
  readonly presets: Readonly<Record<string, Readonly<Types.Params>>>;
  readonly presetDescriptions: Readonly<Record<string, string>>;
  readonly levels: Readonly<Record<string, string>>;
  /** The bit of each event in `state.events`. */
  readonly events: Readonly<Record<Types.EventName | 'anyJump', number>>;

  createWorld(options: Types.WorldOptions): World;
  /** The state in which a replay ends, such as one from `decodeLink`. */
  replay(fields: LinkFields & Types.WorldOptions): Types.State;
  readLevel(level: string): Types.LevelParts;

  encodeLink(fields?: LinkFields): Promise<string>;
  decodeLink(urlOrFragment: string | URL): Promise<DecodedLink>;

  measureJump(tuning?: Types.Tuning): Types.JumpMeasures;
  designJump(target: Types.JumpTarget, tuning?: Types.Tuning): Partial<Types.Params>;

  /** The simplest tuning that moves as a CSV of positions does. */
  fit(recording: string | Uint8Array, options?: FitOptions): Promise<Fit>;
  /** Follows a character through the frames of a clip, and gives the CSV that `fit` takes. */
  track(frames: Iterable<Frame> | AsyncIterable<Frame>, options: TrackOptions): Promise<string>;

  solve(options: SolveOptions): Promise<Solution>;
  reachEach(options: EachOptions): Promise<EachReached>;
  smallestAbilitySets(options: SearchOptions): Promise<AbilitySets>;
  lowestSolvable(options: ScanOptions): Promise<LowestSolvable>;

  /** The text of an SVG file: the tuning's jumps, or with `inputs`, the run in motion. */
  picture(fields?: PictureFields): Promise<string>;

  importLevel(file: string | Uint8Array, options?: ImportOptions): Promise<ImportedLevel>;
  exportTiled(level: string): Promise<string>;
  importTuning(file: string | Uint8Array): Promise<ImportedTuning>;
  exportTuning(format: ExportFormat, options?: ExportOptions): Promise<string>;
  /** The files of a project or package that plays the tuning in an engine. */
  exportProject(target: TargetName, options?: ExportOptions): Promise<ExportedProject>;
}

/** Each call gives an instance with its own memory. Links, the solver, pictures, importers and exports load on first use. */
export async function loadCoyote(): Promise<Coyote> {
  const engine = await loadHeadless();
  return {
    parameters: engine.table.rows,
    viewSettings: viewTable.rows,
    presets: engine.presets,
    presetDescriptions: engine.presetDescriptions,
    levels,
    events: engine.events,

    createWorld: (options) => engine.createWorld(options),
    replay(fields) {
      record('The fields', fields);
      return endOf(engine, fields, checkLog(engine, fields));
    },
    readLevel: (level) => engine.readLevel(level),

    encodeLink: async (fields = {}) => (await import('./links.ts')).encodeLink(engine, fields),
    decodeLink: async (link) => (await import('./links.ts')).decodeLink(engine, link),

    measureJump: (tuning) => engine.measureJump(tuning),
    designJump: (target, tuning) => engine.designJump(target, tuning),

    fit: async (recording, options) => (await import('../match/fit.ts')).fit(recording, options),
    track: async (frames, options) => (await import('../match/track.ts')).track(frames, options),

    solve: async (options) => (await import('./solving.ts')).solve(options),
    reachEach: async (options) => (await import('./solving.ts')).reachEach(options),
    smallestAbilitySets: async (options) => (await import('./solving.ts')).smallestAbilitySets(options),
    lowestSolvable: async (options) => (await import('./solving.ts')).lowestSolvable(options),

    picture: async (fields = {}) => (await import('./pictures.ts')).picture(fields),

    importLevel: async (file, options = {}) =>
      (await import('../levels/import.ts')).openLevelFile(engine, file, record('The options', options))(options),
    exportTiled: async (level) => (await import('../levels/tiled-export.ts')).exportTiled(engine.readLevel(level)),
    importTuning: async (file) => (await import('./tunings.ts')).importTuning(engine, file),
    exportTuning: async (format, options) => (await import('./exporting.ts')).exportTuning(engine, format, options),
    exportProject: async (target, options) => (await import('./exporting.ts')).exportProject(engine, target, options),
  };
}
