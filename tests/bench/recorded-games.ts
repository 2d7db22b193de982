// How far two presets are from recordings of their games.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { buildNative } from '../../native/toolchain/compiler.ts';
import { figure, median } from './report.ts';

type Row = Record<string, number>;
type Tick = { direction: number; holds: number; grounded: number; slope: number };

/** In pixels with y down, from where it starts. `speed` is in pixels a frame. */
function follow(program: string, preset: string, speed: number, ticks: Tick[]) {
  const lines = ticks.map((tick, at) => [
    +!at,
    (speed * 60) / 16,
    tick.direction,
    tick.holds,
    tick.grounded,
    tick.slope,
  ]);
  const input = lines.map((line) => line.join(' ')).join('\n');
  return execFileSync(program, [preset], { input, encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.split(' ').map(Number))
    .map(([x, y]) => ({ x: 16 * x, y: -16 * y }));
}

function tell(name: string, errors: number[]) {
  figure(`${name}: the median of ${errors.length}`, median(errors), 'px');
  figure('  within 2 px', errors.filter((error) => error <= 2).length, '');
}

function sonic(program: string, rows: Row[]) {
  const slopeOf = ({ angle }: Row) => Math.tan((-angle / 128) * Math.PI);
  const isUpright = ({ angle }: Row) => angle <= 32 || angle >= 224;
  const walks = (row: Row) => row.grounded && !row.rolling && isUpright(row);
  const errors = { 'runs on the flat': [], 'runs on slopes': [], 'jumps off the flat': [], 'jumps off slopes': [] };
  const play = (from: number, length: number, jumps: boolean) => {
    const ticks = rows.slice(from + 1, from + 1 + length).map((row, at) => ({
      direction: row.right - row.left,
      holds: jumps ? row.jump : 0,
      grounded: +(!jumps || at < 2),
      slope: slopeOf(rows[jumps ? from : from + at]),
    }));
    return follow(program, 'sonic', rows[from].x - rows[from - 1].x, ticks);
  };
  for (let from = 1; from + 31 < rows.length; from++) {
    const next = rows.slice(from + 1, from + 31);
    const isFlat = rows.slice(from - 1, from + 1).every(({ angle }) => angle === 0);
    if (!walks(rows[from]) || !walks(rows[from - 1])) continue;
    if (next[0].jump && !rows[from].jump && !next[0].grounded) {
      // It ends at the ground, or at a wall, which takes away more speed than steering can.
      const speedIn = (at: number) => next[at].x - rows[from + at].x;
      const meets = ({ grounded }: Row, at: number) =>
        grounded || (at > 1 && Math.abs(speedIn(at) - speedIn(at - 1)) > 0.3);
      const end = next.findIndex(meets);
      if (end >= 0 && end < 8) continue;
      const path = play(from, end < 0 ? 30 : end, true);
      // Curling up moves the centre, so the flight is measured from the frame of the press.
      const off = ({ x, y }, at) => Math.hypot(x - (next[at].x - next[0].x), y - (next[at].y - next[0].y));
      errors[isFlat ? 'jumps off the flat' : 'jumps off slopes'].push(Math.max(...path.map(off)));
    } else if (next.every(walks) && next.every(({ x }, at) => x !== rows[from + at].x)) {
      const off = ({ x }, at) => Math.abs(x - (next[at].x - rows[from].x));
      const kind = isFlat && next.every(({ angle }) => angle === 0) ? 'runs on the flat' : 'runs on slopes';
      errors[kind].push(Math.max(...play(from, 30, false).map(off)));
      from += 29;
    }
  }
  for (const [name, list] of Object.entries(errors)) tell(`sonic, ${name}`, list);
}

/** The recording has no buttons, so each jump is held against the press that suits it best. */
function megaMan(program: string, rows: Row[]) {
  const flights = Array.from({ length: 22 }, (_, hold) => {
    const tickOf = (at: number) => ({ direction: 1, holds: +(at <= hold), grounded: +(at < 2), slope: 0 });
    return follow(
      program,
      'mega-man',
      1.375,
      Array.from({ length: 41 }, (_, at) => tickOf(at)),
    ).slice(1);
  });
  const run = follow(program, 'mega-man', 1.375, Array(30).fill({ direction: 1, holds: 0, grounded: 1, slope: 0 }));
  const [heights, lengths, runs] = [[], [], []];
  for (let from = 3; from + 41 < rows.length; from++) {
    const { x, y } = rows[from];
    const next = rows.slice(from + 1, from + 41);
    const stepOf = (at: number) => Math.abs(next[at].x - rows[from + at].x);
    const isSteady = (length: number) => next.slice(0, length).every((_, at) => stepOf(at) === 1 || stepOf(at) === 2);
    const along = (path, length) =>
      Math.max(...path.slice(0, length).map((point, at) => Math.abs(point.x - Math.abs(next[at].x - x))));
    if (rows[from - 3].y !== y || rows[from - 1].y !== y) continue;
    if (y - next[0].y >= 4 && y - next[0].y <= 6) {
      // As far as the highest frame, since a landing can come at any time after that.
      const peak = next.findIndex((row, at) => at > 0 && row.y >= next[at - 1].y) + 1;
      const offBy = (path) => Math.max(...path.slice(0, peak).map((point, at) => Math.abs(point.y - (next[at].y - y))));
      if (peak > 0) heights.push(Math.min(...flights.map(offBy)));
      if (isSteady(20))
        lengths.push(
          along(
            flights[21].map((point) => ({ x: point.x - 1.375 })),
            20,
          ),
        );
    } else if (next.slice(0, 30).every((row) => row.y === y) && isSteady(30)) {
      runs.push(along(run, 30));
      from += 29;
    }
  }
  tell('mega-man, rises', heights);
  tell('mega-man, 20 frames along in a jump', lengths);
  tell('mega-man, runs', runs);
}

export function recordedGames(folder: string) {
  const program = join(buildNative('bench', 'building the native benchmark'), 'tests/native/coyote_follow');
  const rowsOf = (name: string) =>
    Papa.parse<Row>(readFileSync(join(folder, name), 'utf8').trim(), { header: true, dynamicTyping: true }).data;
  sonic(program, rowsOf('sonic-green-hill.csv'));
  megaMan(program, rowsOf('mega-man.csv'));
}
