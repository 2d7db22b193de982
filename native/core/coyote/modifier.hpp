// The rules of a tick are the tuning with modifiers on top. They are applied to a copy, so taking one away leaves no
// trace.
#pragma once

#include <vector>

#include "coyote/geometry.hpp"
#include "coyote/parameters.hpp"

namespace coyote {

struct Adjustment {
  const ParameterField* field = nullptr;
  bool scales = false;  ///< Or else it sets.
  double value = 0;
};

struct Modifier {
  /// In order. Each result is held within its parameter's range.
  std::vector<Adjustment> adjustments;
  /// A speed that carries the character along, in tiles/s.
  Point flow;
};

/// The box, the mover, the tick rate and the edition stay as they are for a whole tick and the next.
[[nodiscard]] bool canBeModified(const ParameterField& field);

}  // namespace coyote
