// Pictures, and places in them. Pixel (0, 0) covers the square from 0 to 1, and y is down.
#pragma once

#include <wasm_simd128.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

namespace coyote::track {

struct Point {
  double x = 0;
  double y = 0;

  [[nodiscard]] Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  [[nodiscard]] Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  [[nodiscard]] Point operator*(double factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] double length() const { return std::sqrt(x * x + y * y); }
};

[[nodiscard]] inline int nearest(double value) { return static_cast<int>(std::nearbyint(value)); }
/// It goes from 0 at `low` to 1 at `high`.
[[nodiscard]] inline double ramp(double value, double low, double high) {
  return std::clamp((value - low) / (high - low), 0.0, 1.0);
}

/// `right` and `bottom` are just outside it.
struct Area {
  int left = 0;
  int top = 0;
  int right = 0;
  int bottom = 0;

  [[nodiscard]] static Area around(Point centre, Point size) {
    const int x = nearest(centre.x - size.x / 2);
    const int y = nearest(centre.y - size.y / 2);
    return {x, y, x + nearest(size.x), y + nearest(size.y)};
  }
  [[nodiscard]] int width() const { return std::max(right - left, 0); }
  [[nodiscard]] int height() const { return std::max(bottom - top, 0); }
  [[nodiscard]] bool has(int x, int y) const { return x >= left && x < right && y >= top && y < bottom; }
  [[nodiscard]] Area within(Area other) const {
    return {std::max(left, other.left), std::max(top, other.top), std::min(right, other.right),
            std::min(bottom, other.bottom)};
  }
  void each(const auto& visit) const {
    for (int y = top; y < bottom; ++y)
      for (int x = left; x < right; ++x) visit(x, y);
  }
};

/// What the fourth byte holds is up to the picture's owner.
struct Colour {
  std::uint8_t red = 0;
  std::uint8_t green = 0;
  std::uint8_t blue = 0;
  std::uint8_t mark = 0;
};

[[nodiscard]] inline int distance(Colour a, Colour b) {
  return std::abs(a.red - b.red) + std::abs(a.green - b.green) + std::abs(a.blue - b.blue);
}

/// It has a blank border of `margin` pixels, which may be read, and room for a vector to overrun the last row.
template <typename Pixel>
class Image {
 public:
  Image() = default;
  Image(int width, int height, int margin = 0)
      : area_{0, 0, width, height},
        margin_(margin),
        stride_(width + 2 * margin),
        pixels_(static_cast<std::size_t>(stride_) * static_cast<std::size_t>(height + 2 * margin) + 16) {}

  [[nodiscard]] Area area() const { return area_; }
  [[nodiscard]] Area withMargin() const { return {-margin_, -margin_, area_.right + margin_, area_.bottom + margin_}; }
  [[nodiscard]] Pixel& at(int x, int y) { return pixels_[indexOf(x, y)]; }
  [[nodiscard]] const Pixel& at(int x, int y) const { return pixels_[indexOf(x, y)]; }
  [[nodiscard]] v128_t vectorAt(int x, int y) const { return wasm_v128_load(&at(x, y)); }

 private:
  [[nodiscard]] int indexOf(int x, int y) const { return (y + margin_) * stride_ + x + margin_; }

  Area area_;
  int margin_ = 0;
  int stride_ = 0;
  std::vector<Pixel> pixels_;
};

using Picture = Image<Colour>;
using Grey = Image<std::uint8_t>;

[[nodiscard]] inline v128_t byteDistances(v128_t a, v128_t b) {
  return wasm_v128_or(wasm_u8x16_sub_sat(a, b), wasm_u8x16_sub_sat(b, a));
}

[[nodiscard]] inline int sumOfLanes(v128_t lanes) {
  const v128_t pairs = wasm_i32x4_add(lanes, wasm_i32x4_shuffle(lanes, lanes, 2, 3, 0, 1));
  return wasm_i32x4_extract_lane(pairs, 0) + wasm_i32x4_extract_lane(pairs, 1);
}

/// Each pixel of `to` becomes the mean of a square of `factor` pixels a side, with a mark of 0.
void shrink(const Picture& from, int factor, Picture& to);
/// A decoder's own layout, I420 or NV12: a byte of brightness for each pixel, and two of colour for each four.
/// `isInterleaved` is NV12. The bytes are packed, with room for a vector after them.
void fromPlanes(const std::uint8_t* bytes, bool isInterleaved, Picture& to);
void toGrey(const Picture& from, Grey& to);

}  // namespace coyote::track
