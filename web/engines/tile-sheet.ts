// Stand-in art for an exported level.
import { outlines } from '../levels/outlines.ts';
import type { TileKind } from '../levels/tiles.ts';
import { Inks } from '../picture/inks.ts';
import { tag } from '../picture/markup.ts';
import { inkOf } from '../picture/terrain.ts';

/** An SVG file with a square of `tileSize` pixels for each kind, in one row. */
export function tileSheet(kinds: readonly TileKind[], tileSize: number): string {
  const inks = new Inks('light');
  const tiles = kinds.map((kind, index) => {
    // A plank is drawn a little low in an icon, where nothing stands on it.
    const transform = `translate(${16 * index} ${kind.shape === 'plank' ? -1 : 0})`;
    return tag('path', { d: outlines[kind.name], transform, ...inks.of({ fill: inkOf(kind) }) });
  });
  const size = { width: kinds.length * tileSize, height: tileSize, viewBox: `0 0 ${16 * kinds.length} 16` };
  return `${tag('svg', { xmlns: 'http://www.w3.org/2000/svg', ...size }, tiles).source}\n`;
}
