// Clinging to a wall, climbing it, and hopping over its top.
#pragma once

#include "wall.hpp"

namespace coyote::motor {

/// Of all the stamina. With less than this left, the character cannot take hold again.
inline constexpr double tiredShare = 2.0 / 11;
inline constexpr double hopSeconds = 0.2;

/// From 0 to 1.
[[nodiscard]] inline double staminaLeft(const Rules& rules, const Character& character) {
  return rules.stamina > 0 ? std::max(1 - character.staminaUsed / rules.stamina, 0.0) : 1;
}

inline void spendStamina(const Rules& rules, double seconds, Character& character) {
  character.staminaUsed = std::min(character.staminaUsed + seconds, rules.stamina);
}

inline void letGoOfWall(const Rules& rules, bool hops, Character& character, Events& events) {
  enter(Mode::free, rules, character);
  character.vx = character.carriedX;
  character.launched = true;
  if (staminaLeft(rules, character) == 0) events |= event::tired;
  if (!hops) return;
  character.vy = std::max(character.vy, rules.climbHopSpeed);
  character.hop.ticksLeft = rules.ticksIn(hopSeconds);
  events |= event::hoppedOver;
}

inline void climb(const Rules& rules, const GroundContact& ground, const WallContact& wall, const FrameInput& input,
                  Character& character) {
  const bool mayMove = character.climb.delayTicksLeft == 0;
  const bool goesUp = mayMove && holdsUp(input) && !wall.hazardAhead;
  const bool goesDown = mayMove && holdsDown(input) && !character.grounded;
  const double wanted = goesUp ? rules.climbUpSpeed : goesDown ? -rules.climbDownSpeed : 0;
  character.climb.speed = approach(character.climb.speed, wanted, rules.gravity * rules.dt);
  if (wall.hazardAhead) character.climb.speed = std::min(character.climb.speed, 0.0);
  if (mayMove && !goesDown) spendStamina(rules, (goesUp ? 1 : rules.hangCostFactor) * rules.dt, character);

  // It goes along with the wall, and closes any gap to it.
  character.carriedX = character.grounded ? 0 : wall.speed.x;
  character.vx = character.facing * std::min(wall.distance * rules.tickRate, rules.topSpeed) + character.carriedX;
  character.vy = character.climb.speed + wall.speed.y;
  character.wall.side = character.facing;
  character.ground.coyoteAvailable = character.ground.coyoteAvailable && character.grounded;
  if (ground.found) character.vy = std::max(character.vy, 0.0);
  if (!ground.found) character.liftY = wall.speed.y;
}

/// Takes hold of the wall ahead, climbs it, or lets go.
COYOTE_RARE void climbWall(const Rules& rules, const Body auto& body, const GroundContact& ground,
                           const FrameInput& input, Character& character, Events& events) {
  const bool isClimbing = character.mode == Mode::climb;
  // With no wall jump to take it, a press on the tick of letting go is still a jump off the climb.
  const bool grips = input.grab || (isClimbing && input.jumpDown && !rules.wallJump && rules.hasEdition(3));
  const bool wants = rules.wallClimb && grips && character.lowered == 0 && staminaLeft(rules, character) > 0;
  const bool mayGrab = character.mode == Mode::free && character.vy <= 0 && character.arc.windUp == WindUp::none &&
                       character.knockback.ticksLeft == 0 && character.hop.ticksLeft == 0 &&
                       character.facing * (character.vx - character.carriedX) >= 0 &&
                       staminaLeft(rules, character) >= tiredShare;
  const std::optional<WallContact> wall =
      wants && (isClimbing || mayGrab) ? body.wall(character, character.facing) : std::nullopt;
  if (!wall) {
    if (isClimbing) letGoOfWall(rules, wants && character.climb.speed > 0, character, events);
    return;
  }
  if (!isClimbing) {
    constexpr double slipShare = 0.2;
    enter(Mode::climb, rules, character);
    character.climb.speed = character.vy * slipShare;
    events |= event::grabbedWall;
  }
  climb(rules, ground, *wall, input, character);
}

/// Carries a hop onto the ledge by the width of the box, unless the player pulls away. Returns whether it did.
inline bool hopOver(const Rules& rules, const FrameInput& input, Character& character) {
  if (character.grounded || holdsToward(input, -character.wall.side)) character.hop.ticksLeft = 0;
  if (character.hop.ticksLeft == 0) return false;
  character.vx = character.facing * std::min(2 * rules.extentsX / hopSeconds, rules.topSpeed) + character.carriedX;
  return true;
}

}  // namespace coyote::motor
