#pragma once

#include "modes.hpp"

namespace coyote::motor {

/// Call it when the box touches a spring. It returns whether that threw the character, who may be leaving it already.
inline bool bounce(const Rules& rules, Character& character) {
  if (character.launched && character.vy > 0 && character.mode != Mode::dash) return false;
  enter(Mode::free, rules, character);
  character.vy = rules.springSpeed;
  character.spring.bouncing = rules.hasEdition(2);
  character.ground.liftingOff = false;
  character.launched = true;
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
}

}  // namespace coyote::motor
