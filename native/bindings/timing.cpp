#include "coyote/timing.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "handle.hpp"

namespace coyote::bindings {
namespace {

using emscripten::val;

constexpr std::array controlNames{"jump", "dash", "grab", "crouch", "turn", "pound", "swim"};

Timing* createTiming(Address world, const std::string& route, double budget, const std::string& goalLedges,
                     const std::string& trusted) {
  const World& from = at(world).world();
  return new Timing(Course(from.setup(), arrayFrom<int>(goalLedges)), from.state(), arrayFrom<PackedInput>(route),
                    budget, arrayFrom<int>(trusted));
}

int arrival(const Timing& timing) {
  const std::optional<Sweep>& best = timing.best();
  return best ? best->arrival() : 0;
}

/// A list of what TypeScript calls `Rest`.
val rests(const Timing& timing) {
  val list = val::array();
  const std::optional<Sweep>& best = timing.best();
  if (!best) return list;
  for (const Rest& rest : best->rests()) {
    val row = val::object();
    row.set("ledge", rest.ledge);
    row.set("lastTick", rest.lastTick);
    row.set("lastX", rest.lastX);
    list.call<void>("push", row);
  }
  return list;
}

Numbers forgivingRoute(const Timing& timing) {
  static Route route;
  const std::optional<Sweep>& best = timing.best();
  route = best ? best->route() : Route{};
  return viewOf(route);
}

/// A list of what TypeScript calls `PressWindow`, for the presses that can fail.
val windows(const Timing& timing) {
  val list = val::array();
  const std::optional<Sweep>& best = timing.best();
  if (!best) return list;
  for (const Window& window : best->windows()) {
    if (!window.canFail) continue;
    val row = val::object();
    row.set("tick", window.press.tick);
    row.set("button", val::u8string(controlNames.at(static_cast<std::size_t>(window.press.control))));
    row.set("x", window.place.x);
    row.set("y", window.place.y);
    row.set("early", window.early);
    row.set("late", window.late);
    row.set("ticks", window.ticks());
    list.call<void>("push", row);
  }
  return list;
}

}  // namespace

EMSCRIPTEN_BINDINGS(timing) {
  emscripten::class_<Timing>("Timing")
      .constructor(createTiming, emscripten::allow_raw_pointers())
      .function("advance", &Timing::advance)
      .function("ticksUsed", &Timing::ticksUsed)
      .function("route", forgivingRoute)
      .function("arrival", arrival)
      .function("rests", rests)
      .function("windows", windows);
}

}  // namespace coyote::bindings
