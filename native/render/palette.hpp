#pragma once

#include <cstdint>

namespace coyote::render {

/// 0xRRGGBBAA.
using Colour = std::uint32_t;

[[nodiscard]] constexpr Colour faded(Colour colour, double opacity) {
  return (colour & 0xFFFFFF00U) | static_cast<Colour>((colour & 0xFFU) * opacity);
}

[[nodiscard]] constexpr Colour mixed(Colour from, Colour to, double share) {
  Colour result = 0;
  for (unsigned shift = 0; shift < 32; shift += 8) {
    result |= static_cast<Colour>((from >> shift & 0xFFU) * (1 - share) + (to >> shift & 0xFFU) * share + 0.01)
              << shift;
  }
  return result;
}

struct Palette {
  Colour skyTop, skyBottom, sun, farHills, nearHills, shadow, beyond;
  Colour rock, rockDeep, rockEdge, grass, grassLight, wood, woodLight, metal, metalLight;
  Colour danger, dangerLight, gold, flag, dust, ink;
};

inline constexpr Palette day{
    0xCFE6F2FF, 0xFDF1DEFF, 0xFFFAEEFF, 0xEBDFD6FF, 0xE0D0C6FF, 0x3B2F4A22, 0xFDF1DE88, 0x585A7AFF,
    0x494B69FF, 0x6C6F92FF, 0x5DB592FF, 0x8FD9B4FF, 0xA8744CFF, 0xD3A173FF, 0x4C7FA8FF, 0x8DBDE0FF,
    0xD63A55FF, 0xF4879AFF, 0xF2B01EFF, 0x22A899FF, 0xA8988CFF, 0x2B2740FF,
};

inline constexpr Palette night{
    0x11142AFF, 0x43355FFF, 0x8F8AB5FF, 0x2C284CFF, 0x211F3DFF, 0x05051240, 0x11142A99, 0x484D78FF,
    0x393D63FF, 0x5E6496FF, 0x479E85FF, 0x78D0AEFF, 0x966A4AFF, 0xC79A70FF, 0x4C7FA8FF, 0x8DBDE0FF,
    0xE84A66FF, 0xFF9AABFF, 0xFFC94AFF, 0x3BD0BEFF, 0xB9B6D8FF, 0xF2EFFFFF,
};

// The same in both themes. The page's legend repeats the marks' colours.
inline constexpr Colour fur = 0xF2803AFF;
inline constexpr Colour furDark = 0xC85A22FF;
inline constexpr Colour furSpent = 0xC9A08CFF;
inline constexpr Colour cream = 0xFFF0DBFF;
inline constexpr Colour eye = 0x2B2030FF;
inline constexpr Colour ghostFur = 0x8E7CF0FF;
inline constexpr Colour coyoteMark = 0xF0A202FF;
inline constexpr Colour bufferMark = 0x2F8CF0FF;
inline constexpr Colour ledgeMark = 0x1FB866FF;
inline constexpr Colour cornerMark = 0xE04FC4FF;
inline constexpr Colour rayHit = 0xF0304FFF;

}  // namespace coyote::render
