// This imports nothing, so that an iframe's first script does not split the embed's bundle.

/** The world's colours. Each is a custom property, after `--coyote-`. */
export const swatchNames = [
  'sky',
  'hills',
  'ground',
  'edge',
  'wood',
  'platform',
  'danger',
  'goal',
  'refill',
  'ice',
  'mud',
  'water',
  'wind',
  'zone',
  'character',
  'ghost',
] as const;
export type SwatchName = (typeof swatchNames)[number];
