#include "coyote/detour.hpp"

namespace coyote {
namespace {

/// Room to come at the press's obstacle in another way.
constexpr double runUpSeconds = 0.5;
constexpr std::size_t maxJoins = 240;

}  // namespace

Detour::Detour(const Setup& setup, const State& start, const std::vector<std::uint16_t>& guide, Route route,
               const Press& press, int lateness)
    : route_(std::move(route)),
      ends_(endsOf(setup, start, route_, press)),
      search_(setup, ends_.from, guide, lateness, grains[1], ends_.joins) {}

Detour::Ends Detour::endsOf(const Setup& setup, const State& start, const Route& route, const Press& press) {
  Ends ends{start, 0, {}, {}};
  State state = start;
  for (int tick = 1; tick <= std::ssize(route) && !state.finished && ends.joins.size() < maxJoins; ++tick) {
    step(setup, state, route[tick - 1]);
    if (!state.grounded || state.dashing()) continue;
    if (tick <= press.tick - setup.rules.ticksIn(runUpSeconds)) {
      ends.from = state;
      ends.fromTick = tick;
    } else if (tick > press.tick) {
      ends.joins.push_back(state);
      ends.joinTicks.push_back(tick);
    }
  }
  return ends;
}

Route Detour::route() const {
  Route whole(route_.begin(), route_.begin() + ends_.fromTick);
  whole.insert(whole.end(), search_.route().begin(), search_.route().end());
  if (const std::optional<std::size_t> join = search_.joined())
    whole.insert(whole.end(), route_.begin() + ends_.joinTicks[*join], route_.end());
  return whole;
}

}  // namespace coyote
