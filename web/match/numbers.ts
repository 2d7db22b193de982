// A game's own numbers, as the tuning that gives the same jump and run.
import { positive, refuse } from '../engine/check.ts';
import type { Engine } from '../engine/engine.ts';
import type { ParamKey, Params } from '../engine/types.ts';
import { rounded } from '../wording/units.ts';

/** Unity's `Physics2D.gravity`, which a body's `gravityScale` multiplies. */
export const unityGravity = 9.81;

/** `gravityFirst` is whether a tick of gravity comes off the jump's speed before its first move. */
export const gameEngines = {
  godot: { gravityFirst: false, rate: 60 },
  'godot-gravity-first': { gravityFirst: true, rate: 60 },
  unity: { gravityFirst: true, rate: 50 },
  phaser: { gravityFirst: true, rate: 60 },
  'moves-first': { gravityFirst: false, rate: 60 },
  'gravity-first': { gravityFirst: true, rate: 60 },
} as const;
export type GameEngine = keyof typeof gameEngines;

export type Release = 'nothing' | 'multiply' | 'cap' | 'gravity';

/** Lengths are in whatever `tileSize` is in. A sign makes no difference, since engines disagree on which way is up. */
export interface GameNumbers {
  engine: GameEngine;
  /** Whether speeds are for each frame, and not for each second. */
  perFrame?: boolean;
  tileSize: number;
  /** Physics ticks a second. The default is the engine's. */
  rate?: number;
  speed: number;
  jumpSpeed: number;
  /** In Unity, the body's `gravityScale`. */
  gravity: number;
  /** Left out, the top speed comes at once. */
  acceleration?: number;
  /** Left out, it is the acceleration. */
  braking?: number;
  fastestFall?: number;
  /** Multiplies gravity on the way down. */
  fallingGravity?: number;
  release?: Release;
  /** A factor, or for `cap` a speed. */
  releaseValue?: number;
}

export interface Converted {
  params: Params;
  /** Where the tuning's values are not the game's own, and why. */
  notes: string[];
}

/** `takeOff` is the speed of the first move, and `early` what gravity takes after the script has acted and before a move. */
function releaseOf(
  { release = 'nothing', releaseValue = NaN }: GameNumbers,
  toSpeed: (value: number) => number,
  { takeOff, early }: Record<'takeOff' | 'early', number>,
): Partial<Params> {
  if (release === 'nothing') return {};
  if (release === 'cap') return { releaseCut: true, releaseCap: toSpeed(releaseValue) - early, releaseCapFrom: 0 };
  if (release === 'gravity') {
    if (!(releaseValue >= 1 && releaseValue <= 20)) refuse('The factor of gravity', 'from 1 to 20', releaseValue);
    return { jumpEndEarlyGravityModifier: releaseValue };
  }
  if (!(releaseValue >= 0 && releaseValue <= 1)) refuse('The share of speed that is kept', 'from 0 to 1', releaseValue);
  // Coyote multiplies after that tick's gravity. This factor makes the two agree on the quickest tap.
  return { releaseFactor: Math.max(releaseValue * takeOff - early, 0) / Math.max(takeOff - early, 1e-9) };
}

function checkRanges({ table }: Engine, values: Partial<Params>): void {
  for (const [key, value] of Object.entries(values)) {
    const { label, unit, min, max } = table.row(key);
    if (typeof value !== 'number' || (value >= min && value <= max)) continue;
    const [got, limit] = [value, value > max ? max : min].map((amount) => `${rounded(Math.abs(amount), 4)} ${unit}`);
    throw new Error(`${label} comes to ${got}, and the limit is ${limit}. Check the units and the tile size`);
  }
}

export function tuningFromNumbers(engine: Engine, numbers: GameNumbers): Converted {
  const { gravityFirst, rate: usualRate } = gameEngines[numbers.engine];
  const { rate = usualRate, perFrame, acceleration, braking = acceleration, fastestFall, fallingGravity = 1 } = numbers;
  if (!Number.isInteger(rate) || rate < 30 || rate > 240)
    refuse('The physics rate', 'a whole number from 30 to 240', rate);
  const tileSize = positive('The tile size', numbers.tileSize);
  const toSpeed = (value: number): number => (Math.abs(value) * (perFrame ? rate : 1)) / tileSize;
  const toChange = (value: number): number => toSpeed(value) * (perFrame ? rate : 1);
  const most = (key: ParamKey): number => engine.table.row(key).max;

  const moveClamp = positive('Speed', toSpeed(numbers.speed));
  const jumpSpeed = positive('Jump speed', toSpeed(numbers.jumpSpeed));
  const gravity = positive('Gravity', toChange(numbers.gravity)) * (numbers.engine === 'unity' ? unityGravity : 1);
  const early = gravityFirst ? gravity / rate : 0;
  const takeOff = jumpSpeed - early;
  if (takeOff <= 0) throw new Error('One tick of this gravity takes all of the jump speed. Check the units');
  const [speedingUp, slowing] = [acceleration, braking].map((value) =>
    value === undefined ? Infinity : toChange(value),
  );
  const values: Partial<Params> = {
    tickRate: rate,
    moveClamp,
    acceleration: Math.min(speedingUp || refuse('Acceleration', 'above 0', 0), most('acceleration')),
    deAcceleration: Math.min(slowing, most('deAcceleration')),
    jumpHeight: takeOff,
    // It is off. Once it is turned on, it suits this jump.
    airJumpSpeed: takeOff,
    // move_and_slide adds a platform's speed. A script that then sets its own sideways speed keeps only the upward part.
    platformLift: numbers.engine.startsWith('godot') ? 1 : 0,
    minFallSpeed: gravity,
    maxFallSpeed: gravity,
    fallGravity: positive('Falling gravity', fallingGravity),
    ...(fastestFall !== undefined && { fallClamp: -Math.min(positive('Fastest fall', toSpeed(fastestFall)), 200) }),
    ...releaseOf(numbers, toSpeed, { takeOff, early }),
  };
  checkRanges(engine, values);
  const tidy = Object.entries(values).map(([key, value]) => [
    key,
    typeof value === 'number' ? rounded(value, 15) : value,
  ]);
  const isSlower = Math.min(Math.max(speedingUp, slowing), moveClamp * rate) > most('acceleration');
  return {
    params: engine.resolve({ preset: 'plain', params: Object.fromEntries(tidy) as Partial<Params> }),
    notes: [
      gravityFirst &&
        'This engine applies gravity before the first move, so the tuning starts a tick of gravity slower. The jump is the same.',
      isSlower && 'At this speed Coyote needs more than one tick to start or stop.',
    ].filter((note) => note !== false),
  };
}
