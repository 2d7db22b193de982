#pragma once

#include <vector>

#include "coyote/course.hpp"
#include "coyote/envelope.hpp"

namespace coyote {

/// Somewhere that a flight can end and the next begin, or a goal.
struct Hold {
  /// `midAir` is a refill, an enemy or water, each of which gives the abilities back.
  /// `unmodelled` is a zone from which there is no saying where a flight may go.
  enum class Kind : std::uint8_t { start, ground, slope, wall, ladder, spring, platform, midAir, unmodelled, goal };
  Kind kind = Kind::ground;
  /// The corners of the cells that the box is in there. The row above the level stands for all the sky.
  Cell low;
  Cell high;
  double needs = 0;   ///< How high the feet must get to use it.
  double height = 0;  ///< How high they can be as they leave.
  int platform = -1;
};

/// The start comes first, and each wall's cells go from the top down.
[[nodiscard]] std::vector<Hold> holdsOf(const Course& course, const State& start);

/// The best that a flight from each kind of hold can begin with, in one level.
class Launches {
 public:
  Launches(const Setup& setup, const State& start);

  [[nodiscard]] Launch from(const Setup& setup, const Hold& hold) const;
  /// Of a flight that is under way, rounded up so that many states have the same.
  [[nodiscard]] Launch of(const Setup& setup, const Character& state) const;

 private:
  [[nodiscard]] Launch inStillAir(const Setup& setup, const Hold& hold) const;

  Launch ground_;
  Launch wall_;
  Launch midAir_;
  Launch start_;
  double flow_ = 0;  ///< The most that zones carry the character along at.
  double slopeUp_ = 0;
};

}  // namespace coyote
