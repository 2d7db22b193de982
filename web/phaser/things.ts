// Shows zones and things as the core has them: foes move, and what is collected, broken or stomped is hidden.
import type Phaser from 'phaser';
import type { Area } from '../engine/types.ts';
import { checkFunction, checkSprite } from './check.ts';
import type { Grid } from './grid.ts';
import type { Header } from './header.ts';
import { standOn } from './sprites.ts';
import type { Terrain } from './terrain.ts';
import type { CharacterOptions, Sprite, ThingShape } from './types.ts';

/** The core numbers a cell as its row times this plus its column, and the foes from the row after the last. */
const side = 4096;
const firstFoe = side * side;
const crumblingAlpha = 0.55;

/** Of the rectangle that stands in for each: its colour and opacity. */
const paints: Record<ThingShape['kind'], [number, number]> = {
  ice: [0x8fd3f0, 0.6],
  mud: [0x6e4526, 0.6],
  conveyor: [0x4c7fa8, 0.6],
  water: [0x2b8fe0, 0.4],
  wind: [0x55899e, 0.15],
  custom: [0x8a5ce6, 0.15],
  enemy: [0x8a5ce6, 1],
  hazard: [0xd63a55, 1],
  coin: [0xf2b01e, 1],
  refill: [0x17a866, 1],
  crumbling: [0xa8744c, 1],
};

/** A sprite or a tile. */
type Shown = Partial<{ visible: boolean; alpha: number }>;

export class Things {
  readonly #grid: Grid;
  readonly #terrain: Terrain;
  readonly #header: Header;
  /** Those that stay where they are. */
  readonly #still: { sprite: Sprite; area: Area }[] = [];
  /** By the core's number. */
  readonly #sprites = new Map<number, Sprite>();
  /** What is hidden or faded, as it was before. */
  readonly #changed = new Map<Shown, Shown>();
  #away: number[] = [];
  #placing = '';

  constructor(grid: Grid, terrain: Terrain, header: Header) {
    this.#grid = grid;
    this.#terrain = terrain;
    this.#header = header;
  }

  get hasFoes(): boolean {
    return this.#header.foes.length > 0;
  }

  /** Gives each that is not a tile something to show it. */
  addSprites(scene: Phaser.Scene, make: CharacterOptions['thingSprite']): void {
    const { tileWidth, tileHeight, container, layers } = this.#grid;
    if (make !== undefined) checkFunction('The option thingSprite', make);
    const add = (kind: ThingShape['kind'], [across, up]: number[], [x, y] = [0, 0]): Sprite | undefined => {
      const [width, height] = [across * tileWidth, up * tileHeight];
      const given = make?.({ kind, width, height, flow: { x: x * tileWidth, y: 0 - y * tileHeight } });
      if (given === null) return undefined;
      if (given !== undefined) return checkSprite('What thingSprite returns', given, container);
      const made = scene.add.rectangle(0, 0, width, height, ...paints[kind]).setDepth(layers[0].depth);
      layers[0].parentContainer?.add(made);
      return made;
    };
    for (const zone of this.#header.zones) {
      const sprite = add(zone.kind, [zone.width, zone.height], zone.flow);
      if (sprite) this.#still.push({ sprite, area: zone });
    }
    for (const { kind, x, y } of this.#terrain.placed) {
      const size = kind === 'crumbling' ? 1 : 0.625;
      const sprite = add(kind, [size, size]);
      if (!sprite) continue;
      this.#still.push({ sprite, area: { x, y: y + (1 - size) / 2, width: 1, height: size } });
      this.#sprites.set(y * side + x, sprite);
    }
    this.#header.foes.forEach(({ kind, size }, index) => {
      const sprite = add(kind, size);
      if (sprite) this.#sprites.set(firstFoe + index, sprite);
    });
  }

  /** `centres` has x and y of each in turn, in tiles. An enemy's art is taken to face right. */
  drawFoes(centres: number[]): void {
    this.#header.foes.forEach(({ kind, size }, index) => {
      const sprite = this.#sprites.get(firstFoe + index);
      if (!sprite?.scene) return;
      const before = sprite.x;
      standOn(sprite, this.#grid.toPixels({ x: centres[2 * index], y: centres[2 * index + 1] - size[1] / 2 }));
      if (kind === 'enemy' && 'flipX' in sprite && sprite.x !== before) sprite.flipX = sprite.x < before;
    });
  }

  /** `away` has each thing that is not whole, and then whether it is gone. */
  draw(away: ArrayLike<number>): void {
    this.#followLayer();
    if (away.length === this.#away.length && this.#away.every((number, at) => number === away[at])) return;
    this.#away = Array.from(away);
    this.#restore();
    for (let at = 0; at < away.length; at += 2) {
      const thing = away[at];
      const tile = thing < firstFoe ? this.#terrain.tileAt(thing % side, Math.floor(thing / side)) : undefined;
      const shown: Shown | undefined = tile ?? this.#sprites.get(thing);
      if (!shown) continue;
      const { visible = true, alpha = 1 } = shown;
      this.#changed.set(shown, away[at + 1] ? { visible } : { alpha });
      Object.assign(shown, away[at + 1] ? { visible: false } : { alpha: alpha * crumblingAlpha });
    }
  }

  /** The tiles are left as they were found. */
  destroy(): void {
    this.#restore();
    const sprites = new Set([...this.#still.splice(0).map(({ sprite }) => sprite), ...this.#sprites.values()]);
    for (const sprite of sprites) sprite.destroy();
  }

  #restore(): void {
    for (const [shown, before] of this.#changed) Object.assign(shown, before);
    this.#changed.clear();
  }

  /** They are placed only when the layer has moved, so a game can tween them. */
  #followLayer(): void {
    if (this.#still.length === 0 || this.#placing === this.#grid.extent) return;
    this.#placing = this.#grid.extent;
    for (const { sprite, area } of this.#still)
      standOn(sprite, this.#grid.toPixels({ x: area.x + area.width / 2, y: area.y }));
  }
}
