#pragma once

#include <optional>

#include "actor.hpp"
#include "camera.hpp"
#include "coyote/world.hpp"
#include "effects.hpp"
#include "screen.hpp"

namespace coyote::render {

/// Draws a world, and perhaps a ghost in it. It reads them and never changes them.
class View {
 public:
  /// Call after each tick.
  void observe(const World& world);
  /// Call when the state has jumped, as on a seek.
  void cut(const World& world);
  /// Call after each of the ghost's ticks. `continuous` is false if its state has jumped.
  void observeGhost(const World& world, bool continuous);
  void hideGhost();
  /// For what the page draws at the character, or in its place.
  [[nodiscard]] Figure figureAt(double alpha, bool ofGhost) const;

  /// Shows `alpha` of the last tick, `seconds` after the last frame. Returns whether anything is still in motion.
  bool draw(const World& world, double alpha, double seconds);
  /// Whether ticks change the picture though the character stands still, as where water flows or a block is away.
  [[nodiscard]] bool isLively() const { return wasLively_ || last_.away.count > 0; }

  Settings settings;
  Screen screen;
  Camera camera;
  Trail trail;
  Trail ghostTrail;

 private:
  State last_;
  Actor actor_;
  std::optional<Actor> ghost_;
  Particles particles_;
  bool wasLively_ = false;
};

}  // namespace coyote::render
