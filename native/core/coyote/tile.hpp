#pragma once

#include <cstdint>
#include <string_view>

#include "coyote/geometry.hpp"

namespace coyote {

/// A slope is named for what it does from left to right. The 2:1 ones come in a low and a high half.
enum class Tile : std::uint8_t {
  empty,
  solid,
  oneWay,
  rise,
  fall,
  riseLow,
  riseHigh,
  fallHigh,
  fallLow,
  spikesUp,
  spikesDown,
  spikesLeft,
  spikesRight,
  spring,
  checkpoint,
  goal,
};

/// The level text of each tile, in the order above.
inline constexpr std::string_view tileSymbols = ".#-/\\1234^v<>SCG";

[[nodiscard]] constexpr bool isSlope(Tile tile) { return tile >= Tile::rise && tile <= Tile::fallLow; }
[[nodiscard]] constexpr bool isSpikes(Tile tile) { return tile >= Tile::spikesUp && tile <= Tile::spikesRight; }
[[nodiscard]] constexpr bool isTrigger(Tile tile) { return tile >= Tile::spikesUp; }
[[nodiscard]] constexpr bool isSolidOrSlope(Tile tile) { return tile == Tile::solid || isSlope(tile); }

/// The direction in which a slope goes uphill.
[[nodiscard]] constexpr int uphill(Tile slope) {
  return slope == Tile::rise || slope == Tile::riseLow || slope == Tile::riseHigh ? 1 : -1;
}

/// How far along a slope goes for each unit that it goes up.
[[nodiscard]] constexpr Fixed runPerRise(Tile slope) { return slope == Tile::rise || slope == Tile::fall ? 1 : 2; }

/// The highest point of a solid, one-way or slope tile between `left` and `right`.
[[nodiscard]] constexpr Fixed topOf(Tile tile, const Box& cell, Fixed left, Fixed right) {
  if (!isSlope(tile)) return cell.top;
  const Fixed along = std::min(uphill(tile) > 0 ? right - cell.left : cell.right - left, oneTile);
  if (runPerRise(tile) == 1) return cell.bottom + along;
  const Fixed base = tile == Tile::riseHigh || tile == Tile::fallHigh ? oneTile / 2 : 0;
  return cell.bottom + base + (along + 1) / 2;
}

/// The part of its cell in which a trigger acts. Two neighbours leave a gap narrower than the smallest box.
[[nodiscard]] constexpr Box triggerArea(Tile tile, const Box& cell) {
  constexpr Fixed inset = oneTile / 16;
  constexpr Fixed half = oneTile / 2;
  switch (tile) {
    case Tile::spikesUp: return {cell.left + inset, cell.bottom, cell.right - inset, cell.bottom + half};
    case Tile::spikesDown: return {cell.left + inset, cell.top - half, cell.right - inset, cell.top};
    case Tile::spikesLeft: return {cell.right - half, cell.bottom + inset, cell.right, cell.top - inset};
    case Tile::spikesRight: return {cell.left, cell.bottom + inset, cell.left + half, cell.top - inset};
    case Tile::spring: return {cell.left + inset, cell.bottom, cell.right - inset, cell.bottom + 6 * inset};
    default: return cell;
  }
}

}  // namespace coyote
