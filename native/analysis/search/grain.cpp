#include "coyote/grain.hpp"

#include <cmath>

#include "actions.hpp"
#include "motor/swim.hpp"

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

constexpr Fixed platformReach = 4 * oneTile;

/// A leap at an enemy is timed from where it begins, so the finer passes look further.
Fixed foeReach(const Grain& grain) { return toFixed(4 * std::clamp(grain.cellsPerTile, 1.0, 4.0)); }

/// Time matters only near what moves, and there only as the place of the nearest two in their round trips.
/// `forEachNear(area, visit)` goes through those of `movers` that ever enter an area.
template <class Moving, class ForEachNear>
void addPhases(const Setup& setup, const State& state, const Grain& grain, const std::vector<Moving>& movers,
               Fixed reach, Mixer& key, ForEachNear forEachNear) {
  const Box box = setup.rules.boxAt(state.x, state.y);
  std::array<std::pair<Fixed, int>, 2> nearest{{{reach, 0}, {reach, 0}}};
  forEachNear(box.grown(reach, reach), [&](const Platform& platform, int index) {
    // In the air, the coarsest pass minds only those that are near now.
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
    const Platform& platform = movers[index];
    if (platform.period() <= 0) continue;
    const double trips = state.clock * setup.rules.dt / platform.period();
    // However slow the platform, waiting for it must soon count as a new state.
    const double phases = platform.period() * std::max(platform.speed, 2.0) / tilesPerPhase;
    key.addBucket((trips - std::floor(trips)) * std::max(phases, 2.0));
    tilesPerPhase *= 4;
  }
}

/// What is away counts only near the box, or each way of crossing a crumbling bridge would make all beyond it new.
void addAbsences(const Setup& setup, const State& state, const Grain& grain, Mixer& key) {
  const Level& level = setup.level;
  const Fixed reach = toFixed(1 + grain.cellsPerTile);
  const Box near = setup.rules.boxOf(state).grown(reach, reach);
  // A sum, since the order in which they went makes no difference. The coarse passes only count them.
  const bool isFine = grain.cellsPerTile >= 2;
  std::uint64_t gone = 0;
  int soonest = longAgo;
  for (const auto& [thing, ticksLeft, isGone] : state.away.all()) {
    const Box place = thing >= firstFoeThing ? level.foes()[thing - firstFoeThing].range()
                                             : Box::ofCell(thing % Level::maxSide, thing / Level::maxSide);
    if (!place.overlaps(near)) continue;
    Mixer one;
    one.add(thing);
    if (isGone) gone += isFine ? one.value() : 1;
    if (!isGone && isFine) soonest = std::min<int>(soonest, ticksLeft);
  }
  if (gone != 0) key.add(static_cast<std::int64_t>(gone));
  if (soonest < longAgo) key.addBucket(soonest * setup.rules.dt * grain.cellsPerTile);
}

void addThings(const Setup& setup, const State& state, const Grain& grain, Mixer& key) {
  const Level& level = setup.level;
  if (state.away.count > 0) addAbsences(setup, state, grain, key);
  if (level.foes().empty()) return;
  key.add(state.stomp.isDue ? 1 : 0);
  addPhases(setup, state, grain, level.foes(), foeReach(grain), key, [&](const Box& area, auto visit) {
    level.forEachFoeNear(area, [&](const Foe& foe, int index) {
      if (foe.period() > 0) visit(foe, index);
    });
  });
}

/// Of the moves that the tuning or a zone may give, and of what zones do.
void addMovesAndFlows(const Setup& setup, const State& state, double steps, Mixer& key) {
  std::optional<Rules> room;
  const Rules& rules = rulesFor(setup, state, room);
  const double unit = std::max(setup.rules.topSpeed, 1.0);
  if (state.jump.held && mindsHeldJump(setup.level, rules, state)) key.add(1);
  if (rules.ledgeGrab) key.add(2 * static_cast<int>(state.ledge.stage) + (state.ledge.regrabTicksLeft > 0 ? 1 : 0));
  if (rules.isInWater) key.add(2 * static_cast<int>(motor::isAtSurface(rules)) + (state.swim.leaping ? 1 : 0));
  key.addBucket(state.drift.x / unit * steps + 0.5);
  key.addBucket(state.drift.y / unit * steps + 0.5);
}

}  // namespace

bool mindsHeldJump(const Level& level, const Rules& rules, const Character& character) {
  if ((!rules.glide && level.foes().empty()) || character.grounded || character.swim.active) return false;
  bool minds = rules.glide;
  level.forEachFoeNear(rules.boxOf(character).grown(2 * oneTile, 2 * oneTile),
                       [&](const Foe& foe, int) { minds = minds || foe.isEnemy; });
  return minds;
}

bool mindsTime(const Setup& setup, const State& state, const Grain& grain) {
  const Box box = setup.rules.boxAt(state.x, state.y);
  bool minds = state.away.count > 0;
  setup.level.forEachPlatformNear(box.grown(platformReach, platformReach), [&](const Platform&, int) { minds = true; });
  setup.level.forEachFoeNear(box.grown(foeReach(grain), foeReach(grain)),
                             [&](const Foe& foe, int) { minds = minds || foe.period() > 0; });
  return minds;
}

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
  const Level& level = setup.level;
  const bool hasZones = !level.zones().empty();
  if (!rules.isBasic || hasZones || state.mode == Mode::ladder) {
    for (const int part :
         {static_cast<int>(state.mode), static_cast<int>(state.arc.windUp), static_cast<int>(state.arc.pace),
          static_cast<int>(state.lowered > 0), static_cast<int>(state.wall.sliding && rules.wallStick)})
      key.add(part);
    key.addBucket(rules.stamina > 0 ? state.staminaUsed / rules.stamina * 2 * grain.speedSteps : 0);
  }
  if (!level.platforms().empty()) {
    addPhases(setup, state, grain, level.platforms(), platformReach, key,
              [&](const Box& area, auto visit) { level.forEachPlatformNear(area, visit); });
  }
  if (hasZones || rules.glide || rules.ledgeGrab || !level.foes().empty()) addMovesAndFlows(setup, state, steps, key);
  if (level.hasThings()) addThings(setup, state, grain, key);
  // A zone can give more than the tuning has.
  return {key.value(), std::min<int>(state.airJumpsUsed, hasZones ? StateKey::mostAirJumps : rules.airJumps),
          std::min<int>(state.dashesUsed, hasZones ? StateKey::mostDashes : rules.dashes)};
}

}  // namespace coyote
