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
      const v128_t mean = wasm_f32x4_add(wasm_f32x4_mul(wasm_f32x4_convert_i32x4(sum), scale), wasm_f32x4_splat(0x1p23F));
      wasm_v128_store32_lane(row + x, wasm_i8x16_swizzle(mean, wasm_i32x4_splat(0x0c080400)), 0);
    }
  }
}

void toGrey(const Picture& from, Grey& to) {
  const v128_t weights = wasm_i16x8_make(38, 75, 15, 0, 38, 75, 15, 0);
  const Area area = to.area();
  for (int y = 0; y < area.bottom; ++y) {
    for (int x = 0; x < area.right; x += 4) {
      const v128_t pixels = from.vectorAt(x, y);
      const v128_t halves = wasm_i16x8_narrow_i32x4(wasm_i32x4_dot_i16x8(wasm_u16x8_extend_low_u8x16(pixels), weights),
                                                    wasm_i32x4_dot_i16x8(wasm_u16x8_extend_high_u8x16(pixels), weights));
      const v128_t greys = wasm_u32x4_shr(wasm_i32x4_extadd_pairwise_i16x8(halves), 7);
      wasm_v128_store32_lane(&to.at(x, y), wasm_i8x16_swizzle(greys, wasm_i32x4_splat(0x0c080400)), 0);
    }
  }
}

}  // namespace coyote::track
