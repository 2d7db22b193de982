#pragma once

#include <algorithm>
#include <cstdint>

namespace coyote {

/// One tick's input. The flags are true only on the tick of the press or release.
struct FrameInput {
  double x = 0;  ///< -1 to 1, rounded to 1/64 when it is used.
  double y = 0;  ///< Likewise. Up is positive.
  bool jumpDown = false;
  bool jumpUp = false;  ///< With `jumpDown` on the same tick, it is a tap.
  bool dashDown = false;
  bool respawn = false;
};

/// An input as one word: x and y in 64ths as signed bytes, then the four flags. Logs and bindings use this.
using PackedInput = std::uint32_t;

[[nodiscard]] constexpr PackedInput pack(const FrameInput& input) {
  const auto axis = [](double value) {
    const double limited = value > 0 || value < 0 ? std::clamp(value, -1.0, 1.0) : 0;  // NaN is neither.
    return static_cast<PackedInput>(static_cast<int>(limited * 64 + (limited < 0 ? -0.5 : 0.5))) & 0xFFU;
  };
  const auto flag = [](bool set, unsigned bit) { return static_cast<PackedInput>(set) << bit; };
  return axis(input.x) | axis(input.y) << 8U | flag(input.jumpDown, 16) | flag(input.jumpUp, 17) |
         flag(input.dashDown, 18) | flag(input.respawn, 19);
}

[[nodiscard]] constexpr FrameInput unpack(PackedInput word) {
  const auto axis = [](PackedInput byte) {
    return std::clamp<int>(static_cast<std::int8_t>(byte & 0xFFU), -64, 64) / 64.0;
  };
  const auto flag = [word](unsigned bit) { return (word >> bit & 1U) != 0; };
  return {axis(word), axis(word >> 8U), flag(16), flag(17), flag(18), flag(19)};
}

}  // namespace coyote
