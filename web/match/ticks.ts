// Puts a recording's rows on whole ticks. Each row's `clock` becomes its tick.
import type { Row } from './recording.ts';

export interface Ticks {
  rows: Row[];
  tickRate: number;
}

const [leastRate, mostRate] = [30, 240];
const usualRates = [10, 12, 15, 20, 24, 25, 30, 50, 60, 75, 90, 100, 120, 144, 165, 240];

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
const gapsOf = (rows: Row[]): number[] => rows.slice(1).map(({ clock }, at) => clock - rows[at].clock);

/** A slow recording is taken as one of a faster game with frames missing, and of a very fast one, some rows are dropped. */
export function atRate(rows: Row[], fps: number): Ticks {
  const factor = fps < leastRate ? Math.ceil(leastRate / fps) : 1 / Math.ceil(fps / mostRate);
  const ticked = rows.map((row) => ({ ...row, clock: (row.clock - rows[0].clock) * factor }));
  return {
    tickRate: Math.round(fps * factor),
    rows: ticked
      .filter(({ clock }, at) => Math.abs(clock - Math.round(clock)) < 1e-6 && clock !== ticked[at - 1]?.clock)
      .map((row) => ({ ...row, clock: Math.round(row.clock) })),
  };
}

/** How much the speed changes from row to row. */
function roughness(rows: Row[]): number {
  const speedTo = (at: number, axis: 'x' | 'y'): number =>
    (rows[at][axis] - rows[at - 1][axis]) / (rows[at].clock - rows[at - 1].clock || 1);
  const changes = rows
    .slice(2)
    .map((_, at) =>
      Math.hypot(speedTo(at + 2, 'x') - speedTo(at + 1, 'x'), speedTo(at + 2, 'y') - speedTo(at + 1, 'y')),
    )
    .sort((a, b) => a - b);
  const usual = changes.slice(0, Math.ceil(0.9 * changes.length));
  return usual.reduce((sum, change) => sum + change, 0) / usual.length;
}

/** For a game whose steps are as uneven as its times. `clock` is in ticks already, but not in whole ones. */
function resampled(rows: Row[]): Row[] {
  return rows.slice(1).flatMap((row, at) => {
    const before = rows[at];
    const [first, gap] = [Math.floor(before.clock) + 1, row.clock - before.clock];
    if (gap <= 0 || gap > 3) return [];
    return Array.from({ length: Math.floor(row.clock) - first + 1 }, (_, index) => {
      const share = (first + index - before.clock) / gap;
      const between = (axis: 'x' | 'y'): number => before[axis] + (row[axis] - before[axis]) * share;
      return { ...row, clock: first + index, x: between('x'), y: between('y') };
    });
  });
}

/** Rows that are each at least one tick on from the last. Times that wander still lose or gain none for good. */
function counted(rows: Row[]): Row[] {
  let [tick, lateness] = [0, 0];
  return rows.map((row, at) => {
    const steps = Math.max(Math.round(row.clock - lateness - tick), 1);
    const isRestart = at === 0 || row.clock < rows[at - 1].clock - 1;
    tick = isRestart ? Math.round(row.clock) : tick + steps;
    lateness += 0.2 * (row.clock - tick - lateness);
    return { ...row, clock: tick };
  });
}

/** Times are seconds, or milliseconds if rows would otherwise be seconds apart. */
export function byTime(rows: Row[]): Ticks {
  const gaps = gapsOf(rows).filter((gap) => gap > 0);
  if (gaps.length === 0) throw new Error('The time column never goes up');
  const usual = median(gaps);
  const inTicks = (period: number): Row[] =>
    rows.map((row) => ({ ...row, clock: (row.clock - rows[0].clock) / period }));
  // Counting the ticks gives the length of one more exactly than any gap does.
  const steps = gapsOf(counted(inTicks(usual))).map((ticks, at) => [ticks, rows[at + 1].clock - rows[at].clock]);
  const near = steps.filter(([ticks, gap]) => ticks <= 3 && gap >= 0);
  const total = (column: number): number => near.reduce((sum, step) => sum + step[column], 0);
  const period = near.length > 0 ? total(1) / total(0) : usual;
  const second = period >= 1 ? 1000 : 1;
  const measured = second / period;
  const fps = usualRates.find((rate) => Math.abs(measured / rate - 1) < 0.02) ?? Math.max(Math.round(measured), 1);
  const exact = inTicks(second / fps);
  const even = counted(exact);
  return atRate(roughness(exact) < 0.8 * roughness(even) ? resampled(exact) : even, fps);
}
