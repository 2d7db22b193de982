// What a run has done to the things in its level.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace coyote {

/// One bit for each coin, by `Level::coinNumber`.
struct Purse {
  static constexpr int capacity = 1024;

  [[nodiscard]] bool has(int coin) const { return (words[coin / 32] >> (coin % 32) & 1U) != 0; }
  void add(int coin) {
    count += has(coin) ? 0 : 1;
    words[coin / 32] |= 1U << (coin % 32);
  }

  std::array<std::uint32_t, capacity / 32> words{};
  int count = 0;
};

/// A block that is crumbling, or a block, a refill or an enemy that is gone for a time.
struct Absence {
  std::int32_t thing = 0;  ///< As `thingAt` or `thingOfFoe` gives it.
  std::int16_t ticksLeft = 0;
  bool isGone = false;
};

[[nodiscard]] constexpr std::int32_t thingAt(std::int64_t column, std::int64_t row) {
  return static_cast<std::int32_t>(row * 4096 + column);
}
inline constexpr std::int32_t firstFoeThing = thingAt(0, 4096);
[[nodiscard]] constexpr std::int32_t thingOfFoe(int number) { return firstFoeThing + number; }

/// Oldest first.
struct Absences {
  /// With more than this, the oldest comes back early.
  static constexpr int capacity = 32;

  [[nodiscard]] std::span<const Absence> all() const { return {list.data(), static_cast<std::size_t>(count)}; }
  /// Null if the thing is whole.
  [[nodiscard]] const Absence* find(std::int32_t thing) const {
    for (const Absence& absence : all()) {
      if (absence.thing == thing) return &absence;
    }
    return nullptr;
  }
  [[nodiscard]] bool isGone(std::int32_t thing) const {
    const Absence* absence = find(thing);
    return absence != nullptr && absence->isGone;
  }
  void remove(int index) {
    for (--count; index < count; ++index) list[index] = list[index + 1];
    list[count] = {};
  }

  int count = 0;
  std::array<Absence, capacity> list{};
};

}  // namespace coyote
