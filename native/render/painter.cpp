#include "painter.hpp"

#include <SDL.h>

#include <array>
#include <cmath>

#include "blend.hpp"

namespace coyote::render {
namespace {

SDL_Color toSdl(Colour colour) {
  return {static_cast<Uint8>(colour >> 24U), static_cast<Uint8>(colour >> 16U), static_cast<Uint8>(colour >> 8U),
          static_cast<Uint8>(colour)};
}

Point unitNormal(Point from, Point to) {
  const double length = std::sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
  return length < 1e-9 ? Point{} : Point{(to.y - from.y) / length, (from.x - to.x) / length};
}

double rounding(double value) { return std::floor(value + 0.5); }

}  // namespace

// A whole-pixel origin keeps each tile the same number of pixels wide as the camera moves.
Painter::Painter(const Screen& screen, const Viewport& viewport)
    : renderer_(screen.renderer()),
      surface_(screen.surface()),
      viewport_(viewport),
      origin_{rounding(-viewport.left() * viewport.scale), rounding(viewport.top() * viewport.scale)} {}

Point Painter::toPixels(Point place, bool snapped) const {
  const Point at{origin_.x + place.x * viewport_.scale, origin_.y - place.y * viewport_.scale};
  return snapped ? Point{rounding(at.x), rounding(at.y)} : at;
}

void Painter::makeRoom(int vertices) const {
  queued_ += vertices;
  if (queued_ <= 6 * Screen::queuedRectangles * 3 / 4) return;
  SDL_RenderFlush(renderer_);
  queued_ = vertices;
}

void Painter::rectangle(double left, double bottom, double right, double top, Colour colour) const {
  const Point from = toPixels({std::max(left, viewport_.left() - 1), std::min(top, viewport_.top() + 1)}, true);
  const Point to = toPixels({std::min(right, viewport_.right() + 1), std::max(bottom, viewport_.bottom() - 1)}, true);
  if (to.x <= from.x || to.y <= from.y) return;
  const SDL_Color fill = toSdl(colour);
  if (surface_ != nullptr && fill.a < 0xFF) {
    SDL_RenderFlush(renderer_);
    const SDL_Rect whole{static_cast<int>(from.x), static_cast<int>(from.y), static_cast<int>(to.x - from.x),
                         static_cast<int>(to.y - from.y)};
    fillRectangle(*surface_, whole, fill);
    return;
  }
  const SDL_FRect area{static_cast<float>(from.x), static_cast<float>(from.y), static_cast<float>(to.x - from.x),
                       static_cast<float>(to.y - from.y)};
  makeRoom(6);
  SDL_SetRenderDrawBlendMode(renderer_, fill.a == 0xFF ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  SDL_SetRenderDrawColor(renderer_, fill.r, fill.g, fill.b, fill.a);
  SDL_RenderFillRectF(renderer_, &area);
}

void Painter::polygon(std::span<const Point> corners, Colour colour, bool smooth) const {
  const int count = static_cast<int>(std::min(corners.size(), maxCorners));
  std::array<Point, maxCorners> at;
  for (int index = 0; index < count; ++index) at[index] = toPixels(corners[index], !smooth);
  double area = 0;
  bool visible = false;
  for (int index = 0; index < count; ++index) {
    const Point next = at[(index + 1) % count];
    area += at[index].x * next.y - next.x * at[index].y;
    visible |= magnitude(next.x) < 8.0 * viewport_.width && magnitude(next.y) < 8.0 * viewport_.height;
  }
  if (!visible) return;

  std::array<SDL_Vertex, 2 * maxCorners> vertices{};
  std::array<int, 9 * maxCorners> indices{};
  int used = 0;
  const auto triangle = [&](int a, int b, int c) {
    for (const int index : {a, b, c}) indices[used++] = index;
  };
  for (int index = 0; index < count; ++index) {
    const int next = (index + 1) % count;
    const Point before = unitNormal(at[(index + count - 1) % count], at[index]);
    const Point after = unitNormal(at[index], at[next]);
    const double mitre = smooth ? signOf(area) * 0.5 / std::max(1 + before.x * after.x + before.y * after.y, 0.5) : 0;
    const auto vertex = [&](double outward, Colour shade) {
      const SDL_FPoint place{static_cast<float>(at[index].x + (before.x + after.x) * outward),
                             static_cast<float>(at[index].y + (before.y + after.y) * outward)};
      return SDL_Vertex{place, toSdl(shade), {}};
    };
    vertices[index] = vertex(-mitre, colour);
    vertices[count + index] = vertex(mitre, faded(colour, 0));
    if (index >= 2) triangle(0, index - 1, index);
    if (!smooth) continue;
    triangle(index, count + index, count + next);
    triangle(index, count + next, next);
  }
  if (surface_ != nullptr) {
    SDL_RenderFlush(renderer_);
    for (int first = 0; first < used; first += 3)
      fillTriangle(*surface_, vertices[indices[first]], vertices[indices[first + 1]], vertices[indices[first + 2]]);
    return;
  }
  makeRoom(used);
  SDL_SetRenderDrawBlendMode(renderer_, smooth || toSdl(colour).a < 0xFF ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  SDL_RenderGeometry(renderer_, nullptr, vertices.data(), 2 * count, indices.data(), used);
}

void Painter::line(Point from, Point to, double width, Colour colour) const {
  const Point normal = unitNormal(from, to);
  const double half = std::max(width, 1.2 / viewport_.scale) / 2;
  const Point side{normal.x * half, normal.y * half};
  shape({{from.x + side.x, from.y + side.y},
         {to.x + side.x, to.y + side.y},
         {to.x - side.x, to.y - side.y},
         {from.x - side.x, from.y - side.y}},
        colour);
}

void Painter::diamond(Point centre, double halfWidth, double halfHeight, Colour colour) const {
  const auto [x, y] = centre;
  shape({{x - halfWidth, y}, {x, y - halfHeight}, {x + halfWidth, y}, {x, y + halfHeight}}, colour);
}

void Painter::outline(Point corner, Point size, Colour colour) const {
  const double width = std::max(0.05, 1 / viewport_.scale);
  const Point end{corner.x + size.x, corner.y + size.y};
  for (const double y : {corner.y, end.y - width}) rectangle(corner.x, y, end.x, y + width, colour);
  for (const double x : {corner.x, end.x - width}) rectangle(x, corner.y + width, x + width, end.y - width, colour);
}

void Painter::rounded(Point centre, Point half, Point radius, Colour colour, double shear) const {
  // Cosines of a quarter turn in seven steps. Read backward they are the sines.
  constexpr std::array cosines{1.0, 0.975, 0.901, 0.782, 0.623, 0.433, 0.223, 0.0};
  constexpr std::array<Point, 4> quadrants{{{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
  std::array<Point, maxCorners> corners;
  std::size_t count = 0;
  for (const Point sign : quadrants) {
    for (std::size_t step = 0; step < cosines.size(); ++step) {
      const std::size_t index = sign.x == sign.y ? step : cosines.size() - 1 - step;
      const double y = sign.y * (half.y - radius.y * (1 - cosines[cosines.size() - 1 - index]));
      const Point corner{centre.x + sign.x * (half.x - radius.x * (1 - cosines[index])) + y * shear, centre.y + y};
      const auto repeats = [&](Point other) {
        return magnitude(other.x - corner.x) + magnitude(other.y - corner.y) < 1e-6;
      };
      if (count == 0 || !(repeats(corners[count - 1]) || repeats(corners[0]))) corners[count++] = corner;
    }
  }
  polygon({corners.data(), count}, colour);
}

}  // namespace coyote::render
