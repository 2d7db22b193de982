#include "body/scene.hpp"

namespace coyote {

void Scene::gather(const Rules& rules, const Character& character, double clock) {
  // One tick at the speed limit, and room for climbs, nudges, relocation and the platforms' own moves.
  const Fixed reach = toFixed(speedLimit * rules.dt) + 8 * oneTile;
  const Box area = rules.boxAt(character.x, character.y).grown(reach, 2 * reach);
  count_ = 0;
  level_.forEachPlatformNear(area, [&](const Platform& platform, int index) {
    if (platform.oneWay && character.drop.ticksLeft > 0 && character.drop.platform == index) return;
    const Box now = platform.boxAt(clock * rules.dt);
    const Box next = platform.boxAt((clock + 1) * rules.dt);
    near_[count_++] = {now, next.left - now.left, next.bottom - now.bottom, index, platform.oneWay};
  });
}

COYOTE_RARE bool Scene::hasCrumbled(Fixed column, Fixed row) const {
  return away_ != nullptr && away_->isGone(thingAt(column, row));
}

std::optional<Obstruction> Scene::obstruction(const Box& box) const {
  std::optional<Obstruction> all;
  anySolid(box, [&](const Box& solid, bool slope) {
    all = all ? Obstruction{all->bounds.joined(solid), all->slope || slope} : Obstruction{solid, slope};
    return false;
  });
  return all;
}

Fixed Scene::headroom(const Box& box, Fixed limit) const {
  Fixed room = limit;
  // The row that holds the head is free already, so start at the next edge.
  anyTile({box.left, edgeOf(cellOf(box.top - 1) + 1), box.right, box.top + limit}, [&](Tile tile, const Box& cell) {
    if (isSolidOrSlope(tile)) room = cell.bottom - box.top;
    return isSolidOrSlope(tile);
  });
  for (const MovingBox& platform : platforms()) {
    if (!platform.oneWay && platform.box.overlapsInX(box) && platform.box.bottom >= box.top) {
      room = std::min(room, platform.box.bottom - box.top);
    }
  }
  return room;
}

Ground Scene::groundBelow(const Box& box, Fixed limit) const {
  Ground ground{limit};
  const auto isNearest = [&](Fixed top) {
    const Fixed distance = box.bottom - top;
    if (distance < 0 || distance > ground.distance) return false;
    if (distance < ground.distance) ground = {distance};
    ground.found = true;
    return true;
  };
  for (Fixed row = cellOf(box.bottom); edgeOf(row + 1) >= box.bottom - ground.distance; --row) {
    for (Fixed column = cellOf(box.left); column <= cellOf(box.right - 1); ++column) {
      const Tile tile = at(column, row);
      if (tile == Tile::empty || !level_.holdsFeet(column, row) ||
          !isNearest(topOf(tile, Box::ofCell(column, row), box.left, box.right)))
        continue;
      ground.still = true;
      ground.slope |= isSlope(tile);
      ground.firm |= isSolidOrSlope(tile);
    }
  }
  for (const MovingBox& platform : platforms()) {
    if (!platform.box.overlapsInX(box) || !isNearest(platform.box.top)) continue;
    ground.firm |= !platform.oneWay;
    if (ground.platform == nullptr || platform.dy > ground.platform->dy) ground.platform = &platform;
  }
  return ground;
}

}  // namespace coyote
