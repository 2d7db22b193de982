// Standing, landing and leaving the ground.
//
// On the ground, speed is relative to what the character stands on. In the air it is relative to the level, and
// `carriedX` is the part of it that came from the ground. Steering and braking act on the rest.
#pragma once

#include "coyote/body.hpp"

namespace coyote::motor {

/// How fast the ground comes up under a box that goes along it at `vx`. Ground that falls away counts as still.
[[nodiscard]] inline double riseUnder(const GroundContact& ground, double vx) {
  return std::max(ground.speed.y + ground.slope * vx, 0.0);
}

/// Takes along the speed of the ground last stood on. Doing so twice takes it once.
inline void takeGroundSpeed(const Rules& rules, Character& character) {
  const double kept = character.liftX * rules.platformCarry;
  character.vx += kept - character.carriedX;
  character.carriedX = kept;
}

/// The feet grip: ground that goes another way does not make the character slide back, and no landing adds up to more
/// than the top speed. So hopping on and off a platform gains nothing.
inline void joinGround(const Rules& rules, const GroundContact& ground, Character& character) {
  const double own = character.vx - character.carriedX;
  const auto [least, most] = std::minmax({0.0, own, character.vx});
  const double limit = std::max(magnitude(own), rules.topSpeed);
  character.vx = std::clamp(std::clamp(character.vx - ground.speed.x, least, most), -limit, limit);
  character.carriedX = 0;
}

/// Contact is ground unless the character is getting away from it. One that has had a tick to do so is wedged.
[[nodiscard]] inline bool isLeaving(const Rules& rules, const GroundContact& ground, const Character& character) {
  if (!ground.touching || !rules.hasEdition(2)) return ground.touching;
  return !character.ground.liftingOff && character.mode != Mode::ladder &&
         character.vy > riseUnder(ground, character.vx);
}

GroundContact senseGround(const Rules& rules, const Body auto& body, Character& character, Events& events) {
  GroundContact ground = body.ground(character);
  character.ground.liftingOff = ground.found && character.vy > 0 && isLeaving(rules, ground, character);
  if (character.ground.liftingOff) ground.found = false;
  const bool landed = ground.found && !character.grounded;
  if (character.grounded && !ground.found) {
    character.ground.ticksAgo = 0;
    if (rules.hasEdition(2)) takeGroundSpeed(rules, character);
  }
  if (landed) events |= event::landed;
  character.grounded = ground.found;
  if (!ground.found) return ground;

  // Ground that is still seen after take-off must not grant a second jump. So with the article's rays, a jump into a
  // low ceiling loses its coyote time.
  if (landed || ground.touching) character.ground.coyoteAvailable = true;
  character.airJumpsUsed = 0;
  character.wall.lockTicksLeft = 0;
  character.liftX = ground.speed.x;
  character.liftY = ground.speed.y;
  character.staminaUsed = character.wall.slideTime = 0;
  character.dashExit.hanging = false;
  if (ground.touching) character.vy = std::min(character.vy, 0.0);
  if (character.vy <= 0) character.arc.pace = JumpPace::standing;
  const bool isArriving = (landed && rules.hasEdition(2)) || character.carriedX != 0;
  if (isArriving && character.vy <= 0) joinGround(rules, ground, character);
  return ground;
}

template <Body B>
void sinkThroughGround(const Rules& rules, B& body, Character& character) {
  if constexpr (BodyWithPlanks<B>) {
    const int platform = body.dropThrough(character);
    if (platform < 0) return;
    // Feet below its top are all that a plank needs to let go. One that sinks must also be ignored for a time.
    character.drop.platform = static_cast<std::int16_t>(platform);
    character.drop.ticksLeft = rules.dropTicks;
  }
}

[[nodiscard]] inline bool isInCoyoteTime(const Rules& rules, const Character& character) {
  return character.ground.coyoteAvailable && character.ground.ticksAgo < rules.coyoteTicks;
}

}  // namespace coyote::motor
