// The heights of a recording's flights, against the controller's.
#pragma once

#include "optimiser.hpp"
#include "phases.hpp"

namespace coyote::fit {

/// A hold that outlasts any rise.
inline constexpr int heldThroughout = 999;

/// A flight, with what is known or inferred of its presses.
struct Arc : Flight {
  int lead = 0;  ///< The frames on the ground that are compared too.
  /// The ticks from the press to the release are within these.
  int shortestHold = heldThroughout;
  int longestHold = heldThroughout;
  /// The take-off may have been this many ticks sooner, or later.
  int sooner = 0;
  int later = 0;
  double speed = 0;  ///< Sideways, at take-off.
  int hold = heldThroughout;
  double shift = 0;
};

/// While fitting, `maxFallSpeed` is a multiple of gravity, so that the two move together. This makes it a gravity.
[[nodiscard]] Parameters withApexGravity(Parameters parameters);

class Jumps : public Evidence {
 public:
  Jumps(const Recording& recording, const Phases& phases);

  /// Keeps as many as a fit needs, from the lowest to the highest.
  void thin();

  [[nodiscard]] std::vector<Rule> rules(const Parameters& present) const override;
  double align(const Parameters& parameters, double scale) override;
  void compare(const Parameters& parameters, Misses& misses) const override;
  [[nodiscard]] double doubt() const override { return recording_.hasJump ? 1 : 2; }

  /// Each is one window of the misses, in this order.
  std::vector<Arc> arcs;

 private:
  [[nodiscard]] double peakOf(const Arc& arc) const;
  void takeHighestAsHeld();

  const Recording& recording_;
};

}  // namespace coyote::fit
