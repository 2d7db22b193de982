#include "coyote/rules.hpp"

#include <cmath>

namespace coyote {
namespace {

/// Rounded down, so that a box meant to fill a gap exactly never comes out too large for it.
Fixed extentOnGrid(double tiles) { return static_cast<Fixed>(tiles * oneTile); }

std::string_view unless(bool fine, std::string_view reason) { return fine ? std::string_view() : reason; }

}  // namespace

Timer windowTicks(double seconds, int tickRate) { return static_cast<Timer>(std::ceil(seconds * tickRate - 1e-6)); }

Rules::Rules(const Parameters& parameters, const LevelNotes& level)
    : Parameters(parameters),
      dt(1.0 / tickRate),
      halfWidth(extentOnGrid(extentsX)),
      halfHeight(extentOnGrid(extentsY)),
      wallReach(toFixed(detectionRayLength) + 1),
      coyoteTicks(windowTicks(coyoteTimeThreshold, tickRate)),
      // A press, and a wall in reach, always count on their own tick.
      bufferTicks(std::max<Timer>(windowTicks(jumpBuffer, tickRate), 1)),
      wallTicks(std::max<Timer>(windowTicks(wallCoyoteTime, tickRate), 1)),
      holdTicks(windowTicks(jumpHoldTime, tickRate)),
      lockTicks(windowTicks(wallJumpLockTime, tickRate)),
      dashTicks(windowTicks(dashTime, tickRate)),
      cooldownTicks(windowTicks(dashCooldown, tickRate)),
      dropTicks(windowTicks(0.3, tickRate)) {
  if (level.withoutAirJumps) airJumps = 0;
  if (level.withoutWallJump) wallJump = false;
  if (level.withoutDashes) dashes = 0;
}

std::string_view whyIdle(Need need, const Parameters& parameters, const Level& level) {
  const Rules rules(parameters, level.notes);
  const bool swept = rules.mover == Mover::swept;
  const std::string_view airJumpsOff = unless(!level.notes.withoutAirJumps, "This level turns air jumps off.");
  const std::string_view wallJumpOff = unless(!level.notes.withoutWallJump, "This level turns wall jumps off.");
  const std::string_view dashesOff = unless(!level.notes.withoutDashes, "This level turns dashes off.");
  switch (need) {
    case Need::nothing: return {};
    case Need::swept: return unless(swept, "Only the swept mover uses this.");
    case Need::stepped: return unless(!swept, "Only the stepped mover uses this; the swept one senses by contact.");
    case Need::rays:
      return unless(!swept || rules.wallJump,
                    "With the swept mover, rays only set the reach of a wall jump, which is off.");
    case Need::momentum: return unless(rules.keepMomentum, "Keep momentum is off.");
    case Need::apex: return unless(rules.jumpApexThreshold > 0, "There is no apex while Apex begins is 0.");
    case Need::springs: return unless(level.count(Tile::spring) > 0, "This level has no springs.");
    case Need::airJumpsAllowed: return airJumpsOff;
    case Need::wallJumpAllowed: return wallJumpOff;
    case Need::dashesAllowed: return dashesOff;
    case Need::airJumps: return airJumpsOff.empty() ? unless(rules.airJumps > 0, "Air jumps is 0.") : airJumpsOff;
    case Need::wallJump:
      return wallJumpOff.empty() ? unless(rules.wallJump, "Wall slide and jump is off.") : wallJumpOff;
    case Need::dashes: return dashesOff.empty() ? unless(rules.dashes > 0, "Dashes is 0.") : dashesOff;
  }
  return {};
}

}  // namespace coyote
