#include "tick.hpp"

namespace coyote {
namespace {

void launchFromSpring(const Tick& tick) {
  State& state = tick.state;
  if (state.dashing()) endDash(tick);
  state.vy = tick.rules.springSpeed;
  state.launched = true;
  state.jumpCut = false;
  state.holdTicksLeft = 0;
  state.coyoteAvailable = false;
  state.pressSpent = true;
  state.airJumpsUsed = 0;
  state.dashesUsed = 0;
  state.events |= event::sprung;
}

}  // namespace

bool touchTriggers(const Tick& tick, const Box& path) {
  if (!tick.scene.level().hasTriggers()) return false;
  State& state = tick.state;
  bool spikes = false;
  bool spring = false;
  bool goal = false;
  bool atCheckpoint = false;
  std::optional<Cell> checkpoint;
  tick.scene.anyTile(path, [&](Tile tile, const Box& cell) {
    if (!isTrigger(tile) || !triggerArea(tile, cell).overlaps(path)) return false;
    spikes |= isSpikes(tile);
    spring |= tile == Tile::spring;
    goal |= tile == Tile::goal;
    if (tile != Tile::checkpoint) return false;
    const Cell here{static_cast<int>(cellOf(cell.left)), static_cast<int>(cellOf(cell.bottom))};
    atCheckpoint |= here == Cell{state.checkpointColumn, state.checkpointRow};
    // Of several, the lowest, then the one further ahead.
    if (!checkpoint || (here.row == checkpoint->row && state.facing > 0)) checkpoint = here;
    return false;
  });

  if (spikes) {
    state.events |= event::died;
    return true;
  }
  if (checkpoint && !atCheckpoint) {
    state.checkpointColumn = static_cast<std::int16_t>(checkpoint->column);
    state.checkpointRow = static_cast<std::int16_t>(checkpoint->row);
    state.events |= event::checkpoint;
  }
  if (goal && !state.finished) {
    state.finished = true;
    state.events |= event::finished;
  }
  const bool leavingSpring = state.launched && state.vy > 0 && !state.dashing();
  if (!spring || leavingSpring) return false;
  launchFromSpring(tick);
  return true;
}

}  // namespace coyote
