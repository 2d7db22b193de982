import { finite, refuse } from '../engine/check.ts';
import { checkSprite, withOnly } from './check.ts';
import type { Grid } from './grid.ts';
import { type MovingBody, toBase, toFeetOf } from './sprites.ts';
import type { CharacterOptions, Place, Sprite } from './types.ts';

const squashed = ['x', 'y', 'scaleX', 'scaleY'] as const;

/** The character's sprite. It hangs from the feet, so that a squash or a larger frame keeps them on the ground. */
export class Figure {
  readonly sprite: Sprite;
  /** The one whose bottom edge is the feet, in place of the sprite's. */
  readonly #body: MovingBody | undefined;
  readonly #faces: 'right' | 'left' | false;
  readonly #offset: Place;
  /** Where the sprite was last put. */
  #drawn: Place;
  /** What a squash has changed, from what and to what. */
  #squash: { key: (typeof squashed)[number]; from: number; to: number }[] = [];

  constructor(grid: Grid, { sprite, faces = 'right', offset = {} }: CharacterOptions, body: MovingBody | undefined) {
    this.sprite = checkSprite('The sprite', sprite, grid.container, { mayMove: true });
    if (!['right', 'left', false].includes(faces)) refuse('The option faces', '"right", "left" or false', faces);
    this.#body = body;
    this.#faces = 'flipX' in sprite && faces;
    const { x = 0, y = 0 } = withOnly('The option offset', ['x', 'y'], offset);
    this.#offset = { x: finite('offset.x', x), y: finite('offset.y', y) };
    this.#drawn = { x: sprite.x, y: sprite.y };
  }

  get feet(): Place {
    const way = this.#toFeet;
    return { x: this.sprite.x + way.x, y: this.sprite.y + way.y };
  }

  /** How far the game has moved the sprite since it was drawn, or since this was last asked. */
  takeMove(): Place | undefined {
    this.relax();
    const [{ x, y }, from] = [this.sprite, this.#drawn];
    if (x === from.x && y === from.y) return undefined;
    this.#drawn = { x: finite("The sprite's x", x), y: finite("The sprite's y", y) };
    return { x: x - from.x, y: y - from.y };
  }

  draw(feet: Place, facing: number): void {
    this.relax();
    if (this.#faces) this.sprite.flipX = facing < 0 === (this.#faces === 'right');
    this.#standOn(feet);
    this.#drawn = { x: this.sprite.x, y: this.sprite.y };
  }

  /** Scales it about the feet until `relax`, so that the game's code and Arcade see only the game's own scale. */
  squash(wide: number, tall: number): void {
    this.relax();
    if (wide === 1 && tall === 1) return;
    const { sprite, feet } = this;
    const before = squashed.map((key) => sprite[key] ?? 1);
    sprite.scaleX = before[2] * wide;
    sprite.scaleY = before[3] * tall;
    this.#standOn(feet);
    this.#squash = squashed.map((key, at) => ({ key, from: before[at], to: sprite[key] ?? 1 }));
  }

  /** What the game has set since the squash stays. */
  relax(): void {
    for (const { key, from, to } of this.#squash.splice(0)) if (this.sprite[key] === to) this.sprite[key] = from;
  }

  #standOn({ x, y }: Place): void {
    const way = this.#toFeet;
    this.sprite.x = x - way.x;
    this.sprite.y = y - way.y;
  }

  get #toFeet(): Place {
    const base = this.#body ? toFeetOf(this.#body, this.sprite) : toBase(this.sprite);
    return { x: base.x - (this.sprite.flipX ? -this.#offset.x : this.#offset.x), y: base.y - this.#offset.y };
  }
}
