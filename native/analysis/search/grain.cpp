#include "coyote/grain.hpp"

#include <cmath>

namespace coyote {
namespace {

class Mixer {
 public:
  void add(std::int64_t part) {
    value_ = (value_ ^ static_cast<std::uint64_t>(part)) * 0x9E3779B97F4A7C15ULL;
    value_ ^= value_ >> 29U;
  }
  void addBucket(double number) { add(static_cast<std::int64_t>(std::floor(number))); }
  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 1;
};

/// Time matters only near moving platforms, and there only as the place of the nearest two in their round trips.
void addPlatformPhases(const Setup& setup, const State& state, const Grain& grain, Mixer& key) {
  const Box box = setup.rules.boxAt(state.x, state.y);
  constexpr Fixed reach = 4 * oneTile;
  std::array<std::pair<Fixed, int>, 2> nearest{{{reach, 0}, {reach, 0}}};
  setup.level.forEachPlatformNear(box.grown(reach, reach), [&](const Platform& platform, int index) {
    // In the air, the coarsest pass minds only the platforms that are near now.
    const bool glances = grain.cellsPerTile < 1 && !state.grounded;
    const Box range = glances ? platform.boxAt(state.clock * setup.rules.dt) : platform.range();
    const std::pair entry{
        std::max({range.left - box.right, box.left - range.right, range.bottom - box.top, box.bottom - range.top}),
        index};
    if (entry < nearest[1]) nearest[1] = entry;
    if (nearest[1] < nearest[0]) std::swap(nearest[0], nearest[1]);
  });
  double tilesPerPhase = 2 / grain.cellsPerTile;
  for (const auto& [distance, index] : nearest) {
    if (distance >= reach) return;
    const Platform& platform = setup.level.platforms()[index];
    if (platform.period() <= 0) continue;
    const double trips = state.clock * setup.rules.dt / platform.period();
    // However slow the platform, waiting for it must soon count as a new state.
    const double phases = platform.period() * std::max(platform.speed, 2.0) / tilesPerPhase;
    key.addBucket((trips - std::floor(trips)) * std::max(phases, 2.0));
    tilesPerPhase *= 4;
  }
}

}  // namespace

StateKey keyOf(const Setup& setup, const State& state, const Grain& grain, bool leaping) {
  const Rules& rules = setup.rules;
  const double cells = leaping ? grain.leapCellsPerTile : grain.cellsPerTile;
  const double steps = leaping ? 2 * grain.speedSteps : grain.speedSteps;
  Mixer key;
  key.addBucket(state.x * cells);
  key.addBucket((state.y - rules.extentsY + 1e-3) * cells);
  key.addBucket(state.vx / std::max(rules.topSpeed, 1.0) * steps + 0.5);
  key.addBucket(state.grounded ? 0 : state.vy / std::max(rules.jumpSpeed, 1.0) * 2 * steps);
  const bool inCoyoteTime =
      !state.grounded && state.ground.coyoteAvailable && state.ground.ticksAgo + 1 < rules.coyoteTicks;
  const bool lastChance = inCoyoteTime && state.ground.ticksAgo + 2 == rules.coyoteTicks;
  // One leap never stands in for another that has spent more, since the other may be the one that just gets there.
  std::int64_t flags = leaping ? state.airJumpsUsed + 8 * state.dashesUsed : 0;
  for (const bool flag : {leaping, state.grounded, inCoyoteTime, lastChance, state.dashing(),
                          state.vy > 0 && state.arc.cut, state.wall.ticksAgo + 1 < rules.wallTicks,
                          state.nextDash.cooldownTicksLeft > 1 && state.dashesUsed < rules.dashes}) {
    flags = 2 * flags + static_cast<int>(flag);
  }
  key.add(flags);
  if (!rules.isBasic || state.mode == Mode::ladder) {
    for (const int part :
         {static_cast<int>(state.mode), static_cast<int>(state.arc.windUp), static_cast<int>(state.arc.pace),
          static_cast<int>(state.lowered > 0), static_cast<int>(state.wall.sliding && rules.wallStick)})
      key.add(part);
    key.addBucket(rules.stamina > 0 ? state.staminaUsed / rules.stamina * 2 * grain.speedSteps : 0);
  }
  if (!setup.level.platforms().empty()) addPlatformPhases(setup, state, grain, key);
  return {key.value(), std::min<int>(state.airJumpsUsed, rules.airJumps),
          std::min<int>(state.dashesUsed, rules.dashes)};
}

}  // namespace coyote
