// Swimming takes the place of running and falling while the centre of the box is in water.
#pragma once

#include "modes.hpp"

namespace coyote::motor {

/// In tiles. The centre floats this far under the surface.
inline constexpr double floatingDepth = 0.1;

[[nodiscard]] inline bool isAtSurface(const Rules& rules) { return rules.waterDepth <= rules.extentsY + 0.25; }

/// A jump out goes as any jump does, though it begins under water.
COYOTE_RARE inline void senseWater(const Rules& rules, Character& character) {
  if (character.vy <= 0 || !rules.isInWater) character.swim.leaping = false;
  if (rules.isInWater && character.mode == Mode::pound) enter(Mode::free, rules, character);
  character.swim.active = rules.isInWater && character.mode == Mode::free && !character.swim.leaping;
  if (!character.swim.active) return;
  interrupt(character);
  character.airJumpsUsed = character.dashesUsed = 0;
  character.staminaUsed = 0;
  character.wall.sliding = character.glide.active = false;
  character.ground.coyoteAvailable = character.ground.coyoteAvailable && character.grounded;
  if (character.vy <= 0) character.launched = false;
}

/// A tick of drag, and of paddling toward `wanted`.
[[nodiscard]] inline double paddled(const Rules& rules, double speed, double wanted) {
  constexpr double leastThrust = 3;
  const double dragged = speed / (1 + rules.waterDrag * rules.dt);
  if (wanted == 0 || dragged * signOf(wanted) >= magnitude(wanted)) return dragged;
  return approach(dragged, wanted, (rules.waterDrag + leastThrust) * magnitude(wanted) * rules.dt);
}

COYOTE_RARE inline void swim(const Rules& rules, const FrameInput& input, Character& character) {
  // Drag alone would never quite stop it.
  constexpr double still = 0.05;
  character.carriedX = 0;
  character.apex = 0;
  character.vx = paddled(rules, character.vx, character.knockback.ticksLeft > 0 ? 0 : input.x * rules.swimSpeed);
  if (input.x == 0 && magnitude(character.vx) < still) character.vx = 0;
  const double steering = rules.freeSwimming ? input.y * rules.swimSpeed : 0;
  const double weight = steering == 0 ? rules.gravity * (1 - rules.buoyancy) : 0;
  character.vy = paddled(rules, character.vy - weight * rules.dt, steering);
  if (character.grounded) character.vy = std::max(character.vy, 0.0);
  // Only a jump, a dash or a spring gets out.
  if (!character.launched) character.vy = std::min(character.vy, (rules.waterDepth - floatingDepth) * rules.tickRate);
}

}  // namespace coyote::motor
