// Fits a tuning to a recording. The work is in native/analysis/fit, and it holds the thread until it is done.
import { positive, record, refuse } from '../engine/check.ts';
import { type FitterEngine, loadFitter } from '../engine/modules/fitter.ts';
import type { Params } from '../engine/types.ts';
import { bytesOf } from '../engine/world.ts';
import { maxTileSize, rounded, usualPixels } from '../wording/units.ts';
import { type Seen, findingsOf } from './findings.ts';
import { type Row, readRecording } from './recording.ts';
import { atRate, byTime } from './ticks.ts';
import { type Fit, type FitOptions, type PathPoint, UnsureAxis } from './types.ts';

const nothingToFit =
  'The recording shows no jump and no run on flat ground. Record a held jump, a tapped one, and a run from rest to a stop, and check the tile size';

/** In tiles. A path that is followed no better than this was not followed. */
const worstError = 0.2;

/** The step that all positions are multiples of, or 0 if they are not whole pixels. */
function quantumOf(rows: Row[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  const places = rows.flatMap(({ x, y }) => [x - rows[0].x, y - rows[0].y].map((length) => Math.abs(length)));
  if (places.some((length) => Math.abs(length - Math.round(length)) > 1e-6)) return 0;
  const step = places.map(Math.round).reduce(divisor, 0);
  return Math.max(step, 1);
}

/** As `fit::Row` has them. `up` is tiles up for each pixel of y. */
function packed(rows: Row[], tileSize: number, up: number): Uint8Array {
  const numbers = rows.flatMap((row) => [
    row.clock,
    row.x / tileSize,
    row.y * up,
    (row.right ?? 0) - (row.left ?? 0),
    (row.up ?? 0) - (row.down ?? 0),
    row.jump ?? 0,
    row.run ?? 0,
    row.dash ?? 0,
    row.grounded ?? -1,
  ]);
  return bytesOf(Float64Array.from(numbers));
}

/** A time is a count of ticks, so it must not be rounded up past one. */
function tidied({ table }: FitterEngine, params: Params): Params {
  const values = table.rows.map(({ key, unit }) => {
    const value = params[key];
    if (typeof value !== 'number') return [key, value];
    return [key, unit === 's' ? Math.floor(value * 1e4 + 1e-6) / 1e4 : rounded(value, 5)];
  });
  return Object.fromEntries(values) as Params;
}

function readOptions(options: FitOptions): Required<Omit<FitOptions, 'yUp'>> & Pick<FitOptions, 'yUp'> {
  record('The options', options);
  const { tileSize = usualPixels, fps = 60, yUp, onProgress = (): void => undefined } = options;
  if (positive('tileSize', tileSize) > maxTileSize)
    refuse('tileSize', `a number above 0, up to ${maxTileSize}`, tileSize);
  if (positive('fps', fps) < 5 || fps > 1000) refuse('fps', 'from 5 to 1000', fps);
  if (yUp !== undefined && typeof yUp !== 'boolean') refuse('yUp', 'true or false', yUp);
  if (typeof onProgress !== 'function') refuse('onProgress', 'a function', onProgress);
  return { tileSize, fps, yUp, onProgress };
}

export async function fit(recording: string | Uint8Array, options: FitOptions = {}): Promise<Fit> {
  const { tileSize, fps, yUp, onProgress } = readOptions(options);
  const read = readRecording(recording);
  if (read.rows.length < 10) throw new Error(nothingToFit);
  const { rows, tickRate } = read.clock === 'time' ? byTime(read.rows) : atRate(read.rows, fps);
  const engine = await loadFitter();
  const quantum = quantumOf(read.rows) / tileSize;
  const arcs = (up: number): number =>
    engine.module.countArcs(packed(rows, tileSize, up / tileSize), tickRate, quantum);
  if (yUp === undefined && arcs(1) > 2 * arcs(-1))
    throw new UnsureAxis('The jumps go toward larger y, so y seems to point up. Say which way it points');

  const up = (yUp ? 1 : -1) / tileSize;
  const found = engine.module.fitTuning(packed(rows, tileSize, up), tickRate, quantum, onProgress) as {
    seen: Seen;
    values: Float64Array;
    path: Float64Array;
  };
  const { seen } = found;
  if (seen.jumps === 0 && seen.atTopSpeed + seen.speedingUp < tickRate / 4) throw new Error(nothingToFit);
  const params = tidied(engine, engine.table.fromNumbers(Array.from(found.values)));
  const path = rows.map(({ clock, x, y }, at): PathPoint => {
    const point = { frame: clock, x, y: yUp ? -y : y };
    const [along, height] = found.path.subarray(2 * at);
    return Number.isNaN(along) ? point : { ...point, fitted: { x: along * tileSize, y: -height * tileSize } };
  });
  const squares = path.flatMap(({ x, y, fitted }) => (fitted ? (x - fitted.x) ** 2 + (y - fitted.y) ** 2 : []));
  const error = Math.sqrt(squares.reduce((sum, square) => sum + square, 0) / squares.length);
  if (error > worstError * tileSize) throw new Error(nothingToFit);
  const fitted = Object.keys(engine.table.difference(params, engine.preset('plain'))) as (keyof Params)[];
  const hasJump = rows.some(({ jump }) => jump);
  const hasSteering = rows.some(({ left, right }) => left || right);
  return {
    preset: 'plain',
    params,
    tileSize,
    findings: findingsOf(params, engine.measureJump({ params }), seen, {
      hasJump,
      hasSteering,
      fitted,
    }),
    fitted,
    error,
    used: squares.length,
    inferredButtons: !hasJump && !hasSteering,
    path,
  };
}
