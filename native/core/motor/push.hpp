#pragma once

#include "run.hpp"

namespace coyote::motor {

/// Adds to the speed between two ticks. It ends a dash or a climb, and letting go does not cut it.
inline void push(const Rules& rules, Point speed, Character& character) {
  if (speed.x == 0 && speed.y == 0) return;
  if (character.mode == Mode::ladder) character.ladder.regrabTicksLeft = rules.dropTicks;
  enter(Mode::free, rules, character);
  character.vx += speed.x;
  character.vy += speed.y;
  limitSpeed(character);
  // The next tick is the first of the knockback.
  if (rules.knockbackTime > 0)
    character.knockback.ticksLeft = static_cast<Timer>(rules.ticksIn(rules.knockbackTime) + 1);
  if (speed.y == 0) return;
  interrupt(character);
  character.launched = true;
  character.ground.liftingOff = false;
  if (speed.y > 0) character.ground.coyoteAvailable = false;
}

/// As `push`. Braking would take a sideways one straight back, so with no `knockbackTime` it is off for a usual time.
inline void knockBack(const Rules& rules, Point speed, Character& character) {
  constexpr double usualSeconds = 0.25;
  push(rules, speed, character);
  if (speed.x != 0 && rules.knockbackTime == 0 && rules.hasEdition(3))
    character.knockback.ticksLeft = static_cast<Timer>(rules.ticksIn(usualSeconds) + 1);
}

/// Ends whichever move had the character, and sets its speed.
inline void takeOver(const Rules& rules, Point speed, Character& character) {
  enter(Mode::free, rules, character);
  interrupt(character);
  character.vx = speed.x;
  character.vy = speed.y;
  character.apex = character.carriedX = 0;
  character.launched = true;
  character.wall.sliding = character.glide.active = character.swim.active = character.ground.liftingOff = false;
  character.stomp.isDue = character.spring.bouncing = false;
  character.wall.lockTicksLeft = character.knockback.ticksLeft = 0;
  if (speed.y > 0) character.ground.coyoteAvailable = false;
}

}  // namespace coyote::motor
