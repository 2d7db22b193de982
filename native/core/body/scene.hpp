#pragma once

#include <array>
#include <limits>
#include <optional>
#include <span>

#include "coyote/rules.hpp"

namespace coyote {

/// A moving platform during one tick.
struct MovingBox {
  Box box;
  Fixed dx;  ///< How far it moves at the end of this tick.
  Fixed dy;
  int index;
  bool oneWay;

  /// In tiles/s.
  [[nodiscard]] Point speed(const Rules& rules) const {
    return {toTiles(dx) * rules.tickRate, toTiles(dy) * rules.tickRate};
  }
};

/// What the box meets on the way down.
struct Ground {
  Fixed distance = 0;
  bool found = false;
  bool slope = false;
  bool firm = false;                    ///< Some of it cannot be dropped through.
  bool still = false;                   ///< Some of it is tiles.
  const MovingBox* platform = nullptr;  ///< Of those stood on, the one that rises most.
};

/// All the solid things that a box overlaps, as one box.
struct Obstruction {
  Box bounds;
  bool slope;
};

/// The level's tiles and the platforms near the character, and the questions that the movers ask of them.
/// It lives for one tick, on the stack.
class Scene {
 public:
  /// The tiles alone, less any blocks that are `away`.
  // NOLINTNEXTLINE(*-member-init): `near_` is filled on demand.
  explicit Scene(const Level& level, const Absences* away = nullptr) : level_(level), away_(away) {}
  /// With the platforms that `state`'s box could meet in its next tick.
  Scene(const Level& level, const Rules& rules, const State& state)
      : Scene(level, &state.away) {  // NOLINT(*-member-init)
    if (!level.platforms().empty()) gather(rules, state);
  }
  // NOLINTNEXTLINE(*-member-init)
  Scene(const Scene& other) : level_(other.level_), away_(other.away_), count_(other.count_) {
    std::copy_n(other.near_.begin(), count_, near_.begin());
  }
  Scene& operator=(const Scene&) = delete;

  /// Looks for platforms again, after the character has been put somewhere else.
  void gather(const Rules& rules, const State& state) { gather(rules, state, state.clock); }
  void gather(const Rules& rules, const Character& character, double clock);

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] Scene tilesAlone() const { return Scene(level_, away_); }
  /// As the level's, but a block that has crumbled is empty.
  [[nodiscard]] Tile at(Fixed column, Fixed row) const {
    const Tile tile = level_.at(column, row);
    return tile == Tile::crumbling && hasCrumbled(column, row) ? Tile::empty : tile;
  }
  [[nodiscard]] std::span<const MovingBox> platforms() const { return {near_.data(), count_}; }
  [[nodiscard]] std::span<MovingBox> platforms() { return {near_.data(), count_}; }

  /// With no slope or platform, a box can only touch things on the edges of cells. Most ticks take short cuts by this.
  [[nodiscard]] bool isSquare() const { return count_ == 0 && !level_.hasSlopes(); }

  /// Calls `visit(tile, cell)` on each tile but the empty ones under `area`, lowest row first, then leftmost,
  /// until it returns true. Returns whether it did.
  template <class Visit>
  bool anyTile(const Box& area, Visit visit) const {  // NOLINT(modernize-use-nodiscard): a visit may be all.
    for (Fixed row = cellOf(area.bottom); row <= cellOf(area.top - 1); ++row) {
      for (Fixed column = cellOf(area.left); column <= cellOf(area.right - 1); ++column) {
        const Tile tile = at(column, row);
        if (tile != Tile::empty && visit(tile, Box::ofCell(column, row))) return true;
      }
    }
    return false;
  }

  /// Likewise with `visit(bounds, isSlope)`, on each solid tile, slope and solid platform that `box` overlaps.
  template <class Visit>
  bool anySolid(const Box& box, Visit visit) const {  // NOLINT(modernize-use-nodiscard)
    const bool done = anyTile(box, [&](Tile tile, Box cell) {
      if (!isSolidOrSlope(tile)) return false;
      cell.top = topOf(tile, cell, box.left, box.right);
      return box.bottom < cell.top && visit(cell, isSlope(tile));
    });
    return done || std::any_of(platforms().begin(), platforms().end(), [&](const MovingBox& platform) {
             return !platform.oneWay && platform.box.overlaps(box) && visit(platform.box, false);
           });
  }

  [[nodiscard]] bool isFree(const Box& box) const {
    return !anySolid(box, [](const Box&, bool) { return true; });
  }
  [[nodiscard]] bool touchesSpikes(const Box& box) const {
    return anyTile(box,
                   [&](Tile tile, const Box& cell) { return isSpikes(tile) && triggerArea(tile, cell).overlaps(box); });
  }
  [[nodiscard]] bool isBarrier(const Box& solid) const {
    return solid.left < 0 || solid.right > edgeOf(level_.width());
  }
  [[nodiscard]] std::optional<Obstruction> obstruction(const Box& box) const;

  /// How far a free box can rise, up to `limit`.
  [[nodiscard]] Fixed headroom(const Box& box, Fixed limit) const;
  /// The first ground within `limit` below a free box. With none, the distance is `limit`.
  [[nodiscard]] Ground groundBelow(const Box& box, Fixed limit) const;

 private:
  [[nodiscard]] bool hasCrumbled(Fixed column, Fixed row) const;

  const Level& level_;
  const Absences* away_;
  std::size_t count_ = 0;
  std::array<MovingBox, Level::maxPlatforms> near_;
};

/// The first column of `row`, from `column` on, that is neither solid nor a slope. With none, the level's width.
[[nodiscard]] int nextOpenColumn(const Level& level, int column, int row);

/// The free place nearest to `box` and within 4 tiles, with its feet below `ceiling`.
/// Of two equally near, the higher one, then the one toward `facing`.
[[nodiscard]] std::optional<Box> nearestFree(const Scene& scene, const Box& box, int facing,
                                             Fixed ceiling = std::numeric_limits<Fixed>::max());
/// Likewise, and clear of spikes.
[[nodiscard]] std::optional<Box> nearestSafe(const Scene& scene, const Box& box, int facing);

}  // namespace coyote
