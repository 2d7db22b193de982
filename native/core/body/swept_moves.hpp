// Single moves of a free box. Each is along one axis and checks all that it crosses, so nothing is passed through.
#pragma once

#include "body/scene.hpp"
#include "coyote/body.hpp"

namespace coyote {

/// Moves the box sideways by at most `limit` within one column, up any slope there, and returns how far.
Fixed takeStride(const Scene& scene, Box& box, int side, Fixed limit);
/// Moves it sideways, up any slope on the way, and down any if it `hugsGround`. Returns the part of `distance` that
/// something blocked.
Fixed slideSideways(const Scene& scene, Box& box, Fixed distance, bool hugsGround);
/// The rise for each tile to the right of a slope that the box would climb, looking toward `side` first.
[[nodiscard]] double slopeUnder(const Scene& scene, const Box& box, int side);
/// Where a box that is stopped going up or down slips past the corner, if it does.
[[nodiscard]] std::optional<Box> nudgeSideways(const Scene& scene, const Box& box, int way, const Nudges& nudges);
/// Where a box that is stopped going sideways gets onto the ledge or under the corner, if it does.
[[nodiscard]] std::optional<Box> nudgeUpOrDown(const Scene& scene, const Box& box, int side, const Nudges& nudges);

// ladders.cpp
/// The nearest ladder whose middle is within reach of the box's. Of two as near, the one toward `facing`.
[[nodiscard]] std::optional<LadderContact> ladderAt(const Level& level, const Box& box, int facing);

// ledges.cpp
/// The highest corner of a tile or solid platform at the `side` of the box, from its feet to its hands' reach.
[[nodiscard]] std::optional<LedgeContact> ledgeBeside(const Scene& scene, const Rules& rules, const Box& box, int side);

// carry.cpp
struct Ride {
  bool isDown;      ///< Whether the box rides what it touches. One that is rising is only pushed.
  Fixed goneAlong;  ///< How far it has moved in this tick by speed that it took from a platform.
  bool holdsOn;     ///< A box that has come down on the trailing corner is carried, and not left to do so again.
};
/// Whether any platform touches the box, or will when it moves.
[[nodiscard]] bool platformsReach(const Scene& scene, const Box& box);
/// Moves the scene's platforms, and returns where they carry or push the box. Nothing if they crush it.
[[nodiscard]] std::optional<Box> movePlatforms(Scene& scene, Box box, const Ride& ride);
/// Likewise for a box that they would crush, after the least nudge that gets it past the corner that it is caught on.
[[nodiscard]] std::optional<Box> dodgePlatforms(const Scene& scene, const Box& box, const Ride& ride,
                                                const Nudges& nudges, int facing);

}  // namespace coyote
