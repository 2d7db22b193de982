import { eventBits } from '../../build/wasm/tables.ts';
import { usesButton } from '../engine/tuning/abilities.ts';
import type { GameEngine } from '../engine/modules/game.ts';
import { writeLevel } from '../engine/level/text.ts';
import type { LevelParts, Params, Point } from '../engine/types.ts';
import type { World } from '../engine/world.ts';
import type { Grid } from './grid.ts';
import type { Header } from './header.ts';
import { stateInPixels } from './state.ts';
import type { Terrain } from './terrain.ts';
import type { CharacterState } from './types.ts';

/** How many tiles beyond the box and its next move are read before each tick. */
const watchedTiles = 4;

export interface Stage {
  grid: Grid;
  terrain: Terrain;
  header: Header;
}

/** A world on a stage, and where it was a tick ago. Places are those of the feet, in tiles. */
export class Simulation {
  readonly #engine: GameEngine;
  readonly #stage: Stage;
  /** What `usesButton` asks of a level. No button depends on its tiles. */
  readonly #notes: LevelParts;
  #world: World;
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
      rooms: [],
      game: '',
      corrections: '',
      rows: [],
      ...stage.header,
    };
    this.#world = this.#open(params, home);
    this.#home = home;
    this.#before = this.#feet;
  }

  get world(): World {
    return this.#world;
  }

  get state(): CharacterState {
    const [{ module }, { state, handle }] = [this.#engine, this.#world];
    const pose = module.pose(handle);
    return stateInPixels(this.#stage.grid, state, module.boxEdges(handle), pose);
  }

  uses(button: string): boolean {
    return usesButton(this.#notes, [this.#world.params], button);
  }

  /** Plays a packed input, and returns the bits of its events. */
  step(input: number): number {
    this.#watchTiles(this.#world.state);
    this.#before = this.#feet;
    this.#world.stepPacked(input);
    const { events } = this.#world.state;
    if (events & eventBits.respawned) this.#before = this.#feet;
    return events;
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
    this.#world.setParams(params);
    // A world's start is the centre of the box, so a box of another height would respawn off the ground.
    if (this.#world.params.extentsY !== extentsY) this.setHome(this.#home);
  }

  teleport({ x, y }: Point): void {
    this.#watchTiles({ x, y: y + this.#world.params.extentsY });
    this.#engine.module.teleport(this.#world.handle, x, y);
    this.#before = this.#feet;
  }

  /** A world's start is fixed, so the run goes on in a new one. */
  setHome(home: Point): void {
    this.refreshTiles();
    const next = this.#open(this.#world.params, home);
    next.restore(this.#world.save());
    this.#world.dispose();
    this.#world = next;
    this.#home = home;
  }

  refreshTiles(): void {
    this.#stage.terrain.refresh(this.#world, { x: 0, y: 0 }, Infinity);
  }

  get #feet(): Point {
    return { x: this.#world.state.x, y: this.#engine.module.boxEdges(this.#world.handle)[1] };
  }

  #open(params: Params, { x, y }: Point): World {
    const level = writeLevel({ ...this.#stage.header, rows: this.#stage.terrain.rows });
    return this.#engine.createWorld({ level, params, start: { x, y: y + params.extentsY } });
  }

  #watchTiles(centre: Point): void {
    const { vx, vy } = this.#world.state;
    const { extentsX, extentsY, tickRate, jumpBuffer } = this.#world.params;
    // A press looks ahead for a landing, by as long as the buffer.
    const ahead = Math.hypot(vx, vy) * (1 / tickRate + jumpBuffer);
    this.#stage.terrain.refresh(this.#world, centre, Math.max(extentsX, extentsY) + ahead + watchedTiles);
  }
}
