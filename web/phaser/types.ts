// What a game gives to a character, and gets from it. Lengths are in the world's pixels, with y down.
import type { poses } from '../../build/wasm/tables.ts';
import type Phaser from 'phaser';
import type { Ability } from '../engine/tuning/abilities.ts';
import type { ViewSettings } from '../engine/tuning/view-settings.ts';
import type { EventName, Foe, FrameInput, Params, State, Tuning, Zone } from '../engine/types.ts';
import type { TileKind } from '../levels/tiles.ts';
import type { Action } from '../input/bindings.ts';

export interface Place {
  x: number;
  y: number;
}

/** Whichever kinds of layer this version of Phaser makes. */
export type Layer = NonNullable<ReturnType<Phaser.Tilemaps.Tilemap['createLayer']>>;

/** A sprite, an image, a shape or a container. */
export type Sprite = Phaser.GameObjects.GameObject &
  Place &
  Partial<
    Record<'width' | 'height' | 'originX' | 'originY' | 'scaleX' | 'scaleY' | 'alpha', number> &
      Record<'displayOriginX' | 'displayOriginY', number> &
      Record<'flipX' | 'visible', boolean>
  >;

export type Kind = Exclude<TileKind['kind'], 'spawn'>;

/** What is held. A direction can be a share from 0 to 1, as from a stick. */
export type Held = Partial<Record<Action, boolean | number>>;

/** A link, a preset's name, an exported config or its text, or a preset and what differs from it. */
export type TuningSource = string | (Tuning & { view?: Partial<ViewSettings> });

export interface PlatformOptions {
  /** Its place is the first stop, and its size is the platform's. */
  sprite: Sprite;
  /** The further stops, as values of the sprite's x and y. */
  to?: readonly Place[];
  /** In pixels a second. The default is 3 tiles a second. */
  speed?: number;
  /** Seconds at each stop. */
  pause?: number;
  /** The share of a round trip that is done at the start. */
  phase?: number;
  /** Whether it goes from the last stop straight to the first, and not back the way it came. */
  loop?: boolean;
  oneWay?: boolean;
}

export interface PlatformShape {
  width: number;
  height: number;
  oneWay: boolean;
}

export interface ThingShape {
  kind: Zone['kind'] | Foe['kind'] | 'coin' | 'refill' | 'crumbling';
  width: number;
  height: number;
  /** A zone's, in pixels a second. */
  flow: Place;
}

/** docs/phaser.md describes each. */
export interface CharacterOptions<Shown extends Sprite = Sprite> {
  /** Of several on one grid, the last that has something in a cell counts. */
  layer?: Layer | readonly Layer[];
  /** In place of `layer`, for a game with no tilemap: the pixels in one of the tuning's tiles. */
  tileSize?: number;
  /** The character starts where this stands. */
  sprite: Shown;
  tuning?: TuningSource;
  /** What gives the box that collides. The default is `'body'` if Arcade was moving the sprite. */
  box?: 'body' | 'tuning';
  /** Whether a death is followed at once by a respawn. */
  respawns?: boolean;
  /** Game objects, bodies and groups that are solid, beside those that the sprite has an Arcade collider with. */
  solids?: object | readonly object[];
  /** What tiles are, by index or by their type in Tiled. */
  tiles?: Readonly<Record<number | string, Kind>>;
  with?: readonly Ability[];
  without?: readonly Ability[];
  platforms?: readonly PlatformOptions[];
  /** Makes what shows a platform that came with the map. */
  platformSprite?: (shape: PlatformShape) => Sprite;
  /** Makes what shows a zone, a foe, or a thing that is no tile. `undefined` asks for a rectangle, and `null` for nothing. */
  thingSprite?: (shape: ThingShape) => Sprite | null | undefined;
  /** Codes of keys, such as `KeyW`, for the actions that differ from the playground's. */
  keys?: boolean | Partial<Record<Action, readonly string[]>>;
  gamepad?: boolean;
  /** It is asked before each tick, and in each frame that has none. */
  input?: (state: CharacterState) => Held;
  /** The way that the art faces, or `false` to leave `flipX` alone. */
  faces?: 'right' | 'left' | false;
  /** From the feet to the middle of the sprite's bottom edge, when it is not flipped. */
  offset?: Partial<Place>;
}

export interface AnimateOptions {
  /** The key of the animation for each pose that its name does not find. `false` leaves animations to the game. */
  animations?: Readonly<Record<string, string>> | false;
  /** What comes before the pose in the animations' keys. */
  prefix?: string;
  /** From 0 to 2, in place of the tuning's. */
  squash?: number;
}

/** Settings in place of the tuning's. */
export interface CameraOptions extends Partial<Omit<ViewSettings, 'squash' | 'lean' | 'dust' | 'trail' | 'volume'>> {
  /** Leaves the camera's zoom to the game. */
  keepZoom?: boolean;
}

export interface ModifierChanges {
  /** In tiles and seconds, as in the playground. */
  set?: Partial<Params>;
  /** Factors, which act after `set`. */
  scale?: Partial<Record<keyof Params, number>>;
  /** A speed that carries the character along, in pixels a second. */
  flow?: Partial<Place>;
}

/** Besides the core's, there are `dead` and whatever an own move or `suspend` names. */
export type Pose = Exclude<(typeof poses)[number], 'wall' | 'dead'> | 'wallSlide' | (string & {});

/** The core's state in pixels. It lacks what is true for only a tick, which a frame could miss: those are events. */
export interface CharacterState extends Omit<State, 'jumpingThisFrame' | 'landingThisFrame' | 'events'> {
  /** The middle of the feet. */
  x: number;
  y: number;
  /** In pixels a second. */
  vx: number;
  vy: number;
  /** What collides. */
  box: Record<'x' | 'y' | 'width' | 'height' | 'right' | 'bottom', number>;
  /** One word to choose an animation by. */
  pose: Pose;
}

export type CharacterEvent = EventName | 'anyJump' | 'tick';

/** `input` is the tick's, as the core takes it. */
export type CharacterListener = (state: CharacterState, input: Required<FrameInput>) => void;
