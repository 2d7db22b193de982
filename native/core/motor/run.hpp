// Speed from side to side.
#pragma once

#include "crouch.hpp"
#include "run_button.hpp"
#include "slopes.hpp"

namespace coyote::motor {

inline void turn(const Rules& rules, const FrameInput& input, Character& character) {
  if (input.x == 0 || input.x * character.facing > 0) return;
  const int side = signOf(input.x);
  const bool isHeld = character.wall.lockTicksLeft > 0 || character.dash.ticksLeft > 0 ||
                      character.mode == Mode::climb || character.mode == Mode::ledge;
  const bool turnsLater = rules.fixedAirFacing && character.mode == Mode::free;
  if (!isHeld && !turnsLater) character.facing = static_cast<std::int16_t>(side);
}

/// The character turns round only on the ground, and after this tick's steering. Moving backward is what skids.
inline void paceByFacing(const Rules& rules, bool turns, bool onGround, Pace& pace, Character& character) {
  pace.turning = turns ? rules.turnFactor : 1;
  pace.braking *= pace.turning;
  if (onGround && pace.x != 0) character.facing = static_cast<std::int16_t>(signOf(pace.x));
}

inline void paceInAir(const Rules& rules, bool turns, Pace& pace) {
  if (turns) pace.turning *= rules.airTurnFactor;
  pace.top *= rules.airTopSpeedFactor;
  pace.fade *= rules.airMomentumFadeFactor;
}

inline void paceFromRest(const Rules& rules, double speed, Pace& pace, Character& character) {
  if (speed == 0 || pace.x == 0)
    character.run.slowTicksLeft = pace.x == 0 ? Timer{0} : rules.ticksIn(rules.slowStartTime);
  if (character.run.slowTicksLeft > 0) pace.top = std::min(pace.top, rules.slowStartSpeed);
}

inline void paceInLock(const Rules& rules, Pace& pace, Character& character) {
  const int locked = rules.lockTicks + 1 - character.wall.lockTicksLeft;
  const bool endsEarly = rules.wallJumpLeastLockTime < rules.wallJumpLockTime && pace.x * character.facing < 0;
  if (endsEarly && locked >= rules.ticksIn(rules.wallJumpLeastLockTime)) character.wall.lockTicksLeft = 0;
  if (character.wall.lockTicksLeft == 0 || rules.wallJumpFade == 0) return;
  pace.keepsMomentum = true;
  pace.fade = rules.wallJumpFade;
}

/// The top speed limits whole steps of speed, and leaves what there is of the next one.
inline void paceInSteps(const Rules& rules, double speed, Pace& pace) {
  const double next = speed + pace.x * pace.acceleration * pace.steering * pace.turning * rules.dt;
  pace.top = std::max(pace.top + signOf(pace.x) * (next - roundedDown(rules, next)), 0.0);
}

/// `x` is the direction to steer in. On the tick of a delayed take-off, the character is grounded but not `onGround`.
inline void run(const Rules& rules, const GroundContact& ground, const FrameInput& input, double x, bool onGround,
                Character& character) {
  const bool onSlopes = onGround && rules.slopePhysics;
  double speed = character.vx - character.carriedX;
  if (onSlopes) speed = pulledBySlope(rules, ground, speed / character.run.slopeShare, x, character);
  character.run.slopeShare = onSlopes ? cosineOf(ground) : 1;

  Pace pace = paceOf(rules, x, character, onGround, speed);
  const bool turns = (rules.fixedAirFacing ? character.facing : x) * speed < 0;
  if (rules.fixedAirFacing) paceByFacing(rules, turns, onGround, pace, character);
  if (!onGround) paceInAir(rules, turns, pace);
  // With no room to stand, hopping is no faster than crawling.
  if (character.crouch.cramped) pace.top = rules.topSpeed;
  if (character.crouch.cramped || (onGround && character.lowered > 0)) paceCrouched(rules, input, pace);
  if (rules.runButton) paceByRunButton(rules, input, onGround, roundedDown(rules, speed), pace, character);
  if (onGround) paceFromRest(rules, speed, pace, character);
  if (!onGround) character.run.slowTicksLeft = 0;
  if (character.wall.lockTicksLeft > 0) paceInLock(rules, pace, character);
  // Speed that a run or a hill gave is lost by skidding, and not clipped.
  const bool skids = pace.x * speed < 0;
  if (skids && (rules.runButton || rules.slopePhysics)) {
    pace.keepsMomentum = true;
    if (!rules.keepMomentum) pace.fade = 0;
  }

  if (skids && onGround && magnitude(roundedDown(rules, speed)) < rules.skidStopSpeed) speed = 0;
  if (rules.speedStep > 0) paceInSteps(rules, speed, pace);

  double next = steered(rules, pace, character, speed);
  if (skids && onGround && rules.skidExitSpeed > 0 && next * signOf(pace.x) > 1e-9)
    next = signOf(pace.x) * rules.skidExitSpeed;
  character.vx = next * character.run.slopeShare + character.carriedX;
}

/// The part of `vx` that moves the character.
[[nodiscard]] inline double roundedSpeed(const Rules& rules, const Character& character) {
  if (rules.speedStep == 0 || character.mode != Mode::free) return character.vx;
  return roundedDown(rules, character.vx - character.carriedX) + character.carriedX;
}

inline void dragNearApex(const Rules& rules, Character& character) {
  if (rules.apexDrag == 0 || character.mode != Mode::free) return;
  if (character.vy > 0 && character.vy <= rules.apexThreshold)
    character.vx -= (character.vx - character.carriedX) * rules.apexDrag * rules.dt;
}

void stopAtWall(const Rules& rules, const Body auto& body, const FrameInput& input, Character& character) {
  if (character.vx == 0) return;
  if (body.blocked(character, character.vx > 0 ? Side::right : Side::left, {rules, input, character}))
    character.vx = character.carriedX = 0;
}

inline void limitSpeed(Character& character) {
  if (magnitude(character.vx) + magnitude(character.vy) <= speedLimit) return;
  character.vx = std::clamp(character.vx, -speedLimit, speedLimit);
  character.vy = std::clamp(character.vy, -speedLimit, speedLimit);
}

}  // namespace coyote::motor
