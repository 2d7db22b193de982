#pragma once

#include "coyote/motor_rules.hpp"

namespace coyote {

/// How the chosen body stands on tiles, for code that places a character or judges where it is.
struct Stance {
  bool staysClear;       ///< It keeps to the grid, and never overlaps a solid.
  double restingHeight;  ///< Of its centre above the floor.
  Fixed hover;           ///< How far above the floor it may still count as standing.
  double foothold;       ///< How far past an edge its centre can be before it falls.
};

[[nodiscard]] Stance stanceOf(const Rules& rules);

}  // namespace coyote
