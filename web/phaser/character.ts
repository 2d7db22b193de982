import type Phaser from 'phaser';
import { finite, isRecord, point, refuse } from '../engine/check.ts';
import { gameEngine } from '../engine/modules/game.ts';
import { packInput, respawnBit, unpackInput } from '../engine/input.ts';
import type { FrameInput, Params, Push } from '../engine/types.ts';
import { checkPush } from '../engine/world.ts';
import { type Action, actionNames } from '../input/bindings.ts';
import { checkFunction, oneOf, withOnly } from './check.ts';
import { Clock } from './clock.ts';
import { Figure } from './figure.ts';
import { Grid } from './grid.ts';
import { Hands } from './hands.ts';
import { readHeader } from './header.ts';
import { readObjects } from './objects.ts';
import { Platforms } from './platforms.ts';
import { Simulation } from './simulation.ts';
import { Terrain } from './terrain.ts';
import { Things } from './things.ts';
import { readTuning } from './tuning.ts';
import type {
  CharacterEvent,
  CharacterListener,
  CharacterOptions,
  CharacterState,
  Sprite,
  TuningSource,
} from './types.ts';

const optionNames: (keyof CharacterOptions)[] = [
  ...(['layer', 'sprite', 'tuning', 'tiles', 'with', 'without', 'platforms', 'platformSprite'] as const),
  ...(['thingSprite', 'keys', 'gamepad', 'input', 'faces', 'offset'] as const),
];
const maxTimeScale = 100;

/** The controller, playing in a scene. docs/phaser.md describes each member. */
export class Character<Shown extends Sprite = Sprite> {
  readonly #engine = gameEngine();
  readonly #life = new AbortController();
  readonly #clock = new Clock();
  readonly #emitter: Phaser.Events.EventEmitter;
  readonly #grid: Grid;
  readonly #figure: Figure;
  readonly #platforms: Platforms;
  readonly #things: Things;
  readonly #simulation: Simulation;
  readonly #hands: Hands;
  #timeScale = 1;
  #wantsRespawn = false;
  #lastState: CharacterState | undefined;

  /** @internal Use `addCharacter`. */
  constructor(scene: Phaser.Scene, options: CharacterOptions<Shown>) {
    if (!isRecord(scene) || !isRecord(scene.sys) || !scene.sys.events)
      refuse('The first argument', 'the scene, which is `this` in create()', scene);
    withOnly('The options', optionNames, options);
    const { signal } = this.#life;
    // Phaser is never imported, so its emitter's class comes from one of its emitters.
    this.#emitter = new (scene.sys.events.constructor as typeof Phaser.Events.EventEmitter)();
    const grid = (this.#grid = new Grid(options.layer));
    this.#figure = new Figure(grid, options);
    const home = grid.toTilesInside("The middle of the sprite's bottom edge", this.#figure.feet);
    const params = readTuning(this.#engine, 'tuning' in options ? options.tuning : {});
    const objects = readObjects(grid);
    const terrain = new Terrain(grid, options.tiles ?? {}, objects.tiles);
    const header = readHeader(this.#engine, grid, objects.lines, options);
    this.#things = new Things(grid, terrain, header);
    this.#platforms = new Platforms(grid, header.platforms, options.platforms);
    const stage = { grid, terrain, header: { ...header, platforms: this.#platforms.all } };
    this.#simulation = new Simulation(this.#engine, stage, params, home);
    try {
      const uses = (button: string): boolean => this.#simulation.uses(button);
      const isRunning = (): boolean => this.#timeScale > 0 && !scene.sys.isPaused() && !scene.sys.isSleeping();
      this.#hands = new Hands(scene, options, { uses, isRunning }, signal);
      this.#platforms.addSprites(scene, options.platformSprite);
      this.#things.addSprites(scene, options.thingSprite);
    } catch (error) {
      this.destroy();
      throw error;
    }
    this.#join(scene);
    this.#draw();
  }

  get sprite(): Shown {
    return this.#figure.sprite as Shown;
  }

  /** A snapshot, as of the last tick. */
  get state(): CharacterState {
    return this.#lastState ?? this.#simulation.state;
  }

  /** In tiles and seconds, as in the playground. */
  get params(): Readonly<Params> {
    return this.#simulation.world.params;
  }

  get isDestroyed(): boolean {
    return this.#life.signal.aborted;
  }

  /** 1 is full speed, and 0 stops the character, and its platforms and foes. */
  get timeScale(): number {
    return this.#timeScale;
  }

  set timeScale(scale: number) {
    if (finite('timeScale', scale) < 0 || scale > maxTimeScale) refuse('timeScale', `from 0 to ${maxTimeScale}`, scale);
    this.#timeScale = scale;
  }

  on(event: CharacterEvent, listener: CharacterListener, context?: unknown): this {
    checkFunction('The listener', listener);
    this.#emitter.on(this.#checkEvent(event), listener, context);
    return this;
  }

  once(event: CharacterEvent, listener: CharacterListener, context?: unknown): this {
    checkFunction('The listener', listener);
    this.#emitter.once(this.#checkEvent(event), listener, context);
    return this;
  }

  off(event: CharacterEvent, listener?: CharacterListener, context?: unknown): this {
    this.#emitter.off(this.#checkEvent(event), listener, context);
    return this;
  }

  /** Holds an action down until `release`, as for a button on the screen. */
  press(action: Action): void {
    this.#hands.hold(oneOf('The action', actionNames, action), true);
  }

  release(action: Action): void {
    this.#hands.hold(oneOf('The action', actionNames, action), false);
  }

  /** Adds to the speed, in pixels a second with y down. */
  push(push: Push): void {
    const { vx, vy } = checkPush(push);
    this.#live.world.addSpeed({ vx: vx / this.#grid.tileWidth, vy: 0 - vy / this.#grid.tileHeight });
  }

  /** Puts the feet at a place, or as near as the box fits, at rest. */
  teleport(x: number, y: number): void {
    this.#live.teleport(this.#grid.toTilesInside('The place', point('place', { x, y })));
    this.#draw();
  }

  /** Where the feet respawn, until a checkpoint tile has been touched. */
  setSpawn(x: number, y: number): void {
    this.#live.setHome(this.#grid.toTilesInside('The spawn', point('spawn', { x, y })));
  }

  /** Goes back to the last checkpoint or the spawn, on the next tick. */
  respawn(): void {
    this.#checkAlive();
    this.#wantsRespawn = true;
  }

  /** Changes some parameters. */
  setParams(params: Partial<Params>): void {
    this.#live.setParams(params);
  }

  /** Changes all of them. */
  setTuning(tuning: TuningSource): void {
    this.#live.setParams(readTuning(this.#engine, tuning));
  }

  /** Reads every tile again. Those near the character are read before each tick anyway. */
  refreshTiles(): void {
    this.#live.refreshTiles();
  }

  /** Plays one tick now, with an input as the core takes it. Set `timeScale` to 0 to play only these. */
  step(input: FrameInput = {}): void {
    this.#tick(packInput(input));
    this.#draw();
  }

  /** It is called when the scene shuts down, or the sprite or a layer is destroyed. The sprite stays. */
  destroy(): void {
    if (this.isDestroyed) return;
    this.#lastState = this.#simulation.state;
    this.#life.abort();
    this.#emitter.removeAllListeners();
    this.#platforms.destroy();
    this.#things.destroy();
    this.#simulation.world.dispose();
  }

  get #live(): Simulation {
    this.#checkAlive();
    return this.#simulation;
  }

  #checkAlive(): void {
    if (this.isDestroyed) throw new Error('This character has been destroyed, by itself or with its scene or sprite');
  }

  #checkEvent(event: unknown): string {
    return oneOf('The event', [...Object.keys(this.#engine.events), 'tick'], event);
  }

  #join({ sys: { events } }: Phaser.Scene): void {
    const listen = (emitter: Phaser.Events.EventEmitter, event: string, listener: (time: number) => void): void => {
      emitter.on(event, listener);
      this.#life.signal.addEventListener('abort', () => emitter.off(event, listener));
    };
    // The scene's own update() comes between these two. It sees this frame's state, and may change the sprite's size.
    listen(events, 'update', (now) => this.#onFrame(now));
    listen(events, 'postupdate', () => this.#draw());
    for (const event of ['resume', 'wake']) listen(events, event, () => this.#clock.skip());
    listen(events, 'shutdown', () => this.destroy());
    for (const owner of [events, this.sprite, ...this.#grid.layers]) listen(owner, 'destroy', () => this.destroy());
  }

  #onFrame(now: number): void {
    const rate = (): number => (this.isDestroyed ? 0 : this.params.tickRate * this.#timeScale);
    const elapsed = this.#clock.advance(now, rate());
    if (rate() === 0) return;
    const ask = (): void => this.#hands.ask(() => this.state);
    this.#hands.beginFrame(now - elapsed);
    let time = this.#clock.take(now, rate());
    // On a fast display, a tap can begin and end between two ticks.
    if (time === undefined) ask();
    for (; time !== undefined; time = this.#clock.take(now, rate())) {
      ask();
      this.#tick(this.#hands.next(time, now));
    }
    this.#draw();
  }

  #tick(pressed: number): void {
    const word = this.#wantsRespawn ? pressed | respawnBit : pressed;
    this.#wantsRespawn = false;
    const events = this.#live.step(word);
    if (events === 0 && this.#emitter.listenerCount('tick') === 0) return;
    const [state, input] = [this.state, unpackInput(word)];
    for (const [name, bits] of Object.entries(this.#engine.events))
      if (events & bits) this.#emitter.emit(name, state, input);
    this.#emitter.emit('tick', state, input);
  }

  #draw(): void {
    if (this.isDestroyed) return;
    const alpha = this.#timeScale === 0 ? 1 : this.#clock.alpha;
    this.#figure.draw(this.#grid.toPixels(this.#simulation.feetAt(alpha)), this.#simulation.world.state.facing);
    if (this.#platforms.all.length > 0) this.#platforms.draw(this.#simulation.platformsAt(alpha));
    if (this.#things.hasFoes) this.#things.drawFoes(this.#simulation.foesAt(alpha));
    this.#things.draw(this.#simulation.thingsAway);
  }
}
