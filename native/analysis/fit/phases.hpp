// Divides a recording into level ground, flights and the rest, by its shape alone. It knows no tuning.
#pragma once

#include <cstdint>

#include "recording.hpp"

namespace coyote::fit {

/// `other` is a spring, a bounce, a hit, a wall jump or a jump off a slope.
enum class Cause : std::uint8_t { jump, airJump, ledge, other };

struct Flight {
  Cause cause = Cause::other;
  int from = 0;    ///< The last frame before it moves.
  int to = 0;      ///< The last frame before it is seen to meet something.
  int press = -1;  ///< The frame of the press that caused it, if that is known.
};

struct Phases {
  explicit Phases(const Recording& recording);

  std::vector<Flight> flights;
  /// For each frame, whether it ends on level ground.
  std::vector<bool> standing;
  // In ticks.
  int windUp = 0;
  int earliestPress = 0;  ///< How long before a landing a press was kept.
  int latestPress = 0;    ///< How long after leaving a ledge one still worked.
};

/// How many flights leave level ground, slow to an apex and come down again.
[[nodiscard]] int countArcs(const Recording& recording);

}  // namespace coyote::fit
