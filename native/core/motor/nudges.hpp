// How far the box may be shifted to slip past a corner. The motor says how far, and the body finds the way.
#pragma once

#include "coyote/input.hpp"
#include "coyote/motor_rules.hpp"

namespace coyote {

class Nudges {
 public:
  Nudges(const Rules& rules, const FrameInput& input, const Character& character)
      : rules_(rules), input_(input), character_(character) {}

  /// Of a box that is stopped going up (`way` 1) or down (-1), toward `side`. In tiles, and 0 for no nudge.
  [[nodiscard]] double sideways(int way, int side) const {
    const bool dashesDown = character_.dash.y < 0 && !character_.grounded;
    const bool isResisted = signOf(input_.x) == -side || character_.dash.x == -side;
    return (way > 0 || dashesDown) && !isResisted ? rules_.cornerNudge : 0;
  }

  /// Of a box that is stopped going toward `side`, up onto the ledge.
  [[nodiscard]] double up(int side) const {
    if (holdsDown(input_) || character_.dash.y < 0) return 0;
    const double ledge = character_.grounded ? 0 : rules_.ledgeNudge;
    if (character_.dash.x == side) return std::max(ledge, rules_.cornerNudge);
    return signOf(input_.x) == -side ? 0 : ledge;
  }

  /// Likewise, down under the corner.
  [[nodiscard]] double down(int side) const {
    return character_.dash.x == side && !holdsUp(input_) && character_.dash.y <= 0 ? rules_.cornerNudge : 0;
  }

 private:
  const Rules& rules_;
  const FrameInput& input_;
  const Character& character_;
};

}  // namespace coyote
