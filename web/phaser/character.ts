import type Phaser from 'phaser';
import { finite, point, refuse, text } from '../engine/check.ts';
import { packInput } from '../engine/input.ts';
import type { FrameInput, Params, Point, Push } from '../engine/types.ts';
import { checkPush } from '../engine/world.ts';
import { type Action, actionNames } from '../input/bindings.ts';
import { checkFunction, flag, oneOf, within } from './check.ts';
import { Driver, speedLimit } from './driver.ts';
import { packModifier } from './modifiers.ts';
import { type OwnMove } from './moves.ts';
import { readTuning } from './tuning.ts';
import type {
  AnimateOptions,
  CameraOptions,
  CharacterEvent,
  CharacterListener,
  CharacterOptions,
  CharacterState,
  ModifierChanges,
  Sprite,
  TuningSource,
} from './types.ts';

const maxTimeScale = 100;
const longestKnockBack = 4;

/** A move of the game's own, for `addMove` and `startMove`. */
export type Move<Shown extends Sprite = Sprite> = OwnMove<Character<Shown>>;

/** The controller, playing in a scene. docs/phaser.md describes each member. */
export class Character<Shown extends Sprite = Sprite> {
  readonly #driver: Driver<Character<Shown>>;

  /** @internal Use `addCharacter`. */
  constructor(scene: Phaser.Scene, options: CharacterOptions<Shown>) {
    this.#driver = new Driver<Character<Shown>>(this, scene, options);
  }

  get sprite(): Shown {
    return this.#driver.figure.sprite as Shown;
  }

  /** A snapshot, as of the last tick. */
  get state(): CharacterState {
    return this.#driver.state;
  }

  /** In tiles and seconds, as in the playground. Modifiers leave them as they are. */
  get params(): Readonly<Params> {
    return this.#driver.params;
  }

  get isDestroyed(): boolean {
    return this.#driver.isDestroyed;
  }

  /** Whether it has died, and waits for `respawn`. */
  get isDead(): boolean {
    return this.#driver.isDead;
  }

  get isSuspended(): boolean {
    return this.#driver.suspendedPose !== undefined;
  }

  /** The own move that is running, if any. */
  get move(): Move<Shown> | undefined {
    return this.#driver.moves.running;
  }

  /** When it is off, a dead character waits for `respawn`. */
  get respawns(): boolean {
    return this.#driver.respawns;
  }

  set respawns(respawns: boolean) {
    this.#driver.respawns = flag('respawns', respawns);
  }

  /** 1 is full speed, and 0 stops the character, and its platforms and foes. */
  get timeScale(): number {
    return this.#driver.timeScale;
  }

  set timeScale(scale: number) {
    if (finite('timeScale', scale) < 0 || scale > maxTimeScale) refuse('timeScale', `from 0 to ${maxTimeScale}`, scale);
    this.#driver.timeScale = scale;
  }

  on(event: CharacterEvent, listener: CharacterListener, context?: unknown): this {
    checkFunction('The listener', listener);
    this.#driver.emitter.on(this.#checkEvent(event), listener, context);
    return this;
  }

  once(event: CharacterEvent, listener: CharacterListener, context?: unknown): this {
    checkFunction('The listener', listener);
    this.#driver.emitter.once(this.#checkEvent(event), listener, context);
    return this;
  }

  off(event: CharacterEvent, listener?: CharacterListener, context?: unknown): this {
    this.#driver.emitter.off(this.#checkEvent(event), listener, context);
    return this;
  }

  /** Plays the sprite's animation for each pose, and squashes it as the playground does. `false` stops that. */
  animate(options: AnimateOptions | false = {}): this {
    this.#driver.checkAlive();
    this.#driver.looks.animate(options);
    return this;
  }

  /** Moves and zooms a camera as the playground's, by the tuning's settings. `false` lets go of it. */
  follow(camera: Phaser.Cameras.Scene2D.Camera | false, options: CameraOptions = {}): this {
    this.#driver.checkAlive();
    this.#driver.looks.follow(camera, options);
    this.#driver.looks.showCamera(this.#driver.simulation.feetAt(this.#driver.alpha), 0);
    return this;
  }

  /** Holds an action down until `release`, as for a button on the screen. */
  press(action: Action): void {
    this.#driver.hands.hold(oneOf('The action', actionNames, action), true);
  }

  release(action: Action): void {
    this.#driver.hands.hold(oneOf('The action', actionNames, action), false);
  }

  /** Adds to the speed, in pixels a second with y down. */
  push(push: Push): void {
    const { x: vx, y: vy } = this.#speedOf('A push', checkPush(push));
    this.#driver.act(() => this.#driver.simulation.world.addSpeed({ vx, vy }), !this.#driver.moves.isInMove);
  }

  /** Sets the speed outright, as an own move does. It ends a dash or a climb. */
  setVelocity(vx: number, vy: number): void {
    const speed = this.#speedOf('A velocity', { vx, vy });
    this.#driver.act(() => this.#driver.simulation.setSpeed(speed), false);
  }

  /** Throws it at that speed, whatever speed it had, with no steering or braking for `seconds`. */
  knockBack(velocity: Push, seconds = 0.25): void {
    const speed = this.#speedOf('A knockback', checkPush(velocity));
    within("A knockback's time", seconds, 0, longestKnockBack, 'seconds');
    this.#driver.act(() => this.#driver.simulation.knockBack(speed, seconds));
  }

  /** Throws it up at that many pixels a second as a spring does, and gives back its air jumps and dashes. */
  bounce(speed: number): void {
    const { tileHeight } = this.#driver.grid;
    within('A bounce', speed, 0, speedLimit * tileHeight, 'pixels a second');
    this.#driver.act(() => this.#driver.simulation.bounce(speed / tileHeight));
  }

  /** Bounces in the next tick, as off an enemy: as high as a jump, if jump is held. */
  stomp(): void {
    this.#driver.act(() => this.#driver.simulation.stomp());
  }

  /** Counts a death, now. It does nothing to one that is dead or suspended. */
  die(): void {
    this.#driver.checkAlive();
    if (this.#driver.isDead || this.isSuspended || this.#driver.isAnnouncingDeath) return;
    const { deaths } = this.#driver.simulation.world.state;
    this.#driver.takeChanges();
    this.#driver.moves.interrupt();
    if (this.isDestroyed || this.#driver.simulation.world.state.deaths !== deaths) return;
    this.#driver.afterEvents(this.#driver.simulation.die(this.#driver.respawns));
  }

  /** Goes back to the last checkpoint or the spawn: on the next tick, or at once if it is dead or suspended. */
  respawn(): void {
    this.#driver.checkAlive();
    if (this.#driver.isFree) return void (this.#driver.wantsRespawn = true);
    this.#driver.isDead = false;
    this.#driver.suspendedPose = undefined;
    this.#driver.afterEvents(this.#driver.simulation.respawn());
  }

  /** Turns it to the right for a `side` above 0, and to the left for one below. */
  face(side: number): void {
    this.#driver.live.face(Math.sign(finite('The side', side)));
    this.#driver.takeChanges();
    this.#driver.draw(true);
  }

  /** Puts the feet at a place, or as near as the box fits, at rest. */
  teleport(x: number, y: number): void {
    this.#driver.place({ x, y }, (feet) => this.#driver.simulation.teleport(feet));
  }

  /** As `teleport`, but it keeps its speed. */
  setPosition(x: number, y: number): void {
    this.#driver.place({ x, y }, (feet) => this.#driver.simulation.moveTo(feet));
  }

  /** Where the feet respawn, until a checkpoint tile has been touched. */
  setSpawn(x: number, y: number): void {
    this.#driver.live.setHome(this.#driver.grid.toTilesInside('The spawn', point('spawn', { x, y })));
  }

  /** Moves are asked whether they start in the order added. */
  addMove(move: Move<Shown>): void {
    this.#driver.checkAlive();
    this.#driver.moves.add(move);
  }

  removeMove(move: Move<Shown>): void {
    this.#driver.moves.remove(move);
  }

  /** Ends any other, and returns whether it began. It need not have been added. */
  startMove(move: Move<Shown>): boolean {
    this.#driver.checkAlive();
    return this.#driver.moves.start(move);
  }

  endMove(): void {
    this.#driver.moves.end();
  }

  /** Until `resume`, the sprite is the game's to move, and nothing stops, kills or is collected by the character. */
  suspend(pose = 'idle'): void {
    this.#driver.checkAlive();
    text('The pose', pose);
    this.#driver.takeChanges();
    this.#driver.suspendedPose = pose;
    this.#driver.moves.interrupt();
    this.#driver.updateHold();
  }

  /** Starts at rest from where the sprite is. */
  resume(): void {
    this.#driver.checkAlive();
    this.#driver.takeChanges();
    this.#driver.suspendedPose = undefined;
    this.#driver.updateHold();
  }

  /** Lays changes over the tuning until they are removed. The same name again replaces them. */
  addModifier(name: string, changes: ModifierChanges): void {
    this.#driver.live.addModifier(
      text("A modifier's name", name),
      packModifier(this.#driver.engine.table, this.#driver.grid, changes),
    );
    this.#driver.hasHadModifiers = true;
  }

  /** It is harmless on a character that has been destroyed, as from a timer that outlives it. */
  removeModifier(name: string): void {
    if (this.hasModifier(name)) this.#driver.simulation.removeModifier(name);
  }

  hasModifier(name: string): boolean {
    return !this.isDestroyed && this.#driver.simulation.hasModifier(text("A modifier's name", name));
  }

  /** Changes some parameters. */
  setParams(params: Partial<Params>): void {
    this.#driver.live.setParams(params);
  }

  /** Changes all of them, and the settings of the camera and the squash. */
  setTuning(tuning: TuningSource): void {
    const { params, view } = readTuning(this.#driver.engine, tuning);
    this.#driver.checkAlive();
    this.#driver.figure.relax();
    this.#driver.simulation.setParams({ ...params, ...this.#driver.bodyBox?.extents });
    this.#driver.looks.view = view;
  }

  /** Reads every tile again. Those near the character are read before each tick anyway. */
  refreshTiles(): void {
    this.#driver.live.refreshTiles();
  }

  /** Plays one tick now, with an input as the core takes it. Set `timeScale` to 0 to play only these. */
  step(input: FrameInput = {}): void {
    this.#driver.checkAlive();
    this.#driver.tick(packInput(input), { seconds: 0, share: 1 });
    this.#driver.draw();
  }

  /** It is called when the scene shuts down, or the sprite or a layer is destroyed. The sprite stays. */
  destroy(): void {
    this.#driver.destroy();
  }

  #checkEvent(event: unknown): string {
    return oneOf('The event', [...Object.keys(this.#driver.engine.events), 'tick'], event);
  }

  /** In tiles a second, with y up. */
  #speedOf(what: string, { vx, vy }: Push): Point {
    const along = (name: string, pixels: unknown, tile: number): number =>
      within(`${what}'s ${name}`, pixels, -speedLimit * tile, speedLimit * tile, 'pixels a second') / tile;
    return { x: along('vx', vx, this.#driver.grid.tileWidth), y: 0 - along('vy', vy, this.#driver.grid.tileHeight) };
  }
}
