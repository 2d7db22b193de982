// What a game has told Arcade that its player collides with.
import type Phaser from 'phaser';
import { isRecord } from '../engine/check.ts';
import type { ArcadeBody, MovingBody } from './sprites.ts';
import type { Layer, Sprite } from './types.ts';

type Collider = Phaser.Physics.Arcade.Collider;

/** The character's sprite and something else, in one of the game's colliders. */
export interface Pair<Other> {
  other: Other;
  collider: Collider;
  /** Whether Arcade gives its callbacks the sprite first. */
  isFirst: boolean;
}

const isGroup = (value: unknown): value is Phaser.GameObjects.Group => isRecord(value) && value.isParent === true;
const isPhysicsGroup = (value: unknown): boolean => isGroup(value) && 'physicsType' in value;

/** All that is in lists and groups, as they are now. */
export function membersOf(given: unknown, into: Record<string, unknown>[] = []): Record<string, unknown>[] {
  const members: unknown = isGroup(given) ? given.children && given.getChildren() : given;
  if (Array.isArray(members)) for (const member of members) membersOf(member, into);
  else if (isRecord(members)) into.push(members);
  return into;
}

/** The Arcade body that it has, or that it is. */
export function bodyOf(member: Record<string, unknown>): ArcadeBody | undefined {
  const body = member.body ?? member;
  return isRecord(body) && 'checkCollision' in body ? (body as unknown as ArcadeBody) : undefined;
}

export function pairsOf(body: MovingBody): { bodies: Pair<ArcadeBody>[]; layers: Pair<Layer>[] } {
  const [bodies, layers]: [Pair<ArcadeBody>[], Pair<Layer>[]] = [[], []];
  const sprite = body.gameObject;
  const isMine = (side: unknown): boolean =>
    side === sprite || side === body || (Array.isArray(side) ? side.some(isMine) : isGroup(side) && holds(side));
  const holds = (group: Phaser.GameObjects.Group): boolean => !!group.children && group.contains(sprite);
  // One that was added in this frame is not yet in the list.
  for (const collider of body.world.colliders.update()) {
    const { active, overlapOnly, object1, object2 = object1 } = collider;
    if (!active || overlapOnly || !(isMine(object1) || isMine(object2))) continue;
    const isFirst = isMine(object1) || (isPhysicsGroup(object1) && !isPhysicsGroup(object2));
    for (const member of membersOf(isMine(object1) ? object2 : object1)) {
      const other = bodyOf(member);
      if (other && other !== body && mayMeet(body, other)) bodies.push({ other, collider, isFirst });
      if (member.isTilemap) layers.push({ other: member as unknown as Layer, collider, isFirst: true });
    }
  }
  return { bodies, layers };
}

/** Phaser has had categories since 3.70. */
function mayMeet(...[a, b]: Partial<Pick<ArcadeBody, 'collisionMask' | 'collisionCategory'>>[]): boolean {
  const sees = (one: typeof a, other: typeof a): boolean =>
    !!((one.collisionMask ?? 1) & (other.collisionCategory ?? 1));
  return sees(a, b) && sees(b, a);
}

/** Calls one of a collider's callbacks as Arcade would, with `other` as the game knows it. */
export function call(
  { collider, isFirst }: Pair<unknown>,
  name: 'processCallback' | 'collideCallback',
  sprite: Sprite,
  other: unknown,
): unknown {
  const callback = collider[name] as ((...pair: unknown[]) => unknown) | null;
  return callback?.apply(collider.callbackContext, isFirst ? [sprite, other] : [other, sprite]);
}
