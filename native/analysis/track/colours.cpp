#include "colours.hpp"

namespace coyote::track {

void Colours::fade(double factor) {
  // Numbers that are left to dwindle become denormal, and slow.
  for (float& share : shares_) share = share < 1e-9F ? 0 : share * static_cast<float>(factor);
}

void Colours::add(Colour colour, double share) {
  if (share <= 0) return;
  for (unsigned corner = 0; corner < 8; ++corner) {
    const std::size_t index =
        indexOf(colour.red / 16 + (corner & 1), colour.green / 16 + (corner >> 1 & 1), colour.blue / 16 + (corner >> 2));
    shares_[index] += static_cast<float>(share);
  }
}

}  // namespace coyote::track
