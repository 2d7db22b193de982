import type Phaser from 'phaser';
import { eventBits } from '../../build/wasm/tables.ts';
import { finite, isRecord, point, refuse, text } from '../engine/check.ts';
import { gameEngine } from '../engine/modules/game.ts';
import { packInput, respawnBit, unpackInput } from '../engine/input.ts';
import type { FrameInput, Params, Point, Push } from '../engine/types.ts';
import { checkPush } from '../engine/world.ts';
import { type Action, actionNames } from '../input/bindings.ts';
import { ArcadeLink } from './arcade.ts';
import { blankLayer } from './blank-layer.ts';
import { BodyBox } from './body-box.ts';
import { checkFunction, flag, oneOf, withOnly, within } from './check.ts';
import { Clock } from './clock.ts';
import { sides } from './contacts.ts';
import { Figure } from './figure.ts';
import { Grid } from './grid.ts';
import { Hands } from './hands.ts';
import { readHeader } from './header.ts';
import { Looks } from './looks.ts';
import { packModifier } from './modifiers.ts';
import { type OwnMove, OwnMoves } from './moves.ts';
import { readObjects } from './objects.ts';
import { Platforms } from './platforms.ts';
import { Simulation } from './simulation.ts';
import { Solids } from './solids.ts';
import { movingBodyOf } from './sprites.ts';
import { Terrain } from './terrain.ts';
import { Things } from './things.ts';
import { readTuning } from './tuning.ts';
import type {
  AnimateOptions,
  CameraOptions,
  CharacterEvent,
  CharacterListener,
  CharacterOptions,
  CharacterState,
  ModifierChanges,
  Place,
  Sprite,
  TuningSource,
} from './types.ts';

const optionNames: (keyof CharacterOptions)[] = [
  ...(['layer', 'tileSize', 'sprite', 'tuning', 'box', 'respawns', 'solids', 'tiles', 'with', 'without'] as const),
  ...(['platforms', 'platformSprite', 'thingSprite', 'keys', 'gamepad', 'input', 'faces', 'offset'] as const),
];
const maxTimeScale = 100;
/** The core's, in tiles a second. */
const speedLimit = 400;
const longestKnockBack = 4;
const endsOwnMove = eventBits.died | eventBits.respawned | eventBits.sprung | eventBits.stomped;

/** A move of the game's own, for `addMove` and `startMove`. */
export type Move<Shown extends Sprite = Sprite> = OwnMove<Character<Shown>>;

/** The controller, playing in a scene. docs/phaser.md describes each member. */
export class Character<Shown extends Sprite = Sprite> {
  readonly #engine = gameEngine();
  readonly #life = new AbortController();
  readonly #clock = new Clock();
  readonly #moves: OwnMoves<Character<Shown>> = new OwnMoves<Character<Shown>>(this, {
    mayRun: () => this.#isFree,
    takeChanges: () => this.#takeChanges(),
  });
  readonly #emitter: Phaser.Events.EventEmitter;
  readonly #grid: Grid;
  readonly #figure: Figure;
  readonly #bodyBox: BodyBox | undefined;
  readonly #platforms: Platforms;
  readonly #things: Things;
  readonly #simulation: Simulation;
  readonly #solids: Solids;
  readonly #looks: Looks;
  readonly #hands: Hands;
  #arcade: ArcadeLink | undefined;
  #timeScale = 1;
  #respawns: boolean;
  #wantsRespawn = false;
  #hasHadModifiers = false;
  #isDead = false;
  #isAnnouncingDeath = false;
  #isEnding = false;
  #suspendedPose: string | undefined;
  /** Whether Arcade is moving the sprite, as the game has turned its collision off. */
  #isLent = false;
  #frameSeconds = 0;
  #lastState: CharacterState | undefined;

  /** @internal Use `addCharacter`. */
  constructor(scene: Phaser.Scene, options: CharacterOptions<Shown>) {
    if (!isRecord(scene) || !isRecord(scene.sys) || !scene.sys.events)
      refuse('The first argument', 'the scene, which is `this` in create()', scene);
    withOnly('The options', optionNames, options);
    if ('layer' in options === 'tileSize' in options)
      throw new Error('The options must have either a layer, or for a game with no tilemap a tileSize');
    const { signal } = this.#life;
    // Phaser is never imported, so its emitter's class comes from one of its emitters.
    this.#emitter = new (scene.sys.events.constructor as typeof Phaser.Events.EventEmitter)();
    this.#respawns = flag('The option respawns', options.respawns ?? true);
    try {
      const layer = 'layer' in options ? options.layer : blankLayer(scene, options.tileSize, signal);
      const grid = (this.#grid = new Grid(layer));
      this.#bodyBox = BodyBox.chosenBy(options, grid, this.#engine.table);
      this.#figure = new Figure(grid, options, this.#bodyBox?.body);
      const home = grid.toTilesInside("The middle of the sprite's bottom edge", this.#figure.feet);
      const { params, view } = readTuning(this.#engine, 'tuning' in options ? options.tuning : {});
      const objects = readObjects(grid);
      const terrain = new Terrain(grid, options.tiles ?? {}, objects.tiles);
      const header = readHeader(this.#engine, grid, objects.lines, options);
      const things = (this.#things = new Things(grid, terrain, header));
      const platforms = (this.#platforms = new Platforms(grid, header.platforms, options.platforms));
      const stage = { grid, terrain, header: { ...header, platforms: platforms.all } };
      const simulation = new Simulation(this.#engine, stage, { ...params, ...this.#bodyBox?.extents }, home);
      this.#simulation = simulation;
      signal.addEventListener('abort', () => [platforms.destroy(), things.destroy(), simulation.dispose()]);
      this.#solids = new Solids(grid, simulation, options.sprite, options.solids);
      this.#looks = new Looks(grid, this.#figure, simulation, view);
      // An own move or a modifier may have a use for any button.
      const uses = (button: string, alone = false): boolean =>
        simulation.uses(button) || (!alone && (this.#hasHadModifiers || !this.#moves.isEmpty));
      const isRunning = (): boolean => this.#rate > 0 && !scene.sys.isPaused() && !scene.sys.isSleeping();
      this.#hands = new Hands(scene, options, { uses, isRunning }, signal);
      platforms.addSprites(scene, options.platformSprite);
      things.addSprites(scene, options.thingSprite);
      if (scene.physics?.world) terrain.flagForArcade();
    } catch (error) {
      this.#life.abort();
      throw error;
    }
    this.#join(scene);
    this.#takeChanges();
    this.#draw();
  }

  get sprite(): Shown {
    return this.#figure.sprite as Shown;
  }

  /** A snapshot, as of the last tick. */
  get state(): CharacterState {
    if (this.#lastState) return this.#lastState;
    const { state } = this.#simulation;
    const pose = this.#isDead ? 'dead' : (this.#suspendedPose ?? (this.#isLent ? 'fall' : this.move?.pose));
    return pose === undefined ? state : { ...state, pose };
  }

  /** In tiles and seconds, as in the playground. Modifiers leave them as they are. */
  get params(): Readonly<Params> {
    return this.#simulation.world.params;
  }

  get isDestroyed(): boolean {
    return this.#life.signal.aborted;
  }

  /** Whether it has died, and waits for `respawn`. */
  get isDead(): boolean {
    return this.#isDead;
  }

  get isSuspended(): boolean {
    return this.#suspendedPose !== undefined;
  }

  /** The own move that is running, if any. */
  get move(): Move<Shown> | undefined {
    return this.#moves.running;
  }

  /** When it is off, a dead character waits for `respawn`. */
  get respawns(): boolean {
    return this.#respawns;
  }

  set respawns(respawns: boolean) {
    this.#respawns = flag('respawns', respawns);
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

  /** Plays the sprite's animation for each pose, and squashes it as the playground does. `false` stops that. */
  animate(options: AnimateOptions | false = {}): this {
    this.#checkAlive();
    this.#looks.animate(options);
    return this;
  }

  /** Moves and zooms a camera as the playground's, by the tuning's settings. `false` lets go of it. */
  follow(camera: Phaser.Cameras.Scene2D.Camera | false, options: CameraOptions = {}): this {
    this.#checkAlive();
    this.#looks.follow(camera, options);
    this.#looks.showCamera(this.#simulation.feetAt(this.#alpha), 0);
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
    const { x: vx, y: vy } = this.#speedOf('A push', checkPush(push));
    this.#act(() => this.#simulation.world.addSpeed({ vx, vy }), !this.#moves.isInMove);
  }

  /** Sets the speed outright, as an own move does. It ends a dash or a climb. */
  setVelocity(vx: number, vy: number): void {
    const speed = this.#speedOf('A velocity', { vx, vy });
    this.#act(() => this.#simulation.setSpeed(speed), false);
  }

  /** Throws it at that speed, whatever speed it had, with no steering or braking for `seconds`. */
  knockBack(velocity: Push, seconds = 0.25): void {
    const speed = this.#speedOf('A knockback', checkPush(velocity));
    within("A knockback's time", seconds, 0, longestKnockBack, 'seconds');
    this.#act(() => this.#simulation.knockBack(speed, seconds));
  }

  /** Throws it up at that many pixels a second as a spring does, and gives back its air jumps and dashes. */
  bounce(speed: number): void {
    const { tileHeight } = this.#grid;
    within('A bounce', speed, 0, speedLimit * tileHeight, 'pixels a second');
    this.#act(() => this.#simulation.bounce(speed / tileHeight));
  }

  /** Bounces in the next tick, as off an enemy: as high as a jump, if jump is held. */
  stomp(): void {
    this.#act(() => this.#simulation.stomp());
  }

  /** Counts a death, now. It does nothing to one that is dead or suspended. */
  die(): void {
    this.#checkAlive();
    if (this.#isDead || this.isSuspended || this.#isAnnouncingDeath) return;
    const { deaths } = this.#simulation.world.state;
    this.#takeChanges();
    this.#moves.interrupt();
    if (this.isDestroyed || this.#simulation.world.state.deaths !== deaths) return;
    this.#afterEvents(this.#simulation.die(this.#respawns));
  }

  /** Goes back to the last checkpoint or the spawn: on the next tick, or at once if it is dead or suspended. */
  respawn(): void {
    this.#checkAlive();
    if (this.#isFree) return void (this.#wantsRespawn = true);
    this.#isDead = false;
    this.#suspendedPose = undefined;
    this.#afterEvents(this.#simulation.respawn());
  }

  /** Turns it to the right for a `side` above 0, and to the left for one below. */
  face(side: number): void {
    this.#live.face(Math.sign(finite('The side', side)));
    this.#takeChanges();
    this.#draw(true);
  }

  /** Puts the feet at a place, or as near as the box fits, at rest. */
  teleport(x: number, y: number): void {
    this.#place({ x, y }, (feet) => this.#simulation.teleport(feet));
  }

  /** As `teleport`, but it keeps its speed. */
  setPosition(x: number, y: number): void {
    this.#place({ x, y }, (feet) => this.#simulation.moveTo(feet));
  }

  /** Where the feet respawn, until a checkpoint tile has been touched. */
  setSpawn(x: number, y: number): void {
    this.#live.setHome(this.#grid.toTilesInside('The spawn', point('spawn', { x, y })));
  }

  /** Moves are asked whether they start in the order added. */
  addMove(move: Move<Shown>): void {
    this.#checkAlive();
    this.#moves.add(move);
  }

  removeMove(move: Move<Shown>): void {
    this.#moves.remove(move);
  }

  /** Ends any other, and returns whether it began. It need not have been added. */
  startMove(move: Move<Shown>): boolean {
    this.#checkAlive();
    return this.#moves.start(move);
  }

  endMove(): void {
    this.#moves.end();
  }

  /** Until `resume`, the sprite is the game's to move, and nothing stops, kills or is collected by the character. */
  suspend(pose = 'idle'): void {
    this.#checkAlive();
    text('The pose', pose);
    this.#takeChanges();
    this.#suspendedPose = pose;
    this.#moves.interrupt();
    this.#updateHold();
  }

  /** Starts at rest from where the sprite is. */
  resume(): void {
    this.#checkAlive();
    this.#takeChanges();
    this.#suspendedPose = undefined;
    this.#updateHold();
  }

  /** Lays changes over the tuning until they are removed. The same name again replaces them. */
  addModifier(name: string, changes: ModifierChanges): void {
    this.#live.addModifier(text("A modifier's name", name), packModifier(this.#engine.table, this.#grid, changes));
    this.#hasHadModifiers = true;
  }

  /** It is harmless on a character that has been destroyed, as from a timer that outlives it. */
  removeModifier(name: string): void {
    if (this.hasModifier(name)) this.#simulation.removeModifier(name);
  }

  hasModifier(name: string): boolean {
    return !this.isDestroyed && this.#simulation.hasModifier(text("A modifier's name", name));
  }

  /** Changes some parameters. */
  setParams(params: Partial<Params>): void {
    this.#live.setParams(params);
  }

  /** Changes all of them, and the settings of the camera and the squash. */
  setTuning(tuning: TuningSource): void {
    const { params, view } = readTuning(this.#engine, tuning);
    this.#checkAlive();
    this.#figure.relax();
    this.#simulation.setParams({ ...params, ...this.#bodyBox?.extents });
    this.#looks.view = view;
  }

  /** Reads every tile again. Those near the character are read before each tick anyway. */
  refreshTiles(): void {
    this.#live.refreshTiles();
  }

  /** Plays one tick now, with an input as the core takes it. Set `timeScale` to 0 to play only these. */
  step(input: FrameInput = {}): void {
    this.#checkAlive();
    this.#tick(packInput(input), { seconds: 0, share: 1 });
    this.#draw();
  }

  /** It is called when the scene shuts down, or the sprite or a layer is destroyed. The sprite stays. */
  destroy(): void {
    if (this.#isEnding) return;
    this.#isEnding = true;
    try {
      this.#moves.interrupt();
    } finally {
      this.#lastState = this.state;
      this.#figure.relax();
      this.#life.abort();
      this.#emitter.removeAllListeners();
    }
  }

  get #live(): Simulation {
    this.#checkAlive();
    return this.#simulation;
  }

  /** Whether the core is moving it. */
  get #isFree(): boolean {
    return !this.#isDead && !this.isSuspended && !this.#isLent && !this.isDestroyed;
  }

  /** In ticks a second. */
  get #rate(): number {
    return this.isDestroyed || this.#arcade?.isPaused ? 0 : this.params.tickRate * this.#timeScale;
  }

  get #alpha(): number {
    return this.#timeScale === 0 ? 1 : this.#clock.alpha;
  }

  #checkAlive(): void {
    if (this.isDestroyed) throw new Error('This character has been destroyed, by itself or with its scene or sprite');
  }

  #checkEvent(event: unknown): string {
    return oneOf('The event', [...Object.keys(this.#engine.events), 'tick'], event);
  }

  /** In tiles a second, with y up. */
  #speedOf(what: string, { vx, vy }: Push): Point {
    const along = (name: string, pixels: unknown, tile: number): number =>
      within(`${what}'s ${name}`, pixels, -speedLimit * tile, speedLimit * tile, 'pixels a second') / tile;
    return { x: along('vx', vx, this.#grid.tileWidth), y: 0 - along('vy', vy, this.#grid.tileHeight) };
  }

  /** Changes the speed of a character that is free. What a move's `end` does to it comes first. */
  #act(change: () => void, endsMove = true): void {
    this.#checkAlive();
    this.#takeChanges();
    if (endsMove) this.#moves.interrupt();
    if (!this.#isFree) return;
    change();
    this.#arcade?.show(this.state);
  }

  #place(place: Place, put: (feet: Point) => void): void {
    this.#checkAlive();
    const feet = this.#grid.toTilesInside('The place', point('place', place));
    this.#takeChanges();
    put(feet);
    this.#arcade?.forgetContacts();
    this.#draw(true);
  }

  #updateHold(): void {
    if (this.isDestroyed) return;
    if (!this.#isFree) this.#wantsRespawn = false;
    this.#arcade?.hide(!this.#isFree && !this.#isLent);
    if (this.#simulation.isHeld !== this.#isFree) return;
    this.#simulation.hold(!this.#isFree);
    this.#arcade?.forgetContacts();
    this.#draw(true);
  }

  /** Takes up what the game has done to the sprite and its body. */
  #takeChanges(): void {
    if (this.isDestroyed) return;
    const arcade = (this.#arcade ??= this.#linkBody());
    const by = this.#figure.takeMove();
    if (by && (!this.#isFree || arcade?.isTakenOver)) this.#followSprite(by);
    const extents = this.#bodyBox?.takeChange();
    if (extents) this.#resize(extents);
    if (!arcade) return;
    if (arcade.passesThrough !== this.#isLent) this.#lend(arcade);
    const set = arcade.takeVelocity();
    if (set && this.#isFree) this.#takeVelocity(set);
  }

  #linkBody(): ArcadeLink | undefined {
    const body = movingBodyOf(this.sprite);
    const driver = {
      state: () => this.state,
      takeChanges: () => this.#takeChanges(),
      holdBack: (pixels: number): void => {
        this.#takeChanges();
        this.#simulation.shift({ x: pixels / this.#grid.tileWidth, y: 0 });
        this.#takeVelocity({ x: 0 });
      },
    };
    return body && new ArcadeLink(this.#grid, body, driver, this.#life.signal);
  }

  /** The sprite is drawn a little behind the character, so a nudge is taken by how far, and a leap by where to. */
  #followSprite({ x, y }: Place): void {
    const by = { x: x / this.#grid.tileWidth, y: 0 - y / this.#grid.tileHeight };
    if (this.#isFree && Math.hypot(by.x, by.y) < 0.5) return this.#simulation.shift(by);
    this.#simulation.moveTo(this.#grid.toTiles(this.#figure.feet));
    this.#arcade?.forgetContacts();
  }

  /** The feet stay where they are. */
  #resize(extents: Partial<Params>): void {
    const feet = this.#simulation.feetAt(1);
    this.#simulation.setParams(extents);
    this.#simulation.moveTo(feet);
  }

  #lend(arcade: ArcadeLink): void {
    const { x, y } = arcade.body.velocity;
    this.#isLent = arcade.passesThrough;
    arcade.lend(this.#isLent);
    this.#moves.interrupt();
    this.#updateHold();
    if (this.#isFree) this.#takeVelocity({ x, y });
  }

  /** To set a body's velocity is to push by the difference. */
  #takeVelocity({ x, y }: Partial<Place>): void {
    if (!this.#moves.isInMove) this.#moves.interrupt();
    if (!this.#isFree) return;
    const { vx, vy } = this.#simulation.world.state;
    const limited = (speed: number): number => Math.min(Math.max(speed || 0, -speedLimit), speedLimit);
    const wanted = {
      x: x === undefined ? vx : limited(x / this.#grid.tileWidth),
      y: y === undefined ? vy : limited(0 - y / this.#grid.tileHeight),
    };
    this.#simulation.world.addSpeed({ vx: limited(wanted.x - vx), vy: limited(wanted.y - vy) });
    this.#arcade?.show(this.state);
  }

  #join({ sys: { events } }: Phaser.Scene): void {
    const listen = (emitter: Phaser.Events.EventEmitter, event: string, listener: (time: number) => void): void => {
      emitter.on(event, listener);
      this.#life.signal.addEventListener('abort', () => emitter.off(event, listener));
    };
    listen(events, 'preupdate', () => this.#figure.relax());
    // The scene's own update() comes between these two. It sees this frame's state, and may change the sprite's size.
    listen(events, 'update', (now) => this.#onFrame(now));
    listen(events, 'postupdate', () => this.#endFrame());
    for (const event of ['resume', 'wake']) listen(events, event, () => this.#clock.skip());
    listen(events, 'shutdown', () => this.destroy());
    for (const owner of [events, this.sprite, ...this.#grid.layers]) listen(owner, 'destroy', () => this.destroy());
  }

  #onFrame(now: number): void {
    this.#takeChanges();
    const elapsed = this.#clock.advance(now, this.#rate);
    this.#frameSeconds = elapsed / 1000;
    if (this.#rate === 0) return;
    const ask = (): void => this.#hands.ask(() => this.state);
    this.#hands.beginFrame(now - elapsed);
    let time = this.#clock.take(now, this.#rate);
    // On a fast display, a tap can begin and end between two ticks.
    if (time === undefined) ask();
    for (; time !== undefined; time = this.#clock.take(now, this.#rate)) {
      const timing = { seconds: 1 / this.#rate, share: 1 / (1 + this.#clock.ticksDue) };
      ask();
      this.#tick(this.#hands.next(time, now), timing);
    }
    this.#draw();
  }

  #endFrame(): void {
    this.#draw();
    if (this.isDestroyed) return;
    const seconds = this.#frameSeconds * (this.#timeScale || 1);
    this.#looks.showCamera(this.#simulation.feetAt(this.#alpha), seconds);
    this.#looks.showSprite(() => this.state.pose, !this.#isFree, seconds);
  }

  #tick(pressed: number, timing: { seconds: number; share: number }): void {
    this.#takeChanges();
    const word = !this.#isFree ? pressed & ~respawnBit : this.#wantsRespawn ? pressed | respawnBit : pressed;
    this.#wantsRespawn = false;
    if (this.#isFree) this.#solids.update(this.#arcade?.readColliders() ?? [], this.#arcade?.edges ?? [], timing);
    if (!this.#moves.isEmpty) this.#stepMoves(unpackInput(word));
    if (this.isDestroyed) return;
    const wasFree = this.#isFree;
    const events = this.#simulation.step(wasFree ? word : word & ~respawnBit, {
      respawns: this.#respawns,
      move: this.move,
    });
    if (this.#arcade && wasFree) this.#noteContacts(this.#arcade, unpackInput(word).x);
    this.#afterEvents(events, word);
  }

  #stepMoves(input: Required<FrameInput>): void {
    if (input.respawn) return this.#moves.interrupt();
    // A stomp has its bounce first.
    if (this.#isFree && !this.#simulation.isStompDue) this.#moves.ask(input);
    this.#moves.step(input, 1 / this.params.tickRate);
    this.#takeChanges();
  }

  #noteContacts(arcade: ArcadeLink, steer: number): void {
    const { state } = this;
    const found = this.#simulation.contacts(steer);
    arcade.note(found.map(([side, at]) => ({ side: sides[side], solid: this.#solids.at(at), box: state.box })));
    arcade.show(state);
  }

  /** `word` is the input, if they are those of a tick. */
  #afterEvents(events: number, word?: number): void {
    const died = (events & eventBits.died) !== 0;
    if (died || events & eventBits.respawned) {
      this.#isDead = died && !this.#respawns;
      this.#arcade?.forgetContacts();
      this.#updateHold();
      this.#draw(true);
    }
    if (events & endsOwnMove) this.#moves.interrupt();
    if (events === 0 && this.#emitter.listenerCount('tick') === 0) return;
    const [state, input] = [this.state, unpackInput(word ?? 0)];
    const wasAnnouncing = this.#isAnnouncingDeath;
    this.#isAnnouncingDeath ||= died;
    try {
      for (const [name, bits] of Object.entries(this.#engine.events))
        if (events & bits) this.#emitter.emit(name, state, input);
    } finally {
      this.#isAnnouncingDeath = wasAnnouncing;
    }
    if (word !== undefined) this.#emitter.emit('tick', state, input);
  }

  /** Unless it `hasBeenPut` somewhere, the sprite of a character that is not free is left to the game. */
  #draw(hasBeenPut = false): void {
    if (!hasBeenPut) this.#takeChanges();
    if (this.isDestroyed) return;
    const alpha = this.#alpha;
    if (this.#isFree || hasBeenPut)
      this.#figure.draw(this.#grid.toPixels(this.#simulation.feetAt(alpha)), this.#simulation.world.state.facing);
    this.#arcade?.show(this.state);
    if (this.#platforms.all.length > 0) this.#platforms.draw(this.#simulation.platformsAt(alpha));
    if (this.#things.hasFoes) this.#things.drawFoes(this.#simulation.foesAt(alpha));
    this.#things.draw(this.#simulation.thingsAway);
  }
}
