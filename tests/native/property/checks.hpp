#pragma once

#include <optional>

#include "cases.hpp"

namespace coyote::property {

struct Violation {
  std::size_t tick;
  std::string_view what;
};

struct Verdict {
  std::size_t ticks = 0;  ///< How many were run. A case ends at its first violation.
  std::optional<Violation> violation;
};

[[nodiscard]] Verdict check(const Case& run);
/// A smaller case that fails in the same way.
[[nodiscard]] Case shrink(Case run);

}  // namespace coyote::property
