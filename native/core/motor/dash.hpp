#pragma once

#include "coyote/input.hpp"
#include "modes.hpp"

namespace coyote::motor {

inline void setDashSpeed(double speed, Character& character) {
  constexpr double diagonal = 0.70710678118654752;
  const double each = character.dash.x != 0 && character.dash.y != 0 ? speed * diagonal : speed;
  character.vx = character.dash.x * each + character.carriedX;
  character.vy = character.dash.y * each;
}

COYOTE_RARE inline void endDash(const Rules& rules, Character& character) {
  if (!rules.dashKeepsSpeed || character.dash.y >= 0) setDashSpeed(rules.dashExitSpeed, character);
  if (character.vy > 0) character.vy *= rules.dashExitUpFactor;
  enter(Mode::free, rules, character);
  character.dashExit.ticksLeft = rules.ticksIn(rules.dashExitTime);
  character.dashExit.hanging = rules.dashHang;
}

/// With no direction held, it goes toward `side`.
inline void aimDash(const Rules& rules, const FrameInput& input, int side, Character& character) {
  constexpr double sectorEdge = 0.41421356237309505;  // tan 22.5°, which gives each direction an equal eighth.
  const double y = rules.levelDash ? 0 : input.y;
  character.dash.x = static_cast<std::int16_t>(magnitude(input.x) > sectorEdge * magnitude(y) ? signOf(input.x) : 0);
  character.dash.y = static_cast<std::int16_t>(magnitude(y) > sectorEdge * magnitude(input.x) ? signOf(y) : 0);
  if (character.dash.x == 0 && character.dash.y == 0) character.dash.x = static_cast<std::int16_t>(side);
  character.dash.sliding = false;
  const bool goesUp = character.dash.x == 0 && character.dash.y > 0;
  character.wall.bounceTicksLeft = rules.dashJumps && goesUp ? rules.ticksIn(rules.wallBounceTime) : Timer{0};
}

COYOTE_RARE inline Events tryDash(const Rules& rules, const FrameInput& input, Character& character) {
  if (character.dashing() || character.dashesUsed >= rules.dashes || character.nextDash.cooldownTicksLeft > 0 ||
      rules.dashTicks == 0)
    return 0;

  // A level dash into the wall that is being slid down would go nowhere.
  const bool leavesWall = rules.levelDash && character.wall.sliding;
  if (leavesWall) character.facing = static_cast<std::int16_t>(-character.wall.side);
  const double speed = character.vx - character.carriedX;
  enter(Mode::dash, rules, character);
  aimDash(rules, leavesWall ? FrameInput{} : input, character.facing, character);
  if (rules.dashKeepsSpeed) character.dash.keptVx = speed;
  ++character.dashesUsed;
  character.nextDash.pressTicksLeft = 0;
  // In the air, a press on this tick would end the dash before it began.
  if (!character.grounded || character.dash.y > 0) character.press.spent = true;
  return event::dashed;
}

/// A dash that is under way can be aimed in its wind-up, be refilled, and become a slide.
inline void steerDash(const Rules& rules, const FrameInput& input, Character& character) {
  const int ticksIn = rules.dashTicks - character.dash.ticksLeft;
  const bool mayAim = rules.dashDelay > 0 && ticksIn <= 0 && !rules.levelDash;
  if (mayAim && (input.x != 0 || input.y != 0)) aimDash(rules, input, character.facing, character);
  if (!character.grounded) return;
  if (rules.dashRefillTime < rules.dashTime && ticksIn >= rules.ticksIn(rules.dashRefillTime)) character.dashesUsed = 0;
  if (!rules.dashJumps || character.dash.x == 0 || character.dash.y >= 0) return;
  character.dash.y = 0;
  character.dash.sliding = true;
}

/// Ends a dash whose time is up, and begins one that is asked for.
inline void beginOrEndDash(const Rules& rules, const FrameInput& input, Character& character, Events& events) {
  if (input.dashDown) character.nextDash.pressTicksLeft = rules.ticksIn(rules.dashBufferTime);
  if (character.dashing() && character.dash.ticksLeft == 0) endDash(rules, character);
  if (character.grounded && !character.dashing()) character.dashesUsed = 0;
  if (input.dashDown || character.nextDash.pressTicksLeft > 0) events |= tryDash(rules, input, character);
}

inline void dash(const Rules& rules, Character& character) {
  const bool waits = rules.dashDelay > 0 && character.dash.ticksLeft > rules.dashTicks;
  setDashSpeed(waits ? 0 : character.dash.sliding ? rules.slideSpeed : rules.dashSpeed, character);
  if (!waits && character.dash.keptVx * character.dash.x > magnitude(character.vx - character.carriedX))
    character.vx = character.dash.keptVx + character.carriedX;
  if (character.grounded) character.vy = std::max(character.vy, 0.0);
  if (character.dash.y > 0) character.ground.coyoteAvailable = false;
}

}  // namespace coyote::motor
