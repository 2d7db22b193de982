#include "coyote/rules.hpp"

#include <cmath>
#include <cstddef>
#include <cstring>

namespace coyote {
namespace {

/// Rounded down, so that a box meant to fill a gap exactly never comes out too large for it.
Fixed extentOnGrid(double tiles) { return static_cast<Fixed>(tiles * oneTile); }

/// The abilities that the level turns on and off.
Parameters inLevel(Parameters parameters, const LevelNotes& level) {
  for (std::size_t row = 0; row < abilities.size(); ++row) {
    const ParameterField& info = *findField(abilities[row]);
    if (level.with[row]) info.set(parameters, std::max(info.get(parameters), 1.0));
    if (level.without[row]) info.set(parameters, 0);
  }
  return parameters;
}

/// Turns off the abilities that the mover cannot serve.
void dropForMover(auto& values) {
#define COYOTE_ABILITY(key, needs, ...) \
  if (Need::needs == Need::swept && values.mover != Mover::swept) values.key = {};
#include "tables/abilities.def"
}

Parameters forMover(Parameters parameters) {
  dropForMover(parameters);
  return parameters;
}

}  // namespace

// The fields are the same, in the same order, and copying them one by one would take 2 kB of an embed's code.
static_assert(offsetof(Tuning, edition) == offsetof(Parameters, edition) && std::is_trivially_copyable_v<Tuning>);

// NOLINTNEXTLINE(*-member-init): they are copied.
Tuning::Tuning(const Parameters& parameters) : isBasic(!hasExtras(parameters)) {
  std::memcpy(static_cast<void*>(this), &parameters, offsetof(Parameters, edition) + sizeof parameters.edition);
  // The article's limit is on `vy`, and so is below 0.
  maxFallSpeed = -parameters.fallClamp;
}

Rules::Rules(const Parameters& parameters) : Tuning(forMover(parameters)) { derive(); }

void Rules::derive() {
  dropForMover(*this);
  dt = 1.0 / tickRate;
  halfWidth = extentOnGrid(extentsX);
  halfHeight = extentOnGrid(extentsY);
  wallReach = toFixed(detectionRayLength) + 1;
  coyoteTicks = ticksIn(coyoteTime);
  // A press, and a wall in reach, always count on their own tick.
  bufferTicks = std::max<Timer>(ticksIn(jumpBufferTime), 1);
  wallTicks = std::max<Timer>(ticksIn(wallCoyoteTime), 1);
  lockTicks = ticksIn(wallJumpLockTime);
  dashTicks = ticksIn(dashTime);
  cooldownTicks = ticksIn(dashCooldown);
  dropTicks = ticksIn(0.3);
}

Rules::Rules(const Parameters& parameters, const LevelNotes& level) : Rules(inLevel(parameters, level)) {}

}  // namespace coyote
