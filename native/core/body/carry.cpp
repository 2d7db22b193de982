// Platforms move last in a tick, one axis at a time, and carry, push or crush the box.
#include "swept_moves.hpp"

namespace coyote {
namespace {

/// Further than anything moves in a tick.
constexpr Fixed far = 4 * oneTile;

/// The moves along one axis that keep the box clear of everything. If `least` is above `most`, it is crushed.
struct Leeway {
  Fixed least = -far;
  Fixed most = far;
};

bool carryVertically(Scene& scene, Box& box, Fixed wanted) {
  const Scene tiles = scene.tilesAlone();
  Leeway leeway{-tiles.groundBelow(box, far).distance, tiles.headroom(box, far)};
  for (MovingBox& platform : scene.platforms()) {
    const Box from = platform.box;
    platform.box = from.moved(0, platform.dy);
    if (!from.overlapsInX(box)) continue;
    if (from.top <= box.bottom) {
      // A one-way platform lifts if it can, but under a ceiling it passes through the box.
      Fixed& floor = platform.oneWay ? wanted : leeway.least;
      floor = std::max(floor, platform.box.top - box.bottom);
    } else if (!platform.oneWay && from.bottom >= box.top) {
      leeway.most = std::min(leeway.most, platform.box.bottom - box.top);
    }
  }
  if (leeway.least > leeway.most) return false;
  box = box.moved(0, std::clamp(wanted, leeway.least, leeway.most));
  return true;
}

bool carrySideways(Scene& scene, Box& box, Fixed wanted) {
  Leeway leeway;
  for (MovingBox& platform : scene.platforms()) {
    const Box from = platform.box;
    platform.box = from.moved(platform.dx, 0);
    if (platform.oneWay || !from.overlapsInY(box)) continue;
    if (from.right <= box.left) leeway.least = std::max(leeway.least, platform.box.right - box.left);
    if (from.left >= box.right) leeway.most = std::min(leeway.most, platform.box.left - box.right);
  }
  if (leeway.least > leeway.most) return false;
  const Fixed distance = std::clamp(wanted, leeway.least, leeway.most);
  const Fixed moved = distance - slideSideways(scene, box, distance, false);
  return moved >= leeway.least && moved <= leeway.most && scene.isFree(box);
}

}  // namespace

bool platformsReach(const Scene& scene, const Box& box) {
  return std::any_of(scene.platforms().begin(), scene.platforms().end(), [&](const MovingBox& platform) {
    return platform.box.grown(magnitude(platform.dx) + 1, magnitude(platform.dy) + 1).overlaps(box);
  });
}

std::optional<Box> movePlatforms(Scene& scene, Box box, const Ride& ride) {
  const Ground ground = ride.isDown ? scene.groundBelow(box, 0) : Ground{};
  // With a foot on still ground, the box stays on that.
  const bool rides = ground.platform != nullptr && (!ground.still || ground.platform->dy > 0);
  const Fixed dx = rides ? ground.platform->dx : 0;
  Fixed stillToGo = dx - std::clamp(ride.goneAlong, std::min<Fixed>(dx, 0), std::max<Fixed>(dx, 0));
  if (rides && ride.holdsOn && !ground.platform->box.moved(dx, 0).overlapsInX(box.moved(stillToGo, 0))) stillToGo = dx;
  const bool survives =
      carryVertically(scene, box, rides ? ground.platform->dy : 0) && carrySideways(scene, box, stillToGo);
  return survives ? std::optional(box) : std::nullopt;
}

std::optional<Box> dodgePlatforms(const Scene& scene, const Box& box, const Ride& ride, const Nudges& nudges,
                                  int facing) {
  std::optional<Box> best;
  std::pair<Fixed, bool> bestCost{far, true};
  scene.anySolid(box.grown(0, oneTile), [&](const Box& solid, bool) {
    for (const Fixed dx : {solid.left - box.right, solid.right - box.left}) {
      const std::pair cost{magnitude(dx), signOf(dx) != facing};
      if (cost >= bestCost || magnitude(dx) > toFixed(nudges.sideways(1, signOf(dx))) ||
          !scene.isFree(box.joined(box.moved(dx, 0))))
        continue;
      Scene trial = scene;
      if (const std::optional<Box> place = movePlatforms(trial, box.moved(dx, 0), ride)) {
        best = place;
        bestCost = cost;
      }
    }
    return false;
  });
  return best;
}

}  // namespace coyote
