#include "triggers.hpp"

#include "body/scene.hpp"
#include "motor/crouch.hpp"
#include "motor/spring.hpp"

namespace coyote {

COYOTE_RARE std::optional<Character> restingAt(const Level& level, const Rules& rules, Cell checkpoint) {
  const Scene tiles(level);
  const Point place = placeAt(checkpoint, rules);
  for (const double lowered : {0.0, motor::crouchDepth(rules)}) {
    Character character{.x = place.x, .y = place.y, .lowered = lowered};
    const std::optional<Box> box = nearestFree(tiles, rules.boxOf(character), 1);
    if (!box || !box->overlaps(Box::ofCell(checkpoint.column, checkpoint.row)) || tiles.touchesSpikes(*box)) continue;
    rules.place(*box, character);
    return character;
  }
  return std::nullopt;
}

bool Triggers::isSafe(Cell checkpoint) const {
  if (rules_.hasEdition(3) && rules_.mover == Mover::swept) return restingAt(level_, rules_, checkpoint).has_value();
  const Point place = placeAt(checkpoint, rules_);
  return !rules_.hasEdition(2) || !Scene(level_).touchesSpikes(rules_.boxAt(place.x, place.y));
}

Events Triggers::apply(const Box& path, Character& character) {
  bool kills = false;
  bool launches = false;
  bool finishes = false;
  bool atCheckpoint = false;
  std::optional<Cell> checkpoint;
  Scene(level_).anyTile(path, [&](Tile tile, const Box& cell) {
    if (!isTrigger(tile) || !triggerArea(tile, cell).overlaps(path)) return false;
    const Cell here{static_cast<int>(cellOf(cell.left)), static_cast<int>(cellOf(cell.bottom))};
    switch (effectOf(tile)) {
      case TileEffect::none:
      case TileEffect::collects:
      case TileEffect::refills: break;
      case TileEffect::kills: kills = true; break;
      case TileEffect::launches: launches = true; break;
      case TileEffect::finishes: finishes = true; break;
      case TileEffect::saves:
        if (!isSafe(here)) break;
        atCheckpoint |= here == checkpoint_;
        // Of several, the lowest, then the one further ahead.
        if (!checkpoint || (here.row == checkpoint->row && character.facing > 0)) checkpoint = here;
        break;
    }
    return false;
  });
  if (kills) return event::died;

  Events events = 0;
  if (checkpoint && !atCheckpoint) {
    checkpoint_ = *checkpoint;
    events |= event::checkpoint;
  }
  if (finishes && !finished_) {
    finished_ = true;
    events |= event::finished;
  }
  if (launches && motor::bounce(rules_, character)) events |= event::sprung;
  return events;
}

}  // namespace coyote
