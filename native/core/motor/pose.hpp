#pragma once

#include "coyote/state.hpp"

namespace coyote::motor {

/// The animation to play. The order of the tests is their priority.
[[nodiscard]] constexpr Pose poseOf(const Character& character) {
  switch (character.mode) {
    case Mode::dash: return Pose::dash;
    case Mode::climb: return Pose::climb;
    case Mode::ladder: return Pose::ladder;
    case Mode::ledge: return Pose::ledge;
    case Mode::pound: return Pose::pound;
    case Mode::free: break;
  }
  if (character.swim.active && !character.grounded) return Pose::swim;
  if (character.glide.active) return Pose::glide;
  if (character.lowered > 0) return Pose::crouch;
  if (character.wall.sliding) return Pose::wall;
  // On the tick of a jump, it is still `grounded`. One that has just been put down has not yet sensed the ground.
  if (character.vy > 0) return Pose::jump;
  const bool isJustPlaced = character.vy == 0 && character.ground.ticksAgo == longAgo;
  if (!character.grounded && !isJustPlaced) return Pose::fall;
  return character.vx == 0 ? Pose::idle : Pose::run;
}

}  // namespace coyote::motor
