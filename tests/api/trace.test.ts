import { expect, test } from 'vitest';
import { column } from '../../web/engine/state.ts';
import { Trace } from '../../web/engine/runs/trace.ts';

// Read as floats, the last two are NaN, whose bits a copy need not keep.
test.each([2 ** 24 + 1, 2 ** 31 + 1, 0x7f80_0001, 2 ** 32 - 1])('a recording keeps every bit of %i', (bits) => {
  const figures = { x: 1.5, y: -2.25, vx: 3, vy: -400, events: bits, flags: bits - 1 };
  const row = [];
  for (const name in column) row[column[name]] = figures[name];
  const trace = new Trace();
  trace.set(7, row);
  trace.set(5000, row);
  trace.dropFirst(5);
  for (const tick of [2, 4995])
    expect(Object.fromEntries(Object.keys(figures).map((name: any) => [name, trace.at(tick, name)]))).toEqual(figures);
});
