#pragma once

#include <optional>
#include <string>

namespace coyote {

/// A value, or a sentence that says why there is none. The core throws nothing.
template <class T>
struct Result {
  std::optional<T> value;
  std::string error;
};

}  // namespace coyote
