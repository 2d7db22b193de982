// Speed from slopes. It is measured along the surface, and `vx` is its horizontal part.
#pragma once

#include "pace.hpp"

namespace coyote::motor {

[[nodiscard]] inline double cosineOf(const GroundContact& ground) {
  return 1 / std::sqrt(1 + ground.slope * ground.slope);
}

/// The speed along the ground after a tick of its pull. A character that slips cannot steer.
[[nodiscard]] inline double pulledBySlope(const Rules& rules, const GroundContact& ground, double speed, double& x,
                                          Character& character) {
  constexpr double slipSeconds = 0.5;
  if (character.run.slipTicksLeft == 0 && magnitude(ground.slope) >= 1 && magnitude(speed) < rules.slipSpeed)
    character.run.slipTicksLeft = rules.ticksIn(slipSeconds);
  if (character.run.slipTicksLeft > 0) x = 0;
  const bool isAtRest = speed == 0 && character.run.slipTicksLeft == 0;
  return isAtRest ? 0 : speed - rules.slopeGravity * ground.slope * cosineOf(ground) * rules.dt;
}

/// Adds a jump at right angles to the motion along the slope. It always rises a little, or a jump downhill would be
/// lost.
inline void jumpOffSlope(const GroundContact& ground, double jump, Character& character) {
  const double rise = ground.slope * (character.vx - character.carriedX) + std::max(ground.speed.y, 0.0);
  character.vx -= jump * ground.slope * cosineOf(ground);
  character.vy = std::max(jump * cosineOf(ground) + rise, jump / 4);
}

}  // namespace coyote::motor
