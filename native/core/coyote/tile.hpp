#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "coyote/geometry.hpp"

namespace coyote {

/// tables/tiles.def describes each.
enum class Tile : std::uint8_t {
#define COYOTE_TILE(name, ...) name,
#include "tables/tiles.def"
};

/// What a tile is to the box. A plank holds only feet that come from above.
enum class TileShape : std::uint8_t { open, block, plank, slope, ladder };
/// What touching a tile does.
enum class TileEffect : std::uint8_t { none, kills, launches, saves, finishes, collects, refills };

/// One row of the table.
struct TileInfo {
  TileShape shape;
  TileEffect effect;
  std::uint8_t leftHeight;  ///< In halves of a tile.
  std::uint8_t rightHeight;
  struct {
    std::uint8_t left, bottom, right, top;
  } area;  ///< Of the effect, in sixteenths of a tile.
};

inline constexpr std::array tileTable{
#define COYOTE_TILE(name, symbol, shape, leftHeight, rightHeight, effect, left, bottom, right, top, ...) \
  TileInfo{TileShape::shape, TileEffect::effect, leftHeight, rightHeight, {left, bottom, right, top}},
#include "tables/tiles.def"
};

inline constexpr std::array tileCharacters{
#define COYOTE_TILE(name, symbol, ...) symbol,
#include "tables/tiles.def"
};
/// The level text of each tile, indexed by `Tile`.
inline constexpr std::string_view tileSymbols{tileCharacters.data(), tileCharacters.size()};
/// It marks a place in level text, and is no tile.
inline constexpr char spawnSymbol = 'P';

[[nodiscard]] constexpr const TileInfo& infoOf(Tile tile) { return tileTable[static_cast<std::size_t>(tile)]; }
[[nodiscard]] constexpr TileShape shapeOf(Tile tile) { return infoOf(tile).shape; }
[[nodiscard]] constexpr TileEffect effectOf(Tile tile) { return infoOf(tile).effect; }

[[nodiscard]] constexpr bool isBlock(Tile tile) { return shapeOf(tile) == TileShape::block; }
[[nodiscard]] constexpr bool isSlope(Tile tile) { return shapeOf(tile) == TileShape::slope; }
[[nodiscard]] constexpr bool isSolidOrSlope(Tile tile) { return isBlock(tile) || isSlope(tile); }
[[nodiscard]] constexpr bool isLadder(Tile tile) { return shapeOf(tile) == TileShape::ladder; }
[[nodiscard]] constexpr bool canBeStoodOn(Tile tile) { return shapeOf(tile) != TileShape::open && !isLadder(tile); }
[[nodiscard]] constexpr bool isSpikes(Tile tile) { return effectOf(tile) == TileEffect::kills; }
/// It acts during a move. A coin and a refill are met after it.
[[nodiscard]] constexpr bool isTrigger(Tile tile) {
  return effectOf(tile) != TileEffect::none && effectOf(tile) < TileEffect::collects;
}

/// The direction in which a slope goes uphill.
[[nodiscard]] constexpr int uphill(Tile slope) { return infoOf(slope).rightHeight > infoOf(slope).leftHeight ? 1 : -1; }

/// How far along a slope goes for each unit that it goes up.
[[nodiscard]] constexpr Fixed runPerRise(Tile slope) {
  return (infoOf(slope).rightHeight - infoOf(slope).leftHeight) * uphill(slope) == 2 ? 1 : 2;
}

/// How high a block or slope is at the `side` of its cell. Anything else has no face there.
[[nodiscard]] constexpr Fixed faceHeight(Tile tile, int side) {
  return isSolidOrSlope(tile) ? (side > 0 ? infoOf(tile).rightHeight : infoOf(tile).leftHeight) * (oneTile / 2) : 0;
}

/// The highest point of a block, plank or slope between `left` and `right`.
[[nodiscard]] constexpr Fixed topOf(Tile tile, const Box& cell, Fixed left, Fixed right) {
  if (!isSlope(tile)) return cell.top;
  const Fixed along = std::min(uphill(tile) > 0 ? right - cell.left : cell.right - left, oneTile);
  return cell.bottom + faceHeight(tile, -uphill(tile)) + (runPerRise(tile) == 1 ? along : (along + 1) / 2);
}

/// The part of its cell in which a trigger acts.
[[nodiscard]] constexpr Box triggerArea(Tile tile, const Box& cell) {
  constexpr Fixed unit = oneTile / 16;
  const auto& area = infoOf(tile).area;
  return Box{area.left * unit, area.bottom * unit, area.right * unit, area.top * unit}.moved(cell.left, cell.bottom);
}

}  // namespace coyote
