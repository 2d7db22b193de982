#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "coyote/area_index.hpp"
#include "coyote/platform.hpp"
#include "coyote/result.hpp"
#include "coyote/things.hpp"
#include "coyote/tile.hpp"
#include "coyote/zone.hpp"

namespace coyote {

struct Cell {
  int column = 0;
  int row = 0;  ///< From the bottom.
  bool operator==(const Cell&) const = default;
};

/// The keys of what a level can turn on or off.
inline constexpr std::array abilities{
#define COYOTE_ABILITY(key, ...) #key,
#include "tables/abilities.def"
};

/// What can follow the place of an unsure thing, by bit. docs/formats.md says what each means.
inline constexpr std::array thingMarks{"overlay", "moves", "portal", "vague"};
inline constexpr unsigned vagueMark = 1U << 3U;

/// A named rectangle of cells, which an importer found in somebody's level. It has no effect on play.
struct Thing {
  std::string name;
  Cell corner;  ///< The bottom left one.
  int width = 0;
  int height = 0;
  unsigned marks = 0;
};

/// The header lines that are about a level and not in it.
struct LevelNotes {
  std::string title;
  std::string hint;
  std::vector<std::string> tune;  ///< Keys of the parameters that the level is about.
  /// What the level turns on and off, whatever the tuning, in the order of `abilities`.
  std::array<bool, abilities.size()> with{};
  std::array<bool, abilities.size()> without{};
  std::vector<Thing> unsure;
  std::vector<Thing> pickups;
  /// The camera shows one at a time.
  std::vector<Rectangle> rooms;
  /// The game that it was imported from, and what its author has said of that game's things. Only the page reads them.
  std::string game;
  std::string corrections;
};

class Level {
 public:
  static constexpr int maxSide = 4096;
  static constexpr int maxTiles = 4'000'000;
  static constexpr int maxPlatforms = AreaIndex::capacity;
  static constexpr int maxZones = AreaIndex::capacity;
  static constexpr int maxFoes = AreaIndex::capacity;
  static constexpr int maxCoins = Purse::capacity;
  static constexpr int maxThings = 10'000;

  /// An empty level, which must be within the limits above.
  Level(int width, int height);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] bool contains(Fixed column, Fixed row) const {
    return static_cast<std::uint64_t>(column) < static_cast<std::uint64_t>(width_) &&
           static_cast<std::uint64_t>(row) < static_cast<std::uint64_t>(height_);
  }
  /// Beyond the sides is a barrier, which reads as solid. Above and below is empty.
  [[nodiscard]] Tile at(Fixed column, Fixed row) const {
    if (contains(column, row)) return tiles_[static_cast<std::size_t>(row * width_ + column)];
    return column < 0 || column >= width_ ? Tile::solid : Tile::empty;
  }
  /// Whether feet can rest on a cell. They can on the top of a ladder, as on a plank.
  [[nodiscard]] bool holdsFeet(Fixed column, Fixed row) const {
    const Tile tile = at(column, row);
    return canBeStoodOn(tile) || (isLadder(tile) && !isLadder(at(column, row + 1)));
  }
  /// `cell` must be inside the level.
  void set(Cell cell, Tile tile) { setRun(cell, tile, 1); }
  /// Sets `length` cells, from `cell` to the right. They must be inside the level, and all alike.
  void setRun(Cell cell, Tile tile, int length);
  [[nodiscard]] int count(Tile tile) const { return counts_[static_cast<std::size_t>(tile)]; }
  [[nodiscard]] bool hasSlopes() const { return slopeCount_ > 0; }
  [[nodiscard]] bool hasTriggers() const { return triggerCount_ > 0; }

  /// Its path must stay inside the level.
  void addPlatform(Platform platform);
  /// Replaces a loose one, or with the next number adds one. It may be anywhere, and every tick looks at it.
  void setLoosePlatform(int index, Platform platform);
  [[nodiscard]] const std::vector<Platform>& platforms() const { return platforms_; }
  /// Calls `visit(platform, index)` on each one that ever enters `area`.
  template <class Visit>
  void forEachPlatformNear(const Box& area, Visit visit) const {
    platformIndex_.forEach(area, [&](int index) { visit(platforms_[index], index); });
  }

  void addFoe(Foe foe);
  [[nodiscard]] const std::vector<Foe>& foes() const { return foes_; }
  /// Likewise.
  template <class Visit>
  void forEachFoeNear(const Box& area, Visit visit) const {
    foeIndex_.forEach(area, [&](int index) { visit(foes_[index], index); });
  }

  void addZone(Zone zone);
  [[nodiscard]] const std::vector<Zone>& zones() const { return zones_; }
  /// In the order in which they were added.
  template <class Visit>
  void forEachZoneIn(const Box& area, Visit visit) const {
    zoneIndex_.forEach(area, [&](int index) { visit(zones_[index]); });
  }

  /// Whether it has a coin, a refill, a crumbling block or a foe.
  [[nodiscard]] bool hasThings() const { return thingCount_ > 0; }
  /// `thing` is as `thingAt` gives it.
  [[nodiscard]] Tile tileOf(std::int32_t thing) const { return at(thing % maxSide, thing / maxSide); }
  /// The coins as things, from the bottom row up.
  [[nodiscard]] const std::vector<std::int32_t>& coins() const { return coins_; }
  /// Its place among those, or -1.
  [[nodiscard]] int coinNumber(std::int32_t thing) const;

  std::optional<Cell> spawn;
  LevelNotes notes;

 private:
  int width_;
  int height_;
  std::vector<Tile> tiles_;
  std::array<int, tileSymbols.size()> counts_{};
  int slopeCount_ = 0;
  int triggerCount_ = 0;
  int thingCount_ = 0;
  std::vector<Platform> platforms_;
  std::vector<Foe> foes_;
  std::vector<Zone> zones_;
  std::vector<std::int32_t> coins_;
  AreaIndex platformIndex_;
  AreaIndex foeIndex_;
  AreaIndex zoneIndex_;
};

/// Reads level text, as docs/formats.md describes it.
[[nodiscard]] Result<Level> parseLevel(std::string_view text);
/// The tile for a character of level text, in either case. The spawn is not a tile.
[[nodiscard]] std::optional<Tile> tileFor(char symbol);
/// The grid as level text, top row first, with a newline after each row.
[[nodiscard]] std::string gridText(const Level& level);

}  // namespace coyote
