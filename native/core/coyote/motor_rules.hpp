#pragma once

#include "coyote/geometry.hpp"
#include "coyote/parameters.hpp"
#include "coyote/state.hpp"
#include "coyote/zone.hpp"

namespace coyote {

struct LevelNotes;

/// No combination of boosts takes either speed past this, in tiles/s.
inline constexpr double speedLimit = 400;

/// The ticks that a window covers: its event's tick and the ones after it, whatever the rounding of `seconds`.
[[nodiscard]] inline Timer windowTicks(double seconds, int tickRate) {
  return static_cast<Timer>(std::ceil(seconds * tickRate - 1e-6));
}

/// The values of `Parameters`, under the names that say what they are.
struct Tuning {  // NOLINT(clang-analyzer-optin.performance.Padding): the table's order is the panel's.
  explicit Tuning(const Parameters& parameters);

#define COYOTE_PARAMETER(type, key, name, ...) type name;
#include "tables/parameters.def"
#undef COYOTE_PARAMETER

  /// Whether every COYOTE_EXTRA is at its neutral value.
  bool isBasic;
};

/// A tuning as the motor reads it, with its times in ticks and its lengths on the grid.
struct Rules : Tuning {
  explicit Rules(const Parameters& parameters);
  /// As one level allows it.
  Rules(const Parameters& parameters, const LevelNotes& level);

  /// Lays a modifier on top, with whatever a zone of that kind does besides.
  void apply(const Modifier& modifier, ZoneKind kind = ZoneKind::custom);

  /// Every correction to released movement is guarded by this, so that an old replay ends where it did.
  [[nodiscard]] bool hasEdition(int wanted) const { return edition >= wanted; }

  [[nodiscard]] Timer ticksIn(double seconds) const { return windowTicks(seconds, tickRate); }

  /// The standing box.
  [[nodiscard]] Box boxAt(double x, double y) const {
    return Box{-halfWidth, -halfHeight, halfWidth, halfHeight}.moved(toFixed(x), toFixed(y));
  }
  /// The box as it is, which always has some height.
  [[nodiscard]] Box boxOf(const Character& character) const {
    Box box = boxAt(character.x, character.y);
    if (character.lowered > 0) box.top -= std::min(toFixed(character.lowered), 2 * halfHeight - oneTile / 16);
    return box;
  }
  /// Puts the character where `box` is.
  void place(const Box& box, Character& character) const {
    character.x = toTiles(box.left + halfWidth);
    character.y = toTiles(box.bottom + halfHeight);
  }

  double dt = 0;
  Fixed halfWidth = 0;
  Fixed halfHeight = 0;
  Fixed wallReach = 0;
  Timer coyoteTicks = 0;
  Timer bufferTicks = 0;
  Timer wallTicks = 0;
  Timer lockTicks = 0;
  Timer dashTicks = 0;
  Timer cooldownTicks = 0;
  Timer dropTicks = 0;

  // Where the character is.
  bool flows = false;
  bool isInWater = false;
  Point flow;
  double waterDepth = 0;  ///< Of the centre of the box.

 private:
  /// Works out what follows from the tuning's values.
  void derive();
};

}  // namespace coyote
