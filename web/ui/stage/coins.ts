// The count of coins, in the HUD and at the finish.
import { symbols } from '../../../build/wasm/tables.ts';
import type { LevelParts } from '../../engine/types.ts';
import { t } from '../../text/text.ts';
import type { Session } from '../session/session.ts';

const totals = new WeakMap<LevelParts, number>();

function coinsIn(level: LevelParts): number {
  const total = totals.get(level) ?? level.rows.join('').split(symbols.coin).length - 1;
  totals.set(level, total);
  return total;
}

/** Empty if the level has none. */
export function coinsInWords({ level, run }: Session): string {
  const total = coinsIn(level);
  return total > 0 ? t('Coins: {coins} of {total}', { coins: run.world.state.coins, total }) : '';
}

/** It is called between renders, since a render for each coin would cost a frame. */
export function showCoins(session: Session, pill: HTMLElement): void {
  const words = coinsInWords(session);
  if (pill.ariaLabel === words) return;
  pill.ariaLabel = words;
  pill.hidden = !words;
  pill.textContent = `${session.run.world.state.coins}/${coinsIn(session.level)}`;
}
