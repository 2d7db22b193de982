// The article's rays and mover, in plain doubles and with its faults.
#include <cmath>

#include "coyote/rays.hpp"
#include "tick.hpp"

namespace coyote {
namespace {

/// In doubles (1 + 0.65) - 0.65 is less than 1. This much overlap, in grid units, counts as touching.
constexpr Fixed slack = 2;

Box steppedBox(const Rules& rules, Point centre) { return rules.boxAt(centre.x, centre.y).grown(-slack, -slack); }

Box areaOf(const Ray& ray) {
  const Box from{toFixed(ray.from.x), toFixed(ray.from.y), toFixed(ray.from.x), toFixed(ray.from.y)};
  return from.joined(from.moved(toFixed(ray.to.x - ray.from.x), toFixed(ray.to.y - ray.from.y)));
}

/// The centre of what the box overlaps at `place`: of several, the one in the lowest row, then the leftmost.
std::optional<Point> colliderAt(const Tick& tick, Point place) {
  const Box box = steppedBox(tick.rules, place);
  std::optional<Point> centre;
  tick.scene.anySolid(box, [&](const Box& solid, bool) {
    centre = solid.centre();
    return true;
  });
  const Fixed drop = steppedBox(tick.rules, {tick.state.x, tick.state.y}).bottom - box.bottom;
  if (centre || drop <= 0) return centre;
  // A one-way platform is a collider only to feet that were above it.
  const Ground ground = tick.scene.groundBelow(box.moved(0, drop), drop - 1);
  return ground.found && !ground.firm ? std::optional(Point{place.x, place.y - oneTile}) : std::nullopt;
}

/// The article knows no slopes. A target that is in one, by no more than the move, is raised to its surface.
Point raisedOntoSlope(const Tick& tick, Point target, Point move) {
  const Box box = steppedBox(tick.rules, target);
  const std::optional<Obstruction> hit = tick.scene.obstruction(box);
  if (!hit || !hit->slope) return target;
  const double rise = toTiles(hit->bounds.top - box.bottom + slack);
  return rise <= magnitude(move.x) + magnitude(move.y) + 1e-4 ? Point{target.x, target.y + rise} : target;
}

Point steppedDestination(const Tick& tick) {
  State& state = tick.state;
  const Point from{state.x, state.y};
  const Point move{state.vx * tick.rules.dt, state.vy * tick.rules.dt};
  Point target{from.x + move.x, from.y + move.y};
  if (tick.scene.level().hasSlopes()) target = raisedOntoSlope(tick, target, move);
  const std::optional<Point> collider = colliderAt(tick, target);
  if (!collider) return target;

  const int steps = tick.rules.freeColliderIterations;
  const auto partWay = [&](int step) {
    const double share = static_cast<double>(step) / steps;
    return Point{from.x + move.x * share, from.y + move.y * share};
  };
  int step = 1;
  while (step < steps && !colliderAt(tick, partWay(step))) ++step;
  if (step >= steps) return from;
  if (step > 1) return partWay(step - 1);

  // The nudge. It does not test where it lands, which is how it can end up in a wall.
  state.vy = std::max(state.vy, 0.0);
  const Point away{from.x - collider->x, from.y - collider->y};
  const double distance = std::sqrt(away.x * away.x + away.y * away.y);
  const double length = std::sqrt(move.x * move.x + move.y * move.y);
  if (distance < 1e-9 || length == 0) return from;
  state.events |= event::articleNudge;
  return {from.x + away.x / distance * length, from.y + away.y / distance * length};
}

}  // namespace

Ray rayOf(const Rules& rules, Point centre, Side side, int index) {
  const double share = rules.detectorCount == 1 ? 0 : 2.0 * index / (rules.detectorCount - 1) - 1;
  const double outward = side == Side::above || side == Side::right ? 1 : -1;
  if (side == Side::below || side == Side::above) {
    const Point from{centre.x + share * (rules.extentsX - rules.rayBuffer), centre.y + outward * rules.extentsY};
    return {from, {from.x, from.y + outward * rules.detectionRayLength}};
  }
  const Point from{centre.x + outward * rules.extentsX, centre.y + share * (rules.extentsY - rules.rayBuffer)};
  return {from, {from.x + outward * rules.detectionRayLength, from.y}};
}

bool rayHits(const Scene& scene, const Ray& ray, Side side) {
  const bool vertical = side == Side::below || side == Side::above;
  // A ray meets what its tip touches. One that grazes a surface does not, but one along a seam does.
  const Box area = areaOf(ray).grown(vertical ? 0 : slack, vertical ? slack : 0);
  const auto meets = [&](Fixed offset) {
    const Box line = vertical ? Box{area.left + offset, area.bottom, area.left + offset + 1, area.top}
                              : Box{area.left, area.bottom + offset, area.right, area.bottom + offset + 1};
    if (scene.anySolid(line, [&](const Box&, bool slope) { return vertical || !slope; })) return true;
    return side == Side::below &&
           scene.groundBelow(line.moved(0, line.top - line.bottom), line.top - line.bottom).found;
  };
  return meets(slack) && meets(-slack - 1);
}

Senses senseByRays(const Tick& tick) {
  const auto blocked = [&](Side side) {
    for (int index = 0; index < tick.rules.detectorCount; ++index) {
      if (rayHits(tick.scene, rayOf(tick.rules, {tick.state.x, tick.state.y}, side, index), side)) return true;
    }
    return false;
  };
  Senses senses{{}, blocked(Side::above), blocked(Side::left), blocked(Side::right)};
  if (!blocked(Side::below)) return senses;
  const Box box = steppedBox(tick.rules, {tick.state.x, tick.state.y});
  senses.ground = tick.scene.groundBelow(box, toFixed(tick.rules.detectionRayLength) + 3 * slack);
  senses.ground.firm |= !senses.ground.found;
  senses.ground.found = true;
  return senses;
}

void moveStepped(const Tick& tick) {
  const Box from = tick.box();
  tick.place(steppedDestination(tick));
  touchTriggers(tick, from.joined(tick.box()).grown(-slack, -slack));
}

}  // namespace coyote
