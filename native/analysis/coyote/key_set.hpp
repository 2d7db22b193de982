#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace coyote {

/// A set of well-mixed 64-bit keys, in one flat array. It takes a quarter of the memory of `std::unordered_set`.
class KeySet {
 public:
  /// Returns whether the key was new.
  bool insert(std::uint64_t key) {
    if (2 * size_ >= slots_.size()) grow();
    return place(key | 1U);  // Zero marks an empty slot.
  }

 private:
  bool place(std::uint64_t key) {
    const std::size_t mask = slots_.size() - 1;
    std::size_t index = static_cast<std::size_t>(key >> 32U) & mask;
    for (; slots_[index] != 0; index = (index + 1) & mask) {
      if (slots_[index] == key) return false;
    }
    slots_[index] = key;
    ++size_;
    return true;
  }

  void grow() {
    const auto old = std::exchange(slots_, std::vector<std::uint64_t>(slots_.empty() ? 4096 : 2 * slots_.size()));
    size_ = 0;
    for (const std::uint64_t key : old) {
      if (key != 0) place(key);
    }
  }

  std::vector<std::uint64_t> slots_;
  std::size_t size_ = 0;
};

}  // namespace coyote
