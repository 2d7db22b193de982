import { html, svg } from 'lit-html';
import { outlines } from '../../../levels/outlines.ts';
import type { TileKind } from '../../../levels/tiles.ts';

/** A tile as the palette shows it. One with no picture shows its symbol. */
export function tileIcon({ name, symbol, shape, effect }: TileKind): unknown {
  const picture = outlines[name];
  return html`<svg data-tile=${name} data-shape=${shape} data-effect=${effect} viewBox="0 0 16 16" aria-hidden="true">
    ${picture ? svg`<path d=${picture} />` : svg`<text x="8" y="14">${symbol}</text>`}
  </svg>`;
}
