// What a game needs of a world beyond playing it.
#include <emscripten/bind.h>

#include "handle.hpp"
#include "motor/pose.hpp"

namespace coyote::bindings {
namespace {

/// Puts the feet at a place, or as near as it fits, at rest and in no move. The run goes on.
void teleport(Handle& handle, double x, double feet) {
  const double y = toTiles(toFixed(feet) + handle.world().setup().rules.halfHeight);
  State state = handle.world().state();
  static_cast<Character&>(state) = {.x = x, .y = y, .facing = state.facing, .jump = {.held = state.jump.held}};
  handle.world().restore(state);
  handle.publish();
}

/// Left, bottom, right and top, as they collide: on the grid, and lower in a crouch.
Numbers boxEdges(const Handle& handle) {
  static std::array<double, 4> edges;
  const Box box = handle.world().setup().rules.boxOf(handle.world().state());
  edges = {toTiles(box.left), toTiles(box.bottom), toTiles(box.right), toTiles(box.top)};
  return viewOf(edges);
}

int pose(const Handle& handle) { return static_cast<int>(motor::poseOf(handle.world().state())); }

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  bindByAddress<teleport>("teleport");
  bindByAddress<pose>("pose");
  bindByAddress<boxEdges>("boxEdges");
}

}  // namespace coyote::bindings
