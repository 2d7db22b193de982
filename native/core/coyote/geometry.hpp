#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <type_traits>

namespace coyote {

/// A length in 2^-20 of a tile. On this grid contact is exact, and a mirrored run has the same bits.
using Fixed = std::int64_t;
inline constexpr int fixedBits = 20;
inline constexpr Fixed oneTile = Fixed{1} << fixedBits;

/// Rounds half away from zero, so that left and right round alike.
[[nodiscard]] inline Fixed toFixed(double tiles) {
  return static_cast<Fixed>(tiles * oneTile + std::copysign(0.5, tiles));
}
[[nodiscard]] constexpr double toTiles(Fixed length) { return static_cast<double>(length) / oneTile; }
/// The column or row that holds a coordinate.
[[nodiscard]] constexpr Fixed cellOf(Fixed coordinate) { return coordinate >> fixedBits; }
/// The left or bottom edge of a column or row.
[[nodiscard]] constexpr Fixed edgeOf(Fixed cell) { return cell * oneTile; }

[[nodiscard]] constexpr bool isOnEdge(Fixed coordinate) { return (coordinate & (oneTile - 1)) == 0; }

template <class T>
[[nodiscard]] constexpr int signOf(T value) {
  return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

template <class T>
[[nodiscard]] T magnitude(T value) {
  if constexpr (std::is_floating_point_v<T>) return std::fabs(value);
  return value < 0 ? -value : value;
}

/// In tiles.
struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  Fixed left;
  Fixed bottom;
  Fixed right;
  Fixed top;

  [[nodiscard]] static constexpr Box ofCell(Fixed column, Fixed row) {
    return {edgeOf(column), edgeOf(row), edgeOf(column + 1), edgeOf(row + 1)};
  }
  [[nodiscard]] constexpr Box moved(Fixed dx, Fixed dy) const { return {left + dx, bottom + dy, right + dx, top + dy}; }
  [[nodiscard]] constexpr Box grown(Fixed x, Fixed y) const { return {left - x, bottom - y, right + x, top + y}; }
  /// The smallest box that holds both.
  [[nodiscard]] constexpr Box joined(const Box& other) const {
    return {std::min(left, other.left), std::min(bottom, other.bottom), std::max(right, other.right),
            std::max(top, other.top)};
  }
  // Touching is not overlapping.
  [[nodiscard]] constexpr bool overlapsInX(const Box& other) const { return left < other.right && other.left < right; }
  [[nodiscard]] constexpr bool overlapsInY(const Box& other) const { return bottom < other.top && other.bottom < top; }
  [[nodiscard]] constexpr bool overlaps(const Box& other) const { return overlapsInX(other) && overlapsInY(other); }
  [[nodiscard]] constexpr Point centre() const { return {toTiles(left + right) / 2, toTiles(bottom + top) / 2}; }
};

}  // namespace coyote
