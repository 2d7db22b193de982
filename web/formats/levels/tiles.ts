/** Every character of level text, with its name for people and its kind in an exported Tiled map. */
export const tileKinds: readonly { symbol: string; label: string; kind: string }[] = [
  ['#', 'Solid', 'solid'],
  ['-', 'One-way platform', 'one-way'],
  ['/', '45° slope up', 'slope-up'],
  ['\\', '45° slope down', 'slope-down'],
  ['1', '2:1 slope up, low half', 'slope-up-low'],
  ['2', '2:1 slope up, high half', 'slope-up-high'],
  ['3', '2:1 slope down, high half', 'slope-down-high'],
  ['4', '2:1 slope down, low half', 'slope-down-low'],
  ['^', 'Spikes', 'spikes'],
  ['v', 'Spikes, down', 'spikes-down'],
  ['<', 'Spikes, left', 'spikes-left'],
  ['>', 'Spikes, right', 'spikes-right'],
  ['S', 'Spring', 'spring'],
  ['C', 'Checkpoint', 'checkpoint'],
  ['G', 'Goal', 'goal'],
  ['P', 'Spawn', 'spawn'],
  ['.', 'Empty', 'empty'],
].map(([symbol, label, kind]) => ({ symbol, label, kind }));

/** The symbol for a character of level text or a kind's name, in any letter case. */
export function symbolFor(name: string): string | undefined {
  const lower = name.toLowerCase();
  return tileKinds.find(({ symbol, kind }) => symbol.toLowerCase() === lower || kind === lower)?.symbol;
}
