// The moves that have no button of their own, and so need a word to be found.
import { hasAbility } from '../../engine/tuning/abilities.ts';
import type { Action } from '../../input/bindings.ts';
import type { Key } from '../../text/text.ts';
import type { Session } from '../session/session.ts';

export interface Move {
  /** Its switch, or else the kind of zone that it is made in. */
  key: 'ledgeGrab' | 'glide' | 'groundPound' | 'water';
  action: Action;
  /** To follow the name of a key. */
  legend: Key;
  /** To go on a touch control. */
  word: Key;
}

const moves: readonly Move[] = [
  { key: 'glide', action: 'jump', legend: 'hold to glide|control', word: 'glide|touch' },
  { key: 'groundPound', action: 'down', legend: 'ground pound|control', word: 'pound|touch' },
  { key: 'ledgeGrab', action: 'up', legend: 'climb a ledge|control', word: 'climb|touch' },
  { key: 'water', action: 'jump', legend: 'swim|control', word: 'swim|touch' },
];

/** Those that the tuning or the level gives, or a zone within `reach` tiles of the character. */
export function movesIn({ level, config, run }: Session, reach = 4): Move[] {
  const at = run.world.state;
  const near = level.zones.filter(
    ({ x, y, width, height }) => Math.max(x - at.x, at.x - x - width, y - at.y, at.y - y - height) < reach,
  );
  return moves.filter(({ key }) =>
    key === 'water'
      ? near.some(({ kind }) => kind === key)
      : hasAbility(level, config.params, key) ||
        near.some(({ adjustments }) => adjustments.some((one) => one.key === key && !one.scales && one.value)),
  );
}
