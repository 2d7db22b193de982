#include "coyote/state.hpp"

#include <bit>
#include <cmath>
#include <tuple>
#include <type_traits>

namespace coyote {
namespace {

/// Calls `visit(field, min, max)` on every field. Saved states and hashes depend on this order: append only.
template <class AnyState, class Visit>
void forEachField(AnyState& s, Visit visit) {
  const auto each = [&](double min, double max, auto&... fields) { (visit(fields, min, max), ...); };
  each(-1e9, 1e9, s.x, s.y, s.observedVy);
  each(-2000, 2000, s.vx, s.vy, s.liftX, s.liftY);
  each(0, 1, s.apex);
  each(0, longAgo, s.ticksSincePress, s.ticksSinceGround, s.ticksSinceWall, s.holdTicksLeft, s.lockTicksLeft,
       s.dashTicksLeft, s.cooldownTicksLeft, s.dropTicksLeft, s.airJumpsUsed, s.dashesUsed);
  each(-1, 4096, s.droppedPlatform, s.checkpointColumn, s.checkpointRow);
  each(-1, 1, s.facing, s.wallSide, s.pushedOff, s.dashX, s.dashY);
  each(0, 1, s.grounded, s.wallSliding, s.coyoteAvailable, s.pressSpent, s.jumpHeld, s.jumpCut, s.launched, s.finished);
  each(0, 1e14, s.tick, s.clock, s.runTicks);
  each(0, 2e9, s.deaths, s.events);
}

}  // namespace

SavedState save(const State& state) {
  SavedState saved{};
  std::size_t index = 0;
  // Adding zero turns -0 into 0, which is the same state.
  forEachField(state, [&](auto field, double, double) { saved.at(index++) = static_cast<double>(field) + 0.0; });
  return saved;
}

std::optional<State> load(std::span<const double> saved) {
  if (saved.size() != std::tuple_size_v<SavedState>) return std::nullopt;
  State state;
  std::size_t index = 0;
  bool valid = true;
  forEachField(state, [&](auto& field, double min, double max) {
    using Field = std::remove_reference_t<decltype(field)>;
    const double value = saved[index++];
    valid = valid && value >= min && value <= max && (std::is_same_v<Field, double> || value == std::floor(value));
    if (valid) field = static_cast<Field>(value);
  });
  return valid ? std::optional(state) : std::nullopt;
}

std::uint64_t hash(const State& state) {
  std::uint64_t value = 0xCBF29CE484222325ULL;  // FNV-1a, low byte first.
  for (const double number : save(state)) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    for (unsigned shift = 0; shift < 64; shift += 8) value = (value ^ (bits >> shift & 0xFFU)) * 0x100000001B3ULL;
  }
  return value;
}

}  // namespace coyote
