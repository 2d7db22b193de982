#include "swept_moves.hpp"

namespace coyote {
namespace {

/// How far the leading edge can go in the column that it is in or about to enter, and the slope that it climbs there.
struct Stride {
  Fixed length;
  Tile slope = Tile::empty;
  Box cell{};
};

Stride nextStride(const Scene& scene, const Box& box, int side, Fixed limit) {
  const Fixed lead = side > 0 ? box.right : box.left;
  const Fixed column = side > 0 ? cellOf(lead) : cellOf(lead - 1);
  Stride stride{std::min(limit, side > 0 ? edgeOf(column + 1) - lead : lead - edgeOf(column))};
  for (Fixed row = cellOf(box.bottom); row <= cellOf(box.top - 1); ++row) {
    const Tile tile = scene.at(column, row);
    if (!isSolidOrSlope(tile)) continue;
    const Box cell = Box::ofCell(column, row);
    if (box.bottom < topOf(tile, cell, box.left, box.right)) return {0};
    if (uphill(tile) == side) stride = {stride.length, tile, cell};
  }
  return stride;
}

/// How far a box can go sideways before it meets a solid platform.
Fixed roomBesidePlatforms(const Scene& scene, const Box& box, int side, Fixed limit) {
  for (const MovingBox& platform : scene.platforms()) {
    const Fixed gap = side > 0 ? platform.box.left - box.right : box.left - platform.box.right;
    if (!platform.oneWay && gap >= 0 && platform.box.overlapsInY(box)) limit = std::min(limit, gap);
  }
  return limit;
}

/// The box moved by `shift`, if that is a nudge of at most `limit` along a free path, which lets it go on by `ahead`.
std::optional<Box> tryNudge(const Scene& scene, const Box& box, Fixed dx, Fixed dy, Fixed limit, int aheadX,
                            int aheadY) {
  const Box place = box.moved(dx, dy);
  if (magnitude(dx + dy) > limit || !scene.isFree(box.joined(place)) || !scene.isFree(place.moved(aheadX, aheadY)))
    return std::nullopt;
  if (dy < 0 && scene.groundBelow(box, -dy).distance < -dy) return std::nullopt;
  if (aheadY < 0 && scene.groundBelow(place, 0).found) return std::nullopt;
  return place;
}

}  // namespace

Fixed takeStride(const Scene& scene, Box& box, int side, Fixed limit) {
  const Stride stride = nextStride(scene, box, side, limit);
  Fixed length = roomBesidePlatforms(scene, box, side, stride.length);
  Fixed climb = 0;
  if (length > 0 && stride.slope != Tile::empty) {
    const Box path = box.joined(box.moved(side * length, 0));
    const Fixed needed = topOf(stride.slope, stride.cell, path.left, path.right) - box.bottom;
    if (needed > 0) {
      // Under a ceiling, give up the part of the stride that would need more height than there is.
      climb = scene.headroom(path, needed);
      length = std::max<Fixed>(length - (needed - climb) * runPerRise(stride.slope), 0);
      const Box end = box.moved(side * length, 0);
      climb = std::max<Fixed>(topOf(stride.slope, stride.cell, end.left, end.right) - box.bottom, 0);
    }
  }
  box = box.moved(side * length, climb);
  return length;
}

Fixed slideSideways(const Scene& scene, Box& box, Fixed distance, bool hugsGround) {
  const int side = signOf(distance);
  while (distance != 0) {
    const Ground before = hugsGround ? scene.groundBelow(box, 0) : Ground{};
    const Fixed length = takeStride(scene, box, side, magnitude(distance));
    if (length == 0) break;
    distance -= side * length;
    if (!before.found) continue;
    const Ground after = scene.groundBelow(box, length + 1);
    if (after.found && (before.slope || after.slope)) box = box.moved(0, -after.distance);
  }
  return distance;
}

double slopeUnder(const Scene& scene, const Box& box, int side) {
  constexpr Fixed probe = 64;
  for (const int way : {side, -side}) {
    Box ahead = box;
    slideSideways(scene, ahead, way * probe, false);
    // Every slope rises by a whole number of halves.
    const Fixed halves = (2 * (ahead.bottom - box.bottom) + probe / 2) / probe;
    if (halves > 0) return way * static_cast<double>(halves) / 2;
  }
  return 0;
}

std::optional<Box> nudgeSideways(const Scene& scene, const Box& box, int way, const Nudges& nudges) {
  if (nudges.sideways(way, -1) == 0 && nudges.sideways(way, 1) == 0) return std::nullopt;
  const std::optional<Obstruction> corner = scene.obstruction(box.moved(0, way));
  if (!corner || (way < 0 && corner->slope)) return std::nullopt;
  const auto toward = [&](Fixed dx) {
    return tryNudge(scene, box, dx, 0, toFixed(nudges.sideways(way, signOf(dx))), 0, way);
  };
  const Fixed toLeft = corner->bounds.left - box.right;
  const Fixed toRight = corner->bounds.right - box.left;
  const std::optional<Box> left = toward(toLeft);
  const std::optional<Box> right = toward(toRight);
  if (!left || !right) return left ? left : right;
  if (toRight == -toLeft) return std::nullopt;  // Dead centre, so neither side is the right one.
  return toRight < -toLeft ? right : left;
}

std::optional<Box> nudgeUpOrDown(const Scene& scene, const Box& box, int side, const Nudges& nudges) {
  const Fixed upLimit = toFixed(nudges.up(side));
  const Fixed downLimit = toFixed(nudges.down(side));
  if (upLimit == 0 && downLimit == 0) return std::nullopt;
  const std::optional<Obstruction> wall = scene.obstruction(box.moved(side, 0));
  if (!wall || scene.isBarrier(wall->bounds)) return std::nullopt;
  const std::optional<Box> up = tryNudge(scene, box, 0, wall->bounds.top - box.bottom, upLimit, side, 0);
  return up ? up : tryNudge(scene, box, 0, wall->bounds.bottom - box.top, downLimit, side, 0);
}

}  // namespace coyote
