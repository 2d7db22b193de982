// Finding room for a box that has none where it is.
#include <tuple>

#include "body/scene.hpp"

namespace coyote {
namespace {

std::optional<Box> nearest(const Scene& scene, const Box& box, int facing, Fixed ceiling, bool avoidsSpikes) {
  constexpr Fixed radius = 4 * oneTile;
  const auto willDo = [&](const Box& place) {
    return scene.isFree(place) && !(avoidsSpikes && scene.touchesSpikes(place));
  };
  if (willDo(box)) return box;
  // The nearest free place is, on each axis, either where the box is or flush with an edge of something.
  const auto forEachShift = [&](Fixed Box::*low, Fixed Box::*high, auto visit) {
    visit(Fixed{0});
    for (Fixed cell = cellOf(box.*low - radius); cell <= cellOf(box.*high + radius); ++cell) {
      visit(edgeOf(cell) - box.*low);
      visit(edgeOf(cell) - box.*high);
    }
    for (const MovingBox& platform : scene.platforms()) {
      visit(platform.box.*high - box.*low);
      visit(platform.box.*low - box.*high);
    }
  };
  std::optional<Box> best;
  std::tuple<Fixed, Fixed, Fixed> bestCost{radius * radius + 1, 0, 0};
  const auto consider = [&](Fixed dx, Fixed dy) {
    const std::tuple cost{dx * dx + dy * dy, -dy, -dx * facing};
    const Box place = box.moved(dx, dy);
    if (cost >= bestCost || place.bottom >= ceiling || place.top <= 0 || !willDo(place)) return;
    best = place;
    bestCost = cost;
  };
  forEachShift(&Box::left, &Box::right, [&](Fixed dx) {
    if (magnitude(dx) > radius) return;
    forEachShift(&Box::bottom, &Box::top, [&](Fixed dy) {
      if (magnitude(dy) <= radius) consider(dx, dy);
    });
    // A slope's surface is no edge of a cell.
    scene.anySolid(box.moved(dx, 0).grown(0, radius), [&](const Box& solid, bool slope) {
      if (slope) consider(dx, solid.top - box.bottom);
      return false;
    });
  });
  return best;
}

}  // namespace

int nextOpenColumn(const Level& level, int column, int row) {
  while (column < level.width() && isSolidOrSlope(level.at(column, row))) ++column;
  return column;
}

std::optional<Box> nearestFree(const Scene& scene, const Box& box, int facing, Fixed ceiling) {
  return nearest(scene, box, facing, ceiling, false);
}

std::optional<Box> nearestSafe(const Scene& scene, const Box& box, int facing) {
  return nearest(scene, box, facing, std::numeric_limits<Fixed>::max(), true);
}

}  // namespace coyote
