// A small square of the picture with a corner in it, which is found again in each frame.
#pragma once

#include <optional>

#include "image.hpp"

namespace coyote::track {

class Landmark {
 public:
  static constexpr int side = 16;

  /// The best one whose top left corner is in `area`, if any stands out in both directions.
  [[nodiscard]] static std::optional<Landmark> pick(const Grey& picture, Area area);

  /// Looks near where the camera's last `step` would take it, and says whether it is there.
  bool seek(const Grey& picture, Point step);
  /// Whether it would match as well so far from where it was found, as a brick does a tile along.
  [[nodiscard]] bool repeatsAt(const Grey& picture, Point shift) const;
  /// Keeping the old pixels while they match keeps errors from adding up.
  void renewIfWorn(const Grey& picture);
  [[nodiscard]] Point centre() const { return place + Point{side / 2.0, side / 2.0}; }

  Point place;            ///< Of its top left corner, on screen.
  Point velocity;         ///< On screen, smoothed.
  Point world;            ///< `place` plus the camera, when it last disagreed with the camera.
  double travel = 0;      ///< How far it has moved with the camera since then.
  bool isGround = false;  ///< The character has stood on it.

 private:
  Landmark(const Grey& picture, int x, int y);
  void take(const Grey& picture, int x, int y);
  /// It may stop early with any value above `limit`.
  [[nodiscard]] int costAt(const Grey& picture, int x, int y, int limit) const;
  [[nodiscard]] Point refined(const Grey& picture, int x, int y) const;

  Grey patch_{side, side};
  Point fraction_;  ///< From the patch's corner to `place`.
  Point lastMove_;
  int contrast_ = 0;  ///< The cost of being two pixels off, the way that shows least.
  int cost_ = 0;
};

}  // namespace coyote::track
