#include "coyote/timing.hpp"

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "handle.hpp"

namespace coyote::bindings {
namespace {

using emscripten::val;

Timing* createTiming(Address world, const val& route, double budget) {
  const World& from = at(world).world();
  return new Timing(from.setup(), from.state(), emscripten::convertJSArrayToNumberVector<PackedInput>(route), budget);
}

Numbers forgivingRoute(const Timing& timing) {
  static Route route;
  const std::optional<Sweep>& best = timing.best();
  route = best ? best->route() : Route{};
  return viewOf(route);
}

/// A list of what TypeScript calls `PressWindow`.
val windows(const Timing& timing) {
  val list = val::array();
  const std::optional<Sweep>& best = timing.best();
  if (!best) return list;
  for (const Window& window : best->windows()) {
    val row = val::object();
    row.set("tick", window.press.tick);
    row.set("button", val::u8string(window.press.isDash ? "dash" : "jump"));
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
      .function("windows", windows);
}

}  // namespace coyote::bindings
