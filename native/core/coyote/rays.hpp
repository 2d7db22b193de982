#pragma once

#include "coyote/scene.hpp"

namespace coyote {

enum class Side : std::uint8_t { below, above, left, right };

struct Ray {
  Point from;
  Point to;
};

/// Ray `index` of the `detectorCount` that `side` casts from a box centred on `centre`.
[[nodiscard]] Ray rayOf(const Rules& rules, Point centre, Side side, int index);
/// Whether the ray meets something that blocks that side, or starts inside it.
[[nodiscard]] bool rayHits(const Scene& scene, const Ray& ray, Side side);

}  // namespace coyote
