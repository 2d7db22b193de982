#pragma once

#include "jump.hpp"

namespace coyote::motor {

/// Call it between ticks, when the feet have come down on an enemy. The next tick bounces.
inline void stomp(Character& character) { character.stomp.isDue = true; }

/// With jump held it is a jump, from the same point of the tick, and so goes exactly as high.
COYOTE_RARE inline void bounceOffEnemy(const Rules& rules, Character& character) {
  enter(Mode::free, rules, character);
  interrupt(character);
  character.stomp.isDue = character.glide.active = character.wall.sliding = false;
  character.ground.coyoteAvailable = character.spring.bouncing = false;
  character.press.spent = true;
  character.airJumpsUsed = character.dashesUsed = 0;
  character.staminaUsed = 0;
  character.vy = rules.jumpSpeed * (character.jump.held ? 1 : rules.stompBounceFactor);
  if (character.jump.held) beginRise(rules, 0, rules.jumpHoldTime, false, character);
  character.launched = !character.jump.held;
}

}  // namespace coyote::motor
