// The rules that hold where the character is.
#include "body/scene.hpp"
#include "body/stance.hpp"
#include "coyote/controller.hpp"

namespace coyote {
namespace {

Box pointAt(Fixed x, Fixed y) { return {x, y, x + 1, y + 1}; }

/// The top of the ground under the feet. There is none in the air.
std::optional<Box> groundUnder(const Setup& setup, const State& state) {
  const Fixed hover = stanceOf(setup.rules).hover;
  const Box box = setup.rules.boxOf(state);
  const Ground ground = Scene(setup.level, setup.rules, state).groundBelow(box, hover);
  if (!ground.found) return std::nullopt;
  return Box{box.left, box.bottom - ground.distance - 1, box.right, box.bottom - ground.distance};
}

/// Pools that are stacked have one surface.
double depthIn(const Level& level, const Zone& pool, const Box& centre) {
  Fixed surface = pool.area.box().top;
  for (Fixed below = 0; below != surface;) {
    below = surface;
    level.forEachZoneIn(pointAt(centre.left, below), [&](const Zone& zone) {
      if (zone.kind == ZoneKind::water) surface = std::max(surface, zone.area.box().top);
    });
  }
  return toTiles(surface - centre.bottom);
}

}  // namespace

const Rules& rulesAt(const Setup& setup, const State& state, std::optional<Rules>& room) {
  const Box box = setup.rules.boxOf(state);
  // On the very edge of a zone, it is on the side that it faces, so that a mirrored run agrees.
  const Box centre = pointAt((box.left + box.right) / 2 - (state.facing < 0 ? 1 : 0), (box.bottom + box.top) / 2);
  // Two stretches of ice that meet under the feet are not twice as slippery, so of each kind only the last counts.
  std::array<const Zone*, zoneTable.size()> lastOnGround{};
  std::array<const Zone*, Level::maxZones> acting;  // NOLINT(*-member-init): it is filled as far as `count`.
  std::size_t count = 0;
  std::optional<std::optional<Box>> ground;
  setup.level.forEachZoneIn(box.grown(0, setup.rules.wallReach), [&](const Zone& zone) {
    const bool isOnGround = infoOf(zone.kind).actsOnGround;
    if (isOnGround && !ground) ground = groundUnder(setup, state);
    if (isOnGround ? !*ground || !zone.area.box().overlaps(**ground) : !zone.area.box().overlaps(centre)) return;
    lastOnGround[static_cast<std::size_t>(zone.kind)] = &zone;
    acting[count++] = &zone;
  });
  if (count == 0) return setup.rules;

  Rules& rules = room.emplace(setup.rules);
  for (const Zone* zone : std::span(acting.data(), count)) {
    if (infoOf(zone->kind).actsOnGround && zone != lastOnGround[static_cast<std::size_t>(zone->kind)]) continue;
    rules.apply(*zone, zone->kind);
    if (zone->kind != ZoneKind::water) continue;
    rules.isInWater = true;
    rules.waterDepth = depthIn(setup.level, *zone, centre);
  }
  return rules;
}

}  // namespace coyote
