#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "coyote/grain.hpp"

namespace coyote {

/// The states that a pass has met, in one flat array. It takes a quarter of the memory of `std::unordered_set`.
class SeenStates {
 public:
  /// Returns false if it has met this motion before, with no more air jumps and no more dashes spent.
  bool insert(const StateKey& key) {
    if (2 * size_ >= slots_.size()) grow();
    std::uint64_t& slot = slotFor(key.motion);
    const auto bitOf = [](int airJumps, int dashes) { return std::uint64_t{1} << (dashCounts * airJumps + dashes); };
    if ((slot & bitOf(key.airJumpsUsed, key.dashesUsed)) != 0) return false;
    if (slot == 0) ++size_;
    slot |= key.motion & ~spentMask;
    for (int airJumps = key.airJumpsUsed; airJumps < airJumpCounts; ++airJumps)
      slot |= bitOf(airJumps, dashCounts) - bitOf(airJumps, key.dashesUsed);
    return true;
  }

 private:
  // A slot is the top of a motion's hash, and one bit for each way of spending abilities that would be no news.
  static constexpr int airJumpCounts = StateKey::mostAirJumps + 1;
  static constexpr int dashCounts = StateKey::mostDashes + 1;
  static constexpr std::uint64_t spentMask = (std::uint64_t{1} << (airJumpCounts * dashCounts)) - 1;

  std::uint64_t& slotFor(std::uint64_t motion) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = static_cast<std::size_t>(motion >> 32U) & mask;
    while (slots_[index] != 0 && (slots_[index] ^ motion) > spentMask) index = (index + 1) & mask;
    return slots_[index];
  }

  void grow() {
    const auto old = std::exchange(slots_, std::vector<std::uint64_t>(slots_.empty() ? 4096 : 2 * slots_.size()));
    for (const std::uint64_t slot : old) {
      if (slot != 0) slotFor(slot) = slot;
    }
  }

  std::vector<std::uint64_t> slots_;
  std::size_t size_ = 0;
};

}  // namespace coyote
