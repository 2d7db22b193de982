#include "coyote/footing.hpp"

#include "body/stance.hpp"

namespace coyote {
namespace {

/// Whether nobody can stand in its cell, because it kills or throws them.
bool coversTheFloor(Tile tile) {
  return (isSpikes(tile) || effectOf(tile) == TileEffect::launches) && infoOf(tile).area.bottom == 0;
}

}  // namespace

void Footing::note(const Setup& setup, const State& state) {
  const Level& level = setup.level;
  const Fixed hover = stanceOf(setup.rules).hover;
  const Box box = setup.rules.boxAt(state.x, state.y);
  const Fixed row = cellOf(box.bottom - hover - 1);
  for (Fixed column = cellOf(box.left); column <= cellOf(box.right - 1); ++column) {
    if (level.contains(column, row)) stood_[static_cast<std::size_t>(row * level.width() + column)] = true;
  }
  const Box feet{box.left, box.bottom - hover - 1, box.right, box.bottom + 4};
  level.forEachPlatformNear(feet, [&](const Platform& platform, int index) {
    if (rode_[index]) return;
    const Box place = platform.boxAt(state.clock * setup.rules.dt);
    rode_[index] = feet.overlaps({place.left, place.top - 1, place.right, place.top});
  });
}

bool Footing::touch(const Setup& setup, const State& state) {
  const Box box = setup.rules.boxOf(state);
  const bool wasThrown = (state.events & event::sprung) != 0;
  bool isNew = false;
  for (Fixed row = cellOf(box.bottom); row <= cellOf(box.top - 1); ++row) {
    for (Fixed column = cellOf(box.left); column <= cellOf(box.right - 1); ++column) {
      const bool isSpring = effectOf(setup.level.at(column, row)) == TileEffect::launches;
      if (!setup.level.contains(column, row) || (isSpring && !wasThrown)) continue;
      const auto index = static_cast<std::size_t>(row * width_ + column);
      isNew = isNew || !touched_[index];
      touched_[index] = true;
    }
  }
  return isNew;
}

std::vector<Ledge> Footing::ledges(const Level& level) const {
  std::vector<Ledge> all;
  for (int row = 0; row < level.height(); ++row) {
    for (int column = 0; column < level.width(); ++column) {
      const Tile tile = level.at(column, row);
      const Tile above = level.at(column, row + 1);
      if (!level.holdsFeet(column, row) || isSolidOrSlope(above) || coversTheFloor(above)) continue;
      const Box cell = Box::ofCell(column, row);
      const auto surfaceAt = [&](Fixed x) { return Point{toTiles(x), toTiles(topOf(tile, cell, x, x))}; };
      const Ledge ledge{surfaceAt(cell.left), surfaceAt(cell.right),
                        stood_[static_cast<std::size_t>(row) * level.width() + column]};
      const auto isFlat = [&](const Ledge& part) { return part.from.y == row + 1 && part.to.y == row + 1; };
      if (!all.empty() && isFlat(ledge) && isFlat(all.back()) && all.back().to.x == column &&
          all.back().reached == ledge.reached) {
        all.back().to = ledge.to;
      } else {
        all.push_back(ledge);
      }
    }
  }
  for (std::size_t index = 0; index < rode_.size(); ++index) {
    const Point size = level.platforms()[index].size;
    all.push_back({{-size.x / 2, size.y / 2}, {size.x / 2, size.y / 2}, rode_[index], static_cast<int>(index)});
  }
  return all;
}

}  // namespace coyote
