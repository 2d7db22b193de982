#include "tick.hpp"

namespace coyote {
namespace {

struct Wall {
  Fixed distance;
  const MovingBox* platform = nullptr;
};

Fixed rayInset(const Rules& rules) { return std::min(toFixed(rules.rayBuffer), rules.halfHeight - 1); }

/// The upright face of a tile within reach of the rays of `side`. The barrier is no wall.
std::optional<Wall> tileWallBeside(const Tick& tick, int side) {
  const Box& box = tick.box();
  // No ray is longer than a tile, so only the next column can be in reach; or, from an edge, the two next.
  Fixed distance = (side > 0 ? -box.right : box.left) & (oneTile - 1);
  for (; distance < tick.rules.wallReach; distance += oneTile) {
    const Fixed column = side > 0 ? cellOf(box.right + distance) : cellOf(box.left - distance) - 1;
    const Fixed inset = rayInset(tick.rules);
    for (Fixed row = cellOf(box.bottom + inset); row <= cellOf(box.top - inset - 1); ++row) {
      const Tile tile = tick.scene.level().contains(column, row) ? tick.scene.level().at(column, row) : Tile::empty;
      const Box cell = Box::ofCell(column, row);
      if (tile == Tile::solid ||
          (isSlope(tile) && uphill(tile) != side && box.bottom + inset < topOf(tile, cell, cell.left, cell.right)))
        return Wall{distance};
    }
  }
  return std::nullopt;
}

std::optional<Wall> nearerPlatformWall(const Tick& tick, int side, std::optional<Wall> wall) {
  const Box rays = tick.box().grown(0, -rayInset(tick.rules));
  for (const MovingBox& platform : tick.scene.platforms()) {
    const Fixed gap = side > 0 ? platform.box.left - rays.right : rays.left - platform.box.right;
    // A wall that has just moved off by its own step is still being touched.
    const Fixed distance = std::max<Fixed>(gap - std::max<Fixed>(platform.dx * side, 0) - 2, 0);
    if (platform.oneWay || gap < 0 || !platform.box.overlapsInY(rays)) continue;
    if (distance < (wall ? wall->distance : tick.rules.wallReach)) wall = Wall{distance, &platform};
  }
  return wall;
}

std::optional<Wall> wallBeside(const Tick& tick, int side) {
  if (side == tick.state.pushedOff) return std::nullopt;
  const std::optional<Wall> wall = tileWallBeside(tick, side);
  return tick.scene.platforms().empty() ? wall : nearerPlatformWall(tick, side, wall);
}

}  // namespace

bool senseWalls(const Tick& tick) {
  State& state = tick.state;
  if (state.pushedOff != 0 && state.pushedOff * state.vx >= 0) state.pushedOff = 0;
  if (state.grounded) state.ticksSinceWall = longAgo;
  if (state.grounded || !tick.rules.wallJump) return false;

  const Fixed nearestEdge = std::min(-tick.box().right & (oneTile - 1), tick.box().left & (oneTile - 1));
  if (nearestEdge >= tick.rules.wallReach && tick.scene.platforms().empty()) return false;

  const std::optional<Wall> ahead = wallBeside(tick, state.facing);
  const std::optional<Wall> behind = wallBeside(tick, -state.facing);
  if (!ahead && !behind) return false;
  const bool isAhead = ahead && (!behind || ahead->distance <= behind->distance);
  const Wall& wall = isAhead ? *ahead : *behind;
  state.wallSide = static_cast<std::int16_t>(isAhead ? state.facing : -state.facing);
  state.ticksSinceWall = 0;
  const bool inCoyoteTime = state.coyoteAvailable && state.ticksSinceGround < tick.rules.coyoteTicks;
  if (!inCoyoteTime) {
    // A wall jump takes the wall's speed only where that is its own way.
    const Fixed away = wall.platform != nullptr && wall.platform->dx * state.wallSide < 0 ? wall.platform->dx : 0;
    state.liftX = toTiles(away) * tick.rules.tickRate;
    state.liftY = wall.platform != nullptr ? toTiles(wall.platform->dy) * tick.rules.tickRate : 0;
  }
  // The stepped mover stops a ray's length short of a wall.
  const bool touching = wall.distance <= 0 || tick.rules.mover == Mover::stepped;
  return touching && signOf(tick.input.x) == state.wallSide;
}

}  // namespace coyote
