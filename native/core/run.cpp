// Running and falling.
#include "tick.hpp"

namespace coyote {
namespace {

double towardZero(double value, double amount) {
  return magnitude(value) > amount ? value - std::copysign(amount, value) : 0;
}

}  // namespace

void walk(const Tick& tick) {
  State& state = tick.state;
  const Rules& rules = tick.rules;
  const double x = tick.input.x;
  const double control = state.lockTicksLeft > 0 ? rules.wallJumpControl : 1;
  const double tilt = rules.analogSpeed && x != 0 ? magnitude(x) : 1;
  const double top = (rules.moveClamp + rules.apexSpeedBonus * state.apex) * tilt;
  const double limit = rules.keepMomentum ? std::max(top, magnitude(state.vx) - rules.momentumFade * rules.dt) : top;

  if (x == 0) {
    state.vx =
        towardZero(state.vx, rules.deAcceleration * (state.grounded ? 1 : rules.airBraking) * control * rules.dt);
    if (rules.keepMomentum) state.vx = std::clamp(state.vx, -limit, limit);
    return;
  }
  const double factor =
      (state.grounded ? 1 : rules.airAcceleration) * (x * state.vx < 0 ? rules.turnFactor : 1) * control;
  state.vx = std::clamp(state.vx + x * rules.acceleration * factor * rules.dt, -limit, limit);
  // The article adds this after its limit. Adding it to fading speed would let that grow without end.
  if (state.apex > 0 && limit == top) state.vx += signOf(x) * rules.apexBonus * state.apex * control * rules.dt;
}

void applyGravity(const Tick& tick) {
  State& state = tick.state;
  const Rules& rules = tick.rules;
  if (state.grounded) {
    state.vy = std::max(state.vy, 0.0);
    return;
  }
  if (state.holdTicksLeft > 0 && state.jumpHeld && !state.jumpCut && state.vy > 0) return;
  state.holdTicksLeft = 0;

  const bool falling = state.vy < 0;
  const double dive = falling && tick.holdsDown() ? rules.fastFall : 1;
  double gravity = (rules.minFallSpeed + (rules.maxFallSpeed - rules.minFallSpeed) * state.apex) * dive;
  if (state.jumpCut && state.vy > 0) gravity *= rules.jumpEndEarlyGravityModifier;
  if (falling) gravity *= rules.fallGravity;
  if (state.jumpHeld && state.apex > 0) gravity *= rules.apexHangGravity;
  state.vy = std::max(state.vy - gravity * rules.dt, rules.fallClamp * dive);
}

}  // namespace coyote
