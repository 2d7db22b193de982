#pragma once

#include <array>

#include "coyote/modifier.hpp"

namespace coyote {

enum class ZoneKind : std::uint8_t {
#define COYOTE_ZONE(name, ...) name,
#include "tables/zones.def"
};

struct ZoneInfo {
  const char* name;
  bool actsOnGround;  ///< On ground inside it, and not on a character whose centre is inside it.
  Point usualFlow;
};

inline constexpr std::array zoneTable{
#define COYOTE_ZONE(name, actsOnGround, flowX, flowY, ...) ZoneInfo{#name, actsOnGround, {flowX, flowY}},
#include "tables/zones.def"
};

[[nodiscard]] constexpr const ZoneInfo& infoOf(ZoneKind kind) { return zoneTable[static_cast<std::size_t>(kind)]; }

/// In tiles, as it was written.
struct Rectangle {
  Point corner;  ///< The bottom left one.
  Point size{1, 1};

  [[nodiscard]] Box box() const {
    return Box{0, 0, toFixed(size.x), toFixed(size.y)}.moved(toFixed(corner.x), toFixed(corner.y));
  }
};

/// A modifier with a place.
struct Zone : Modifier {
  /// In tiles/s, each way.
  static constexpr int maxFlow = 100;

  Rectangle area;
  ZoneKind kind = ZoneKind::custom;
};

}  // namespace coyote
