// One pose of the character: its colours and its outline.
#pragma once

#include "image.hpp"

namespace coyote::track {

/// In the pictures that a look is taken from and held against, this mark is a pixel that is surely the character's.
constexpr int fullMark = 64;

class Look {
 public:
  /// `area` is a whole number of vectors wide.
  Look(const Picture& picture, Area area, Point centre);
  [[nodiscard]] Look mirrored() const;

  /// From 0 for the same to 1, with its top left corner there. It may stop early with any value above `limit`.
  [[nodiscard]] double costAt(const Picture& picture, int x, int y, double limit = 1) const;
  /// The corner to a fraction of a pixel, given the best whole one.
  [[nodiscard]] Point refined(const Picture& picture, int x, int y) const;

  Point anchor;  ///< From its corner to the character's centre.
  Point middle;  ///< From its corner to the middle of its pixels, which is lower for one that is curled up.
  int uses = 0;
  int lastUsed = 0;

 private:
  Picture pixels_;
  Picture weights_;
  double worst_ = 1;
};

}  // namespace coyote::track
