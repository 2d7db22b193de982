// Gravity, the apex of a jump, and what letting go of jump does.
#pragma once

#include "coyote/body.hpp"
#include "modes.hpp"

namespace coyote::motor {

inline void findApex(const Rules& rules, Character& character) {
  const bool isNear = !character.grounded && magnitude(character.observedVy) < rules.apexThreshold;
  character.apex = isNear ? 1 - magnitude(character.observedVy) / rules.apexThreshold : 0;
}

[[nodiscard]] inline double gravityByPace(const Rules& rules, JumpPace pace, bool rises) {
  if (pace == JumpPace::running) return rises ? rules.runningJumpGravityFactor : rules.runningJumpFallFactor;
  if (pace == JumpPace::walking) return rises ? rules.walkingJumpGravityFactor : rules.walkingJumpFallFactor;
  return 1;
}

/// A fall that is faster than its limit slows to it, as quickly as gravity pulls. `before` is the last tick's speed.
[[nodiscard]] inline double easedTo(const Rules& rules, double limit, double before) {
  return std::min(before + rules.gravity * rules.dt, limit);
}

inline void fall(const Rules& rules, const FrameInput& input, Character& character) {
  if (character.dashExit.hanging && character.dashExit.ticksLeft > 0 && !character.grounded) return;
  const bool isTooSoon = character.arc.leastTicksLeft > 0;
  const bool held = character.jump.held || character.dashExit.hanging || isTooSoon;
  const bool cut = character.arc.cut && !isTooSoon;
  bool falls = character.vy < 0;
  double scale = falls && holdsDown(input) ? rules.fastFallFactor : 1;
  double lowest = -rules.maxFallSpeed * scale;
  if (rules.fastFallAcceleration > 0) {
    const bool dives = holdsDown(input) && character.vy <= -rules.maxFallSpeed;
    const double wanted = dives ? -rules.maxFallSpeed * (1 - rules.fastFallFactor) : 0;
    character.arc.dive = approach(character.arc.dive, wanted, rules.fastFallAcceleration * rules.dt);
    scale = 1;
    lowest = easedTo(rules, -rules.maxFallSpeed - character.arc.dive, character.vy);
  }
  if (rules.jumpBySpeed) {
    // The fall has begun at the very top, whichever way the speed has been rounded.
    if (magnitude(character.vy) < 1e-9) character.vy = 0;
    falls = character.vy <= 0;
    scale *= gravityByPace(rules, character.arc.pace, !falls && !cut);
  }

  const bool keepsSpeed = character.arc.holdTicksLeft > 0 && held && !cut && character.vy > 0;
  if (character.grounded) {
    character.vy = std::max(character.vy, 0.0);
  } else if (!keepsSpeed) {
    character.arc.holdTicksLeft = 0;
    double gravity = (rules.gravity + (rules.apexGravity - rules.gravity) * character.apex) * scale;
    if (cut && character.vy > 0) gravity *= rules.earlyReleaseGravityFactor;
    if (falls) gravity *= rules.fallGravityFactor;
    if (held && character.apex > 0) gravity *= rules.apexHangGravityFactor;
    character.vy = std::max(character.vy - gravity * rules.dt, lowest);
  }
  if (rules.fallResetSpeed > 0 && character.vy <= lowest + 1e-9)
    character.vy = std::max(character.vy, -rules.fallResetSpeed);
}

/// From now on, the rise has the early release gravity.
inline void cutJump(const FrameInput& input, Character& character) {
  if (input.jumpUp && !character.grounded && character.observedVy > 0 && !character.launched) character.arc.cut = true;
}

/// A cut also takes a share of the rising speed, once.
inline void slowOnRelease(const Rules& rules, Character& character) {
  if (rules.releaseFactor == 1 || character.arc.slowed || !character.arc.cut) return;
  if (character.arc.leastTicksLeft > 0 || character.vy <= 0 || character.launched || character.swim.active) return;
  character.vy *= rules.releaseFactor;
  character.arc.slowed = true;
}

/// The third way to end a jump early, which caps the speed at once.
inline void capOnRelease(const Rules& rules, Character& character) {
  if (!rules.releaseCut || character.launched || character.mode != Mode::free || character.swim.active) return;
  const bool isHeld = character.jump.held || character.arc.leastTicksLeft > 0 || character.jump.releaseTicksLeft > 0;
  if (!isHeld && character.vy > rules.releaseCutsAbove) character.vy = std::min(character.vy, rules.releaseSpeed);
}

void stopAtCeiling(const Rules& rules, const Body auto& body, const FrameInput& input, Character& character) {
  if (character.vy > 0 && body.blocked(character, Side::above, {rules, input, character})) character.vy = 0;
}

}  // namespace coyote::motor
