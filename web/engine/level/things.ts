// The cells under a level's things. Rows count from the bottom, as in the world.
import { symbols } from '../../../build/wasm/tables.ts';
import type { Area, LevelParts, Thing } from '../types.ts';

type Rows = LevelParts['rows'];

/** The part of each row that an area covers. */
function slicesOf(rows: Rows, { x, y, width, height }: Area): string[] {
  return rows
    .slice(Math.max(rows.length - y - height, 0), Math.max(rows.length - y, 0))
    .map((row) => row.slice(x, x + width));
}

export function holds(rows: Rows, area: Area, symbol: string): boolean {
  return slicesOf(rows, area).some((slice) => slice.includes(symbol));
}

export function isAllEmpty(rows: Rows, area: Area): boolean {
  return slicesOf(rows, area).every((slice) => slice === symbols.empty.repeat(slice.length));
}

/** What a thing is taken for: the first tile under it that is not empty, unless the tiles are not its own. */
export function guessOf(rows: Rows, thing: Thing): string {
  if (thing.overlay ?? thing.vague) return symbols.empty;
  const marker = [symbols.spawn, symbols.goal].find((symbol) => holds(rows, thing, symbol));
  return marker ?? slicesOf(rows, thing).join('').replaceAll(symbols.empty, '').at(0) ?? symbols.empty;
}

/** With each cell under `areas` as `change` gives it. */
export function repainted<Painted extends Area>(
  rows: Rows,
  areas: readonly Painted[],
  change: (tile: string, area: Painted) => string,
): Rows {
  const touched = new Map<number, string[]>();
  for (const area of areas) {
    for (let y = area.y; y < Math.min(area.y + area.height, rows.length); y++) {
      const index = rows.length - 1 - y;
      const row = touched.get(index) ?? Array.from(rows[index]);
      touched.set(index, row);
      for (let x = area.x; x < Math.min(area.x + area.width, row.length); x++) row[x] = change(row[x], area);
    }
  }
  return rows.map((row, index) => touched.get(index)?.join('') ?? row);
}

/** The level if these things were all `tile`. The spawn stays, and so do the sure tiles under an overlay. */
export function rowsIf(rows: Rows, things: readonly Thing[], tile: string): Rows {
  return repainted(rows, things, (old, { overlay, vague }) =>
    old === symbols.spawn || ((overlay ?? vague) && old !== symbols.empty) ? old : tile,
  );
}

export function withoutGoals(rows: Rows): Rows {
  return rows.map((row) => row.replaceAll(symbols.goal, symbols.empty));
}

/** What a level's coin tiles are called among its things. */
export const coinName = 'coin';

/** Each coin tile as a pick-up, from left to right, but for those that one of `others` stands for. */
export function coinsOf(rows: Rows, others: readonly Area[] = []): Thing[] {
  const coins: Thing[] = [];
  for (const [index, row] of rows.entries()) {
    const y = rows.length - 1 - index;
    for (let x = row.indexOf(symbols.coin); x >= 0; x = row.indexOf(symbols.coin, x + 1)) {
      const covers = (area: Area): boolean =>
        x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
      if (!others.some(covers)) coins.push({ name: coinName, x, y, width: 1, height: 1 });
    }
  }
  return coins.sort((a, b) => a.x - b.x || a.y - b.y);
}

export function namesOf(things: readonly Thing[]): string[] {
  return [...new Set(things.map(({ name }) => name))];
}

function isInside(inner: Area, outer: Area): boolean {
  const [right, top] = [outer.x + outer.width - inner.width, outer.y + outer.height - inner.height];
  return inner.x >= outer.x && inner.x <= right && inner.y >= outer.y && inner.y <= top;
}

/** A thing whose path is known covers all of it, and is followed by its stops: overlays of its name, inside it, of one size. */
export function withStops(things: readonly Thing[]): { thing: Thing; stops: Thing[] }[] {
  const all = [];
  for (let at = 0; at < things.length; at++) {
    const [thing, first] = [things[at], things.at(at + 1)];
    const isStop = (stop: Thing | undefined): boolean =>
      stop?.name === thing.name &&
      stop.overlay === true &&
      stop.width === first?.width &&
      stop.height === first.height &&
      stop.width * stop.height < thing.width * thing.height &&
      isInside(stop, thing);
    let count = 0;
    while (isStop(things.at(at + 1 + count))) count++;
    const stops = count > 1 ? things.slice(at + 1, at + 1 + count) : [];
    all.push({ thing, stops });
    at += stops.length;
  }
  return all;
}
