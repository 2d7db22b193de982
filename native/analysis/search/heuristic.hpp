// The search's heuristic: how far each cell is from a goal.
#pragma once

#include <queue>
#include <vector>

#include "coyote/course.hpp"

namespace coyote {

inline constexpr std::uint16_t cutOff = 0xFFFF;

/// Steps from each cell to a goal through cells that are neither solid for good nor unsure, as if the character could
/// fly.
inline std::vector<std::uint16_t> distancesToGoal(const Course& course) {
  const Level& level = course.level;
  std::vector<std::uint16_t> distances(static_cast<std::size_t>(level.width()) * level.height(), cutOff);
  std::queue<Cell> front;
  const auto at = [&](Cell cell) -> std::uint16_t& {
    return distances[static_cast<std::size_t>(cell.row) * level.width() + cell.column];
  };
  const auto reach = [&](Cell cell, int distance) {
    if (!level.contains(cell.column, cell.row) || at(cell) != cutOff) return;
    // The top row stands for the open sky above it too.
    const bool isShut = isLastingBlock(level.at(cell.column, cell.row)) || course.isUnsure(cell);
    if (isShut && cell.row + 1 < level.height()) return;
    at(cell) = static_cast<std::uint16_t>(std::min(distance, cutOff - 1));
    front.push(cell);
  };
  for (const auto [column, row] : course.goalCells()) reach({column, std::min(row, level.height() - 1)}, 0);
  for (; !front.empty(); front.pop()) {
    const auto [column, row] = front.front();
    for (const Cell next :
         {Cell{column - 1, row}, Cell{column + 1, row}, Cell{column, row - 1}, Cell{column, row + 1}}) {
      reach(next, at({column, row}) + 1);
    }
  }
  return distances;
}

inline std::size_t cellIndexOf(const Level& level, const Character& state) {
  const auto column = std::clamp<Fixed>(cellOf(toFixed(state.x)), 0, level.width() - 1);
  const auto row = std::clamp<Fixed>(cellOf(toFixed(state.y)), 0, level.height() - 1);
  return static_cast<std::size_t>(row * level.width() + column);
}

}  // namespace coyote
