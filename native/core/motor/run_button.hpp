#pragma once

#include "pace.hpp"

namespace coyote::motor {

inline void paceByRunButton(const Rules& rules, const FrameInput& input, bool onGround, double speed, Pace& pace,
                            Character& character) {
  const bool goesForward = pace.x != 0 && pace.x * speed >= 0;
  const bool readsButton = (onGround && !input.jumpDown) || rules.runInAir;
  if (readsButton && input.run && character.lowered == 0 && goesForward)
    character.run.buttonTicksLeft = static_cast<Timer>(rules.ticksIn(rules.runLingerTime) + 1);
  if (onGround) {
    // A quarter of the way from a walk to a run counts as having run.
    const bool isFast = magnitude(speed) >= (3 * rules.topSpeed + rules.runSpeed) / 4;
    character.run.wasFast = isFast || (character.run.wasFast && !goesForward);
  }
  const double grip = character.run.wasFast ? rules.runGripFactor : 1;
  // Where the button is not read, a run goes on. Speed from a jump's boost or from rounding is no run.
  const bool isPastWalk = magnitude(speed) > pace.top + 1e-9;
  const bool goesOn = character.run.underWay && isPastWalk && magnitude(speed) > pace.top + rules.speedStep - 1e-9;
  const bool runs = readsButton           ? goesForward && character.run.buttonTicksLeft > 0
                    : rules.hasEdition(3) ? goesOn
                                          : isPastWalk;
  character.run.underWay = runs || goesOn;
  pace.braking *= grip;
  pace.acceleration = runs ? rules.runAcceleration : pace.acceleration * grip;
  if (runs) pace.top += (rules.runSpeed - rules.topSpeed) * (onGround ? 1 : rules.airTopSpeedFactor);
  // A run that is slower than a walk can take more than a crawl has.
  if (rules.hasEdition(3)) pace.top = std::max(pace.top, 0.0);
}

}  // namespace coyote::motor
