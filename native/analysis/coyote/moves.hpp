#pragma once

#include <array>
#include <vector>

#include "coyote/controller.hpp"

namespace coyote {

/// Scripted jumps. All but `full` start at top speed and hold their direction. Only `sprint` holds run, and all
/// but `glide` let go of jump where a glide would begin.
enum class Move : std::uint8_t { full, tapped, running, multi, dash, sprint, glide };
inline constexpr std::array moveNames{"full", "tapped", "running", "multi", "dash", "sprint", "glide"};

/// In tiles and seconds. A figure is infinite if what it waits for does not happen within 30 seconds.
struct JumpMeasures {
  double height = 0;      ///< Of a standing jump, held throughout.
  double timeToApex = 0;  ///< From the tick of the press to the first highest tick, both included.
  double airTime = 0;
  double minHeight = 0;  ///< Let go on the tick after the press.
  double distance = 0;   ///< Of a held jump at top speed, on flat ground.
  double widestGap = 0;  ///< Whole tiles that one such jump clears, with coyote time and nudges.
  double multiJumpHeight = 0;
  double dashJumpDistance = 0;
  double topSpeed = 0;
  double timeToTopSpeed = 0;
  double stoppingDistance = 0;
  double timeToStop = 0;
};

[[nodiscard]] JumpMeasures measureJump(const Parameters& parameters);

/// The few of `JumpMeasures` that a tuning is stated in, which are quick to take.
struct Results {
  double height = 0;
  double timeToApex = 0;
  double minHeight = 0;
  double timeToTopSpeed = 0;
  double timeToStop = 0;
};
[[nodiscard]] Results measureResults(const Parameters& parameters);
/// Only the two times of running.
[[nodiscard]] Results measureRunning(const Parameters& parameters);
/// Only `minHeight`.
[[nodiscard]] double measureHop(const Parameters& parameters);

/// Height, time to apex, air time and distance of one move on flat ground.
struct Flight {
  double height = 0;
  double timeToApex = 0;
  double airTime = 0;
  double distance = 0;
};
[[nodiscard]] Flight measureFlight(const Parameters& parameters, Move move);

/// The centre of the box on each tick of a move from `from`, until it lands, hangs or has swum for a second. Its
/// run-up is under the zones at `from`. Empty if the rules there lack the ability.
[[nodiscard]] std::vector<Point> traceArc(const Setup& setup, const State& from, Move move);

}  // namespace coyote
