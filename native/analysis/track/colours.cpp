#include "colours.hpp"

namespace coyote::track {

void Colours::fade(double factor) {
  // Numbers that are left to dwindle become denormal, and slow.
  for (float& share : shares_) share = share < 1e-9F ? 0 : share * static_cast<float>(factor);
}

Colours Colours::blurred() const {
  Colours wide = *this;
  for (const std::size_t step : {indexOf(1, 0, 0), indexOf(0, 1, 0), indexOf(0, 0, 1)}) {
    for (int round = 0; round < 2; ++round) {
      const auto before = wide.shares_;
      for (std::size_t at = 0; at < before.size(); ++at) {
        if (at / step % levels == levels - 1) continue;
        wide.shares_[at] = std::max(wide.shares_[at], 0.5F * before[at + step]);
        wide.shares_[at + step] = std::max(wide.shares_[at + step], 0.5F * before[at]);
      }
    }
  }
  return wide;
}

void Colours::add(Colour colour, double share) {
  if (share <= 0) return;
  for (unsigned corner = 0; corner < 8; ++corner) {
    const std::size_t index = indexOf(colour.red / 16 + (corner & 1), colour.green / 16 + (corner >> 1 & 1),
                                      colour.blue / 16 + (corner >> 2));
    shares_[index] += static_cast<float>(share);
  }
}

}  // namespace coyote::track
