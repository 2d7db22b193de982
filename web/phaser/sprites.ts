// Where a game object is, whatever its origin and scale.
import type Phaser from 'phaser';
import { isRecord } from '../engine/check.ts';
import type { Place, Sprite } from './types.ts';

export function sizeOf({ width = 0, height = 0, scaleX = 1, scaleY = 1 }: Sprite): { width: number; height: number } {
  return { width: Math.abs(width * scaleX), height: Math.abs(height * scaleY) };
}

/** From its x and y to the middle of its bottom edge. */
export function toBase(sprite: Sprite): Place {
  const { width = 0, height = 0, scaleX = 1, scaleY = 1, originX = 0.5, originY = 0.5 } = sprite;
  return { x: (0.5 - originX) * width * scaleX, y: (0.5 - originY) * height * scaleY + Math.abs(height * scaleY) / 2 };
}

export function standOn(sprite: Sprite, { x, y }: Place): void {
  const base = toBase(sprite);
  sprite.x = x - base.x;
  sprite.y = y - base.y;
}

export type MovingBody = Phaser.Physics.Arcade.Body;
export type ArcadeBody = MovingBody | Phaser.Physics.Arcade.StaticBody;

/** Its Arcade body, unless that is static. */
export function movingBodyOf(sprite: unknown): MovingBody | undefined {
  const body = isRecord(sprite) ? sprite.body : undefined;
  return isRecord(body) && 'moves' in body && 'sourceWidth' in body ? (body as unknown as MovingBody) : undefined;
}

/** The size that the game has given a body. Arcade's own figures for it are a frame late. */
export function bodySizeOf(body: MovingBody, { scaleX, scaleY }: Sprite): { width: number; height: number } {
  return sizeOf({ width: body.sourceWidth, height: body.sourceHeight, scaleX, scaleY } as Sprite);
}

/** From a sprite's x and y to the middle of its body's bottom edge, as Arcade places that. */
export function toFeetOf(body: MovingBody, sprite: Sprite): Place {
  const { scaleX = 1, scaleY = 1, displayOriginX = 0, displayOriginY = 0 } = sprite;
  const { width, height } = bodySizeOf(body, sprite);
  return {
    x: scaleX * (body.offset.x - displayOriginX) + width / 2,
    y: scaleY * (body.offset.y - displayOriginY) + height,
  };
}
