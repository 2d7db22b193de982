// Adds coins, zones, enemies, hazards and rooms to a level, as far as level text has room for them.
import { symbols } from '../../build/wasm/tables.ts';
import { coinName, isAllEmpty, repainted } from '../engine/level/things.ts';
import type { Area, Foe, LevelParts, Point, Thing } from '../engine/types.ts';
import { isFoe, isZone, needsGround } from './meaning/features.ts';
import { type Sited, mostStops, rangeOf, tidy } from './raster/features.ts';
import type { Report } from './report/report.ts';
import { symbolsWhere } from './tiles.ts';

type Rows = LevelParts['rows'];

/** Those of level text. */
const limits = { coins: 1024, ofEachLine: 256, things: 10_000, side: 4096, tiles: 4_000_000 };
/** In tiles/s, as for a line that gives none. */
const usualSpeed = 3;
/** A level gains at most this many rows for what is above it. */
const mostSky = 64;

const grounds = symbolsWhere(({ shape }) => shape === 'block' || shape === 'plank' || shape === 'slope');
const within = (value: number, low: number, high: number): number => Math.max(Math.min(value, high), low);
const tileAt = (rows: Rows, { x, y }: Point): string | undefined => rows[rows.length - 1 - y]?.[x];

function* cellsOf({ x, y, width, height }: Area): Generator<Point> {
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) yield { x: column, y: row };
}

/** The whole cells round an area, as far as they are over the level's columns. */
function cellsAround(area: Area, rows: Rows): Area {
  const [x, y] = [within(Math.floor(area.x), 0, rows[0].length - 1), within(Math.floor(area.y), 0, limits.side - 1)];
  const right = within(Math.ceil(area.x + area.width), x + 1, rows[0].length);
  return { x, y, width: right - x, height: within(Math.ceil(area.y + area.height), y + 1, limits.side) - y };
}

function sweptBy({ area, path }: Sited): Area {
  return path ? rangeOf({ size: [area.width, area.height], stops: path.stops }) : area;
}

/** The sky is open, so rows of it change nothing. */
function withSky(rows: Rows, all: Sited[]): Rows {
  const top = all
    .filter(
      ({ feature, hasGround }) => feature.kind === 'coin' || isFoe(feature) || (needsGround(feature) && !hasGround),
    )
    .map(sweptBy)
    .reduce((most, { y, height }) => Math.max(most, Math.ceil(y + height)), 0);
  const most = Math.min(rows.length + mostSky, limits.side, Math.floor(limits.tiles / rows[0].length));
  const count = Math.max(Math.min(top, most) - rows.length, 0);
  return [...Array.from({ length: count }, () => symbols.empty.repeat(rows[0].length)), ...rows];
}

/** `left` has those that find no free cell, or are past the limit. */
function placeCoins(rows: Rows, coins: Sited[]): { rows: Rows; left: Thing[] } {
  const [taken, left] = [new Map<string, Area>(), [] as Thing[]];
  const room = limits.coins - rows.reduce((sum, row) => sum + row.split(symbols.coin).length - 1, 0);
  const take = (cell: Point): boolean => {
    const key = `${cell.x},${cell.y}`;
    const isFree = taken.size < room && tileAt(rows, cell) === symbols.empty && !taken.has(key);
    if (isFree) taken.set(key, { ...cell, width: 1, height: 1 });
    return isFree;
  };
  for (const { name, area, middle } of coins) {
    if (middle) {
      const others = area.width * area.height <= 16 ? cellsOf(area) : [];
      if (![middle, ...others].some(take)) left.push({ name, ...area });
      continue;
    }
    for (const cell of cellsOf(area))
      if (!take(cell) && left.length <= limits.things) left.push({ name, ...cell, width: 1, height: 1 });
  }
  return { rows: repainted(rows, [...taken.values()], () => symbols.coin), left };
}

/** One with no ground in it reaches down to the floor that it lies on. In the air, it is `isFloating`. */
function grounded(rows: Rows, area: Area): { area: Area; isFloating?: boolean } {
  const cells = cellsAround(area, rows);
  const hasGround = (row: number): boolean =>
    Array.from(rows[rows.length - 1 - row]?.slice(cells.x, cells.x + cells.width) ?? '').some((tile) =>
      grounds.includes(tile),
    );
  const top = Math.min(cells.y + cells.height, rows.length);
  for (let row = cells.y; row < top; row++) if (hasGround(row)) return { area };
  if (!hasGround(cells.y - 1)) return { area: cells, isFloating: true };
  return { area: { ...area, y: cells.y - 1, height: tidy(area.y + area.height - cells.y + 1) } };
}

/** The part that level text can place, if any. */
function clipped(area: Area, rows: Rows): Area | undefined {
  const [x, y] = [Math.max(area.x, 0), Math.max(area.y, 0)];
  const [width, height] = [area.width - (x - area.x), area.height - (y - area.y)].map((side) =>
    Math.min(tidy(side), limits.side),
  );
  return x < rows[0].length && y <= limits.side && width >= 0.01 && height >= 0.01
    ? { x, y, width, height }
    : undefined;
}

/** Joins zones of one sort that continue each other, along and then up, as objects that are laid like tiles do. */
function joined(all: Sited[]): Sited[] {
  const join = (list: Sited[], along: 'x' | 'y'): Sited[] => {
    const [across, length, depth] =
      along === 'x' ? (['y', 'width', 'height'] as const) : (['x', 'height', 'width'] as const);
    const ends = new Map<string, Sited>();
    const gone = new Set<Sited>();
    const copies = list.map((each) => ({ ...each, area: { ...each.area } }));
    for (const each of copies.toSorted((a, b) => a.area[along] - b.area[along])) {
      const { area, feature, name } = each;
      const keyAt = (place: number): string => JSON.stringify([name, feature, area[across], area[depth], tidy(place)]);
      const before = ends.get(keyAt(area[along]));
      ends.delete(keyAt(area[along]));
      if (before) {
        before.area[length] = tidy(before.area[length] + area[length]);
        gone.add(each);
      }
      ends.set(keyAt(area[along] + area[length]), before ?? each);
    }
    return copies.filter((each) => !gone.has(each));
  };
  return join(join(all, 'x'), 'y');
}

function foeOf({ name, area, path }: Sited, kind: Foe['kind'], rows: Rows, report: Report): Foe {
  const fit = (value: number, low: number, high: number): number => {
    if (Math.abs(within(value, low, high) - value) > 0.5) report.mention('foe-fitted', name);
    return within(value, low, high);
  };
  const size: Foe['size'] = [fit(area.width, 0.25, rows[0].length), fit(area.height, 0.25, rows.length)];
  // Its far side must not pass the level's by a rounding error.
  const last = (side: number, length: number): number =>
    tidy(side - length) + length > side ? tidy(side - length - 1e-9) : tidy(side - length);
  const { stops = [[area.x, area.y]], loops = false, speed, pause = 0, phase = 0 } = path ?? {};
  if (path && speed === undefined) report.mention('foe-speed', name);
  if (!path && kind === 'enemy') report.mention('foe-still', name);
  return {
    kind,
    loops,
    size,
    stops: stops
      .slice(0, fit(stops.length, 1, mostStops))
      .map(([x, y]) => [fit(x, 0, last(rows[0].length, size[0])), fit(y, 0, last(rows.length, size[1]))]),
    speed: fit(speed ?? usualSpeed, 0.1, 30),
    pause: fit(pause, 0, 60),
    phase: fit(phase, 0, 1),
  };
}

/** What is past a limit is still there in the game, so it is unsure. */
function asUnsure(surplus: Sited[], level: LevelParts, rows: Rows, report: Report): Thing[] {
  const things = surplus.map((each): Thing => {
    const area = cellsAround(sweptBy(each), rows);
    return { name: each.name, ...area, ...(!isAllEmpty(rows, area) && { overlay: true }) };
  });
  const whole = { name: 'other things', x: 0, y: 0, width: rows[0].length, height: rows.length, vague: true };
  const kept = level.unsure.length + things.length < limits.things ? things : [whole];
  for (const { name, x, y, width, height } of kept) report.mention('surplus', name, [{ x, y, width, height }]);
  return kept;
}

/** What is now sure must not be taken for the guess of an unsure thing in the same place. */
export function overlaid(unsure: Thing[], before: Rows, after: Rows): Thing[] {
  return unsure.map((thing) =>
    isAllEmpty(before, thing) && !isAllEmpty(after, thing) && !thing.vague ? { ...thing, overlay: true } : thing,
  );
}

export function furnished(level: LevelParts, all: Sited[], report: Report): LevelParts {
  if (all.length === 0) return level;
  const open = withSky(level.rows, all);
  const [zones, foes, rooms] = [[...level.zones], [...level.foes], [...level.rooms]];
  const [floors, surplus]: [Area[], Sited[]] = [[], []];

  const wanted = all.filter(({ feature }) => isZone(feature));
  for (const each of zones.length + wanted.length > limits.ofEachLine ? joined(wanted) : wanted) {
    const { feature, name, hasGround } = each;
    const placed =
      needsGround(feature) && !hasGround ? grounded(open, each.area) : { area: each.area, isFloating: false };
    const area = clipped(placed.area, open);
    if (!area) report.mention('outside', name);
    else if (zones.length === limits.ofEachLine) surplus.push({ ...each, area });
    else if (isZone(feature)) {
      zones.push({ ...feature, ...area });
      if (placed.isFloating) floors.push(area);
    }
  }
  for (const each of all) {
    const { feature } = each;
    const room = feature.kind === 'room' && clipped(each.area, open);
    if (room && rooms.length < limits.ofEachLine) rooms.push(room);
    else if (room) report.mention('many-rooms', each.name);
    if (!isFoe(feature)) continue;
    if (foes.length < limits.ofEachLine) foes.push(foeOf(each, feature.kind, open, report));
    else surplus.push(each);
  }

  const { rows, left } = placeCoins(
    repainted(open, floors, (tile) => (tile === symbols.empty ? symbols.solid : tile)),
    all.filter(({ feature }) => feature.kind === 'coin'),
  );
  const areKept = level.pickups.length + left.length <= limits.things;
  if (!areKept) report.say('many-pickups');
  else for (const { name } of left) report.mention('coins-kept', name);
  return {
    ...level,
    rows,
    zones,
    foes,
    rooms,
    // Under the coins' own name, so that asking about the coins leaves none out.
    pickups: [...level.pickups, ...(areKept ? left : []).map((thing) => ({ ...thing, name: coinName }))],
    unsure: [...overlaid(level.unsure, level.rows, rows), ...asUnsure(surplus, level, rows, report)],
  };
}
