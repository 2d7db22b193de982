// Putting the character somewhere that it can be.
#include "body/scene.hpp"
#include "body/stance.hpp"
#include "coyote/controller.hpp"
#include "triggers.hpp"

namespace coyote {
namespace {

/// Returns whether there was room.
bool moveToFreePlace(const Setup& setup, State& state) {
  if (!stanceOf(setup.rules).staysClear) return true;
  const Scene scene(setup.level, setup.rules, state);
  const std::optional<Box> place = nearestFree(scene, setup.rules.boxOf(state), state.facing);
  if (place) setup.rules.place(*place, state);
  return place.has_value();
}

bool isInSpikes(const Setup& setup, const State& state) {
  return setup.rules.hasEdition(2) && Scene(setup.level).touchesSpikes(setup.rules.boxOf(state));
}

/// Returns whether it is clear of spikes now.
bool stepOutOfSpikes(const Setup& setup, State& state) {
  // A run begins where its level or link says, whatever is there.
  const bool hasBegun = state.tick > 0 || state.deaths > 0;
  if (!hasBegun || !isInSpikes(setup, state)) return true;
  const Scene scene(setup.level, setup.rules, state);
  const std::optional<Box> place = nearestSafe(scene, setup.rules.boxOf(state), state.facing);
  if (place) setup.rules.place(*place, state);
  return place.has_value();
}

}  // namespace

void respawn(const Setup& setup, State& state) {
  state.away = {};
  state.isShielded = (state.tick > 0 || state.deaths > 0) && !setup.level.foes().empty();
  const auto restartAt = [&](Point place, double lowered = 0) {
    static_cast<Character&>(state) = {
        .x = place.x, .y = place.y, .lowered = lowered, .facing = setup.home.facing, .jump = {.held = state.jump.held}};
    return moveToFreePlace(setup, state);
  };
  const Cell checkpoint{state.checkpointColumn, state.checkpointRow};
  if (effectOf(setup.level.at(checkpoint.column, checkpoint.row)) == TileEffect::saves) {
    const bool mayCrouch = setup.rules.hasEdition(3) && stanceOf(setup.rules).staysClear;
    const std::optional<Character> rest = mayCrouch ? restingAt(setup.level, setup.rules, checkpoint) : std::nullopt;
    const bool isPlaced =
        rest ? restartAt({rest->x, rest->y}, rest->lowered) : restartAt(placeAt(checkpoint, setup.rules));
    if (isPlaced && !isInSpikes(setup, state)) return;
  }
  if (restartAt(setup.home) && stepOutOfSpikes(setup, state)) return;
  // Home is clear of tiles, but platforms can cover it. They never leave the level, so above it is always free.
  restartAt({setup.home.x, setup.level.height() + toTiles(setup.rules.halfHeight)});
}

void settle(const Setup& setup, State& state) {
  if (!moveToFreePlace(setup, state)) respawn(setup, state);
}

}  // namespace coyote
