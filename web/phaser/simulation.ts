import { eventBits } from '../../build/wasm/tables.ts';
import { throwIf } from '../engine/check.ts';
import { usesButton } from '../engine/tuning/abilities.ts';
import type { GameEngine } from '../engine/modules/game.ts';
import { writeLevel } from '../engine/level/text.ts';
import type { LevelParts, Params, Point } from '../engine/types.ts';
import { type World, bytesOf } from '../engine/world.ts';
import type { Grid } from './grid.ts';
import type { Header } from './header.ts';
import type { PackedModifier } from './modifiers.ts';
import { nameOfPose, stateInPixels } from './state.ts';
import type { Terrain } from './terrain.ts';
import type { CharacterState, Pose } from './types.ts';

/** How many tiles beyond the box and its next move are read before each tick. */
const watchedTiles = 4;

export interface Stage {
  grid: Grid;
  terrain: Terrain;
  header: Header;
}

export interface TickOptions {
  respawns: boolean;
  /** The own move that has the character, if any. */
  move: { falls?: boolean; crouches?: boolean } | undefined;
}

/** A world on a stage, and where it was a tick ago. Places are those of the feet, in tiles. */
export class Simulation {
  readonly #engine: GameEngine;
  readonly #stage: Stage;
  /** What `usesButton` asks of a level. No button depends on its tiles. */
  readonly #notes: LevelParts;
  /** The address of the modifiers, squash and camera, which outlast a world. */
  readonly #rig: number;
  #world: World;
  /** The numbers of the game's solids, as the world has them. */
  #solids: number[] = [];
  #isHeld = false;
  #home: Point;
  #before: Point;

  constructor(engine: GameEngine, stage: Stage, params: Params, home: Point) {
    this.#engine = engine;
    this.#stage = stage;
    this.#notes = {
      title: '',
      hint: '',
      tune: [],
      unsure: [],
      pickups: [],
      game: '',
      corrections: '',
      rows: [],
      ...stage.header,
    };
    this.#world = this.#open(params, home);
    this.#home = home;
    this.#before = this.#feet;
    this.#rig = engine.module.createRig();
    this.cut();
  }

  get world(): World {
    return this.#world;
  }

  get state(): CharacterState {
    const [{ module }, { handle }, pose] = [this.#engine, this.#world, this.pose];
    module.publishModified(this.#rig, handle);
    return stateInPixels(this.#stage.grid, this.#world.state, module.boxEdges(handle), pose);
  }

  get pose(): Pose {
    return nameOfPose(this.#engine.module.pose(this.#world.handle));
  }

  get isStompDue(): boolean {
    return this.#engine.module.isStompDue(this.#world.handle);
  }

  /** How many platforms the level has before the game's solids. */
  get ownPlatforms(): number {
    return this.#stage.header.platforms.length;
  }

  /** How many tiles from the middle of the box the next tick can look. */
  get reach(): number {
    const { vx, vy } = this.#world.state;
    const { extentsX, extentsY, tickRate, jumpBuffer } = this.#world.params;
    // A press looks ahead for a landing, by as long as the buffer.
    return Math.max(extentsX, extentsY) + Math.hypot(vx, vy) * (1 / tickRate + jumpBuffer) + watchedTiles;
  }

  /** While it is held, ticks leave the character alone, and it may be inside a solid. */
  get isHeld(): boolean {
    return this.#isHeld;
  }

  /** Either way, it is then at rest. */
  hold(isHeld: boolean): void {
    if (isHeld === this.#isHeld) return;
    this.#isHeld = isHeld;
    this.#engine.module.stop(this.#world.handle);
    this.moveTo(this.#feet);
  }

  uses(button: string): boolean {
    return usesButton(this.#notes, [this.#world.params], button);
  }

  /** Plays a packed input, and returns the bits of its events. */
  step(input: number, { respawns, move }: TickOptions): number {
    const [{ module }, { handle }] = [this.#engine, this.#world];
    this.#watchTiles(this.#world.state);
    this.#before = this.#feet;
    module.tick(this.#rig, handle, input, this.#isHeld, respawns, !!move, !!move?.falls, !!move?.crouches);
    return this.#takeEvents();
  }

  /** Returns the bits of its events, as does `respawn`. */
  die(respawns: boolean): number {
    this.#engine.module.die(this.#rig, this.#world.handle, respawns);
    return this.#takeEvents();
  }

  respawn(): number {
    this.#isHeld = false;
    this.#engine.module.respawn(this.#rig, this.#world.handle);
    return this.#takeEvents();
  }

  /** In tiles a second, as are the next two. */
  setSpeed({ x, y }: Point): void {
    this.#engine.module.setSpeed(this.#world.handle, x, y);
  }

  knockBack({ x, y }: Point, seconds: number): void {
    this.#engine.module.knockBack(this.#world.handle, x, y, seconds);
  }

  bounce(speed: number): void {
    this.#engine.module.bounce(this.#world.handle, speed);
  }

  stomp(): void {
    this.#engine.module.stomp(this.#world.handle);
  }

  face(side: number): void {
    this.#engine.module.face(this.#world.handle, side);
  }

  addModifier(name: string, { values, flow }: PackedModifier): void {
    throwIf(this.#engine.module.addModifier(this.#rig, name, bytesOf(values), flow.x, flow.y));
  }

  removeModifier(name: string): void {
    this.#engine.module.removeModifier(this.#rig, name);
    // The readout has counted by it.
    this.face(0);
  }

  hasModifier(name: string): boolean {
    return this.#engine.module.hasModifier(this.#rig, name);
  }

  /** For each, its top left corner before and after the next tick, its size, and whether it is one-way. */
  setSolids(numbers: number[]): void {
    if (numbers.length === this.#solids.length && numbers.every((number, at) => number === this.#solids[at])) return;
    this.#solids = numbers;
    this.#engine.module.setSolids(this.#world.handle, this.ownPlatforms, bytesOf(Float64Array.from(numbers)));
  }

  /** What the last tick, with that sideways input, left it against: a side and a platform's number or -1 for each. */
  contacts(steer: number): [side: number, platform: number][] {
    const all = this.#engine.module.contacts(this.#rig, this.#world.handle, steer);
    return Array.from({ length: all.length / 2 }, (_, at) => [all[2 * at], all[2 * at + 1]]);
  }

  /** The squash and the camera go straight to where the character is. */
  cut(): void {
    this.#engine.module.cut(this.#rig, this.#world.handle);
  }

  /** The factors of the width and the height after `seconds` more, and then what a crouch does to the height. */
  squash(amount: number, seconds: number): number[] {
    return Array.from(this.#engine.module.squash(this.#rig, amount, seconds));
  }

  /** The middle of a view of `size` pixels after `seconds` more, and its pixels to a tile, unless `scale` gives them. */
  follow(settings: number[], feet: Point, size: Point, scale: number, seconds: number): Point & { scale: number } {
    const { module } = this.#engine;
    module.setCamera(this.#rig, bytesOf(Float64Array.from(settings)));
    const [width, height] = [Math.round(size.x), Math.round(size.y)];
    const view = module.follow(this.#rig, this.#world.handle, feet.x, feet.y, width, height, scale, seconds);
    return { x: view[0], y: view[1], scale: view[2] };
  }

  /** `alpha` of the way through the last tick. */
  feetAt(alpha: number): Point {
    const [from, to] = [this.#before, this.#feet];
    return { x: from.x + (to.x - from.x) * alpha, y: from.y + (to.y - from.y) * alpha };
  }

  /** Likewise: x and y of each platform's centre in turn. */
  platformsAt(alpha: number): number[] {
    return Array.from(this.#engine.module.platformCentres(this.#world.handle, alpha));
  }

  /** Likewise, of each enemy and hazard. */
  foesAt(alpha: number): number[] {
    return Array.from(this.#engine.module.foeCentres(this.#world.handle, alpha));
  }

  /** Each thing that is not whole, and then whether it is gone. It is good until the module is next called. */
  get thingsAway(): ArrayLike<number> {
    return this.#engine.module.thingsAway(this.#world.handle);
  }

  setParams(params: Partial<Params>): void {
    const { extentsY } = this.#world.params;
    this.#keepingHold(() => this.#world.setParams(params));
    // A world's start is the centre of the box, so a box of another height would respawn off the ground.
    if (this.#world.params.extentsY !== extentsY) this.setHome(this.#home);
  }

  /** It keeps its speed. */
  moveTo({ x, y }: Point): void {
    this.#watchTiles({ x, y: y + this.#world.params.extentsY });
    this.#engine.module.moveFeet(this.#world.handle, x, y, !this.#isHeld);
    this.#before = this.#feet;
  }

  /** Moves it by that much, with no break in how it is drawn. */
  shift(by: Point): void {
    const [before, feet] = [this.#before, this.#feet];
    this.moveTo({ x: feet.x + by.x, y: feet.y + by.y });
    this.#before = { x: before.x + by.x, y: before.y + by.y };
  }

  teleport({ x, y }: Point): void {
    if (this.#isHeld) return this.moveTo({ x, y });
    this.#watchTiles({ x, y: y + this.#world.params.extentsY });
    this.#engine.module.teleport(this.#world.handle, x, y);
    this.#before = this.#feet;
  }

  /** A world's start is fixed, so the run goes on in a new one. */
  setHome(home: Point): void {
    this.refreshTiles();
    const next = this.#open(this.#world.params, home);
    this.#keepingHold(() => {
      next.restore(this.#world.save());
      this.#world.dispose();
      this.#world = next;
    });
    this.#home = home;
    this.#solids = [];
  }

  refreshTiles(): void {
    this.#keepingHold(() => this.#stage.terrain.refresh(this.#world, { x: 0, y: 0 }, Infinity));
  }

  dispose(): void {
    this.#world.dispose();
    this.#engine.module.destroyRig(this.#rig);
  }

  #takeEvents(): number {
    const { events } = this.#world.state;
    if (events & (eventBits.respawned | eventBits.died)) this.#before = this.#feet;
    return events;
  }

  /** A change to a world moves the box out of any solid, where a game that holds the character may have put it. */
  #keepingHold(change: () => void): void {
    const feet = this.#feet;
    change();
    if (this.#isHeld) this.moveTo(feet);
  }

  get #feet(): Point {
    return { x: this.#world.state.x, y: this.#engine.module.boxEdges(this.#world.handle)[1] };
  }

  #open(params: Params, { x, y }: Point): World {
    const level = writeLevel({ ...this.#stage.header, rows: this.#stage.terrain.rows });
    return this.#engine.createWorld({ level, params, start: { x, y: y + params.extentsY } });
  }

  #watchTiles(centre: Point): void {
    if (!this.#isHeld) this.#stage.terrain.refresh(this.#world, centre, this.reach);
  }
}
