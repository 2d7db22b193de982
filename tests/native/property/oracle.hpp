// Geometry for checking the movers. It shares none of theirs: it works in doubles, from the tiles' outlines.
#pragma once

#include "coyote/world.hpp"

namespace coyote::property {

struct Rect {
  double left;
  double bottom;
  double right;
  double top;
};

/// The box, with its extents on the grid of 2^-20 of a tile.
[[nodiscard]] Rect boxOf(const World& world, const State& state);
[[nodiscard]] bool overlapsSolid(const World& world, const State& state, const Rect& box);
/// Whether anything that can be stood on, or jumped from, is in `area`.
[[nodiscard]] bool holdsAnything(const World& world, const State& state, const Rect& area);
/// Whether the feet rest on a surface.
[[nodiscard]] bool standsOnAnything(const World& world, const State& state);
/// Whether an upright face that is open to the air is within `reach` of a side of the box.
[[nodiscard]] bool hasWallBeside(const World& world, const State& state, double reach);
[[nodiscard]] bool touchesLadder(const Level& level, const Rect& box);
[[nodiscard]] bool touchesSpikes(const Level& level, const Rect& box);
/// Whether the middle of the box is, or is on the edge of it.
[[nodiscard]] bool isInWater(const World& world, const State& state);
/// Whether the tick from `before` to the world's state went through a wall, a floor or a platform.
[[nodiscard]] bool passedThrough(const World& world, const State& before);

}  // namespace coyote::property
