// Fits a tuning to a recording: first the heights of its flights, and then its movement from side to side.
#pragma once

#include "running.hpp"

namespace coyote::fit {

/// How many jumps showed each thing.
struct JumpsSeen {
  int all = 0;
  int held = 0;      ///< Through the apex.
  int cutShort = 0;  ///< Let go well before it.
  int tapped = 0;    ///< Let go as soon as can be.
};

struct Fit {
  Parameters parameters;
  JumpsSeen jumps;
  RunningSeen running;
  /// For each row, where the controller was, or NaN if the row was left out.
  std::vector<Point> path;
};

/// `onProgress` is given a share from 0 to 1.
[[nodiscard]] Fit fitTuning(const Recording& recording, const std::function<void(double)>& onProgress);

}  // namespace coyote::fit
