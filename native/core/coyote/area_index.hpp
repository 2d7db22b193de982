#pragma once

#include <array>
#include <bit>
#include <vector>

#include "coyote/geometry.hpp"

namespace coyote {

/// Finds the boxes that overlap an area, at a cost that depends on neither the level's size nor how many others there
/// are.
class AreaIndex {
 public:
  static constexpr int capacity = 256;

  /// Its number is the count of those before it. `width` and `height` are the level's.
  void add(const Box& box, int width, int height);

  /// Calls `visit(number)` on each, in rising order.
  template <class Visit>
  void forEach(const Box& area, Visit visit) const {
    if (boxes_.empty()) return;
    const Line& left = lineAt(columns_, area.left);
    const Line& right = lineAt(columns_, area.right);
    const Line& bottom = lineAt(rows_, area.bottom);
    const Line& top = lineAt(rows_, area.top);
    for (std::size_t word = 0; word * 64 < boxes_.size(); ++word) {
      std::uint64_t bits = left.notEnded[word] & right.begun[word] & bottom.notEnded[word] & top.begun[word];
      for (; bits != 0; bits &= bits - 1) {
        const int number = static_cast<int>(word * 64) + std::countr_zero(bits);
        if (boxes_[number].overlaps(area)) visit(number);
      }
    }
  }

 private:
  /// A column or a row, with one bit for each box.
  struct Line {
    std::array<std::uint64_t, capacity / 64> begun;
    std::array<std::uint64_t, capacity / 64> notEnded;
  };

  [[nodiscard]] static const Line& lineAt(const std::vector<Line>& lines, Fixed place) {
    return lines[static_cast<std::size_t>(std::clamp<Fixed>(cellOf(place), 0, std::ssize(lines) - 1))];
  }
  void mark(std::vector<Line>& lines, int count, Fixed from, Fixed to);

  std::vector<Box> boxes_;
  std::vector<Line> columns_;
  std::vector<Line> rows_;
};

}  // namespace coyote
