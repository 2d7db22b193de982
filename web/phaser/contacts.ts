// The core keeps the character out of what is solid, so Arcade sees no collision. This tells the game of each instead.
import type Phaser from 'phaser';
import { type Pair, call } from './colliders.ts';
import type { Grid } from './grid.ts';
import type { Bounds, Solid } from './solids.ts';
import type { MovingBody } from './sprites.ts';
import type { Layer } from './types.ts';

/** In the order of the core's `Side`. */
export const sides = ['down', 'up', 'left', 'right'] as const;
type Side = (typeof sides)[number];
const opposite = { down: 'up', up: 'down', left: 'right', right: 'left' } as const;

export interface Contact {
  side: Side;
  /** With none, it is tiles or one of the level's platforms. */
  solid: Solid | undefined;
  /** Where the character was. */
  box: Bounds;
}

function raise(flags: Phaser.Types.Physics.Arcade.ArcadeBodyCollision, side: Side): void {
  flags.none = false;
  flags[side] = true;
}

/** As in Arcade, whatever stops a body blocks it, and only another body touches it. */
export function flagContact(body: MovingBody, { side, solid }: Contact): void {
  raise(body.blocked, side);
  if (!solid?.body) return;
  raise(body.touching, side);
  raise(solid.body.touching, opposite[side]);
}

/** The tiles of a layer that are against one side of a box. */
function tilesAgainst(grid: Grid, layer: Layer, { side, box }: Contact): Phaser.Tilemaps.Tile[] {
  const corner = grid.toTiles(box);
  const span = (from: number, length: number, before: Side, after: Side): number[] => {
    if (side === before || side === after) return [Math.floor(side === before ? from - 0.5 : from + length + 0.5)];
    const [first, end] = [Math.floor(from + 1e-4), Math.ceil(from + length - 1e-4)];
    return Array.from({ length: end - first }, (_, at) => first + at);
  };
  const columns = span(corner.x, box.width / grid.tileWidth, 'left', 'right');
  const rows = span(grid.rows - corner.y, box.height / grid.tileHeight, 'up', 'down');
  const tiles = rows.flatMap((row) => columns.map((column) => layer.layer.data[row]?.[column]));
  return tiles.filter((tile) => tile?.collides);
}

function announceTiles(grid: Grid, body: MovingBody, contact: Contact, pair: Pair<Layer>): void {
  const { gameObject, world } = body;
  const sprite = gameObject as never;
  for (const tile of tilesAgainst(grid, pair.other, contact)) {
    const isAsked = !!(pair.collider.processCallback as unknown);
    if (!body.enable || (isAsked && !call(pair, 'processCallback', sprite, tile))) continue;
    const own = (tile.collisionCallback as unknown) && {
      callback: tile.collisionCallback,
      callbackContext: tile.collisionCallbackContext,
    };
    const set = (own ?? pair.other.layer.callbacks[tile.index]) as
      { callback: (...pair: unknown[]) => unknown; callbackContext: unknown } | undefined;
    if (set?.callback.call(set.callbackContext, sprite, tile)) continue;
    call(pair, 'collideCallback', sprite, tile);
    if (body.onCollide) world.emit('tilecollide', sprite, tile, body);
  }
}

/** Calls what Arcade would have called. Any callback may disable or destroy either side. */
export function announceContact(grid: Grid, body: MovingBody, contact: Contact, layers: Pair<Layer>[]): void {
  const { side, solid } = contact;
  const { gameObject, world } = body;
  flagContact(body, contact);
  if (!solid) return layers.forEach((pair) => pair.other.scene && announceTiles(grid, body, contact, pair));
  if (solid.key === `bounds ${side}` && body.onWorldBounds)
    world.emit('worldbounds', body, ...(['up', 'down', 'left', 'right'] as const).map((each) => each === side));
  for (const pair of solid.pairs) {
    const { other, isFirst } = pair;
    // Where a body has moved into the character since the last tick, Arcade has seen that for itself.
    if (!body.enable || !other.enable || world.intersects(body, other as MovingBody)) continue;
    const [first, second] = isFirst ? [body, other] : [other, body];
    if (body.onCollide || other.onCollide) world.emit('collide', first.gameObject, second.gameObject, first, second);
    call(pair, 'collideCallback', gameObject as never, other.gameObject ?? other);
  }
}
