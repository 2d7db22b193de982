#pragma once

#include "coyote/level.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

class Camera {
 public:
  /// The view depends on the size in CSS pixels alone, so it is the same at every pixel ratio.
  void resize(int width, int height, double pixelRatio);
  /// Holds the camera at a place, with `scale` CSS pixels to a tile. A scale of 0 lets it follow again.
  void hold(Point centre, double scale) {
    heldCentre_ = centre;
    heldScale_ = scale;
  }
  /// The next `follow` goes straight to its target.
  void cut() { placed_ = false; }
  /// Returns whether it is still on its way.
  bool follow(const Level& level, Point target, double vx, const Settings& settings, double seconds);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] double pixelRatio() const { return pixelRatio_; }

 private:
  Viewport viewport_;
  double pixelRatio_ = 1;
  double lead_ = 0;
  bool placed_ = false;
  Point heldCentre_;
  double heldScale_ = 0;
};

}  // namespace coyote::render
