// Editions 1 and 2 had a second path through the tick, for a tuning with no extra rule. If such a tuning took over in
// mid-run, that path neither read nor updated what the extra rules had left in the state. A stored replay must end
// where it did, so for those editions the leftovers are taken out for the tick, and put back after it.
#pragma once

#include "coyote/motor_rules.hpp"
#include "motor/modes.hpp"

namespace coyote {

[[nodiscard]] inline bool freezesLeftovers(const Rules& rules, const Character& character) {
  return !rules.hasEdition(3) && rules.isBasic && character.mode != Mode::climb && character.lowered == 0 &&
         character.arc.windUp == WindUp::none;
}

/// Copies all that only the extra rules use.
inline void copyLeftovers(const Character& from, Character& to) {
  to.staminaUsed = from.staminaUsed;
  to.jump.releaseTicksLeft = from.jump.releaseTicksLeft;
  to.jump.windUpTicksLeft = from.jump.windUpTicksLeft;
  to.arc.dive = from.arc.dive;
  to.arc.leastTicksLeft = from.arc.leastTicksLeft;
  to.arc.pace = from.arc.pace;
  to.run = from.run;
  to.wall.slideTime = from.wall.slideTime;
  to.wall.stickTicksLeft = from.wall.stickTicksLeft;
  to.wall.bounceTicksLeft = from.wall.bounceTicksLeft;
  to.dashExit = from.dashExit;
  to.nextDash.pressTicksLeft = from.nextDash.pressTicksLeft;
  to.climb.delayTicksLeft = from.climb.delayTicksLeft;
  to.hop = from.hop;
  to.knockback = from.knockback;
}

/// Calls `tick` without the leftovers. They come back, but for those that the rules shared by both paths reset.
template <class Tick>
COYOTE_RARE Events withoutLeftovers(Character& character, Tick tick) {
  Character kept = character;
  copyLeftovers({}, character);
  const Events events = tick();
  const auto had = [&](Events any) { return (events & any) != 0; };
  if (had(event::anyJump | event::dashed | event::sprung | event::tookLadder)) motor::interrupt(kept);
  if (had(event::anyJump | event::dashed)) kept.wall.bounceTicksLeft = 0;
  if (had(event::anyJump)) kept.wall.slideTime = 0;
  if (had(event::dashed)) kept.nextDash.pressTicksLeft = 0;
  if (had(event::sprung | event::tookLadder)) kept.staminaUsed = 0;
  copyLeftovers(kept, character);
  return events;
}

}  // namespace coyote
