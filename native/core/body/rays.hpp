#pragma once

#include "body/scene.hpp"

namespace coyote {

/// In doubles (1 + 0.65) - 0.65 is less than 1. This much overlap, in grid units, counts as touching.
inline constexpr Fixed raySlack = 2;

struct Ray {
  Point from;
  Point to;
};

/// Ray `index` of the `detectorCount` that `side` casts from a box centred on `centre`.
[[nodiscard]] Ray rayOf(const Rules& rules, Point centre, Side side, int index);
/// Whether the ray meets something that blocks that side, or starts inside it.
[[nodiscard]] bool rayHits(const Scene& scene, const Ray& ray, Side side);
[[nodiscard]] bool anyRayHits(const Scene& scene, const Rules& rules, Point centre, Side side);

}  // namespace coyote
