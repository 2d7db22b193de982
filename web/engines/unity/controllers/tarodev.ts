// The stats of the later Tarodev controller, which moves a Rigidbody2D in Unity's fixed update.
import type { Engine } from '../../../engine/engine.ts';
import type { ParamKey, Params } from '../../../engine/types.ts';
import type { Component, Field } from './component.ts';
import { type Controller, type Reading, numberOf } from './controller.ts';

/** Unity's fixed update, unless a project changes it. */
const tickRate = 50;

interface Stat {
  /** Its value as the controller is published. */
  usual: number;
  /** The parameter whose range it must be in. */
  range: ParamKey;
  /** Its name in earlier releases. One that ends in `Frames` counts fixed updates. */
  earlier?: string;
}

const stats = {
  MaxSpeed: { usual: 14, range: 'moveClamp' },
  Acceleration: { usual: 120, range: 'acceleration' },
  GroundDeceleration: { usual: 60, range: 'deAcceleration' },
  AirDeceleration: { usual: 30, range: 'deAcceleration' },
  JumpPower: { usual: 36, range: 'jumpHeight' },
  MaxFallSpeed: { usual: 40, range: 'moveClamp' },
  FallAcceleration: { usual: 110, range: 'minFallSpeed', earlier: 'FallSpeed' },
  JumpEndEarlyGravityModifier: { usual: 3, range: 'jumpEndEarlyGravityModifier' },
  CoyoteTime: { usual: 0.15, range: 'coyoteTimeThreshold', earlier: 'CoyoteFrames' },
  JumpBuffer: { usual: 0.2, range: 'jumpBuffer', earlier: 'JumpBufferFrames' },
} satisfies Record<string, Stat>;

type Values = Record<keyof typeof stats, number>;

/** Where its rules differ from the article's, whatever the stats. */
const rules: Partial<Params> = {
  tickRate,
  mover: 'swept',
  jumpApexThreshold: 0,
  apexBonus: 0,
  oneJumpPerPress: true,
  releasedPressHops: true,
};

function namesOf([name, { earlier }]: [string, Stat]): string[] {
  return earlier ? [name, earlier] : [name];
}

function valueOf(engine: Engine, field: Field, { range }: Stat): number {
  const row = engine.table.row(range);
  const perUnit = /Frames$/i.test(field.name) ? tickRate : 1;
  return numberOf(field, { ...row, max: row.max * perUnit }) / perUnit;
}

function airBraking(engine: Engine, { AirDeceleration: air, GroundDeceleration: ground }: Values): number {
  const { max } = engine.table.row('airBraking');
  if (air > max * ground)
    throw new Error(`AirDeceleration (${air}) must be at most ${max} times GroundDeceleration (${ground})`);
  return ground === 0 ? 1 : air / ground;
}

function paramsOf(engine: Engine, values: Values): Partial<Params> {
  // It takes a tick of gravity off a jump before the first move, and Coyote only after.
  const takeOff = Math.max(values.JumpPower - values.FallAcceleration / tickRate, 0);
  return {
    ...rules,
    moveClamp: values.MaxSpeed,
    acceleration: values.Acceleration,
    deAcceleration: values.GroundDeceleration,
    airBraking: airBraking(engine, values),
    jumpHeight: Number(takeOff.toPrecision(12)),
    fallClamp: -values.MaxFallSpeed,
    minFallSpeed: values.FallAcceleration,
    maxFallSpeed: values.FallAcceleration,
    jumpEndEarlyGravityModifier: values.JumpEndEarlyGravityModifier,
    coyoteTimeThreshold: values.CoyoteTime,
    jumpBuffer: values.JumpBuffer,
  };
}

function read(engine: Engine, component: Component): Reading {
  const found = Object.entries<Stat>(stats).map(([name, stat]) => {
    const field = component.field(...namesOf([name, stat]));
    return { name, field, value: field ? valueOf(engine, field, stat) : stat.usual };
  });
  const params = paramsOf(engine, Object.fromEntries(found.map(({ name, value }) => [name, value])) as Values);
  const missing = found.filter(({ field }) => !field).map(({ name, value }) => `${name} ${value}`);
  return {
    params,
    read: found.flatMap(({ field }) => field ?? []),
    notes: [
      ...(missing.length > 0 ? [`Not given, so as that controller is published: ${missing.join(', ')}.`] : []),
      `The tick rate is Unity's usual ${tickRate} Hz, and the box is the Article preset's.`,
      `Jump speed is ${params.jumpHeight}: JumpPower less one tick of gravity, which gives the same jump.`,
    ],
  };
}

export const tarodev: Controller = {
  name: 'the later Tarodev controller',
  fields: Object.entries<Stat>(stats).flatMap(namesOf),
  telling: ['FallAcceleration'],
  // Each of its names is common by itself.
  isLikely: (names) => names.length >= 3,
  read,
};
