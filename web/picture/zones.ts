// Zones, in tiles with y down.
import { zones as zoneKinds } from '../../build/wasm/lists.ts';
import type { Zone, ZoneKind } from '../engine/types.ts';
import type { TileKind } from '../levels/tiles.ts';
import type { Ink, Inks } from './inks.ts';
import { type Child, short, tag } from './markup.ts';

/** A cell that the picture shows, with the kind of its tile if that is ground with none on top of it. */
export interface SeenCell {
  column: number;
  row: number;
  ground?: TileKind;
}

const zoneInks: Record<ZoneKind, Ink> = {
  ice: 'ice',
  mud: 'mud',
  conveyor: 'metal',
  water: 'blue',
  wind: 'flag',
  custom: 'ghost',
};

/** The heights of a slope's two sides. */
const slopes: Partial<Record<TileKind['name'], [number, number]>> = {
  rise: [0, 1],
  fall: [1, 0],
  riseLow: [0, 0.5],
  riseHigh: [0.5, 1],
  fallHigh: [1, 0.5],
  fallLow: [0.5, 0],
};
const coatDepth = 0.36;

/** An arrowhead that points along the flow. */
function chevron(x: number, y: number, [vx, vy]: Zone['flow'], size: number): string {
  const speed = Math.hypot(vx, vy);
  if (speed === 0) return '';
  const [dx, dy] = [(size * vx) / speed, (size * vy) / speed];
  const corners = [x - dx / 2 - dy, dy / 2 - dx - y, x + dx / 2, -y - dy / 2, x - dx / 2 + dy, dy / 2 + dx - y];
  return `M${corners.map(short).join(' ')}`;
}

function arrows(d: string, inks: Inks, stroke: Ink): Child {
  return d && tag('path', { d, ...inks.of({ stroke }), 'stroke-width': 0.07, 'stroke-linecap': 'round' });
}

/** A coat on the ground inside it. */
function drawCoat(zone: Zone, cells: SeenCell[], inks: Inks): Child {
  let [d, marks] = ['', ''];
  for (const { column, row, ground } of cells) {
    if (!ground) continue;
    const [from, to] = slopes[ground.name] ?? [1, 1];
    const topAt = (x: number): number => row + from + (to - from) * (x - column);
    const [left, right] = [Math.max(column, zone.x), Math.min(column + 1, zone.x + zone.width)];
    const middle = (left + right) / 2;
    if (topAt(middle) <= zone.y || topAt(middle) > zone.y + zone.height) continue;
    d += `M${[left, -topAt(left), right, -topAt(right)].map(short).join(' ')}v${coatDepth}`;
    d += `L${short(left)} ${short(coatDepth - topAt(left))}z`;
    marks += chevron(middle, topAt(middle) - coatDepth / 2, zone.flow, 0.11);
  }
  const ink = zoneInks[zone.kind];
  return [
    d && tag('path', { d, ...inks.of({ fill: ink, stroke: ink }), 'stroke-width': 0.03 }),
    arrows(marks, inks, 'paper'),
  ];
}

function drawVolume({ kind, x, y, width, height, flow }: Zone, cells: SeenCell[], inks: Inks): Child {
  const ink = zoneInks[kind];
  const box = { x, y: -y - height, width, height };
  // At odd steps from its first cell, so that the smallest zone has one.
  const marks = cells
    .filter(({ column, row }) => (column - cells[0].column) % 2 === 0 && (row - cells[0].row) % 2 === 0)
    .map(({ column, row }) =>
      chevron(
        (Math.max(column, x) + Math.min(column + 2, x + width)) / 2,
        (Math.max(row, y) + Math.min(row + 2, y + height)) / 2,
        flow,
        0.22,
      ),
    );
  return [
    tag('rect', { ...box, ...inks.of({ fill: ink }), opacity: kind === 'water' ? 0.3 : 0.14 }),
    kind === 'custom' &&
      tag('rect', { ...box, ...inks.of({ stroke: ink }), 'stroke-width': 0.06, 'stroke-dasharray': '.25 .2' }),
    arrows(marks.join(''), inks, ink),
  ];
}

/** What goes under the tiles, and what goes over them. A zone with no cell in view is left out. */
export function drawZones(zones: Zone[], seen: SeenCell[], inks: Inks): { under: Child; over: Child } {
  const [under, over]: Child[][] = [[], []];
  for (const zone of zones) {
    const { x, y, width, height } = zone;
    const cells = seen.filter(
      ({ column, row }) => column + 1 > x && column < x + width && row + 1 > y && row < y + height,
    );
    if (cells.length === 0) continue;
    const isCoat = zoneKinds.some(({ name, actsOnGround }) => name === zone.kind && actsOnGround);
    (isCoat ? over : under).push(
      tag('g', { 'data-zone': zone.kind }, (isCoat ? drawCoat : drawVolume)(zone, cells, inks)),
    );
  }
  return { under, over };
}
