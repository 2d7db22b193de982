#pragma once

#include <string_view>

#include "coyote/level.hpp"
#include "coyote/parameters.hpp"
#include "coyote/state.hpp"

namespace coyote {

/// No combination of boosts takes either speed past this, in tiles/s.
inline constexpr double speedLimit = 400;

/// The ticks that a window covers: its event's tick and the ones after it, whatever the rounding of `seconds`.
[[nodiscard]] Timer windowTicks(double seconds, int tickRate);

/// A tuning as one level allows it, with its times in ticks and its lengths on the grid.
struct Rules : Parameters {
  Rules(const Parameters& parameters, const LevelNotes& level);

  [[nodiscard]] Box boxAt(double x, double y) const {
    return Box{-halfWidth, -halfHeight, halfWidth, halfHeight}.moved(toFixed(x), toFixed(y));
  }

  double dt;
  Fixed halfWidth;
  Fixed halfHeight;
  Fixed wallReach;
  Timer coyoteTicks;
  Timer bufferTicks;
  Timer wallTicks;
  Timer holdTicks;
  Timer lockTicks;
  Timer dashTicks;
  Timer cooldownTicks;
  Timer dropTicks;
};

/// Why a parameter with this need does nothing under these settings. Empty if it does something.
[[nodiscard]] std::string_view whyIdle(Need need, const Parameters& parameters, const Level& level);

}  // namespace coyote
