#pragma once

#include <initializer_list>
#include <span>

#include "coyote/geometry.hpp"
#include "palette.hpp"
#include "screen.hpp"

namespace coyote::render {

/// What part of the world fills the canvas.
struct Viewport {
  int width = 1;  ///< In pixels.
  int height = 1;
  double scale = 1;  ///< Pixels in a tile.
  Point centre;

  [[nodiscard]] double left() const { return centre.x - width / scale / 2; }
  [[nodiscard]] double right() const { return centre.x + width / scale / 2; }
  [[nodiscard]] double bottom() const { return centre.y - height / scale / 2; }
  [[nodiscard]] double top() const { return centre.y + height / scale / 2; }
};

/// Draws shapes given in tiles. Rectangles snap to pixels; the rest get a one-pixel fringe in place of multisampling,
/// which the software renderer lacks.
class Painter {
 public:
  static constexpr std::size_t maxCorners = 32;

  Painter(const Screen& screen, const Viewport& viewport);

  [[nodiscard]] const Viewport& viewport() const { return viewport_; }
  void rectangle(double left, double bottom, double right, double top, Colour colour) const;
  /// It must be convex. Without `smooth`, its corners snap to pixels so that it meets rectangles with no seam.
  void polygon(std::span<const Point> corners, Colour colour, bool smooth = true) const;
  void shape(std::initializer_list<Point> corners, Colour colour, bool smooth = true) const {
    polygon({corners.begin(), corners.size()}, colour, smooth);
  }
  void line(Point from, Point to, double width, Colour colour) const;
  /// A rectangle with round corners, each point of which is `shear` further right for each tile that it is up.
  void rounded(Point centre, Point half, Point radius, Colour colour, double shear = 0) const;
  void disc(Point centre, double radius, Colour colour) const {
    rounded(centre, {radius, radius}, {radius, radius}, colour);
  }
  void diamond(Point centre, double halfWidth, double halfHeight, Colour colour) const;
  /// A thin line just inside a rectangle, of which `corner` is the bottom left.
  void outline(Point corner, Point size, Colour colour) const;

 private:
  /// Call before giving SDL vertices. It draws what is waiting before the queue would have to grow.
  void makeRoom(int vertices) const;
  [[nodiscard]] Point toPixels(Point place, bool snapped) const;

  SDL_Renderer* renderer_;
  const SDL_Surface* surface_;
  Viewport viewport_;
  Point origin_;
  mutable int queued_ = 0;
};

/// A repeatable number from 0 to 1 for a place, so that scenery needs no storage.
[[nodiscard]] constexpr double noise(Fixed x, Fixed y) {
  std::uint32_t bits = static_cast<std::uint32_t>(x) * 0x9E3779B1U ^ static_cast<std::uint32_t>(y) * 0x85EBCA77U;
  bits = (bits ^ bits >> 15U) * 0x2C1B3C6DU;
  bits = (bits ^ bits >> 13U) * 0x297A2D39U;
  return (bits >> 8U) / 16777216.0;
}

/// A smooth wave from -1 to 1 with a period of 1. It is close to a sine, and saves linking one.
[[nodiscard]] inline double wave(double turns) {
  const double part = 2 * (turns - std::floor(turns)) - 1;
  return -4 * part * (1 - magnitude(part));
}

}  // namespace coyote::render
