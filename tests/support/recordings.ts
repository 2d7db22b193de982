// Recordings of known tunings, for the fit to find again.
import { seeded } from './runs.ts';

/** Stretches of `[ticks, direction, jump held]`. */
export type Keys = [number, number, number][];

const floor = `${`${'.'.repeat(600)}\n`.repeat(30)}${'.'.repeat(300)}P${'.'.repeat(299)}\n${'#'.repeat(600)}`;

/** Play as a person would record it: runs, stops and turns, and jumps of every length. */
export function playing(seed: number, seconds = 60): Keys {
  const random = seeded(seed);
  const upTo = (least: number, most: number) => least + Math.floor(random() * (most - least + 1));
  const keys: Keys = [[20, 0, 0]];
  for (let ticks = 0, way = 1; ticks < seconds * 60; ticks = keys.reduce((sum, [length]) => sum + length, 0)) {
    way = -way;
    const hold = [1, upTo(2, 6), upTo(7, 16), 60, 60][upTo(0, 4)];
    const aloft = [way, way, 0, -way][upTo(0, 3)];
    keys.push([upTo(20, 70), upTo(0, 3) ? way : 0, 0], [hold, upTo(0, 1) * way, 1], [upTo(10, 30), aloft, 0]);
    keys.push([upTo(30, 50), upTo(0, 1) * way, 0], [upTo(0, 30), 0, 0]);
  }
  return keys;
}

/** One row a tick, in pixels with y down. */
export function rowsOf(coyote, tuning, keys: Keys, level = floor) {
  const world = coyote.createWorld({ level, ...tuning });
  let held = 0;
  const rows = keys.flatMap(([ticks, x, jump]) =>
    Array.from({ length: ticks }, () => {
      world.step({ x, jumpDown: jump > held, jumpUp: jump < held });
      held = jump;
      return { x: world.state.x * 16, y: -world.state.y * 16, left: +(x < 0), right: +(x > 0), jump };
    }),
  );
  world.dispose();
  return rows.map((row, frame) => ({ frame, ...row }));
}

export function csvOf(rows: Record<string, number>[], columns = Object.keys(rows[0]), round = Math.round) {
  const cell = (row, name) => (name === 'x' || name === 'y' ? round(row[name]) : row[name]);
  return [columns, ...rows.map((row) => columns.map((name) => cell(row, name)))].join('\n');
}

/** With a jump of 2 to 8 tiles, and any mixture of the rules that shape one. */
export function randomTuning(coyote, seed: number) {
  const random = seeded(seed * 7919 + 1);
  const between = (least: number, most: number) => least + random() * (most - least);
  const sometimes = (chance: number, params: object) => (random() < chance ? params : {});
  for (;;) {
    const [time, height, top] = [between(0.25, 0.6), between(2, 8), between(5, 16)];
    const [gravity, speed] = [(2 * height) / time ** 2, (2 * height) / time];
    const params = {
      moveClamp: top,
      acceleration: top / between(0.03, 0.5),
      deAcceleration: top / between(0.03, 0.5),
      jumpHeight: speed,
      minFallSpeed: gravity,
      maxFallSpeed: gravity,
      ...[
        {},
        { jumpEndEarlyGravityModifier: between(1.5, 5) },
        { releaseFactor: between(0.2, 0.7) },
        { releaseCut: true, releaseCap: speed * between(0.1, 0.6) },
      ][Math.floor(random() * 4)],
      ...sometimes(0.5, { fallGravity: between(1.1, 2) }),
      ...sometimes(0.3, { fallClamp: -speed * between(0.6, 1) }),
      ...sometimes(0.25, { jumpHoldTime: between(0.03, 0.2) }),
      ...sometimes(0.25, { jumpApexThreshold: speed * between(0.15, 0.4), apexHangGravity: between(0.4, 0.8) }),
      ...sometimes(0.5, { airAcceleration: between(0.4, 1), airBraking: between(0.1, 1) }),
      ...sometimes(0.3, { turnFactor: between(1.3, 3) }),
      ...sometimes(0.3, { jumpBuffer: 0.1 }),
    };
    // A third begin from `default`, which has most rules at once.
    const tuning = seed % 3 ? { preset: 'plain', params } : { params: { ...params, airJumps: 0 } };
    const measured = coyote.measureJump(tuning).height;
    if (measured >= 2 && measured <= 8) return tuning;
  }
}

/** For each figure, its error in units of what is allowed: 3%, a pixel or a tick. */
export function errorsOf(coyote, truth, fitted) {
  const [wanted, got] = [truth, { preset: fitted.preset, params: fitted.params }].map((tuning) =>
    coyote.measureJump(tuning),
  );
  const least = { height: 1 / 16, minHeight: 1 / 16, timeToApex: 1.001 / fitted.params.tickRate, topSpeed: 0 };
  return Object.entries(least).map(([key, floor]) => ({
    key,
    error: Math.abs(got[key] - wanted[key]) / Math.max(0.03 * wanted[key], floor),
    isMeasured: fitted.findings.find((finding) => finding.key === key).status === 'measured',
  }));
}
