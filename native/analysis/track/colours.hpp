// How much of an area each colour covers.
#pragma once

#include <array>

#include "image.hpp"

namespace coyote::track {

class Colours {
 public:
  /// Scales what it holds, to make room for more.
  void fade(double factor);
  /// It spreads to similar colours, which compression makes of it.
  void add(Colour colour, double share);
  /// Each colour has the greatest share of those near it, less the further they are.
  [[nodiscard]] Colours blurred() const;
  [[nodiscard]] double shareOf(Colour colour) const {
    return shares_[indexOf((colour.red + 8) / 16, (colour.green + 8) / 16, (colour.blue + 8) / 16)];
  }

 private:
  static constexpr std::size_t levels = 17;
  [[nodiscard]] static std::size_t indexOf(std::size_t red, std::size_t green, std::size_t blue) {
    return (red * levels + green) * levels + blue;
  }

  std::array<float, levels * levels * levels> shares_{};
};

}  // namespace coyote::track
