#pragma once

#include <set>

#include "coyote/detour.hpp"

namespace coyote {

/// Improves a route to the goal, so that its hardest press has as wide a window as can be found.
///
/// It works in three stages. First it asks a `LeewaySearch` for a route with wider windows than the best so far, and
/// asks for less after each failure. Then it looks for a `Detour` around each tight press. Last, it tries moving and
/// dropping single presses.
class Timing {
 public:
  /// `budget` is in ticks. The given route is measured whatever that costs.
  Timing(Setup setup, const State& start, Route route, double budget);
  Timing(const Timing&) = delete;
  Timing& operator=(const Timing&) = delete;

  /// Works for about `ticks` more, and returns whether it is done. How the work is split up never changes the result.
  bool advance(double ticks);
  [[nodiscard]] double ticksUsed() const { return ticksUsed_; }
  /// Nothing until the given route has been measured.
  [[nodiscard]] const std::optional<Sweep>& best() const { return best_; }

 private:
  void measure();
  void search();
  void goRound();
  /// These three return false when they have nothing left to try.
  bool startSearch();
  bool startDetour();
  bool startEdit();
  /// With a second more at its end, as a change can make it arrive later.
  void consider(Route route);

  Setup setup_;
  State start_;
  double budget_;
  std::vector<std::uint16_t> guide_;
  double ticksUsed_ = 0;
  std::optional<Sweep> best_;
  std::optional<Sweep> candidate_;
  std::optional<LeewaySearch> search_;
  std::optional<Detour> detour_;
  std::set<std::array<int, 3>> detoursTried_;  ///< The press's cell, and the window that was asked for.
  int failures_ = 0;                           ///< Searches that gave nothing better.
  std::size_t nextEdit_ = 0;
  std::size_t editsSinceGain_ = 0;
};

}  // namespace coyote
