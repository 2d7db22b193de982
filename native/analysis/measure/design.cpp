// Inverse design by bisection on real runs, so it holds for every rule that shapes a jump.
#include "coyote/design.hpp"

#include <cmath>
#include <limits>

#include "coyote/moves.hpp"

namespace coyote {
namespace {

constexpr double tolerance = 0.01;

/// Sets `key` to the multiple of 0.001 whose measure is nearest to `wanted`. The measure must grow with the value.
template <class Measure>
void bisect(Parameters& parameters, const char* key, double wanted, Measure measure) {
  const ParameterField& info = *findField(key);
  const auto missAt = [&](int thousandths) {
    info.set(parameters, thousandths / 1000.0);
    return measure(parameters) - wanted;
  };
  int low = 0;
  int high = static_cast<int>(info.max * 1000);
  while (high - low > 1) {
    const int middle = (low + high) / 2;
    (missAt(middle) < 0 ? low : high) = middle;
  }
  const double under = -missAt(low);
  if (under < missAt(high)) missAt(low);
}

/// Looks for the gravity, with the jump speed that then gives the height.
class GravitySearch {
 public:
  GravitySearch(const Parameters& base, const JumpTarget& target) : base_(base), target_(target) {}

  std::optional<Parameters> run() {
    double low = 0.01;
    double high = 1e5;
    double gravity = 0;
    for (int round = 0; round < 24 && !isExact(); ++round) {
      gravity = std::sqrt(low * high);
      (ticksLate(gravity) > 0 ? low : high) = gravity;
    }
    // Height has small steps, where a rule starts one tick sooner. A slightly different gravity avoids them.
    for (int offset = 1; offset <= 40 && !best_; ++offset) {
      ticksLate(gravity * (1 + offset * 0.005));
      ticksLate(gravity * (1 - offset * 0.005));
    }
    return best_;
  }

 private:
  [[nodiscard]] bool isExact() const { return bestCost_ <= 0.5 + 1e-9; }

  double ticksLate(double gravity) {
    const auto inRange = [](double value) {
      return std::min(std::floor(value * 100 + 0.5) / 100, findField("minFallSpeed")->max);
    };
    const bool hasRatio = base_.minFallSpeed > 0 && base_.maxFallSpeed > 0;
    Parameters parameters = base_;
    parameters.minFallSpeed = inRange(gravity);
    parameters.maxFallSpeed = inRange(hasRatio ? gravity * base_.maxFallSpeed / base_.minFallSpeed : gravity);
    bisect(parameters, "jumpHeight", target_.height,
           [](const Parameters& p) { return measureFlight(p, Move::full).height; });

    const Flight flight = measureFlight(parameters, Move::full);
    const double late = (flight.timeToApex - target_.timeToApex) * base_.tickRate;
    const double miss = magnitude(flight.height / target_.height - 1);
    const double cost = magnitude(late) + (miss > tolerance / 10 ? 0.5 : 0);
    if (magnitude(late) <= 1 + 1e-9 && miss <= tolerance && cost < bestCost_) {
      best_ = parameters;
      bestCost_ = cost;
    }
    // If even the top jump speed falls short, gravity is too strong whatever the time says.
    return flight.height < target_.height * (1 - 10 * tolerance) && parameters.jumpHeight > 199 ? -1 : late;
  }

  Parameters base_;
  JumpTarget target_;
  std::optional<Parameters> best_;
  double bestCost_ = std::numeric_limits<double>::infinity();
};

/// Sets the top speed, unless it will do as it is. Returns whether the distance is near enough.
bool fitDistance(Parameters& parameters, double wanted) {
  const auto distanceOf = [](const Parameters& p) { return measureFlight(p, Move::running).distance; };
  const auto miss = [&] { return magnitude(distanceOf(parameters) / wanted - 1); };
  if (miss() <= tolerance) return true;
  bisect(parameters, "moveClamp", wanted, distanceOf);
  // Speed that comes in steps, or a jump that changes with it, leaves distances that no speed gives.
  constexpr double toleranceInSteps = 0.05;
  return miss() <= (parameters.speedStep > 0 || parameters.jumpBySpeed ? toleranceInSteps : tolerance);
}

}  // namespace

Result<Parameters> designJump(const Parameters& base, const JumpTarget& target) {
  std::optional<Parameters> found;
  for (const double share : {1.0, 0.5, 0.0}) {
    Parameters start = base;
    start.jumpHoldTime *= share;
    if (!found && (share == 1 || base.jumpHoldTime > 0)) found = GravitySearch(start, target).run();
  }
  if (!found) return {std::nullopt, "no jump speed and gravity within their ranges give that height in that time"};
  if (target.distance && !fitDistance(*found, *target.distance))
    return {std::nullopt, "no top speed within its range gives that distance"};
  return {found, {}};
}

}  // namespace coyote
