#pragma once

#include "modes.hpp"

namespace coyote::motor {

/// In tiles. Under a low ceiling the box may never get this far from a spring, which then waits for it to land.
inline constexpr double springHeight = 0.375;

/// Call it when the box touches a spring. It returns whether that threw the character, who may be leaving it already.
inline bool bounce(const Rules& rules, Character& character) {
  if (character.launched && character.vy > 0 && character.mode != Mode::dash) return false;
  if (character.spring.wayLeft > 0) return false;
  enter(Mode::free, rules, character);
  character.vy = rules.springSpeed;
  character.spring = {.wayLeft = rules.hasEdition(3) ? springHeight : 0, .bouncing = rules.hasEdition(2)};
  character.ground.liftingOff = false;
  character.launched = true;
  character.glide.active = false;
  interrupt(character);
  character.ground.coyoteAvailable = false;
  character.press.spent = true;
  character.airJumpsUsed = 0;
  character.dashesUsed = 0;
  character.staminaUsed = 0;
  return true;
}

inline void endBounceIfSpent(Character& character) {
  if (character.vy <= 0) character.spring.bouncing = false;
  if (character.grounded) character.spring.wayLeft = 0;
}

/// Call it after a move that did not end on a spring.
inline void leaveSpring(const Rules& rules, Character& character) {
  double& way = character.spring.wayLeft;
  if (way > 0) way = std::max(way - magnitude(character.observedVy) * rules.dt, 0.0);
}

}  // namespace coyote::motor
