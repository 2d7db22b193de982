#include "look.hpp"

namespace coyote::track {
namespace {

/// What the outline counts for in each pixel, where each channel of the character's own counts for `fullMark`.
constexpr std::uint8_t outlineWeight = 40;

}  // namespace

Look::Look(const Picture& picture, Area area, Point centre)
    : anchor(centre - Point{1.0 * area.left, 1.0 * area.top}), pixels_(area.width(), area.height()), weights_(pixels_) {
  double marks = 1e-9;
  pixels_.area().each([&](int x, int y) {
    const Colour colour = pixels_.at(x, y) = picture.at(area.left + x, area.top + y);
    weights_.at(x, y) = {colour.mark, colour.mark, colour.mark, outlineWeight};
    worst_ += (3.0 * fullMark + outlineWeight) * colour.mark;
    marks += colour.mark;
    middle = middle + Point{x + 0.5, y + 0.5} * colour.mark;
  });
  middle = middle * (1 / marks);
}

Look Look::mirrored() const {
  Look look = *this;
  const int width = pixels_.area().right;
  pixels_.area().each([&](int x, int y) {
    look.pixels_.at(x, y) = pixels_.at(width - 1 - x, y);
    look.weights_.at(x, y) = weights_.at(width - 1 - x, y);
  });
  look.anchor.x = width - anchor.x;
  look.middle.x = width - middle.x;
  return look;
}

double Look::costAt(const Picture& picture, int x, int y, double limit) const {
  const Area area = pixels_.area();
  const v128_t cap = wasm_u8x16_splat(fullMark);
  double total = 0;
  for (int first = 0; first < 3 && total <= limit * worst_; ++first) {
    v128_t sums = wasm_i32x4_splat(0);
    for (int row = first; row < area.bottom; row += 3) {
      const Colour* const own = &pixels_.at(0, row);
      const Colour* const seen = &picture.at(x, y + row);
      const Colour* const weight = &weights_.at(0, row);
      for (int column = 0; column < area.right; column += 4) {
        const v128_t gaps =
            wasm_u8x16_min(byteDistances(wasm_v128_load(own + column), wasm_v128_load(seen + column)), cap);
        const v128_t weights = wasm_v128_load(weight + column);
        const v128_t products =
            wasm_i16x8_add(wasm_u16x8_extmul_low_u8x16(gaps, weights), wasm_u16x8_extmul_high_u8x16(gaps, weights));
        sums = wasm_i32x4_add(sums, wasm_i32x4_extadd_pairwise_i16x8(products));
      }
    }
    total += sumOfLanes(sums);
  }
  return total / worst_;
}

Point Look::refined(const Picture& picture, int x, int y) const {
  const auto cost = [&](int dx, int dy) { return costAt(picture, x + dx, y + dy, 1e9); };
  const double least = cost(0, 0);
  // A sum of distances falls to its least in a V.
  const auto tip = [&](double before, double after) {
    const double slope = std::max(before, after) - least;
    return slope > 0 ? std::clamp((before - after) / (2 * slope), -0.5, 0.5) : 0;
  };
  return {x + tip(cost(-1, 0), cost(1, 0)), y + tip(cost(0, -1), cost(0, 1))};
}

}  // namespace coyote::track
