#include "coyote/rules.hpp"

#include <cmath>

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

/// Less the abilities that the mover cannot serve.
Parameters forMover(Parameters parameters) {
#define COYOTE_ABILITY(key, needs, ...) \
  if (Need::needs == Need::swept && parameters.mover != Mover::swept) parameters.key = {};
#include "tables/abilities.def"
  return parameters;
}

}  // namespace

Tuning::Tuning(const Parameters& parameters)
    :
#define COYOTE_PARAMETER(type, key, name, ...) name(parameters.key),
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
      isBasic(!hasExtras(parameters)) {
  // The article's limit is on `vy`, and so is below 0.
  maxFallSpeed = -parameters.fallClamp;
}

Rules::Rules(const Parameters& parameters)
    : Tuning(forMover(parameters)),
      dt(1.0 / tickRate),
      halfWidth(extentOnGrid(extentsX)),
      halfHeight(extentOnGrid(extentsY)),
      wallReach(toFixed(detectionRayLength) + 1),
      coyoteTicks(windowTicks(coyoteTime, tickRate)),
      // A press, and a wall in reach, always count on their own tick.
      bufferTicks(std::max<Timer>(windowTicks(jumpBufferTime, tickRate), 1)),
      wallTicks(std::max<Timer>(windowTicks(wallCoyoteTime, tickRate), 1)),
      lockTicks(windowTicks(wallJumpLockTime, tickRate)),
      dashTicks(windowTicks(dashTime, tickRate)),
      cooldownTicks(windowTicks(dashCooldown, tickRate)),
      dropTicks(windowTicks(0.3, tickRate)) {}

Rules::Rules(const Parameters& parameters, const LevelNotes& level) : Rules(inLevel(parameters, level)) {}

}  // namespace coyote
