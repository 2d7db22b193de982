import type { TileKind } from './tiles.ts';

/** The outlines of tiles, on a 16 by 16 grid. */
export const outlines: Partial<Record<TileKind['name'], string>> = {
  solid: 'M0 0h16v16H0z',
  oneWay: 'M0 1h16v4H0z',
  rise: 'M0 16 16 0v16z',
  fall: 'M0 0l16 16H0z',
  riseLow: 'M0 16l16-8v8z',
  riseHigh: 'M0 8l16-8v16H0z',
  fallHigh: 'M0 0l16 8v8H0z',
  fallLow: 'M0 8l16 8H0z',
  spikesUp: 'M0 16 4 6l4 10 4-10 4 10z',
  spikesDown: 'M0 0l4 10L8 0l4 10 4-10z',
  spikesLeft: 'M16 0 6 4l10 4-10 4 10 4z',
  spikesRight: 'M0 0l10 4L0 8l10 4-10 4z',
  spring: 'M1 5h14v3H1zm4 4h6v2H5zm0 3h6v2H5zm-3 3h12v1H2z',
  checkpoint: 'M3 0h2l10 4.5L5 9v7H3z',
  goal: 'm8 0 2.4 5.5L16 6l-4.3 4L13 16l-5-3.2L3 16l1.3-6L0 6l5.6-.5z',
  ladder: 'M2 0h2v3h8V0h2v16h-2v-3H4v3H2zm2 5v2h8V5zm0 4v2h8V9z',
  coin: 'M8 2a6 6 0 1 0 0 12A6 6 0 1 0 8 2zM7 5h2v6H7z',
  refill: 'm8 0 7 8-7 8-7-8z',
  crumbling: 'M0 0h9L7 4l2 3H0zm10.5 0H16v7h-5.5l-2-3zM0 8.5h4l2 3.5-2 4H0zm5.5 0H16V16H5.5l2-4z',
  spawn: 'M2 16V6l1-6 4 4h2l4-4 1 6v10z',
};
