#include "coyote/line_up.hpp"

#include <optional>

namespace coyote {
namespace {

constexpr double closeEnough = 1.0 / 512;
constexpr int mostShuffles = 24;

struct Shuffle {
  Route inputs;
  State end;
};

/// Holds a direction for some ticks, and lets go until the character is still. Nothing if it leaves the ledge.
std::optional<Shuffle> shuffled(const Course& course, State state, int ledge, double x, int ticks) {
  Route inputs;
  for (int tick = 0; tick <= ticks || state.vx != 0; ++tick) {
    inputs.push_back(pack({.x = tick < ticks ? x : 0}));
    course.play(state, inputs.back());
    const bool hasStrayed = state.finished || (state.events & event::died) != 0 || course.restingLedge(state) != ledge;
    if (hasStrayed || tick > ticks + 4 * course.rules.tickRate) return std::nullopt;
  }
  return Shuffle{std::move(inputs), state};
}

}  // namespace

Route lineUp(const Course& course, State state, double takeOffX, double runUp) {
  Route route;
  const int ledge = course.restingLedge(state, &route);
  if (ledge < 0) return {};
  for (const PackedInput input : route) course.play(state, input);
  if (course.ledges().platformOf(ledge) >= 0 || state.swim.active || state.mode == Mode::ledge) return route;

  const auto [left, right] = course.ledges().spanOf(ledge);
  const bool leavesRight = right - takeOffX < takeOffX - left;
  if ((leavesRight ? right - takeOffX : takeOffX - left) > runUp) return route;
  const double wanted = leavesRight ? std::max(right - runUp, left + 0.5) : std::min(left + runUp, right - 0.5);
  for (int shuffles = 0; shuffles < mostShuffles && magnitude(wanted - state.x) > closeEnough; ++shuffles) {
    std::optional<Shuffle> best;
    for (const double tilt : {1.0, 0.25, 0.0625, 1.0 / 64}) {
      for (int ticks = 1; ticks <= (tilt == 1 ? 1024 : 8); ticks += 1 + ticks / 4) {
        std::optional<Shuffle> next = shuffled(course, state, ledge, signOf(wanted - state.x) * tilt, ticks);
        if (!next) break;
        const bool overshoots = (wanted - next->end.x) * (wanted - state.x) < 0;
        if (magnitude(wanted - next->end.x) < magnitude(wanted - (best ? best->end : state).x)) best = std::move(next);
        if (overshoots) break;
      }
    }
    if (!best) break;
    route.insert(route.end(), best->inputs.begin(), best->inputs.end());
    state = best->end;
  }
  return route;
}

}  // namespace coyote
