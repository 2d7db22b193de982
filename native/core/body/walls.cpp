#include "tile_body.hpp"

namespace coyote {
namespace {

/// How far it is to the upright face of a tile that `rays` reach.
std::optional<Fixed> distanceToTileWall(const Scene& scene, const Rules& rules, const Box& rays, int side) {
  // No ray is longer than a tile, so only the next column can be in reach; or, from an edge, the two next.
  Fixed distance = (side > 0 ? -rays.right : rays.left) & (oneTile - 1);
  for (; distance < rules.wallReach; distance += oneTile) {
    const Fixed column = side > 0 ? cellOf(rays.right + distance) : cellOf(rays.left - distance) - 1;
    for (Fixed row = cellOf(rays.bottom); row <= cellOf(rays.top - 1); ++row) {
      const Tile tile = scene.level().contains(column, row) ? scene.at(column, row) : Tile::empty;
      if (tile == Tile::empty) continue;
      const bool facesTheBox = isBlock(tile) || (isSlope(tile) && uphill(tile) != side);
      if (!facesTheBox) continue;
      const Fixed top = edgeOf(row) + faceHeight(tile, -side);
      // The part of a face that is behind the tile before it is inside the ground, as under a hill's slope.
      const Fixed bottom = edgeOf(row) + (rules.hasEdition(2) ? faceHeight(scene.at(column - side, row), side) : 0);
      if (std::max(rays.bottom, bottom) < std::min(rays.top, top)) return distance;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<WallContact> wallBeside(const Scene& scene, const Rules& rules, const Box& box, int side) {
  const Box rays = box.grown(0, -std::min(toFixed(rules.wallInset), (box.top - box.bottom) / 2 - 1));
  std::optional<Fixed> nearest = distanceToTileWall(scene, rules, rays, side);
  Point speed;
  for (const MovingBox& platform : scene.platforms()) {
    const Fixed gap = side > 0 ? platform.box.left - rays.right : rays.left - platform.box.right;
    if (platform.oneWay || gap < 0 || !platform.box.overlapsInY(rays)) continue;
    // A wall that has just moved off by its own step is still being touched.
    const Fixed distance = std::max<Fixed>(gap - std::max<Fixed>(platform.dx * side, 0) - 2, 0);
    if (distance >= nearest.value_or(rules.wallReach)) continue;
    nearest = distance;
    speed = platform.speed(rules);
  }
  if (!nearest) return std::nullopt;
  const Box ahead = box.moved(side * (*nearest + std::min(box.right - box.left, oneTile)), 0);
  const bool hazardAhead =
      rules.wallClimb && rules.hasEdition(3) && scene.level().hasTriggers() && scene.touchesSpikes(ahead);
  return WallContact{
      .distance = toTiles(*nearest), .touching = *nearest == 0, .speed = speed, .hazardAhead = hazardAhead};
}

}  // namespace coyote
