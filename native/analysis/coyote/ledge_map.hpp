#pragma once

#include <vector>

#include "coyote/controller.hpp"

namespace coyote {

/// Numbers the stretches of ground that can be walked from end to end. A ladder is one with the ground at its top, and
/// each moving platform is one of its own. So is each body of water, and no crumbling block is one.
class LedgeMap {
 public:
  /// Left and right edges, in tiles.
  struct Span {
    int left;
    int right;
  };

  /// `isBarred` has each cell of the level that the character must keep out of.
  LedgeMap(const Setup& setup, const std::vector<bool>& isBarred);

  [[nodiscard]] int count() const { return firstPlatform_ + platforms_; }
  /// The ledge that a character stands on or hangs from, the ladder that it holds or the water that it is in, or -1.
  [[nodiscard]] int under(const Setup& setup, const State& state) const;
  /// Of the cell that feet rest on or that is under water, or -1.
  [[nodiscard]] int at(Cell cell) const { return ledges_[static_cast<std::size_t>(cell.row) * width_ + cell.column]; }
  /// The index of the platform that a ledge is, or a negative number.
  [[nodiscard]] int platformOf(int ledge) const { return ledge - firstPlatform_; }
  /// Of a ledge that is no platform.
  [[nodiscard]] Span spanOf(int ledge) const { return spans_[ledge]; }

 private:
  void addWater(const Level& level, const std::vector<bool>& isBarred);

  int width_;
  int firstPlatform_ = 0;
  int platforms_;
  std::vector<int> ledges_;
  std::vector<Span> spans_;
};

}  // namespace coyote
