import { tiles } from '../../build/wasm/lists.ts';
import { symbols } from '../../build/wasm/tables.ts';

const spawn = {
  name: 'spawn',
  symbol: symbols.spawn,
  kind: 'spawn',
  label: 'Spawn',
  shape: 'open',
  effect: 'none',
} as const;

export type TileKind = (typeof tiles)[number] | typeof spawn;

/** Every character of level text, as people are offered them: the table's order, then the spawn, then empty. */
export const tileKinds: readonly TileKind[] = [
  ...tiles.filter(({ name }) => name !== 'empty'),
  spawn,
  ...tiles.filter(({ name }) => name === 'empty'),
];

export function symbolsWhere(matches: (tile: TileKind) => boolean): string[] {
  return tileKinds.filter(matches).map(({ symbol }) => symbol);
}

/** The symbol for a character of level text or a kind's name, in any letter case. */
export function symbolFor(name: string): string | undefined {
  const lower = name.toLowerCase();
  return tileKinds.find(({ symbol, kind }) => symbol.toLowerCase() === lower || kind === lower)?.symbol;
}
