// Platforms move last in a tick, one axis at a time, and carry, push or crush the box.
#include "tick.hpp"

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
  const Scene tiles(scene.level());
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

/// The stepped mover only rides: it is neither pushed nor crushed.
void carryStepped(const Tick& tick) {
  if (!tick.state.grounded || tick.state.vy > 0) return;
  tick.place(Point{tick.state.x + tick.state.liftX * tick.rules.dt, tick.state.y});
  const Ground ground = tick.scene.groundBelow(tick.box().moved(0, 4), toFixed(tick.rules.detectionRayLength) + 8);
  if (ground.platform != nullptr) tick.place(Point{tick.state.x, tick.state.y + toTiles(ground.platform->dy)});
}

}  // namespace

void movePlatforms(const Tick& tick) {
  if (tick.rules.mover == Mover::stepped) {
    carryStepped(tick);
    return;
  }
  const Box from = tick.box();
  const auto isClose = [&](const MovingBox& platform) {
    return platform.box.grown(magnitude(platform.dx) + 1, magnitude(platform.dy) + 1).overlaps(from);
  };
  const auto platforms = tick.scene.platforms();
  if (std::none_of(platforms.begin(), platforms.end(), isClose)) return;

  const Ground ground = tick.state.vy <= 0 ? tick.scene.groundBelow(from, 0) : Ground{};
  // With a foot on still ground, the box stays on that.
  const MovingBox* ride =
      ground.platform != nullptr && (!ground.still || ground.platform->dy > 0) ? ground.platform : nullptr;
  Box box = from;
  if (carryVertically(tick.scene, box, ride != nullptr ? ride->dy : 0) &&
      carrySideways(tick.scene, box, ride != nullptr ? ride->dx : 0)) {
    tick.place(box);
    touchTriggers(tick, from.joined(box));
  } else {
    tick.state.events |= event::died;
  }
}

}  // namespace coyote
