#pragma once

#include "coyote/world.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

/// A number for each side of a rectangle.
struct Sides {
  double left = 0;
  double right = 0;
  double bottom = 0;
  double top = 0;
};

[[nodiscard]] inline Sides sidesOf(const Rectangle& area) {
  return {area.corner.x, area.corner.x + area.size.x, area.corner.y, area.corner.y + area.size.y};
}

/// What the camera goes by, in tiles. The overlay draws these.
struct Guides {
  Sides deadZone;     ///< The character's centre moves inside it without moving the anchor.
  Point anchor;       ///< What the camera follows in the character's place.
  double ground = 0;  ///< The height that the anchor snaps to.
  Point aim;          ///< The anchor with the offsets and the look-ahead, before any edge holds the camera back.
};

class Camera {
 public:
  /// The view depends on the size in CSS pixels alone, so it is the same at every pixel ratio.
  void resize(int width, int height, double pixelRatio);
  /// Holds the camera at a place, with `scale` CSS pixels to a tile. A scale of 0 lets it follow again.
  void hold(Point centre, double scale) {
    heldCentre_ = centre;
    heldScale_ = scale;
  }
  /// The CSS pixels that the page's text and controls lie over. The character is never under them.
  void cover(const Sides& pixels) { covered_ = pixels; }
  /// A part of the world to show as well, zooming out if it must. An empty one asks for nothing.
  void keepInView(const Sides& tiles) { wanted_ = tiles; }
  /// The next `follow` goes straight to its target.
  void cut() { placed_ = false; }
  /// Call after each tick. `before` is the state one tick earlier.
  void observe(const State& before, const State& state, const Settings& settings);
  /// `target` is where the character is drawn. Returns whether the camera is still on its way.
  bool follow(const World& world, Point target, const Settings& settings, double seconds);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  [[nodiscard]] double pixelRatio() const { return pixelRatio_; }
  [[nodiscard]] const Guides& guides() const { return guides_; }

 private:
  [[nodiscard]] bool hasWanted() const { return wanted_.right > wanted_.left; }
  /// CSS pixels to a tile.
  [[nodiscard]] double scaleFor(const Sides& bounds, double zoom) const;
  /// The centre nearest to `centre` from which all of `area` is in view and uncovered.
  [[nodiscard]] Point showing(const Sides& area, Point centre) const;
  /// The edges of the room that is shown, or else the level's. A change of room begins a slide.
  Sides enterRoom(const World& world, Point target);
  /// Brings the guides up to date, for a view that reaches `half` each way. Returns how far they have yet to go.
  double takeAim(const State& state, Point target, Point half, const Settings& settings, double seconds);
  /// Lays the slide between rooms and the shake over the viewport. Returns whether either goes on.
  bool addMotion(const Settings& settings, double seconds);

  Viewport viewport_;
  double pixelRatio_ = 1;
  Point centre_;  ///< With no slide or shake.
  Guides guides_;
  double lead_ = 0;
  int way_ = 1;  ///< The way that the character last pushed the dead zone.
  double stoodAt_ = 0;
  int room_ = -1;
  Viewport slideFrom_;
  double slideLeft_ = 0;  ///< From 1 down to 0, as is `shakeLeft_`.
  double shakeLeft_ = 0;
  double shakeSize_ = 0;  ///< In tiles.
  bool placed_ = false;
  Point heldCentre_;
  double heldScale_ = 0;
  Sides covered_;
  Sides wanted_;
};

}  // namespace coyote::render
