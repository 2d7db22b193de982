// The level, in tiles with y down.
import { symbols } from '../../build/wasm/tables.ts';
import { thingAt } from '../engine/runs/things.ts';
import type { LevelParts, Point } from '../engine/types.ts';
import { outlines } from '../levels/outlines.ts';
import { type TileKind, tileKinds } from '../levels/tiles.ts';
import type { Ink, Inks } from './inks.ts';
import { type Child, tag } from './markup.ts';
import { type SeenCell, drawZones } from './zones.ts';

const effectInks: Partial<Record<TileKind['effect'], Ink>> = {
  kills: 'danger',
  launches: 'gold',
  saves: 'flag',
  finishes: 'gold',
  collects: 'gold',
  refills: 'green',
};
const kinds = new Map<string, TileKind>(tileKinds.map((kind) => [kind.symbol, kind]));

export function inkOf({ name, shape, effect }: TileKind): Ink {
  return effectInks[effect] ?? (shape === 'plank' || shape === 'ladder' || name === 'crumbling' ? 'wood' : 'rock');
}

/** For each row, the columns that come within `half` of a centre, in order. */
function seenFrom(centres: Point[], half: Point): Map<number, number[]> {
  const rows = new Map<number, Set<number>>();
  const cells = new Map(
    centres.map(({ x, y }) => [`${Math.round(x)} ${Math.round(y)}`, { x: Math.round(x), y: Math.round(y) }]),
  );
  const [across, up] = [Math.ceil(half.x) + 1, Math.ceil(half.y) + 1];
  for (const { x, y } of cells.values()) {
    for (let row = y - up; row <= y + up; row++) {
      const columns = rows.get(row) ?? new Set();
      for (let column = x - across; column <= x + across; column++) columns.add(column);
      rows.set(row, columns);
    }
  }
  return new Map([...rows].map(([row, columns]) => [row, [...columns].sort((a, b) => a - b)]));
}

/** Strips of this height from the top of each cell, with neighbours joined. */
function strips(row: number, columns: number[], height: number): string {
  let path = '';
  for (let at = 0; at < columns.length; at++) {
    const first = columns[at];
    while (columns[at + 1] === columns[at] + 1) at++;
    path += `M${first} ${-row - 1}H${columns[at] + 1}v${height}H${first}z`;
  }
  return path;
}

/** Only what a camera at one of `centres` can see, and none of the `changing` things. */
export function drawTerrain(
  { rows, zones }: LevelParts,
  changing: ReadonlySet<number>,
  centres: Point[],
  half: Point,
  inks: Inks,
  hasGrid: boolean,
): Child {
  const width = rows[0].length;
  /** As in the game, the ground goes on past the level's sides and bottom. */
  const at = (column: number, row: number): string => {
    const symbol =
      row < rows.length
        ? rows[rows.length - 1 - Math.max(row, 0)][Math.min(Math.max(column, 0), width - 1)]
        : symbols.empty;
    return (row >= 0 && column >= 0 && column < width) || symbol === symbols.solid ? symbol : symbols.empty;
  };
  const isGround = (column: number, row: number): boolean =>
    /block|slope/.test(kinds.get(at(column, row))?.shape ?? '');
  let [grid, rock, grass] = ['', '', ''];
  const others = new Map<TileKind, Child[]>();
  const seen: SeenCell[] = [];
  const lines = new Map<number, [low: number, high: number]>();
  for (const [row, columns] of seenFrom(centres, half)) {
    const solid = columns.filter((column) => at(column, row) === symbols.solid);
    rock += strips(row, solid, 1);
    grass += strips(
      row,
      solid.filter((column) => !isGround(column, row + 1)),
      0.18,
    );
    grid += `M${columns[0]} ${-row}H${columns[columns.length - 1] + 1}`;
    for (const column of columns) {
      const [low, high] = lines.get(column) ?? [row, row];
      lines.set(column, [Math.min(low, row), Math.max(high, row)]);
      const kind = kinds.get(at(column, row));
      const isChanging = changing.has(thingAt(column, row));
      const isTop = !isChanging && (isGround(column, row) || kind?.shape === 'plank') && !isGround(column, row + 1);
      if (zones.length > 0) seen.push({ column, row, ground: isTop ? kind : undefined });
      if (!kind || !outlines[kind.name] || kind.name === 'solid' || kind.kind === 'spawn' || isChanging) continue;
      if (!others.has(kind)) others.set(kind, []);
      others.get(kind)?.push(tag('use', { href: `#coyote-${kind.name}`, x: column, y: -row - 1 }));
    }
  }
  for (const [column, [low, high]] of lines) grid += `M${column} ${-low}V${-high - 1}`;
  // A hairline of its own colour closes the seams between tiles.
  const solidly = (ink: Ink): ReturnType<Inks['of']> => ({
    ...inks.of({ fill: ink, stroke: ink }),
    'stroke-width': 0.03,
  });
  const { under, over } = drawZones(zones, seen, inks);
  return [
    hasGrid && tag('path', { d: grid, ...inks.of({ stroke: 'grid' }), 'stroke-width': 0.04 }),
    tag(
      'defs',
      {},
      [...others.keys()].map(({ name }) =>
        tag('path', { id: `coyote-${name}`, d: outlines[name], transform: 'scale(.0625)', 'stroke-width': 0.4 }),
      ),
    ),
    under,
    tag('path', { d: rock, ...solidly('rock') }),
    tag('path', { d: grass, ...inks.of({ fill: 'grass' }) }),
    [...others].map(([kind, uses]) => tag('g', solidly(inkOf(kind)), uses)),
    over,
  ];
}
