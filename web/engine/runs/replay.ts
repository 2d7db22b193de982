import { checkFormerCast } from './cast.ts';
import { list, record, text, throwIf, whole } from '../check.ts';
import type { Engine } from '../engine.ts';
import { type Inputs, packInputs } from '../input.ts';
import { levelText } from '../level/built-in.ts';
import { type Steps, atOnce, ticksPerStep } from '../steps.ts';
import { numberOf } from '../table.ts';
import type { Change, State, WorldOptions } from '../types.ts';
import { type World, bytesOf, checkPush, checkSavedState, checkTiles, notSavedState, packTiles } from '../world.ts';

export const maxReplaySeconds = 3600;

/** A run's log, which with its set-up gives the run. */
export interface Log {
  inputs: Uint32Array;
  /** In the order of their ticks. */
  changes: Change[];
  /** A saved state to begin from, when the log does not go back to the spawn. */
  from?: number[];
}

/** A checked copy, in the order of its ticks. */
export function checkChanges(engine: Engine, changes: unknown, ticks: number): Change[] {
  const checked = list('The changes', changes).map((change): Change => {
    const { tick, level, tiles, params, push, was, ...rest } = record('A change', change);
    for (const key in rest) throw new Error(`A change has a tick and params, tiles, a level or a push, but no ${key}`);
    return {
      tick: whole("A change's tick", tick, ticks),
      ...(level !== undefined && { level: text("A change's level", level) }),
      ...(tiles !== undefined && { tiles: checkTiles(tiles) }),
      ...(params !== undefined && { params: engine.table.check(params) }),
      ...(push !== undefined && { push: checkPush(push) }),
      ...(was !== undefined && { was: checkFormerCast(engine, was) }),
    };
  });
  return checked.sort((a, b) => a.tick - b.tick);
}

/** A replay as the API takes it. */
export interface LogFields {
  inputs?: Inputs;
  changes?: readonly Change[];
  /** A saved state for the replay to begin from. */
  from?: readonly number[];
}

export function checkLog(engine: Engine, { inputs = [], changes = [], from }: LogFields): Log {
  const packed = packInputs(inputs);
  return {
    inputs: packed,
    changes: checkChanges(engine, changes, packed.length),
    from: from === undefined ? undefined : checkSavedState(from),
  };
}

export function checkDuration(seconds: number): void {
  if (seconds > maxReplaySeconds + 1e-6) throw new Error('The replay is too long: the limit is one hour');
}

/** A step is one change, or at most `ticksPerStep` ticks. The module does the playing. */
export function* playLogInSteps(engine: Engine, world: World, { inputs, changes, from }: Log): Steps {
  const { module } = engine;
  const log = module.createLog();
  try {
    module.logInputs(log, bytesOf(inputs));
    if (from && !module.logFrom(log, bytesOf(new Float64Array(checkSavedState(from))))) throw new Error(notSavedState);
    for (const { tick, level, tiles, params = {}, push } of changes) {
      module.logChange(log, tick);
      if (level !== undefined) module.logLevel(log, levelText(level));
      if (tiles) throwIf(module.logTiles(log, packTiles(tiles)));
      for (const [key, value] of Object.entries(params))
        module.logSetting(log, key, numberOf(engine.table.row(key), value));
      if (push) module.logPush(log, push.vx ?? 0, push.vy ?? 0);
      yield;
    }
    do {
      throwIf(module.advanceLog(log, world.handle, ticksPerStep));
      yield;
    } while (!module.isLogDone(log));
    world.rereadParams();
  } finally {
    module.destroyLog(log);
  }
}

export function playLog(engine: Engine, world: World, log: Log): void {
  atOnce(playLogInSteps(engine, world, log));
}

/** Calls `use` with a world that lasts as long as the call. */
export function withWorld<Result>(engine: Engine, options: WorldOptions, use: (world: World) => Result): Result {
  const world = engine.createWorld(options);
  try {
    return use(world);
  } finally {
    world.dispose();
  }
}

export function* endOfInSteps(engine: Engine, setup: WorldOptions, log: Log): Steps<State> {
  const world = engine.createWorld(setup);
  try {
    yield;
    yield* playLogInSteps(engine, world, log);
    return world.state;
  } finally {
    world.dispose();
  }
}

export function endOf(engine: Engine, setup: WorldOptions, log: Log): State {
  return atOnce(endOfInSteps(engine, setup, log));
}
