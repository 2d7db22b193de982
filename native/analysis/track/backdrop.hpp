// The level as it last looked without the character, over the part of the world that is on screen.
#pragma once

#include <optional>

#include "image.hpp"

namespace coyote::track {

class Backdrop {
 public:
  explicit Backdrop(Area screen) : pixels_(screen.right, screen.bottom, 1), spare_(pixels_) {}

  void scrollTo(Point camera);
  /// Takes all of the picture but `character`.
  void learn(const Picture& picture, Area character);
  void forget(Area area);
  /// From 0 to 1, how surely `colour` is not the level's. It is empty where the level has not been seen.
  [[nodiscard]] std::optional<double> change(int x, int y, Colour colour) const;

 private:
  Picture pixels_;  ///< A mark of 1 is a pixel that has been seen.
  Picture spare_;
  int left_ = 0;
  int top_ = 0;
};

}  // namespace coyote::track
