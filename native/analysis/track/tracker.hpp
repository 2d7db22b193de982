// Follows a character through frames of one size, and the camera too. It keeps a fixed amount, however many there are.
#pragma once

#include "camera.hpp"
#include "character.hpp"

namespace coyote::track {

/// In the frames' pixels.
struct Sighting {
  Point centre;
  Point camera;
  bool isLost = false;
  bool isRepeat = false;
};

class Tracker {
 public:
  /// The character's box in the first frame is inside it.
  Tracker(int width, int height, Point corner, Point size);

  /// Write each frame here before `next`.
  [[nodiscard]] Picture& frame() { return frame_; }
  Sighting next();

 private:
  Point corner_;
  Point size_;
  /// The character and the camera each work on a picture that is smaller by such a factor.
  int nearFactor_;
  int farFactor_;
  Picture frame_;
  Picture near_;
  Picture far_;
  Grey grey_;
  Camera camera_;
  std::optional<Character> character_;
};

}  // namespace coyote::track
