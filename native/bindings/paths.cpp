// Where things go, for what is drawn outside the module.
#include <emscripten/bind.h>

#include "../render/platforms.hpp"
#include "coyote/moves.hpp"
#include "handle.hpp"

namespace coyote::bindings {
namespace {

/// x and y of each point in turn.
Numbers arc(const Handle& handle, int move, double x, double y, int facing) {
  static std::vector<double> numbers;
  State from = handle.world().state();
  from.x = x;
  from.y = y;
  from.facing = facing < 0 ? -1 : 1;
  numbers.clear();
  for (const Point point : traceArc(handle.world().setup(), from, static_cast<Move>(move)))
    numbers.insert(numbers.end(), {point.x, point.y});
  return viewOf(numbers);
}

/// x and y of the centre of each, as it is drawn.
template <class Mover>
Numbers centresOf(const std::vector<Mover>& movers, const World& world, double alpha) {
  static std::array<double, std::size_t{2} * AreaIndex::capacity> numbers;
  std::size_t count = 0;
  for (const Platform& mover : movers) {
    const Point centre = render::drawnCentre(mover, world.setup().rules, world.state(), alpha);
    for (const double number : {centre.x, centre.y}) numbers[count++] = number;
  }
  return viewOf(std::span(numbers).first(count));
}

Numbers platformCentres(const Handle& handle, double alpha) {
  return centresOf(handle.world().level().platforms(), handle.world(), alpha);
}

Numbers foeCentres(const Handle& handle, double alpha) {
  return centresOf(handle.world().level().foes(), handle.world(), alpha);
}

/// Two numbers for each thing that is not whole: what `thingAt` or `thingOfFoe` gives, and then 1 if it is gone or
/// collected, or 0 if it is still crumbling.
Numbers thingsAway(const Handle& handle) {
  static std::array<double, std::size_t{2} * (Purse::capacity + Absences::capacity)> numbers;
  const State& state = handle.world().state();
  std::size_t count = 0;
  const auto add = [&](std::int32_t thing, bool isGone) {
    numbers[count++] = thing;
    numbers[count++] = isGone ? 1 : 0;
  };
  int number = 0;
  for (const std::int32_t coin : handle.world().level().coins()) {
    if (state.purse.has(number++)) add(coin, true);
  }
  for (const Absence& absence : state.away.all()) add(absence.thing, absence.isGone);
  return viewOf(std::span(numbers).first(count));
}

}  // namespace

EMSCRIPTEN_BINDINGS(paths) {
  bindByAddress<arc>("traceArc");
  bindByAddress<platformCentres>("platformCentres");
  bindByAddress<foeCentres>("foeCentres");
  bindByAddress<thingsAway>("thingsAway");
}

}  // namespace coyote::bindings
