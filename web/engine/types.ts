import type { Buttons, EventName, MoveName, Params, ZoneKind } from '../../build/wasm/tables.ts';

export type { EventName, MoveName, Params, ZoneKind };
export type ParamKey = keyof Params;
export type Value = number | boolean | string;

/** One row of a table of settings. `min` and `max` are the hard range. */
export interface SettingInfo<Key extends string = string> {
  key: Key;
  label: string;
  help: string;
  group: string;
  unit: string;
  type: 'number' | 'integer' | 'boolean' | 'choice';
  min: number;
  max: number;
  sliderMin: number;
  sliderMax: number;
  step: number;
  choices: readonly string[];
}
export type ParameterInfo = SettingInfo<ParamKey>;

/** In tiles, with y up. */
export interface Point {
  x: number;
  y: number;
}

/** One tick's input. Absent fields are 0 or false. */
export interface FrameInput extends Buttons {
  x?: number;
  y?: number;
}

export interface State {
  tick: number;
  /** The centre of the box. */
  x: number;
  y: number;
  /** The controller's speeds at the end of the tick. */
  vx: number;
  vy: number;
  grounded: boolean;
  jumpingThisFrame: boolean;
  landingThisFrame: boolean;
  deaths: number;
  finished: boolean;
  /** Seconds from the first input, stopped at the goal. */
  time: number;
  /** 1 or -1. */
  facing: number;
  dashing: boolean;
  wallSliding: boolean;
  /** On a wall, with grab held. */
  climbing: boolean;
  onLadder: boolean;
  crouching: boolean;
  onLedge: boolean;
  gliding: boolean;
  pounding: boolean;
  swimming: boolean;
  /** How many have been collected. They are kept through a death. */
  coins: number;
  /** The share that is left, from 0 to 1. */
  stamina: number;
  airJumpsLeft: number;
  dashesLeft: number;
  /** What happened in the last tick, as bits of `coyote.events`. */
  events: number;
}

/** A preset and what differs from it. */
export interface Tuning {
  preset?: string;
  params?: Partial<Params>;
}

/** What a person set that the parameters alone do not show, such as `height`. edits.ts has the rules. */
export type Edits = Readonly<Record<string, Value>>;

export interface LabelledTuning extends Tuning {
  /** The name that a person gave it, to be shown beside a ghost. */
  label?: string;
}

/** A preset, and every parameter's value. */
export interface FullTuning extends LabelledTuning {
  preset: string;
  params: Params;
  /** They describe the parameters, and count for nothing unless they give exactly those. */
  edits?: Edits;
}

/** Who is playing, but for the character's values. */
export interface Cast extends Omit<FullTuning, 'params' | 'edits'> {
  title: string;
  /** A second tuning to compare with. */
  b?: FullTuning;
}

/** Who was playing until a change. It has a title or a ghost only if those changed too. */
export interface FormerCast {
  preset: string;
  label?: string;
  title?: string;
  b?: LabelledTuning;
}

export interface WorldOptions extends Tuning {
  /** Level text, or a built-in level's name. */
  level: string;
  /** The centre of the box, instead of the level's spawn. */
  start?: Point;
}

/** A column, a row from the bottom, and a character of level text. */
export interface TileEdit extends Point {
  tile: string;
}

/** What is added to the speed, in tiles/s. An absent part is 0. */
export interface Push {
  vx?: number;
  vy?: number;
}

/** What changes in mid-run, after `tick` inputs. The parts apply in this order. */
export interface Change {
  tick: number;
  level?: string;
  tiles?: TileEdit[];
  params?: Partial<Params>;
  push?: Push;
  /** Where the values became another tuning's. It names what came before, and moves nothing. */
  was?: FormerCast;
}

/** Where something is at each moment. */
export interface Timetable {
  loops: boolean;
  size: [number, number];
  /** Places of the bottom-left corner. */
  stops: [number, number][];
  speed: number;
  pause: number;
  phase: number;
}

export interface Platform extends Timetable {
  oneWay: boolean;
}

/** Both kill, but an enemy can be stomped. */
export interface Foe extends Timetable {
  kind: 'enemy' | 'hazard';
}

export interface Zone extends Area {
  kind: ZoneKind;
  /** In tiles/s. */
  flow: [number, number];
  /** Each sets a parameter, or multiplies it. A switch is 0 or 1. */
  adjustments: { key: ParamKey; scales: boolean; value: number }[];
}

/** A rectangle, by its bottom-left corner. */
export interface Area extends Point {
  width: number;
  height: number;
}

/** Something that an importer found in a level. docs/formats.md says what the marks of an unsure one mean. */
export interface Thing extends Area {
  name: string;
  overlay?: boolean;
  moves?: boolean;
  portal?: boolean;
  vague?: boolean;
}

/** Level text, taken apart. */
export interface LevelParts {
  title: string;
  hint: string;
  tune: ParamKey[];
  with: string[];
  without: string[];
  platforms: Platform[];
  foes: Foe[];
  /** Later ones act on top of earlier ones. */
  zones: Zone[];
  /** The camera shows one at a time. */
  rooms: Area[];
  /** What may not be as the tiles have it. */
  unsure: Thing[];
  pickups: Thing[];
  /** The game that it was imported from, and that game's corrections as JSON. Both may be empty. */
  game: string;
  corrections: string;
  /** Top row first, all of one length. */
  rows: string[];
}

/** In tiles and seconds. A figure is `Infinity` if what it waits for does not happen within 30 seconds. */
export interface JumpMeasures {
  height: number;
  timeToApex: number;
  airTime: number;
  minHeight: number;
  distance: number;
  widestGap: number;
  multiJumpHeight: number;
  dashJumpDistance: number;
  topSpeed: number;
  timeToTopSpeed: number;
  timeToStop: number;
  stoppingDistance: number;
}

export interface JumpTarget {
  height: number;
  timeToApex: number;
  /** Of a running jump. It sets the top speed. */
  distance?: number;
}
