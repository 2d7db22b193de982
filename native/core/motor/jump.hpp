// What a press of jump does.
#pragma once

#include "climb.hpp"
#include "swim.hpp"
#include "take_off.hpp"

namespace coyote::motor {

enum class JumpRule : std::uint8_t { none, drop, ground, coyote, wall, air, climb, ladder, ledge, stroke, surface };

inline void noteJumpButton(const Rules& rules, const FrameInput& input, Character& character) {
  if (input.jumpDown) {
    character.press.ticksAgo = 0;
    character.press.spent = false;
    character.jump.held = true;
  }
  if (input.jumpUp) {
    character.jump.held = false;
    character.jump.releaseTicksLeft = rules.ticksIn(rules.releaseDelay);
  }
}

/// With grab held, a jump at a wall that the character faces goes straight up it.
[[nodiscard]] inline bool jumpsUpWall(const Rules& rules, const FrameInput& input, const Character& character) {
  if (character.mode == Mode::climb) return !rules.wallJump || !holdsToward(input, -character.facing);
  return input.grab && rules.wallClimb && character.mode == Mode::free && character.wall.ticksAgo == 0 &&
         character.wall.side == character.facing && staminaLeft(rules, character) > 0;
}

/// Which rule takes the pending press. The order of the tests is their priority.
[[nodiscard]] inline JumpRule chooseJumpRule(const Rules& rules, const GroundContact& ground, const FrameInput& input,
                                             const Character& character) {
  if (character.arc.windUp != WindUp::none) return JumpRule::none;
  if (!rules.jumpEndsDash && (character.dashing() || character.dashExit.ticksLeft > 0)) return JumpRule::none;
  if (character.swim.active && (!character.grounded || !holdsDown(input) || ground.firm)) {
    if (character.press.spent) return JumpRule::none;
    return isAtSurface(rules) ? JumpRule::surface : rules.strokeSpeed > 0 ? JumpRule::stroke : JumpRule::none;
  }
  if (character.grounded) {
    if (character.press.spent && rules.oneJumpPerPress) return JumpRule::none;
    if (!holdsDown(input) || ground.firm || character.dash.sliding) return JumpRule::ground;
    return character.press.spent ? JumpRule::none : JumpRule::drop;
  }
  if (character.press.spent || character.mode == Mode::pound) return JumpRule::none;
  if (character.mode == Mode::ladder) return JumpRule::ladder;
  if (character.mode == Mode::ledge) return JumpRule::ledge;
  if (input.jumpDown && isInCoyoteTime(rules, character)) return JumpRule::coyote;
  if (jumpsUpWall(rules, input, character)) return JumpRule::climb;
  if (rules.wallJump && character.wall.ticksAgo < rules.wallTicks) return JumpRule::wall;
  // An air jump would add nothing to this bounce yet, so the press waits.
  if (character.spring.bouncing && character.vy > rules.airJumpSpeed) return JumpRule::none;
  return character.airJumpsUsed < rules.airJumps ? JumpRule::air : JumpRule::none;
}

/// Begins the rise whose speed has just been set. `before` is the `vy` that this replaced.
inline void beginRise(const Rules& rules, double before, double holdSeconds, bool cutsIfLetGo, Character& character) {
  // A jump never lowers a bounce, and letting go of it does not cut one.
  if (character.spring.bouncing) character.vy = std::max(character.vy, before);
  character.launched = character.spring.bouncing;
  character.arc.cut = cutsIfLetGo && !character.jump.held && !character.launched;
  // The take-off tick is the first of each.
  character.arc.holdTicksLeft = rules.ticksIn(holdSeconds);
  character.arc.leastTicksLeft = rules.ticksIn(rules.minJumpTime);
  character.wall.slideTime = 0;
}

/// Returns whether the jump must wait.
inline bool windUp(const Rules& rules, WindUp kind, double seconds, Character& character) {
  character.jump.windUpTicksLeft = rules.ticksIn(seconds);
  if (character.jump.windUpTicksLeft > 0) character.arc.windUp = kind;
  return character.jump.windUpTicksLeft > 0;
}

/// Makes the jump that waits, if its wind-up is over, and returns whether it did.
COYOTE_RARE inline bool launchIfWoundUp(const Rules& rules, const GroundContact& ground, const FrameInput& input,
                                        Character& character) {
  if (character.jump.windUpTicksLeft > 0) return false;
  const bool fromGround = character.arc.windUp == WindUp::ground;
  const double before = character.vy;
  character.arc.windUp = WindUp::none;
  character.ground.coyoteAvailable = false;
  character.vy = rules.airJumpSpeed;
  if (fromGround) takeOff(rules, ground, input, false, character);
  beginRise(rules, before, rules.jumpHoldTime * (fromGround ? 1 : rules.airJumpHoldFactor), true, character);
  return true;
}

[[nodiscard]] inline bool holdsStill(const Rules& rules, const Character& character) {
  return rules.windUpHolds && character.arc.windUp == WindUp::ground;
}

/// The event of a jump with a wind-up comes with the press, and its speed later.
COYOTE_RARE inline Events jump(const Rules& rules, const GroundContact& ground, JumpRule rule, const FrameInput& input,
                               Character& character) {
  character.press.spent = true;
  character.ground.coyoteAvailable = false;
  character.wall.ticksAgo = longAgo;
  if (rule == JumpRule::drop) {
    character.press.ticksAgo = longAgo;
    if (rules.hasEdition(2)) character.vy += std::min(character.liftY, 0.0);
    return event::dropped;
  }
  const double before = character.vy;
  const bool fromDash = character.dashing();
  const bool fromSlide = character.dash.sliding;
  const int dashSide = rules.dashJumps && character.dash.y == 0 ? character.dash.x : 0;
  // What moves a climber sideways is no speed of its own.
  if (character.mode != Mode::free && character.mode != Mode::dash) character.vx = character.carriedX;
  if (character.mode == Mode::ladder) character.ladder.regrabTicksLeft = rules.dropTicks;
  enter(Mode::free, rules, character);
  const double slopeShare = character.run.slopeShare;
  interrupt(character);
  character.glide.active = false;
  Events events = character.press.ticksAgo > 0 ? event::buffered : 0;

  double hold = rules.jumpHoldTime;
  switch (rule) {
    case JumpRule::none:
    case JumpRule::drop: return events;
    case JumpRule::ground:
    case JumpRule::coyote:
      events |= rule == JumpRule::ground ? event::groundJump : event::coyoteJump;
      if (dashSide != 0) {
        takeOffFromDash(rules, ground, input, dashSide, fromSlide, character);
        events |= event::dashJump | (fromSlide ? event::slideJump : 0);
      } else if (rule == JumpRule::ground && !fromDash && windUp(rules, WindUp::ground, rules.windUpTime, character)) {
        character.run.slopeShare = slopeShare;
        return events;
      } else {
        takeOff(rules, ground, input, fromDash, character);
      }
      break;
    case JumpRule::wall:
      events |= event::wallJump;
      if (rules.dashJumps && character.wall.bounceTicksLeft > 0) {
        kickOffWall(rules, {rules.wallBounceSpeedX, rules.wallBounceSpeedY}, false, character);
        hold = rules.wallBounceHoldTime;
        events |= event::wallBounce;
      } else {
        kickOffWall(rules, {rules.wallJumpSpeedX, rules.wallJumpSpeedY}, !rules.neutralWallJump || input.x != 0,
                    character);
      }
      break;
    case JumpRule::air:
      events |= event::airJump;
      ++character.airJumpsUsed;
      if (windUp(rules, WindUp::air, rules.airJumpDelay, character)) return events;
      character.vy = rules.airJumpSpeed;
      hold *= rules.airJumpHoldFactor;
      break;
    case JumpRule::climb:
      events |= event::climbJump;
      spendStamina(rules, rules.climbJumpCost, character);
      character.vy = rules.jumpSpeed + std::max(character.liftY, 0.0);
      character.wall.sliding = false;
      break;
    case JumpRule::ladder:
      events |= event::ladderJump;
      character.vy = rules.jumpSpeed * rules.ladderJumpFactor;
      break;
    case JumpRule::ledge:
      events |= event::climbJump;
      character.vy = rules.jumpSpeed + std::max(character.liftY, 0.0);
      break;
    case JumpRule::stroke: character.vy = std::max(character.vy, rules.strokeSpeed); return events | event::swam;
    case JumpRule::surface:
      events |= event::swam;
      character.vy = rules.jumpSpeed * rules.waterJumpFactor;
      character.swim = {.leaping = true};
      break;
  }
  character.wall.bounceTicksLeft = 0;
  beginRise(rules, before, hold, rules.releasedPressHops, character);
  return events;
}

}  // namespace coyote::motor
