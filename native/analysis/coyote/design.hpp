#pragma once

#include <optional>

#include "coyote/parameters.hpp"
#include "coyote/result.hpp"

namespace coyote {

/// In tiles and seconds, as `JumpMeasures` defines them.
struct JumpTarget {
  double height = 0;
  double timeToApex = 0;
  std::optional<double> distance;
};

/// `base`, with the jump speed and gravity (and, for a distance, the top speed) that give the target within 1% in
/// length and one tick in time. The hold time is shortened only if it is in the way.
[[nodiscard]] Result<Parameters> designJump(const Parameters& base, const JumpTarget& target);

}  // namespace coyote
