// The ground pound: a press of down in the air, a pause, and a straight drop.
#pragma once

#include "modes.hpp"

namespace coyote::motor {

[[nodiscard]] inline bool isPlunging(const Character& character) {
  return character.mode == Mode::pound && character.pound.pauseTicksLeft == 0;
}

COYOTE_RARE inline void beginOrEndPound(const Rules& rules, const FrameInput& input, Character& character,
                                        Events& events) {
  const bool isPressed = character.pound.isArmed && holdsDown(input);
  character.pound.isArmed = rules.groundPound && !holdsDown(input);
  if (character.mode != Mode::pound) {
    const bool isFree = character.mode == Mode::free && character.arc.windUp == WindUp::none;
    if (rules.groundPound && isPressed && isFree && !character.grounded && !rules.isInWater && character.lowered == 0)
      enter(Mode::pound, rules, character);
    return;
  }
  if (rules.groundPound && !character.grounded) return;
  enter(Mode::free, rules, character);
  if (!character.grounded) return;
  events |= event::pounded;
  if (rules.poundBounceSpeed == 0) return;
  character.vy = rules.poundBounceSpeed + std::max(character.liftY, 0.0);
  character.launched = true;
  character.ground.coyoteAvailable = false;
}

inline void pound(const Rules& rules, Character& character) {
  character.vx = 0;
  character.vy = isPlunging(character) ? -rules.poundSpeed : 0;
}

}  // namespace coyote::motor
