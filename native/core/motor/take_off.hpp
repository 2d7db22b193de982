// The speeds with which a jump leaves the ground.
#pragma once

#include "fall.hpp"
#include "ground.hpp"
#include "slopes.hpp"

namespace coyote::motor {

[[nodiscard]] inline JumpPace jumpPaceAt(const Rules& rules, double speed) {
  if (!rules.jumpBySpeed) return JumpPace::standing;
  if (magnitude(speed) >= rules.runningJumpFrom) return JumpPace::running;
  return magnitude(speed) >= rules.walkingJumpFrom ? JumpPace::walking : JumpPace::standing;
}

/// A jump adds the speed at which the ground was lifting the box. Up a hill, faster than a run, only their heights add.
[[nodiscard]] inline double speedOffGround(const Rules& rules, const GroundContact& ground, double jump, double vx) {
  const double running = rules.topSpeed + rules.jumpBoost;
  const double sum = jump + riseUnder(ground, std::clamp(vx, -running, running));
  const double rise = riseUnder(ground, vx);
  return magnitude(vx) > running && ground.slope * vx > 0 ? std::max(sum, std::sqrt(jump * jump + rise * rise)) : sum;
}

/// `along` is relative to the ground, whose own speed is added.
inline void leaveGround(const Rules& rules, GroundContact ground, double along, double up, Character& character) {
  character.vx = along + character.carriedX;
  takeGroundSpeed(rules, character);
  ground.speed.y *= rules.platformLift;
  if (!ground.found) {
    character.vy = up + std::max(character.liftY, 0.0) * rules.platformLift;
  } else if (rules.slopePhysics) {
    jumpOffSlope(ground, up, character);
  } else {
    character.vy = speedOffGround(rules, ground, up, along);
  }
}

inline void takeOff(const Rules& rules, const GroundContact& ground, const FrameInput& input, bool fromDash,
                    Character& character) {
  const double own = character.vx - character.carriedX;
  character.arc.pace = jumpPaceAt(rules, own);
  const double up = rules.jumpSpeed * (character.arc.pace == JumpPace::running ? rules.runningJumpSpeedFactor : 1);
  if (!rules.hasEdition(2)) {
    character.vx += input.x * rules.jumpBoost + character.liftX;
    character.vy = up + std::max(character.liftY, 0.0);
    return;
  }
  // A dash sets the speed afresh, so a jump out of one has its boost even where boosts do not add up.
  const double limit =
      fromDash || rules.boostsAddUp ? speedLimit : std::max(magnitude(own), rules.topSpeed + rules.jumpBoost);
  const double boost = character.crouch.cramped ? 0 : input.x * rules.jumpBoost;
  leaveGround(rules, ground, std::clamp(own + boost, -limit, limit), up, character);
}

/// A jump out of a level dash or a slide goes the way that is held, which may be back. `side` is the dash's own.
inline void takeOffFromDash(const Rules& rules, const GroundContact& ground, const FrameInput& input, int side,
                            bool fromSlide, Character& character) {
  character.facing = static_cast<std::int16_t>(input.x != 0 ? signOf(input.x) : side);
  leaveGround(rules, ground, character.facing * (fromSlide ? rules.slideJumpSpeedX : rules.dashJumpSpeed),
              fromSlide ? rules.slideJumpSpeedY : rules.jumpSpeed, character);
}

}  // namespace coyote::motor
