#include "coyote/area_index.hpp"

namespace coyote {

void AreaIndex::mark(std::vector<Line>& lines, int count, Fixed from, Fixed to) {
  lines.resize(static_cast<std::size_t>(count));
  const std::size_t word = boxes_.size() / 64;
  const std::uint64_t bit = std::uint64_t{1} << (boxes_.size() % 64);
  for (Line& line : lines) {
    if (&line >= &lineAt(lines, from)) line.begun[word] |= bit;
    if (&line <= &lineAt(lines, to)) line.notEnded[word] |= bit;
  }
}

void AreaIndex::add(const Box& box, int width, int height) {
  mark(columns_, width, box.left, box.right);
  mark(rows_, height, box.bottom, box.top);
  boxes_.push_back(box);
}

}  // namespace coyote
