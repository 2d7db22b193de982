// The character is in one mode. All that must be reset on leaving or entering one is here.
#pragma once

#include "coyote/motor_rules.hpp"

namespace coyote::motor {

/// Whatever was shaping the speed lets go of it, because something else is about to set it.
COYOTE_RARE inline void interrupt(Character& character) {
  character.arc = {.cut = false};
  character.dashExit = {};
  character.hop = {};
  character.run.slopeShare = 1;
}

COYOTE_RARE inline void enter(Mode mode, const Rules& rules, Character& character) {
  if (character.mode == mode) return;
  switch (character.mode) {
    case Mode::free: character.wall.sliding = character.glide.active = character.swim.active = false; break;
    case Mode::dash:
      character.dash = {};
      character.nextDash.cooldownTicksLeft = rules.cooldownTicks;
      break;
    case Mode::climb: character.climb = {}; break;
    case Mode::ledge: character.ledge = {.regrabTicksLeft = rules.dropTicks}; break;
    case Mode::pound: character.pound.pauseTicksLeft = 0; break;
    case Mode::ladder: break;
  }
  character.mode = mode;
  switch (mode) {
    case Mode::free: return;
    case Mode::dash:
      character.dash.ticksLeft = static_cast<Timer>(rules.dashTicks + rules.ticksIn(rules.dashDelay));
      break;
    case Mode::climb: character.climb.delayTicksLeft = rules.ticksIn(rules.climbDelay); break;
    case Mode::pound: character.pound.pauseTicksLeft = rules.ticksIn(rules.poundPauseTime); break;
    case Mode::ladder:
    case Mode::ledge: break;
  }
  interrupt(character);
  character.launched = mode == Mode::dash;
  character.carriedX = 0;
  character.spring.bouncing = false;
  character.wall.lockTicksLeft = 0;
}

/// To a multiple of the speed step. Down is to the left, so this is the one rule that a mirrored run does not mirror.
[[nodiscard]] inline double roundedDown(const Rules& rules, double speed) {
  constexpr double slack = 1e-9;
  return rules.speedStep > slack ? std::floor(speed / rules.speedStep + slack) * rules.speedStep : speed;
}

/// `value`, moved toward `target` by at most `step`.
[[nodiscard]] inline double approach(double value, double target, double step) {
  return value < target ? std::min(value + step, target) : std::max(value - step, target);
}

}  // namespace coyote::motor
