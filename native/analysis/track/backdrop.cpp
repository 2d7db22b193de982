#include "backdrop.hpp"

namespace coyote::track {

void Backdrop::scrollTo(Point camera) {
  const int dx = nearest(camera.x) - left_;
  const int dy = nearest(camera.y) - top_;
  left_ += dx;
  top_ += dy;
  if (dx == 0 && dy == 0) return;
  const Area screen = pixels_.area();
  const Area kept = screen.within({-dx, -dy, screen.right - dx, screen.bottom - dy});
  for (int y = 0; y < screen.bottom; ++y) {
    std::fill_n(&spare_.at(0, y), screen.right, Colour{});
    if (kept.has(kept.left, y))
      std::copy_n(&pixels_.at(kept.left + dx, y + dy), kept.width(), &spare_.at(kept.left, y));
  }
  std::swap(pixels_, spare_);
}

void Backdrop::learn(const Picture& picture, Area character) {
  const Area screen = pixels_.area();
  const auto take = [&](int from, int to, int y) {
    int x = from;
    for (; x + 4 <= to; x += 4) {
      const v128_t colours = wasm_v128_and(picture.vectorAt(x, y), wasm_i32x4_splat(0xffffff));
      wasm_v128_store(&pixels_.at(x, y), wasm_v128_or(colours, wasm_i32x4_splat(1 << 24)));
    }
    for (; x < to; ++x) (pixels_.at(x, y) = picture.at(x, y)).mark = 1;
  };
  character = character.within(screen);
  for (int y = 0; y < screen.bottom; ++y) {
    const bool isBeside = character.has(character.left, y);
    take(0, isBeside ? character.left : screen.right, y);
    if (isBeside) take(character.right, screen.right, y);
  }
}

void Backdrop::forget(Area area) {
  area.within(pixels_.area()).each([&](int x, int y) { pixels_.at(x, y).mark = 0; });
}

std::optional<double> Backdrop::change(int x, int y, Colour colour) const {
  const Colour known = pixels_.at(x, y);
  if (known.mark == 0) return std::nullopt;
  // The level may be part of a pixel off, so any blend with a neighbour is the level too.
  const v128_t middle = wasm_v128_load32_zero(&known);
  v128_t least = middle;
  v128_t most = middle;
  for (const auto& [dx, dy] : {std::pair(-1, 0), {1, 0}, {0, -1}, {0, 1}}) {
    const Colour& neighbour = pixels_.at(x + dx, y + dy);
    if (neighbour.mark == 0) continue;
    const v128_t blend = wasm_u8x16_avgr(middle, wasm_v128_load32_zero(&neighbour));
    least = wasm_u8x16_min(least, blend);
    most = wasm_u8x16_max(most, blend);
  }
  const v128_t seen = wasm_v128_load32_zero(&colour);
  const v128_t outside = wasm_v128_or(wasm_u8x16_sub_sat(least, seen), wasm_u8x16_sub_sat(seen, most));
  const auto sum = [](v128_t bytes) {
    return wasm_u8x16_extract_lane(bytes, 0) + wasm_u8x16_extract_lane(bytes, 1) + wasm_u8x16_extract_lane(bytes, 2);
  };
  // Compression is noisiest beside edges.
  return ramp(sum(outside) - 0.15 * sum(wasm_u8x16_sub_sat(most, least)), 24, 90);
}

}  // namespace coyote::track
