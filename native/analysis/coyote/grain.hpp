#pragma once

#include <array>
#include <cstdint>

#include "coyote/controller.hpp"

namespace coyote {

/// How finely one pass of a search tells states apart.
struct Grain {
  double cellsPerTile;
  double speedSteps;   ///< Between rest and the top running speed, or the jump speed.
  double holdSeconds;  ///< How long an action is held.
  /// Likewise for a leap: a run, then a held jump and any abilities, all in one direction. The widest gaps and
  /// highest ledges need a leap to be exact, and there are few enough of them to afford it. Zero follows none.
  double leapCellsPerTile;
};

inline constexpr std::array grains{
    Grain{0.5, 0.6, 0.134, 0}, Grain{1, 1, 0.1, 4},    Grain{2, 1.5, 0.067, 8},
    Grain{4, 2, 0.05, 24},     Grain{6, 6, 0.034, 32}, Grain{12, 16, 0.017, 64},
};
/// A search says that there is no route once it has made this many passes, and makes more only while they are quick.
inline constexpr int passesForNo = 4;

struct StateKey {
  static constexpr int mostAirJumps = 5;
  static constexpr int mostDashes = 3;

  std::uint64_t motion = 0;  ///< A hash of place, speed and timing.
  int airJumpsUsed = 0;
  int dashesUsed = 0;
  bool operator==(const StateKey&) const = default;
};

/// Whether it matters in a fall that jump is held: for a glide, or for the bounce off an enemy that is near.
[[nodiscard]] bool mindsHeldJump(const Level& level, const Rules& rules, const Character& character);

/// Whether the key of a character that keeps still can change.
[[nodiscard]] bool mindsTime(const Setup& setup, const State& state, const Grain& grain);

/// States with the same key count as one. Nothing else makes the search incomplete but the length of its actions.
[[nodiscard]] StateKey keyOf(const Setup& setup, const State& state, const Grain& grain, bool leaping);

}  // namespace coyote
