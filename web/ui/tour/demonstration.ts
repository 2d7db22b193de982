// Plays a lesson's cues, so that "Show me" works with the visitor's own values where it can.
import type { Engine } from '../../engine/engine.ts';
import { packInput } from '../../engine/input.ts';
import { withWorld } from '../../engine/runs/replay.ts';
import type { WorldOptions } from '../../engine/types.ts';
import type { World } from '../../engine/world.ts';
import { Judge } from './judge.ts';
import type { Cue, Lesson } from './steps.ts';

const patienceSeconds = 30;
/** How long it goes on once the goal is met and its cues are used up, unless it reaches the star. */
const afterSeconds = 5 / 6;

function landsWithin(world: World, ticks: number, x: number): boolean {
  if (world.state.grounded || world.state.vy > 0) return false;
  const now = world.save();
  world.run(Array.from({ length: ticks }, () => ({ x })));
  const { grounded } = world.state;
  world.restore(now);
  return grounded;
}

function isDue({ past, when, landsIn }: Cue, world: World, holding: number): boolean {
  const { x, vy, grounded, wallSliding, jumpingThisFrame } = world.state;
  const sights = {
    airborne: !grounded,
    grounded: grounded && !jumpingThisFrame && vy <= 0,
    apex: !grounded && vy < 3,
    sliding: wallSliding,
  };
  return x > (past ?? -Infinity) && (!when || sights[when]) && (!landsIn || landsWithin(world, landsIn, holding));
}

/** The inputs, or undefined if with this set-up they do not meet the goal. */
export function demonstrate(engine: Engine, setup: WorldOptions, { cues, goal }: Lesson): Uint32Array | undefined {
  return withWorld(engine, setup, (world) => {
    const judge = new Judge(engine, goal);
    const inputs: number[] = [];
    const [patience, afterTicks] = [patienceSeconds, afterSeconds].map((time) =>
      Math.round(time * world.params.tickRate),
    );
    let [x, next, actsAt, releaseAt, endsAt, isMet] = [0, 0, Infinity, -1, patience, false];
    for (let tick = 0; tick < endsAt; tick++) {
      const cue = cues.at(next);
      if (cue && actsAt === Infinity && isDue(cue, world, x)) {
        // A finger has to come up before it can go down again.
        if (cue.jump && releaseAt >= tick) releaseAt = tick;
        actsAt = tick + Math.max(cue.wait ?? 0, Number(releaseAt === tick));
      }
      const move = tick === actsAt ? cue : undefined;
      if (move)
        [x, next, actsAt, releaseAt] = [move.x ?? x, next + 1, Infinity, move.jump ? tick + move.jump : releaseAt];
      inputs.push(packInput({ x, jumpDown: !!move?.jump, jumpUp: tick === releaseAt, dashDown: move?.dash }));
      world.stepPacked(inputs[tick]);
      const { state } = world;
      if (state.deaths > 0) return undefined;
      isMet ||= judge.sees(state);
      if (state.finished) break;
      if (isMet && next === cues.length && endsAt === patience) endsAt = tick + (x === 0 ? afterTicks : 2 * afterTicks);
    }
    return isMet ? Uint32Array.from(inputs) : undefined;
  });
}
