// The Arcade body of the character's sprite. It shows what the core has, and what the game does to it is passed on.
import { show } from '../engine/check.ts';
import { type Pair, call, pairsOf } from './colliders.ts';
import { type Contact, announceContact, flagContact, sides } from './contacts.ts';
import type { Grid } from './grid.ts';
import { type Solid, isLoose } from './solids.ts';
import { type ArcadeBody, type MovingBody, bodySizeOf } from './sprites.ts';
import type { CharacterState, Layer, Place, Sprite } from './types.ts';

/** Pixels by which the body is smaller than the box, so that rounding never puts it inside what it stands on. */
const slack = 0.001;

export interface Driver {
  state(): CharacterState;
  /** Takes up what the game has changed. */
  takeChanges(): void;
  /** Moves it sideways by that many pixels, and stops it. */
  holdBack(pixels: number): void;
}

export class ArcadeLink {
  readonly body: MovingBody;
  /** Whether Arcade was moving the body until now. Its place, size and switches then count. */
  readonly isTakenOver: boolean;
  readonly #grid: Grid;
  readonly #driver: Driver;
  readonly #warned = new Set<Layer>();
  #pairs: { bodies: Pair<ArcadeBody>[]; layers: Pair<Layer>[] } = { bodies: [], layers: [] };
  /** Since Arcade's last step. */
  #contacts: Contact[] = [];
  #isAnnounced = false;
  #velocity: Place;
  #isHidden = false;
  #isLent = false;

  constructor(grid: Grid, body: MovingBody, driver: Driver, signal: AbortSignal) {
    const { world, moves, customSeparateX, customSeparateY } = body;
    this.body = body;
    this.isTakenOver = moves;
    this.#grid = grid;
    this.#driver = driver;
    const { vx, vy } = driver.state();
    this.#velocity = { x: vx, y: vy };
    this.#hold(true);
    // Arcade calls this in each of its steps, after it clears the body's flags and before it runs the colliders.
    const update = body.update.bind(body);
    body.update = (seconds) => (this.#isLent ? update(seconds) : this.#beginStep(seconds));
    const endStep = (): void => this.#endStep(signal);
    world.on('worldstep', endStep);
    signal.addEventListener('abort', () => {
      world.off('worldstep', endStep);
      this.hide(false);
      this.#handBack();
      Object.assign(body, { moves, customSeparateX, customSeparateY });
      Reflect.deleteProperty(body, 'update');
    });
  }

  /** Whether the game has stopped the body, or all of Arcade. */
  get isPaused(): boolean {
    return this.isTakenOver && (this.body.world?.isPaused || (!this.body.enable && !this.#isHidden));
  }

  /** Whether the game has turned its collision off, as for a fall through the floor. */
  get passesThrough(): boolean {
    const { none, up, down, left, right } = this.body.checkCollision;
    return this.isTakenOver && (none || !(up || down || left || right));
  }

  /** Arcade moves a body that is lent to it. */
  lend(isLent: boolean): void {
    this.#isLent = isLent;
    this.#hold(!isLent);
    if (isLent) this.#handBack();
  }

  /** Nothing overlaps a hidden body. */
  hide(isHidden: boolean): void {
    if (isHidden === this.#isHidden || (isHidden && !this.body.enable)) return;
    this.#isHidden = isHidden;
    if (this.body.gameObject?.body === this.body) this.body.enable = !isHidden;
  }

  /** What the game has set the velocity to since it was shown, on each axis that it has changed. */
  takeVelocity(): Partial<Place> | undefined {
    const [{ x, y }, shown] = [this.body.velocity, this.#velocity];
    if (x === shown.x && y === shown.y) return undefined;
    this.#velocity = { x, y };
    return { ...(x !== shown.x && { x }), ...(y !== shown.y && { y }) };
  }

  /** The bodies that the game's colliders have beside the sprite. */
  readColliders(): Pair<ArcadeBody>[] {
    // A body that has been destroyed has no world.
    this.#pairs = this.body.world ? pairsOf(this.body) : { bodies: [], layers: [] };
    for (const { other } of this.#pairs.layers) {
      if (!this.isTakenOver || this.#grid.layers.includes(other) || this.#warned.has(other)) continue;
      this.#warned.add(other);
      console.warn(`Coyote: the layer ${show(other.layer?.name)} is not solid, as it is not in the option layer.`);
    }
    return this.#pairs.bodies;
  }

  /** The world's bounds, if the body collides with them. */
  get edges(): Solid[] {
    const { collideWorldBounds, customBoundsRectangle, world } = this.body;
    if (!this.isTakenOver || !collideWorldBounds) return [];
    const { x, y, width, height } = customBoundsRectangle;
    const [from, to] = [0, this.#grid.columns].map((column) => this.#grid.toPixels({ x: column, y: 0 }).x);
    const thick = this.#grid.tileHeight;
    const all = {
      down: { x, y: y + height, width, height: thick },
      up: { x, y: y - thick, width, height: thick },
      // The layer's own sides are better walls, since they cannot be climbed.
      left: x > from && { x: x - thick, y, width: thick, height },
      right: x + width < to && { x: x + width, y, width: thick, height },
    };
    return sides.flatMap((side) => {
      const bounds = all[side];
      return bounds && world.checkCollision[side] ? { key: `bounds ${side}`, bounds, isOneWay: false, pairs: [] } : [];
    });
  }

  /** Call after each tick. */
  note(contacts: Contact[]): void {
    const isNew = (old: Contact): boolean =>
      contacts.some(({ side, solid }) => side === old.side && solid?.key === old.solid?.key);
    this.#contacts = [...(this.#isAnnounced ? [] : this.#contacts.filter((old) => !isNew(old))), ...contacts];
    this.#isAnnounced = false;
    Object.assign(this.body.blocked, { none: true, up: false, down: false, left: false, right: false });
    for (const contact of contacts) flagContact(this.body, contact);
  }

  /** Call when the character has been put somewhere else. */
  forgetContacts(): void {
    this.#contacts = [];
  }

  show({ box, vx, vy }: CharacterState): void {
    const { body } = this;
    if (this.#isLent || !body.gameObject) return;
    body.setVelocity(vx, vy);
    this.#velocity = { x: vx, y: vy };
    if (!this.isTakenOver) return body.updateFromGameObject();
    body.position.set(box.x + slack, box.y + slack);
    const [width, height] = [box.width - 2 * slack, box.height - 2 * slack];
    Object.assign(body, { width, height, halfWidth: width / 2, halfHeight: height / 2 });
    body.updateCenter();
  }

  /** Arcade neither moves nor separates a body that is held. It still finds what that overlaps, and on which side. */
  #hold(isHeld: boolean): void {
    Object.assign(this.body, { moves: !isHeld, customSeparateX: isHeld, customSeparateY: isHeld });
  }

  /** Readies the body for Arcade, which would move the sprite by as much as the body has moved in this frame. */
  #handBack(): void {
    const { body } = this;
    body.prevFrame.copy(body.position);
    if (this.isTakenOver && body.gameObject) Object.assign(body, bodySizeOf(body, body.gameObject as Sprite));
  }

  #beginStep(seconds: number): void {
    const { body } = this;
    this.#driver.takeChanges();
    if (this.#isLent) return;
    this.#hold(true);
    this.show(this.#driver.state());
    // Arcade tells a stomp from a hit by these.
    const [dx, dy] = [body.velocity.x * seconds, body.velocity.y * seconds];
    body.prev.set(body.x - dx, body.y - dy);
    Object.assign(body, { _dx: dx, _dy: dy });
    for (const contact of this.#contacts) flagContact(body, contact);
  }

  #endStep(signal: AbortSignal): void {
    const mayAct = (): boolean => !signal.aborted && !this.#isLent && this.body.enable;
    const contacts = this.#contacts;
    for (const contact of contacts)
      if (mayAct() && contacts === this.#contacts) announceContact(this.#grid, this.body, contact, this.#pairs.layers);
    // Until the next tick, it goes on standing, but a bump is over.
    this.#contacts = this.#contacts.filter(({ side }) => side === 'down');
    this.#isAnnounced = true;
    for (const pair of this.#pairs.bodies) if (mayAct()) this.#shove(pair);
  }

  /** Lets Arcade part a loose body from the character, which gives way only to one that is against a wall. */
  #shove(pair: Pair<ArcadeBody>): void {
    const { body } = this;
    const { other, collider } = pair;
    if (!isLoose(other) || !other.enable || !collider.active || !body.world.intersects(body, other)) return;
    if (call(pair, 'processCallback', body.gameObject as never, other.gameObject ?? other) === false) return;
    const { immovable, onCollide, x } = body;
    const [velocity, reports] = [body.velocity.clone(), other.onCollide];
    Object.assign(body, { immovable: true, customSeparateX: false, onCollide: false });
    other.onCollide = false;
    body.world.separate(body, other);
    other.onCollide = reports;
    Object.assign(body, { immovable, customSeparateX: true, onCollide });
    body.velocity.copy(velocity);
    if (body.x !== x) this.#driver.holdBack(body.x - x);
  }
}
