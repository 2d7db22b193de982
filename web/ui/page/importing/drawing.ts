// A level in SVG, at one unit to a tile.
import { svg } from 'lit-html';
import type { Foe, LevelParts, Platform, Zone } from '../../../engine/types.ts';
import { outlines } from '../../../levels/outlines.ts';
import { type TileKind, tileKinds } from '../../../levels/tiles.ts';

/** A level with more cells is drawn in squares of several. */
const maxSquares = 160_000;
/** A kind of tile that has more cells is drawn as blocks. */
const maxOutlined = 2000;

export interface Size {
  width: number;
  height: number;
}

export function sizeOf({ rows }: LevelParts): Size {
  return { width: rows[0].length, height: rows.length };
}

/** A path round the cells, which are `row * width + column`. Any cell marks its square, so a lone one is never lost. */
export function pathOver(cells: Iterable<number>, { width, height }: Size, depth = 1): string {
  const step = Math.ceil(Math.sqrt((width * height) / maxSquares));
  // A spare column ends each row's last run.
  const across = Math.ceil(width / step) + 1;
  const marks = new Uint8Array(across * Math.ceil(height / step));
  for (const cell of cells) marks[Math.floor(cell / width / step) * across + Math.floor((cell % width) / step)] = 1;
  const runs: string[] = [];
  for (let from = marks.indexOf(1); from >= 0;) {
    const to = marks.indexOf(0, from);
    const [x, y] = [(from % across) * step, Math.floor(from / across) * step];
    runs.push(`M${x} ${y}h${(to - from) * step}v${depth * step}H${x}z`);
    from = marks.indexOf(1, to);
  }
  return runs.join('');
}

function* cellsWith(grid: string, symbol: string): Generator<number> {
  for (let at = grid.indexOf(symbol); at >= 0; at = grid.indexOf(symbol, at + 1)) yield at;
}

function tilesOf({ name, symbol, shape, effect }: TileKind, grid: string, size: Size): unknown {
  const cells: number[] = [];
  for (const cell of cellsWith(grid, symbol)) if (cells.push(cell) > maxOutlined) break;
  if (cells.length === 0) return undefined;
  const outline = outlines[name];
  const place = (cell: number): string =>
    `translate(${cell % size.width} ${Math.floor(cell / size.width)}) scale(.0625)`;
  const picture =
    !outline || shape === 'block' || cells.length > maxOutlined
      ? svg`<path class="blocks" d=${pathOver(cellsWith(grid, symbol), size, shape === 'plank' ? 0.3 : 1)} />`
      : cells.map((cell) => svg`<path d=${outline} transform=${place(cell)} />`);
  return svg`<g data-tile=${name} data-shape=${shape} data-effect=${effect}>${picture}</g>`;
}

function moverOf(mover: Platform | Foe, top: number): unknown {
  const { size, stops, loops } = mover;
  const [width, height] = size;
  const depth = 'oneWay' in mover && mover.oneWay ? 0.3 : height;
  const middles = stops.map(([x, y]) => `${x + width / 2} ${top - y - height + depth / 2}`);
  return svg`<g class="platform ${'kind' in mover ? mover.kind : ''}">
    <path d="M${middles.join('L')}${loops ? 'z' : ''}" />
    <rect x=${stops[0][0]} y=${top - stops[0][1] - height} width=${width} height=${depth} />
  </g>`;
}

function zoneOf({ kind, x, y, width, height }: Zone, top: number): unknown {
  return svg`<rect data-zone=${kind} x=${x} y=${top - y - height} width=${width} height=${height} />`;
}

function unsureOf({ unsure }: LevelParts, top: number): unknown {
  const boxes = unsure
    .filter(({ vague }) => !vague)
    .map(({ x, y, width, height }) => `M${x} ${top - y}h${width}v${-height}H${x}z`);
  return boxes.length > 0 ? svg`<path class="unsure" d=${boxes.join('')} />` : undefined;
}

export function drawLevel(parts: LevelParts): unknown {
  const [grid, size] = [parts.rows.join(''), sizeOf(parts)];
  return [
    ...tileKinds.map((kind) => kind.name !== 'empty' && tilesOf(kind, grid, size)).filter(Boolean),
    ...parts.zones.map((zone) => zoneOf(zone, size.height)),
    ...[...parts.platforms, ...parts.foes].map((mover) => moverOf(mover, size.height)),
    unsureOf(parts, size.height),
  ];
}
