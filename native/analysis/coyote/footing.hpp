#pragma once

#include <vector>

#include "coyote/controller.hpp"

namespace coyote {

/// A straight stretch of ground.
struct Ledge {
  Point from;
  Point to;
  bool reached = false;
  int platform = -1;  ///< The moving platform that it is the top of. Its ends are then from that platform's centre.
};

/// Where in a level the character has stood.
class Footing {
 public:
  explicit Footing(const Level& level)
      : stood_(static_cast<std::size_t>(level.width()) * level.height()), rode_(level.platforms().size()) {}

  void note(const Setup& setup, const State& state);
  /// Every surface of the level's tiles that has open space above it, and then the top of each moving platform.
  [[nodiscard]] std::vector<Ledge> ledges(const Level& level) const;

 private:
  std::vector<bool> stood_;
  std::vector<bool> rode_;
};

}  // namespace coyote
