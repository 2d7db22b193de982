// Finds the simplest tuning that explains some evidence.
//
// A frame's cost levels off as its error grows, so what the controller cannot explain has no pull. The position of each
// window of frames is free. Values are found by Levenberg-Marquardt, and rules by trying each and keeping the best.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "coyote/parameters.hpp"

namespace coyote::fit {

/// The recording less the controller, for each frame.
struct Misses {
  std::vector<double> values;
  std::vector<int> frames;
  /// Where in `values` each window ends.
  std::vector<std::size_t> ends;

  void add(int frame, double miss) {
    frames.push_back(frame);
    values.push_back(miss);
  }
  void endWindow() {
    if (values.size() > (ends.empty() ? 0 : ends.back())) ends.push_back(values.size());
  }
  /// Moves each window to where it fits best.
  void centre(double scale);
};

/// From 0 to 1. It is a half where the miss is `scale`.
[[nodiscard]] inline double costOf(double miss, double scale) { return miss * miss / (miss * miss + scale * scale); }

struct Setting {
  const char* key;
  double value;
};

struct Knob {
  const char* key;
  double least;
  double most;
  /// For a value that acts in whole ticks, and so has no slope: how much to add or take away at a time.
  double step = 0;
  /// For one whose slope is hidden by inferred presses: what to multiply or divide by.
  double ratio = 0;
  /// How many of either to try. A release of another strength, a tick sooner or later, makes a false valley.
  int reach = 1;
};

struct Rule {
  std::vector<Knob> knobs;
  /// Ways to turn it on. With none, it cannot be tried now.
  std::vector<std::vector<Setting>> starts;
};

class Evidence {  // NOLINT(*-special-member-functions): it is never copied through this.
 public:
  virtual ~Evidence() = default;
  /// The same list on each call, with starts that suit `present`. The first is always on.
  [[nodiscard]] virtual std::vector<Rule> rules(const Parameters& present) const = 0;
  /// Chooses what was not recorded, such as when jump was let go, and returns the cost of those choices.
  virtual double align(const Parameters& parameters, double scale) = 0;
  virtual void compare(const Parameters& parameters, Misses& misses) const = 0;
  /// Multiplies the price of a rule. Where presses are inferred, they can bend to suit a wrong one.
  [[nodiscard]] virtual double doubt() const = 0;
};

struct Explanation {
  Parameters parameters;
  /// A miss beyond this is not noise.
  double scale = 0;
};

/// A rule that is off has the values of `neutral`.
[[nodiscard]] Explanation explain(Evidence& evidence, const Parameters& neutral, double noise,
                                  const std::function<void(double)>& onProgress);

[[nodiscard]] double totalCost(Evidence& evidence, const Parameters& parameters, double scale);

}  // namespace coyote::fit
