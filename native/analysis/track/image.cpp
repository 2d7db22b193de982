#include "image.hpp"

namespace coyote::track {

void shrink(const Picture& from, int factor, Picture& to) {
  const int width = to.area().right;
  const float share = 1.0F / static_cast<float>(factor * factor);
  const v128_t scale = wasm_f32x4_make(share, share, share, 0);
  // For each column, the sums of its four bytes down one row of squares.
  Image<std::uint64_t> sums(width * factor, 1);
  for (int y = 0; y < to.area().bottom; ++y) {
    for (int x = 0; x < width * factor; x += 4) {
      v128_t low = wasm_i16x8_splat(0);
      v128_t high = low;
      for (int row = y * factor; row < (y + 1) * factor; ++row) {
        const v128_t pixels = from.vectorAt(x, row);
        low = wasm_i16x8_add(low, wasm_u16x8_extend_low_u8x16(pixels));
        high = wasm_i16x8_add(high, wasm_u16x8_extend_high_u8x16(pixels));
      }
      wasm_v128_store(&sums.at(x, 0), low);
      wasm_v128_store(&sums.at(x + 2, 0), high);
    }
    const std::uint64_t* column = &sums.at(0, 0);
    Colour* const row = &to.at(0, y);
    for (int x = 0; x < width; ++x) {
      v128_t sum = wasm_u32x4_load16x4(column++);
      for (int more = 1; more < factor; ++more) sum = wasm_i32x4_add(sum, wasm_u32x4_load16x4(column++));
      // Adding 2^23 rounds a float to a whole number, and leaves that in its lowest byte.
      const v128_t mean =
          wasm_f32x4_add(wasm_f32x4_mul(wasm_f32x4_convert_i32x4(sum), scale), wasm_f32x4_splat(0x1p23F));
      wasm_v128_store32_lane(row + x, wasm_i8x16_swizzle(mean, wasm_i32x4_splat(0x0c080400)), 0);
    }
  }
}

// The factors are BT.709's, in 64ths. Another standard's colours come out a little off, but alike in every frame.
void fromPlanes(const std::uint8_t* bytes, bool isInterleaved, Picture& to) {
  const std::ptrdiff_t width = to.area().right;
  const std::ptrdiff_t height = to.area().bottom;
  const std::ptrdiff_t halfWidth = (width + 1) / 2;
  const std::uint8_t* const colours = bytes + width * height;
  const std::ptrdiff_t toRed = halfWidth * ((height + 1) / 2);
  const auto times = [](v128_t lanes, std::int16_t factor) { return wasm_i16x8_mul(lanes, wasm_i16x8_splat(factor)); };
  const auto less = [](v128_t eight, std::int16_t zero) {
    return wasm_i16x8_sub(wasm_u16x8_extend_low_u8x16(eight), wasm_i16x8_splat(zero));
  };
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; x += 8) {
      const std::ptrdiff_t at = y / 2 * halfWidth + x / 2;
      const v128_t pairs = isInterleaved ? wasm_v128_load64_zero(colours + 2 * at)
                                         : wasm_i8x16_shuffle(wasm_v128_load32_zero(colours + at),
                                                              wasm_v128_load32_zero(colours + toRed + at), 0, 16, 1, 17,
                                                              2, 18, 3, 19, 0, 0, 0, 0, 0, 0, 0, 0);
      const v128_t both = less(pairs, 128);
      const v128_t u = wasm_i16x8_shuffle(both, both, 0, 0, 2, 2, 4, 4, 6, 6);
      const v128_t v = wasm_i16x8_shuffle(both, both, 1, 1, 3, 3, 5, 5, 7, 7);
      const v128_t light = times(less(wasm_v128_load64_zero(bytes + y * width + x), 16), 75);
      const auto channel = [&](v128_t tint) { return wasm_i16x8_shr(wasm_i16x8_add_sat(light, tint), 6); };
      const v128_t redGreen =
          wasm_u8x16_narrow_i16x8(channel(times(v, 115)), channel(wasm_i16x8_add(times(u, -14), times(v, -34))));
      const v128_t blue = wasm_u8x16_narrow_i16x8(channel(times(u, 135)), wasm_i16x8_splat(0));
      wasm_v128_store(&to.at(x, y),
                      wasm_i8x16_shuffle(redGreen, blue, 0, 8, 16, 24, 1, 9, 17, 24, 2, 10, 18, 24, 3, 11, 19, 24));
      wasm_v128_store(&to.at(x + 4, y),
                      wasm_i8x16_shuffle(redGreen, blue, 4, 12, 20, 24, 5, 13, 21, 24, 6, 14, 22, 24, 7, 15, 23, 24));
    }
  }
}

void toGrey(const Picture& from, Grey& to) {
  const v128_t weights = wasm_i16x8_make(38, 75, 15, 0, 38, 75, 15, 0);
  const Area area = to.area();
  for (int y = 0; y < area.bottom; ++y) {
    for (int x = 0; x < area.right; x += 4) {
      const v128_t pixels = from.vectorAt(x, y);
      const v128_t halves =
          wasm_i16x8_narrow_i32x4(wasm_i32x4_dot_i16x8(wasm_u16x8_extend_low_u8x16(pixels), weights),
                                  wasm_i32x4_dot_i16x8(wasm_u16x8_extend_high_u8x16(pixels), weights));
      const v128_t greys = wasm_u32x4_shr(wasm_i32x4_extadd_pairwise_i16x8(halves), 7);
      wasm_v128_store32_lane(&to.at(x, y), wasm_i8x16_swizzle(greys, wasm_i32x4_splat(0x0c080400)), 0);
    }
  }
}

}  // namespace coyote::track
