// Finds the camera's scrolling. Landmarks that move together are a layer: the HUD, a background, or the level itself.
// The level is the layer that the character has stood on, or else the fastest, since what is far away moves slowly.
#pragma once

#include "landmark.hpp"

namespace coyote::track {

class Camera {
 public:
  void follow(const Grey& picture);
  /// Picks landmarks where there are none, outside `character`. If it is `standing`, those below it are ground.
  void survey(const Grey& picture, Area character, bool isStanding);
  [[nodiscard]] Point place() const { return place_; }

 private:
  struct Layer;
  [[nodiscard]] Layer layerAt(Point camera) const;
  [[nodiscard]] double shareAlsoAt(const Grey& picture, const Layer& layer, Point camera) const;
  [[nodiscard]] std::optional<Point> levelsCamera(const Grey& picture) const;
  [[nodiscard]] Point settled(Point camera) const;

  std::vector<Landmark> landmarks_;
  Point place_;
  Point step_;  ///< The last one that was not a repeated frame's.
  int frames_ = 0;
  int stillFrames_ = 0;
};

}  // namespace coyote::track
