// What a project that Coyote exported says of its level, beyond its tiles.
import { writeLevel } from '../../../engine/level/text.ts';
import type { ParamKey } from '../../../engine/types.ts';
import { abilityKeys } from '../../../engine/tuning/abilities.ts';
import type { Bounds } from '../../raster/geometry.ts';
import { worldOf } from './transform.ts';
import { type SceneNode, groupsOf } from './tree.ts';
import { numberOf, rawOf, textOf } from './values.ts';

/** Its sides stand for the level's edges, which are not tiles. */
export function isBarrier(node: SceneNode): boolean {
  return groupsOf(node).includes('coyote_barriers') && node.children.has('Left') && node.children.has('Right');
}

/** From the origin to the depth at which the character dies. */
export function frameOf(nodes: SceneNode[], player: SceneNode | undefined): Bounds | undefined {
  const sides = nodes.find(isBarrier)?.children;
  const [left, right] = [sides?.get('Left'), sides?.get('Right')].map((side) => side && worldOf(side).origin.x);
  const bottom = numberOf(player?.sections ?? [], 'fall_limit', 0);
  return left !== undefined && right !== undefined && left < right && bottom > 0
    ? { left, top: 0, right, bottom }
    : undefined;
}

export function headerOf(root: SceneNode, player: SceneNode | undefined): string {
  const abilities = (name: string): string[] =>
    (rawOf(player?.sections ?? [], name)?.match(/\d+/g) ?? []).flatMap((index) => abilityKeys.at(Number(index)) ?? []);
  return writeLevel({
    title: textOf(root.sections, 'metadata/coyote_title'),
    hint: textOf(root.sections, 'metadata/coyote_hint'),
    tune: textOf(root.sections, 'metadata/coyote_tune').split(' ') as ParamKey[],
    with: abilities('with_abilities'),
    without: abilities('without_abilities'),
    rows: [],
  });
}
