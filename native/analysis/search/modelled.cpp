#include "coyote/modelled.hpp"

#include <algorithm>

#include "body/stance.hpp"

namespace coyote {
namespace {

// List a parameter once envelope.cpp and holds.cpp allow for it, or if it cannot take the character higher or further.
// tests/native/bound_test.cpp then plays it over its whole range.
// clang-format off
constexpr std::string_view modelledNames[]{  // NOLINT(*-avoid-c-arrays): the compiler counts them.
    // Running
    "topSpeed", "acceleration", "braking", "turnFactor", "airAccelerationFactor", "airBrakingFactor", "keepMomentum",
    "momentumFade", "analogSpeed", "slowStartTime", "slowStartSpeed", "skidStopSpeed", "skidExitSpeed", "speedStep",
    "airTurnFactor", "airTopSpeedFactor", "airMomentumFadeFactor", "fixedAirFacing", "knockbackTime",
    // Run button
    "runButton", "runSpeed", "runAcceleration", "runLingerTime", "runGripFactor", "runInAir",
    // Slopes
    "slopePhysics", "slopeGravity", "slipSpeed",
    // Jumping
    "jumpSpeed", "earlyReleaseGravityFactor", "jumpHoldTime", "jumpBoost", "boostsAddUp", "minJumpTime", "windUpTime",
    "windUpHolds", "airJumps", "airJumpSpeed", "airJumpDelay", "airJumpHoldFactor",
    // Release
    "releaseFactor", "releaseCut", "releaseSpeed", "releaseCutsAbove", "releaseDelay",
    // Jump by speed
    "jumpBySpeed", "walkingJumpFrom", "walkingJumpGravityFactor", "walkingJumpFallFactor", "runningJumpFrom",
    "runningJumpSpeedFactor", "runningJumpGravityFactor", "runningJumpFallFactor",
    // Gravity
    "gravity", "fallGravityFactor", "maxFallSpeed", "fastFallFactor", "fallResetSpeed", "fastFallAcceleration",
    // Apex
    "apexThreshold", "apexGravity", "apexHangGravityFactor", "apexAcceleration", "apexSpeedBonus", "apexDrag",
    // Forgiveness
    "coyoteTime", "jumpBufferTime", "ledgeNudge", "cornerNudge", "oneJumpPerPress", "releasedPressHops",
    // Walls
    "wallJump", "wallSlideSpeed", "wallJumpSpeedY", "wallJumpSpeedX", "wallCoyoteTime", "wallJumpLockTime",
    "wallJumpControlFactor", "wallJumpLeastLockTime", "wallJumpFade", "wallSlideRampTime", "wallRefills",
    "neutralWallJump", "wallStick", "wallStickTime",
    // Climbing
    "wallClimb", "climbUpSpeed", "climbDownSpeed", "climbDelay", "stamina", "hangCostFactor", "climbJumpCost",
    "climbHopSpeed",
    // Dash
    "dashes", "dashSpeed", "dashTime", "dashExitSpeed", "dashCooldown", "levelDash", "dashBufferTime", "dashDelay",
    "dashExitTime", "dashExitUpFactor", "dashRefillTime", "dashHang", "dashKeepsSpeed", "jumpEndsDash",
    // Dash jumps
    "dashJumps", "dashJumpSpeed", "slideSpeed", "slideJumpSpeedX", "slideJumpSpeedY", "wallBounceTime",
    "wallBounceSpeedX", "wallBounceSpeedY", "wallBounceHoldTime",
    // Crouch
    "crouch", "crouchHeightFactor", "crawlSpeedFactor", "crouchBrakingFactor",
    // Ladders
    "ladders", "ladderUpSpeed", "ladderDownSpeed", "ladderJumpFactor",
    // Ledge grab, glide and ground pound
    "ledgeGrab", "ledgeReach", "ledgeClimbTime", "glide", "glideRatio", "groundPound", "poundPauseTime", "poundSpeed",
    "poundBounceSpeed",
    // Swimming
    "swimSpeed", "buoyancy", "waterDrag", "strokeSpeed", "freeSwimming", "waterJumpFactor",
    // Zones and things
    "iceGrip", "mudSpeedFactor", "mudJumpFactor", "conveyorStrength", "windStrength", "stompBounceFactor",
    "crumbleTime", "returnTime",
    // Box and rays
    "extentsX", "extentsY", "detectorCount", "detectionRayLength", "wallInset",
    // World
    "mover", "freeColliderIterations", "springSpeed", "platformCarry", "platformLift", "tickRate", "edition",
};
// clang-format on

}  // namespace

std::span<const std::string_view> modelled() { return modelledNames; }

bool isModelled(const Zone& zone, const Rules& rules) {
  if (zone.flow.x != 0 && !stanceOf(rules).staysClear) return false;
  return zone.adjustments.empty() && zone.flow.y == 0 && (zone.kind != ZoneKind::water || rules.buoyancy <= 1);
}

const char* firstUnlisted(const Rules& rules, std::span<const std::string_view> listed) {
  struct Row {
    const char* name;
    bool isAtWork;
  };
#undef COYOTE_EXTRA
#define COYOTE_EXTRA(type, key, name, neutral, ...) Row{#name, rules.name != static_cast<type>(neutral)},
#define COYOTE_PARAMETER(type, key, name, ...) Row{#name, true},
  const std::array rows{
#include "tables/parameters.def"
  };
#undef COYOTE_PARAMETER
#undef COYOTE_EXTRA
  for (const auto& [name, isAtWork] : rows) {
    if (isAtWork && std::find(listed.begin(), listed.end(), name) == listed.end()) return name;
  }
  return nullptr;
}

}  // namespace coyote
