// A flow, as of a wind, a current or a conveyor. It moves the character by a drift that is kept apart from its own
// speed, so that steering, braking and jumping feel as they always do.
#pragma once

#include "modes.hpp"

namespace coyote::motor {

[[nodiscard]] inline bool drifts(const Rules& rules, const Character& character) {
  return rules.flows || character.drift.x != 0 || character.drift.y != 0;
}

/// It returns what is to be added to this tick's speed.
COYOTE_RARE inline Point drift(const Rules& rules, Character& character) {
  // In tiles/s². A jump off a conveyor keeps its speed for a moment.
  constexpr double grip = 40;
  constexpr double fadeInAir = 10;
  DriftMemory& speed = character.drift;
  if (character.mode != Mode::free && character.mode != Mode::dash) {
    speed = {};
    return {};
  }
  // However fast a flow is, it is reached in a third of a second.
  const auto followed = [&](double now, double flow) {
    return approach(now, flow, std::max({grip, 3 * magnitude(flow), 3 * magnitude(now)}) * rules.dt);
  };
  const bool coasts = !character.grounded && rules.flow.x == 0;
  speed.x = coasts ? approach(speed.x, 0, fadeInAir * rules.dt) : followed(speed.x, rules.flow.x);
  // A wind does not lift a character that stands, as a current does.
  const bool stands = character.grounded && character.vy <= 0 && !rules.isInWater;
  speed.y = stands ? 0 : followed(speed.y, rules.flow.y);
  return {speed.x, speed.y};
}

}  // namespace coyote::motor
