import type Phaser from 'phaser';
import { eventBits } from '../../build/wasm/tables.ts';
import { isRecord, point, refuse } from '../engine/check.ts';
import { gameEngine } from '../engine/modules/game.ts';
import { respawnBit, unpackInput } from '../engine/input.ts';
import type { FrameInput, Params, Point } from '../engine/types.ts';
import { ArcadeLink } from './arcade.ts';
import { blankLayer } from './blank-layer.ts';
import { BodyBox } from './body-box.ts';
import { flag, withOnly } from './check.ts';
import { Clock } from './clock.ts';
import { sides } from './contacts.ts';
import { Figure } from './figure.ts';
import { Grid } from './grid.ts';
import { Hands } from './hands.ts';
import { readHeader } from './header.ts';
import { Looks } from './looks.ts';
import { OwnMoves } from './moves.ts';
import { readObjects } from './objects.ts';
import { Platforms } from './platforms.ts';
import { Simulation } from './simulation.ts';
import { Solids } from './solids.ts';
import { movingBodyOf } from './sprites.ts';
import { Terrain } from './terrain.ts';
import { Things } from './things.ts';
import { readTuning } from './tuning.ts';
import type { CharacterOptions, CharacterState, Place } from './types.ts';

const optionNames: (keyof CharacterOptions)[] = [
  ...(['layer', 'tileSize', 'sprite', 'tuning', 'box', 'respawns', 'solids', 'tiles', 'with', 'without'] as const),
  ...(['platforms', 'platformSprite', 'thingSprite', 'keys', 'gamepad', 'input', 'faces', 'offset'] as const),
];
/** The core's, in tiles a second. */
export const speedLimit = 400;
const endsOwnMove = eventBits.died | eventBits.respawned | eventBits.sprung | eventBits.stomped;

/** Plays a character in its scene: takes up what the game has done to the sprite, ticks, and draws. */
export class Driver<Owner> {
  readonly engine = gameEngine();
  readonly #life = new AbortController();
  readonly #clock = new Clock();
  readonly moves: OwnMoves<Owner>;
  readonly emitter: Phaser.Events.EventEmitter;
  readonly grid: Grid;
  readonly figure: Figure;
  readonly bodyBox: BodyBox | undefined;
  readonly #platforms: Platforms;
  readonly #things: Things;
  readonly simulation: Simulation;
  readonly #solids: Solids;
  readonly looks: Looks;
  readonly hands: Hands;
  #arcade: ArcadeLink | undefined;
  timeScale = 1;
  respawns: boolean;
  wantsRespawn = false;
  hasHadModifiers = false;
  isDead = false;
  isAnnouncingDeath = false;
  #isEnding = false;
  suspendedPose: string | undefined;
  /** Whether Arcade is moving the sprite, as the game has turned its collision off. */
  #isLent = false;
  #frameSeconds = 0;
  #lastState: CharacterState | undefined;

  /** `owner` is what the game's own moves are given. */
  constructor(owner: Owner, scene: Phaser.Scene, options: CharacterOptions) {
    this.moves = new OwnMoves(owner, { mayRun: () => this.isFree, takeChanges: () => this.takeChanges() });
    if (!isRecord(scene) || !isRecord(scene.sys) || !scene.sys.events)
      refuse('The first argument', 'the scene, which is `this` in create()', scene);
    withOnly('The options', optionNames, options);
    if ('layer' in options === 'tileSize' in options)
      throw new Error('The options must have either a layer, or for a game with no tilemap a tileSize');
    const { signal } = this.#life;
    // Phaser is never imported, so its emitter's class comes from one of its emitters.
    this.emitter = new (scene.sys.events.constructor as typeof Phaser.Events.EventEmitter)();
    this.respawns = flag('The option respawns', options.respawns ?? true);
    try {
      const layer = 'layer' in options ? options.layer : blankLayer(scene, options.tileSize, signal);
      const grid = (this.grid = new Grid(layer));
      this.bodyBox = BodyBox.chosenBy(options, grid, this.engine.table);
      this.figure = new Figure(grid, options, this.bodyBox?.body);
      const home = grid.toTilesInside("The middle of the sprite's bottom edge", this.figure.feet);
      const { params, view } = readTuning(this.engine, 'tuning' in options ? options.tuning : {});
      const objects = readObjects(grid);
      const terrain = new Terrain(grid, options.tiles ?? {}, objects.tiles);
      const header = readHeader(this.engine, grid, objects.lines, options);
      const things = (this.#things = new Things(grid, terrain, header));
      const platforms = (this.#platforms = new Platforms(grid, header.platforms, options.platforms));
      const stage = { grid, terrain, header: { ...header, platforms: platforms.all } };
      const simulation = new Simulation(this.engine, stage, { ...params, ...this.bodyBox?.extents }, home);
      this.simulation = simulation;
      signal.addEventListener('abort', () => [platforms.destroy(), things.destroy(), simulation.dispose()]);
      this.#solids = new Solids(grid, simulation, options.sprite, options.solids);
      this.looks = new Looks(grid, this.figure, simulation, view);
      // An own move or a modifier may have a use for any button.
      const uses = (button: string, alone = false): boolean =>
        simulation.uses(button) || (!alone && (this.hasHadModifiers || !this.moves.isEmpty));
      const isRunning = (): boolean => this.#rate > 0 && !scene.sys.isPaused() && !scene.sys.isSleeping();
      this.hands = new Hands(scene, options, { uses, isRunning }, signal);
      platforms.addSprites(scene, options.platformSprite);
      things.addSprites(scene, options.thingSprite);
      if (scene.physics?.world) terrain.flagForArcade();
    } catch (error) {
      this.#life.abort();
      throw error;
    }
    this.#join(scene);
    this.takeChanges();
    this.draw();
  }

  get state(): CharacterState {
    if (this.#lastState) return this.#lastState;
    const { state } = this.simulation;
    const pose = this.isDead ? 'dead' : (this.suspendedPose ?? (this.#isLent ? 'fall' : this.moves.running?.pose));
    return pose === undefined ? state : { ...state, pose };
  }

  get params(): Readonly<Params> {
    return this.simulation.world.params;
  }

  get isDestroyed(): boolean {
    return this.#life.signal.aborted;
  }

  destroy(): void {
    if (this.#isEnding) return;
    this.#isEnding = true;
    try {
      this.moves.interrupt();
    } finally {
      this.#lastState = this.state;
      this.figure.relax();
      this.#life.abort();
      this.emitter.removeAllListeners();
    }
  }

  get live(): Simulation {
    this.checkAlive();
    return this.simulation;
  }

  /** Whether the core is moving it. */
  get isFree(): boolean {
    return !this.isDead && this.suspendedPose === undefined && !this.#isLent && !this.isDestroyed;
  }

  /** In ticks a second. */
  get #rate(): number {
    return this.isDestroyed || this.#arcade?.isPaused ? 0 : this.params.tickRate * this.timeScale;
  }

  get alpha(): number {
    return this.timeScale === 0 ? 1 : this.#clock.alpha;
  }

  checkAlive(): void {
    if (this.isDestroyed) throw new Error('This character has been destroyed, by itself or with its scene or sprite');
  }

  /** Changes the speed of a character that is free. What a move's `end` does to it comes first. */
  act(change: () => void, endsMove = true): void {
    this.checkAlive();
    this.takeChanges();
    if (endsMove) this.moves.interrupt();
    if (!this.isFree) return;
    change();
    this.#arcade?.show(this.state);
  }

  place(place: Place, put: (feet: Point) => void): void {
    this.checkAlive();
    const feet = this.grid.toTilesInside('The place', point('place', place));
    this.takeChanges();
    put(feet);
    this.#arcade?.forgetContacts();
    this.draw(true);
  }

  updateHold(): void {
    if (this.isDestroyed) return;
    if (!this.isFree) this.wantsRespawn = false;
    this.#arcade?.hide(!this.isFree && !this.#isLent);
    if (this.simulation.isHeld !== this.isFree) return;
    this.simulation.hold(!this.isFree);
    this.#arcade?.forgetContacts();
    this.draw(true);
  }

  /** Takes up what the game has done to the sprite and its body. */
  takeChanges(): void {
    if (this.isDestroyed) return;
    const arcade = (this.#arcade ??= this.#linkBody());
    const by = this.figure.takeMove();
    if (by && (!this.isFree || arcade?.isTakenOver)) this.#followSprite(by);
    const extents = this.bodyBox?.takeChange();
    if (extents) this.#resize(extents);
    if (!arcade) return;
    if (arcade.passesThrough !== this.#isLent) this.#lend(arcade);
    const set = arcade.takeVelocity();
    if (set && this.isFree) this.#takeVelocity(set);
  }

  #linkBody(): ArcadeLink | undefined {
    const body = movingBodyOf(this.figure.sprite);
    const driver = {
      state: () => this.state,
      takeChanges: () => this.takeChanges(),
      holdBack: (pixels: number): void => {
        this.takeChanges();
        this.simulation.shift({ x: pixels / this.grid.tileWidth, y: 0 });
        this.#takeVelocity({ x: 0 });
      },
    };
    return body && new ArcadeLink(this.grid, body, driver, this.#life.signal);
  }

  /** The sprite is drawn a little behind the character, so a nudge is taken by how far, and a leap by where to. */
  #followSprite({ x, y }: Place): void {
    const by = { x: x / this.grid.tileWidth, y: 0 - y / this.grid.tileHeight };
    if (this.isFree && Math.hypot(by.x, by.y) < 0.5) return this.simulation.shift(by);
    this.simulation.moveTo(this.grid.toTiles(this.figure.feet));
    this.#arcade?.forgetContacts();
  }

  /** The feet stay where they are. */
  #resize(extents: Partial<Params>): void {
    const feet = this.simulation.feetAt(1);
    this.simulation.setParams(extents);
    this.simulation.moveTo(feet);
  }

  #lend(arcade: ArcadeLink): void {
    const { x, y } = arcade.body.velocity;
    this.#isLent = arcade.passesThrough;
    arcade.lend(this.#isLent);
    this.moves.interrupt();
    this.updateHold();
    if (this.isFree) this.#takeVelocity({ x, y });
  }

  /** To set a body's velocity is to push by the difference. */
  #takeVelocity({ x, y }: Partial<Place>): void {
    if (!this.moves.isInMove) this.moves.interrupt();
    if (!this.isFree) return;
    const { vx, vy } = this.simulation.world.state;
    const limited = (speed: number): number => Math.min(Math.max(speed || 0, -speedLimit), speedLimit);
    const wanted = {
      x: x === undefined ? vx : limited(x / this.grid.tileWidth),
      y: y === undefined ? vy : limited(0 - y / this.grid.tileHeight),
    };
    this.simulation.world.addSpeed({ vx: limited(wanted.x - vx), vy: limited(wanted.y - vy) });
    this.#arcade?.show(this.state);
  }

  #join({ sys: { events } }: Phaser.Scene): void {
    const listen = (emitter: Phaser.Events.EventEmitter, event: string, listener: (time: number) => void): void => {
      emitter.on(event, listener);
      this.#life.signal.addEventListener('abort', () => emitter.off(event, listener));
    };
    listen(events, 'preupdate', () => this.figure.relax());
    // The scene's own update() comes between these two. It sees this frame's state, and may change the sprite's size.
    listen(events, 'update', (now) => this.#onFrame(now));
    listen(events, 'postupdate', () => this.#endFrame());
    for (const event of ['resume', 'wake']) listen(events, event, () => this.#clock.skip());
    listen(events, 'shutdown', () => this.destroy());
    for (const owner of [events, this.figure.sprite, ...this.grid.layers])
      listen(owner, 'destroy', () => this.destroy());
  }

  #onFrame(now: number): void {
    this.takeChanges();
    const elapsed = this.#clock.advance(now, this.#rate);
    this.#frameSeconds = elapsed / 1000;
    if (this.#rate === 0) return;
    const ask = (): void => this.hands.ask(() => this.state);
    this.hands.beginFrame(now - elapsed);
    let time = this.#clock.take(now, this.#rate);
    // On a fast display, a tap can begin and end between two ticks.
    if (time === undefined) ask();
    for (; time !== undefined; time = this.#clock.take(now, this.#rate)) {
      const timing = { seconds: 1 / this.#rate, share: 1 / (1 + this.#clock.ticksDue) };
      ask();
      this.tick(this.hands.next(time, now), timing);
    }
    this.draw();
  }

  #endFrame(): void {
    this.draw();
    if (this.isDestroyed) return;
    const seconds = this.#frameSeconds * (this.timeScale || 1);
    this.looks.showCamera(this.simulation.feetAt(this.alpha), seconds);
    this.looks.showSprite(() => this.state.pose, !this.isFree, seconds);
  }

  tick(pressed: number, timing: { seconds: number; share: number }): void {
    this.takeChanges();
    const word = !this.isFree ? pressed & ~respawnBit : this.wantsRespawn ? pressed | respawnBit : pressed;
    this.wantsRespawn = false;
    if (this.isFree) this.#solids.update(this.#arcade?.readColliders() ?? [], this.#arcade?.edges ?? [], timing);
    if (!this.moves.isEmpty) this.#stepMoves(unpackInput(word));
    if (this.isDestroyed) return;
    const wasFree = this.isFree;
    const events = this.simulation.step(wasFree ? word : word & ~respawnBit, {
      respawns: this.respawns,
      move: this.moves.running,
    });
    if (this.#arcade && wasFree) this.#noteContacts(this.#arcade, unpackInput(word).x);
    this.afterEvents(events, word);
  }

  #stepMoves(input: Required<FrameInput>): void {
    if (input.respawn) return this.moves.interrupt();
    // A stomp has its bounce first.
    if (this.isFree && !this.simulation.isStompDue) this.moves.ask(input);
    this.moves.step(input, 1 / this.params.tickRate);
    this.takeChanges();
  }

  #noteContacts(arcade: ArcadeLink, steer: number): void {
    const { state } = this;
    const found = this.simulation.contacts(steer);
    arcade.note(found.map(([side, at]) => ({ side: sides[side], solid: this.#solids.at(at), box: state.box })));
    arcade.show(state);
  }

  /** `word` is the input, if they are those of a tick. */
  afterEvents(events: number, word?: number): void {
    const died = (events & eventBits.died) !== 0;
    if (died || events & eventBits.respawned) {
      this.isDead = died && !this.respawns;
      this.#arcade?.forgetContacts();
      this.updateHold();
      this.draw(true);
    }
    if (events & endsOwnMove) this.moves.interrupt();
    if (events === 0 && this.emitter.listenerCount('tick') === 0) return;
    const [state, input] = [this.state, unpackInput(word ?? 0)];
    const wasAnnouncing = this.isAnnouncingDeath;
    this.isAnnouncingDeath ||= died;
    try {
      for (const [name, bits] of Object.entries(this.engine.events))
        if (events & bits) this.emitter.emit(name, state, input);
    } finally {
      this.isAnnouncingDeath = wasAnnouncing;
    }
    if (word !== undefined) this.emitter.emit('tick', state, input);
  }

  /** Unless it `hasBeenPut` somewhere, the sprite of a character that is not free is left to the game. */
  draw(hasBeenPut = false): void {
    if (!hasBeenPut) this.takeChanges();
    if (this.isDestroyed) return;
    const alpha = this.alpha;
    if (this.isFree || hasBeenPut)
      this.figure.draw(this.grid.toPixels(this.simulation.feetAt(alpha)), this.simulation.world.state.facing);
    this.#arcade?.show(this.state);
    if (this.#platforms.all.length > 0) this.#platforms.draw(this.simulation.platformsAt(alpha));
    if (this.#things.hasFoes) this.#things.drawFoes(this.simulation.foesAt(alpha));
    this.#things.draw(this.simulation.thingsAway);
  }
}
