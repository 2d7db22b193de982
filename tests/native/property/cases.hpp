// Random runs, from the whole of every range.
#pragma once

#include <string>
#include <vector>

#include "coyote/world.hpp"

namespace coyote::property {

/// SplitMix64, which gives the same numbers with every standard library.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}
  std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9E3779B97F4A7C15ULL;
    bits = (bits ^ bits >> 30U) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ bits >> 27U) * 0x94D049BB133111EBULL;
    return bits ^ bits >> 31U;
  }
  int between(int low, int high) { return low + static_cast<int>(next() % static_cast<std::uint64_t>(high - low + 1)); }
  double unit() { return static_cast<double>(next() >> 11U) / 9007199254740992.0; }
  bool chance(double probability) { return unit() < probability; }

 private:
  std::uint64_t state_;
};

struct Change {
  std::size_t tick = 0;
  const ParameterInfo* parameter = nullptr;  ///< If null, the change is `edit`.
  double value = 0;
  TileEdit edit;
  std::optional<Point> push;  ///< If there is one, it is the change.
};

struct Case {
  std::vector<std::string> rows;
  std::vector<Platform> platforms;
  std::vector<Foe> foes;
  std::vector<Zone> zones;
  Parameters parameters;
  std::vector<FrameInput> inputs;
  std::vector<Change> changes;

  [[nodiscard]] std::string levelText() const;
  [[nodiscard]] Case mirrored() const;
  /// The fields that `encodeLink` takes.
  [[nodiscard]] std::string json() const;
};

/// The mover and the edition are set for a whole case, and the rest at random.
[[nodiscard]] inline bool isTuned(const ParameterInfo& info) {
  return &info != findParameter("mover") && &info != findParameter("edition");
}

/// Half have zones and things, and are likelier to have the moves that go with them.
[[nodiscard]] Case randomCase(std::uint64_t seed, Mover mover);
/// Returns whether the world took it.
bool applyChange(World& world, const Change& change);

}  // namespace coyote::property
