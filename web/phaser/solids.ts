// The game's own solid things. Those near the character are given to the core before each tick, as platforms.
import { isRecord, refuse } from '../engine/check.ts';
import { type Pair, bodyOf, call, membersOf } from './colliders.ts';
import type { Grid } from './grid.ts';
import type { Simulation } from './simulation.ts';
import { type ArcadeBody, type MovingBody, sizeOf, toBase } from './sprites.ts';
import type { CharacterState, Place, Sprite } from './types.ts';

export type Bounds = Record<'x' | 'y' | 'width' | 'height', number>;

export interface Solid {
  /** What it is known by from tick to tick. */
  key: unknown;
  bounds: Bounds;
  isOneWay: boolean;
  body?: ArcadeBody;
  /** The game's colliders that have it. */
  pairs: Pair<ArcadeBody>[];
}

/** As many platforms as a level can have. */
const capacity = 256;
/** The numbers of a place in the core's list that has no solid: a speck far below the level. */
const vacant = [0, -1e5, 0, -1e5, 1, 1, 1];

/** How far apart two rectangles are. It is below 0 if they overlap. */
export function gapBetween(a: Bounds, b: Bounds): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

/** Whether Arcade lets a player shove it. */
export function isLoose(body: ArcadeBody): body is MovingBody {
  return 'moves' in body && body.moves && !body.immovable && body.pushable;
}

function solidOfBody(body: ArcadeBody): Solid | undefined {
  const { none, up, down, left, right } = body.checkCollision;
  if (!body.enable || none || !(up || down || left || right)) return undefined;
  return { key: body, bounds: body, isOneWay: up && !down, body, pairs: [] };
}

function solidOfSprite(sprite: Sprite): Solid | undefined {
  if (!sprite.scene || sprite.active === false) return undefined;
  const [base, { width, height }] = [toBase(sprite), sizeOf(sprite)];
  const bounds = { x: sprite.x + base.x - width / 2, y: sprite.y + base.y - height, width, height };
  return { key: sprite, bounds, isOneWay: false, pairs: [] };
}

export class Solids {
  readonly #grid: Grid;
  readonly #simulation: Simulation;
  readonly #sprite: Sprite;
  readonly #given: unknown;
  /** By their place in the core's list, which each keeps while it is near. `at` is where the core has it. */
  readonly #slots: ({ solid: Solid; at: Place } | undefined)[] = [];

  constructor(grid: Grid, simulation: Simulation, sprite: Sprite, given: unknown = []) {
    const check = (value: unknown): void => {
      if (Array.isArray(value)) return value.forEach(check);
      const isThing = isRecord(value) && (value.isParent || bodyOf(value) || 'setPosition' in value);
      if (!isThing || value.isTilemap) refuse('Each of the option solids', 'a game object, a body or a group', value);
    };
    check(given);
    this.#grid = grid;
    this.#simulation = simulation;
    this.#sprite = sprite;
    this.#given = given;
  }

  /** The one that is the core's platform of that number, if any. */
  at(platform: number): Solid | undefined {
    return this.#slots[platform - this.#simulation.ownPlatforms]?.solid;
  }

  /**
   * Call before a tick. `edges` are further solids. The tick stands for `seconds` of the scene's time, and is `share`
   * of what is left of its frame.
   */
  update(pairs: Pair<ArcadeBody>[], edges: Solid[], { seconds, share }: { seconds: number; share: number }): void {
    const given = membersOf(this.#given);
    if (pairs.length + edges.length + given.length + this.#slots.length === 0) return;
    const near = this.#near(this.#simulation.state, given, pairs, edges);
    this.#slots.forEach((slot, index) => {
      const solid = near.get(slot?.solid.key);
      this.#slots[index] = slot && solid && { solid, at: slot.at };
      near.delete(solid?.key);
    });
    for (const solid of near.values()) {
      const free = this.#slots.indexOf(undefined);
      this.#slots[free < 0 ? this.#slots.length : free] = { solid, at: { x: NaN, y: NaN } };
    }
    this.#simulation.setSolids(this.#slots.flatMap((slot) => (slot ? this.#advance(slot, seconds, share) : vacant)));
  }

  #near(state: CharacterState, given: object[], pairs: Pair<ArcadeBody>[], edges: Solid[]): Map<unknown, Solid> {
    const reach = this.#simulation.reach * Math.max(this.#grid.tileWidth, this.#grid.tileHeight);
    const gapTo = ({ bounds }: Solid): number => gapBetween(state.box, bounds);
    const near = new Map<unknown, Solid>();
    const add = (solid: Solid | undefined): Solid | undefined => {
      if (!solid || !(gapTo(solid) < reach && solid.bounds.width > 0 && solid.bounds.height > 0)) return undefined;
      return near.get(solid.key) ?? (near.set(solid.key, solid) && solid);
    };
    edges.forEach(add);
    for (const member of given as Record<string, unknown>[]) {
      const body = bodyOf(member);
      if (member !== (this.#sprite as unknown)) add(body ? solidOfBody(body) : solidOfSprite(member as never));
    }
    for (const pair of pairs) {
      const solid = solidOfBody(pair.other);
      if (!solid || !this.#isWanted(pair, state)) continue;
      // Only its top holds, and `ArcadeLink` shoves it from the sides. Were it solid, any enemy could crush.
      solid.isOneWay ||= isLoose(pair.other);
      add(solid)?.pairs.push(pair);
    }
    const room = capacity - this.#simulation.ownPlatforms;
    if (near.size <= room) return near;
    return new Map([...near].sort(([, a], [, b]) => gapTo(a) - gapTo(b)).slice(0, room));
  }

  /** A collider's process callback is asked about a body that the next tick could meet. */
  #isWanted(pair: Pair<ArcadeBody>, { box, vx, vy }: CharacterState): boolean {
    if (!pair.collider.processCallback) return true;
    const gap = gapBetween(box, pair.other);
    if (gap > Math.hypot(vx, vy) / this.#simulation.world.params.tickRate + 1) return true;
    // As in Arcade, one that the character was let into does not throw it out again.
    if (gap < -0.01 && !this.#slots.some((slot) => slot?.solid.key === pair.other)) return false;
    return call(pair, 'processCallback', this.#sprite, pair.other.gameObject ?? pair.other) !== false;
  }

  /** Moves it on by a tick, and returns its numbers for the core. */
  #advance(slot: { solid: Solid; at: Place }, seconds: number, share: number): number[] {
    const { bounds, body, isOneWay } = slot.solid;
    const { tileWidth, tileHeight } = this.#grid;
    const isDriven = body && 'moves' in body && body.moves && !body.world.isPaused;
    // Arcade's steps are not the core's ticks. Going by the body's velocity keeps the speed of a rider even.
    const along = (axis: 'x' | 'y'): number => {
      const step = isDriven ? (body.velocity[axis] * seconds) / body.world.timeScale : 0;
      const behind = bounds[axis] - slot.at[axis] - step;
      return step === 0 && share === 1 ? bounds[axis] : slot.at[axis] + step + behind * (step === 0 ? share : 0.25);
    };
    const next = { x: along('x'), y: along('y') };
    // One that is new, or that has been put somewhere else, carries and crushes nothing on its way.
    const slides = Math.abs(next.x - slot.at.x) <= tileWidth && Math.abs(next.y - slot.at.y) <= tileHeight;
    const from = this.#grid.toTiles(slides ? slot.at : bounds);
    slot.at = slides ? next : { x: bounds.x, y: bounds.y };
    const to = this.#grid.toTiles(slot.at);
    return [from.x, from.y, to.x, to.y, bounds.width / tileWidth, bounds.height / tileHeight, Number(isOneWay)];
  }
}
