#pragma once

#include "coyote/controller.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

/// Where and how the character stands in a frame.
struct Figure {
  Point feet;
  Point half;       ///< Of the standing box.
  Point size;       ///< Half of the drawn body, crouched and squashed.
  double tall = 1;  ///< What the squash alone does to its height.
  double shear = 0;
  int facing = 1;
  double stride = 0;  ///< It rises by 1 with each pair of steps.
  Pose pose = Pose::idle;
};

/// The character as it is drawn: between two ticks, squashed and leaning.
class Actor {
 public:
  /// Call after each tick.
  void observe(const Rules& rules, const State& state);
  /// Jumps to a state, with no motion from the one before.
  void cut(const Rules& rules, const State& state);
  /// Returns whether it is still changing shape.
  bool animate(double seconds);

  [[nodiscard]] Point placeAt(double alpha) const {
    return {before_.x + (state_.x - before_.x) * alpha, before_.y + (state_.y - before_.y) * alpha};
  }
  [[nodiscard]] Figure figureAt(const Settings& settings, double alpha) const;
  void draw(const Painter& painter, const Settings& settings, double alpha, bool ghost) const;

 private:
  State state_;
  Point before_;
  Point half_;
  double topSpeed_ = 1;
  bool dashSpent_ = false;
  bool running_ = false;
  double stamina_ = 1;
  double lowered_ = 0;
  double stretch_ = 0;  ///< Above 0 is tall and thin.
  double lean_ = 0;
  double look_ = 1;  ///< Follows the facing, so that the face turns.
  double stride_ = 0;
  double lip_ = 0;  ///< The height of the ledge that it holds.
};

}  // namespace coyote::render
