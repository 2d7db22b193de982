// Sliding down a wall, and jumping off it.
#pragma once

#include "fall.hpp"
#include "ground.hpp"

namespace coyote::motor {

/// Notes a wall within reach of a wall jump, and returns whether the box touches one.
bool senseWalls(const Rules& rules, const Body auto& body, Character& character) {
  if (character.wall.pushedOff != 0 && character.wall.pushedOff * character.vx >= 0) character.wall.pushedOff = 0;
  if (character.grounded) character.wall.ticksAgo = longAgo;
  if (character.grounded || !rules.wallJump) return false;

  const auto wallAt = [&](int side) {
    return side == character.wall.pushedOff ? std::nullopt : body.wall(character, side);
  };
  const std::optional<WallContact> ahead = wallAt(character.facing);
  const std::optional<WallContact> behind = wallAt(-character.facing);
  if (!ahead && !behind) return false;
  const bool isAhead = ahead && (!behind || ahead->distance <= behind->distance);
  const WallContact& wall = isAhead ? *ahead : *behind;
  character.wall.side = static_cast<std::int16_t>(isAhead ? character.facing : -character.facing);
  character.wall.ticksAgo = 0;
  if (!isInCoyoteTime(rules, character)) {
    // A wall jump takes the wall's speed only where that is its own way.
    character.liftX = wall.speed.x * character.wall.side < 0 ? wall.speed.x : 0;
    character.liftY = wall.speed.y;
  }
  return wall.touching;
}

[[nodiscard]] inline bool holdsToward(const FrameInput& input, int side) { return signOf(input.x) == side; }

/// Whether a slide goes on by itself, which it does until the player has pulled away for a time.
inline bool sticksToWall(const Rules& rules, bool touchesWall, const FrameInput& input, Character& character) {
  if (!rules.wallStick || !touchesWall) return false;
  if (!holdsToward(input, -character.wall.side)) {
    character.wall.stickTicksLeft = rules.ticksIn(rules.wallStickTime);
    return character.wall.sliding;
  }
  return character.wall.sliding && character.wall.stickTicksLeft > 0;
}

/// A slide that may speed up, and give abilities back. `before` is the last tick's `vy`.
inline void slideOnWall(const Rules& rules, bool holdsWall, double before, Character& character) {
  character.wall.sliding = holdsWall && character.vy < 0;
  if (!character.wall.sliding) return;
  double lowest = -rules.wallSlideSpeed;
  if (rules.wallSlideRampTime > 0) {
    lowest +=
        std::min(-rules.maxFallSpeed - lowest, 0.0) * std::min(character.wall.slideTime / rules.wallSlideRampTime, 1.0);
    lowest = easedTo(rules, lowest, before);
  }
  character.vy = std::max(character.vy, lowest);
  character.wall.slideTime = std::min(character.wall.slideTime + rules.dt, rules.wallSlideRampTime);
  if (rules.wallRefills) character.airJumpsUsed = character.dashesUsed = 0;
}

inline void kickOffWall(const Rules& rules, Point speed, bool locks, Character& character) {
  character.vx = -character.wall.side * speed.x + character.liftX;
  if (rules.hasEdition(2)) character.carriedX = character.liftX;
  character.vy = speed.y + std::max(character.liftY, 0.0);
  character.facing = static_cast<std::int16_t>(-character.wall.side);
  character.wall.pushedOff = character.wall.side;
  // The next tick is the first of the lock.
  character.wall.lockTicksLeft = static_cast<Timer>(locks ? rules.lockTicks + 1 : 0);
  character.wall.sliding = false;
}

}  // namespace coyote::motor
