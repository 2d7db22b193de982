#include "tick.hpp"

namespace coyote {
namespace {

struct Wall {
  Fixed distance;
  const MovingBox* platform = nullptr;
};

/// The nearest wall that the rays of `side` could meet. The barrier is none, and nor is the face of a slope.
std::optional<Wall> wallBeside(const Tick& tick, const Box& box, int side) {
  if (side == tick.state.pushedOff) return std::nullopt;
  const Fixed reach = toFixed(tick.rules.detectionRayLength) + 1;
  const Fixed inset = std::min(toFixed(tick.rules.rayBuffer), tick.rules.halfHeight - 1);
  const Fixed edge = side > 0 ? box.right : box.left;
  const auto probe = [&](Fixed length) {
    return Box{std::min(edge, edge + side * length), box.bottom + inset, std::max(edge, edge + side * length), box.top - inset};
  };
  const auto gapTo = [&](const Box& solid) { return side > 0 ? solid.left - edge : edge - solid.right; };
  std::optional<Wall> wall;
  tick.scene.anyTile(probe(reach), [&](Tile tile, const Box& cell) {
    const bool upright = tile == Tile::solid || (isSlope(tile) && uphill(tile) != side && gapTo(cell) >= 0 && box.bottom + inset < topOf(tile, cell, cell.left, cell.right));
    if (upright && !tick.scene.isBarrier(cell) && (!wall || gapTo(cell) < wall->distance)) wall = Wall{gapTo(cell)};
    return false;
  });
  for (const MovingBox& platform : tick.scene.platforms()) {
    // A wall that has just moved off by its own step is still being touched.
    const Fixed step = std::max<Fixed>(platform.dx * side, 0) + 2;
    if (platform.oneWay || !platform.box.overlaps(probe(reach + step))) continue;
    const Fixed distance = std::max<Fixed>(gapTo(platform.box) - step, 0);
    if (!wall || distance < wall->distance) wall = Wall{distance, &platform};
  }
  return wall;
}

}  // namespace

bool senseWalls(const Tick& tick) {
  State& state = tick.state;
  if (state.pushedOff * state.vx >= 0) state.pushedOff = 0;
  if (state.grounded) state.ticksSinceWall = longAgo;
  if (state.grounded || !tick.rules.wallJump) return false;

  const Box box = tick.box();
  const std::optional<Wall> ahead = wallBeside(tick, box, state.facing);
  const std::optional<Wall> behind = wallBeside(tick, box, -state.facing);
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
