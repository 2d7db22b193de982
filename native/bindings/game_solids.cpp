// A game's own solid bodies, as platforms whose timetable is written anew for each tick.
#include <emscripten/bind.h>

#include "body/scene.hpp"
#include "body/stance.hpp"
#include "rig.hpp"

namespace coyote::bindings {
namespace {

/// In tiles. It is placed by its top left corner, so that rounding never parts it from what stands on it.
struct Solid {
  Point from;
  Point to;  ///< At the end of the next tick.
  Point size;
  double isOneWay;
};

Platform platformFor(const Solid& solid, double clock, double dt) {
  const auto cornerAt = [&](Point top) {
    return Point{toTiles(toFixed(top.x)), toTiles(toFixed(top.y) - toFixed(solid.size.y))};
  };
  Platform platform;
  platform.oneWay = solid.isOneWay != 0;
  platform.size = solid.size;
  platform.stops = {cornerAt(solid.from)};
  const Point way{cornerAt(solid.to).x - platform.stops[0].x, cornerAt(solid.to).y - platform.stops[0].y};
  if (way.x == 0 && way.y == 0) return platform;
  // A round trip takes two ticks. Each tick falls in the middle of a pause, and so finds it exactly at a stop.
  platform.stops.push_back(cornerAt(solid.to));
  platform.pause = dt / 2;
  platform.speed = std::sqrt(way.x * way.x + way.y * way.y) / (dt / 2);
  platform.phase = 1.125 - (clock / 2 - std::floor(clock / 2));
  return platform;
}

/// They become the level's platforms from the number `first` on. A box that one has appeared on moves out of it.
void setSolids(Handle& handle, int first, const std::string& solids) {
  World& world = handle.world();
  for (const Solid& solid : arrayFrom<Solid>(solids))
    world.setLoosePlatform(first++, platformFor(solid, world.state().clock, world.setup().rules.dt));
  world.restore(State(world.state()));
  handle.publish();
}

/// What the last tick has left the box pressed against, as pairs of a `Side` and a platform's number, or -1 for tiles.
/// `steer` is that tick's sideways input.
Numbers contacts(const Rig& rig, Address handle, double steer) {
  static std::vector<int> found;
  found.clear();
  const World& world = at(handle).world();
  const Rules& rules = world.setup().rules;
  const State& state = world.state();
  const Scene scene(world.level(), rules, state);
  const Scene tiles = scene.tilesAlone();
  const Box box = rules.boxOf(state);
  const Fixed hover = stanceOf(rules).hover;
  const Fixed reach = hover + 4;

  const auto add = [&](Side side, int platform) { found.insert(found.end(), {static_cast<int>(side), platform}); };
  const auto addPlatforms = [&](Side side, const Box& strip, auto isPressed) {
    for (const MovingBox& platform : scene.platforms()) {
      const bool stops = !platform.oneWay || (side == Side::below && platform.box.top <= box.bottom);
      if (stops && platform.box.overlaps(strip) && isPressed(platform)) add(side, platform.index);
    }
  };
  const auto always = [](const MovingBox&) { return true; };

  if (state.vy <= 0) {
    if (tiles.groundBelow(box, reach).found) add(Side::below, -1);
    addPlatforms(Side::below, {box.left, box.bottom - reach, box.right, box.bottom}, always);
  }
  // The swept body reaches a ceiling a tick before it loses its speed. The stepped one senses it from afar.
  if (hover == 0 ? state.vy > 0 : rig.before.vy > 0 && state.vy <= 0) {
    if (tiles.headroom(box, reach) < reach) add(Side::above, -1);
    addPlatforms(Side::above, {box.left, box.top, box.right, box.top + reach}, always);
  }
  for (const int way : {-1, 1}) {
    const Side side = way < 0 ? Side::left : Side::right;
    const Fixed left = way < 0 ? box.left - reach : box.right;
    const Box strip{left, box.bottom + hover, left + reach, box.top};
    const bool presses = steer * way > 0 || state.vx * way > 0;
    if (presses && tiles.anySolid(strip, [](const Box&, bool slope) { return !slope; })) add(side, -1);
    addPlatforms(side, strip, [&](const MovingBox& platform) {
      const Box was = world.level().platforms()[platform.index].boxAt(rig.before.clock * rules.dt);
      return presses || (platform.box.left - was.left) * way < 0;
    });
  }
  return viewOf(found);
}

}  // namespace

EMSCRIPTEN_BINDINGS(solids) {
  bindByAddress<setSolids>("setSolids");
  bindByAddress<contacts>("contacts");
}

}  // namespace coyote::bindings
