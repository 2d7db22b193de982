#pragma once

#include "modes.hpp"

namespace coyote::motor {

/// Slows a fall while jump is held. `before` is the last tick's `vy`.
COYOTE_RARE inline void glide(const Rules& rules, const FrameInput& input, double before, Character& character) {
  constexpr double slowestFall = 0.5;
  constexpr double leastBraking = 150;
  character.glide.active = rules.glide && character.jump.held && !character.grounded && character.vy < 0 &&
                           !character.wall.sliding && !holdsDown(input);
  if (!character.glide.active) return;
  const double limit = -std::max(rules.topSpeed * rules.airTopSpeedFactor / rules.glideRatio, slowestFall);
  character.vy = std::max(character.vy, std::min(before + leastBraking * rules.dt, limit));
}

}  // namespace coyote::motor
