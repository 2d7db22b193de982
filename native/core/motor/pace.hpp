// Steering and braking. Each rule of running adjusts a `Pace`, which is then applied once.
#pragma once

#include "coyote/body.hpp"
#include "modes.hpp"

namespace coyote::motor {

/// What steering and braking go by on one tick.
struct Pace {
  double x;  ///< The direction that is held.
  double top;
  double acceleration;
  double steering;  ///< Multiplies the acceleration, as does the next.
  double turning;
  double braking;
  double fade;
  bool keepsMomentum;
};

[[nodiscard]] inline Pace paceOf(const Rules& rules, double x, const Character& character, bool onGround,
                                 double speed) {
  return {.x = x,
          .top = rules.topSpeed + rules.apexSpeedBonus * character.apex,
          .acceleration = rules.acceleration,
          .steering = onGround ? 1 : rules.airAccelerationFactor,
          .turning = x * speed < 0 ? rules.turnFactor : 1,
          .braking = rules.braking * (onGround ? 1 : rules.airBrakingFactor),
          .fade = rules.momentumFade,
          .keepsMomentum = rules.keepMomentum};
}

/// Before edition 3 a limit could be below 0, which `std::clamp` does not allow.
[[nodiscard]] inline double limitedTo(double limit, double speed) {
  return speed < -limit ? -limit : std::min(speed, limit);
}

/// What a tick of steering or braking makes of `speed`.
[[nodiscard]] inline double steered(const Rules& rules, const Pace& pace, const Character& character, double speed) {
  const double x = pace.x;
  const double control = character.wall.lockTicksLeft > 0 ? rules.wallJumpControlFactor : 1;
  const double top = pace.top * (rules.analogSpeed && x != 0 ? magnitude(x) : 1);
  const double limit = pace.keepsMomentum ? std::max(top, magnitude(speed) - pace.fade * rules.dt) : top;

  if (x == 0) {
    const double braking = pace.braking * control * rules.dt;
    const double braked = magnitude(speed) > braking ? speed - std::copysign(braking, speed) : 0;
    return pace.keepsMomentum ? limitedTo(limit, braked) : braked;
  }
  const double factor = pace.steering * pace.turning * control;
  const double limited = limitedTo(limit, speed + x * pace.acceleration * factor * rules.dt);
  // The article adds this after its limit. Adding it to fading speed would let that grow without end.
  const bool hasBonus = character.apex > 0 && limit == top;
  return hasBonus ? limited + signOf(x) * rules.apexAcceleration * character.apex * control * rules.dt : limited;
}

}  // namespace coyote::motor
