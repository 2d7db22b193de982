#pragma once

#include <vector>

#include "coyote/controller.hpp"

namespace coyote {

/// A straight stretch of ground.
struct Ledge {
  Point from;
  Point to;
  bool reached = false;
};

/// Where in a level the character has stood.
class Footing {
 public:
  explicit Footing(const Level& level) : stood_(static_cast<std::size_t>(level.width()) * level.height()) {}

  void note(const Setup& setup, const State& state);
  /// Every surface of the level's tiles that has open space above it.
  [[nodiscard]] std::vector<Ledge> ledges(const Level& level) const;

 private:
  std::vector<bool> stood_;
};

}  // namespace coyote
