#include "coyote/ledge_map.hpp"

#include "body/stance.hpp"
#include "motor/crouch.hpp"

namespace coyote {
namespace {

/// The height of a cell's surface at its left (-1) or right (1) edge.
Fixed surfaceAt(const Level& level, Cell cell, int side) {
  const Box box = Box::ofCell(cell.column, cell.row);
  const Fixed x = side > 0 ? box.right : box.left;
  return topOf(level.at(cell.column, cell.row), box, x, x);
}

bool hasRoomAbove(const Setup& setup, const std::vector<bool>& isBarred, Cell cell) {
  const Level& level = setup.level;
  const double height = 2 * setup.rules.extentsY - motor::crouchDepth(setup.rules);
  for (int row = cell.row; row < std::min<double>(cell.row + 1 + height, level.height()); ++row) {
    const Tile tile = level.at(cell.column, row);
    const bool isInTheWay = isSolidOrSlope(tile) || isSpikes(tile) || effectOf(tile) == TileEffect::launches;
    if ((row > cell.row && isInTheWay) || isBarred[static_cast<std::size_t>(row) * level.width() + cell.column])
      return false;
  }
  return true;
}

/// A swimmer can keep a place there for as long as it likes.
bool isCalmWater(const Level& level, Cell cell) {
  const Tile tile = level.at(cell.column, cell.row);
  if (shapeOf(tile) != TileShape::open || isSpikes(tile) || effectOf(tile) == TileEffect::launches) return false;
  const Box middle = Box::ofCell(cell.column, cell.row).grown(-oneTile / 4, -oneTile / 4);
  bool isWater = false;
  bool flows = false;
  level.forEachZoneIn(middle, [&](const Zone& zone) {
    if (!zone.area.box().overlaps(middle) || infoOf(zone.kind).actsOnGround) return;
    isWater = isWater || zone.kind == ZoneKind::water;
    flows = flows || zone.flow.x != 0 || zone.flow.y != 0;
  });
  return isWater && !flows;
}

}  // namespace

LedgeMap::LedgeMap(const Setup& setup, const std::vector<bool>& isBarred)
    : width_(setup.level.width()),
      platforms_(static_cast<int>(setup.level.platforms().size())),
      ledges_(isBarred.size(), -1) {
  const Level& level = setup.level;
  const auto ledgeOnLeft = [&](Cell cell) {
    for (int row = std::max(cell.row - 1, 0); cell.column > 0 && row <= std::min(cell.row + 1, level.height() - 1);
         ++row) {
      const Cell other{cell.column - 1, row};
      const bool meets = at(other) >= 0 && level.holdsFeet(other.column, row) &&
                         surfaceAt(level, other, 1) == surfaceAt(level, cell, -1);
      if (meets) return at(other);
    }
    return -1;
  };
  for (int column = 0; column < width_; ++column) {
    for (int row = level.height() - 1; row >= 0; --row) {
      const Cell cell{column, row};
      const bool isSurface = level.holdsFeet(column, row) && level.at(column, row) != Tile::crumbling &&
                             hasRoomAbove(setup, isBarred, cell);
      const bool isRung = isLadder(level.at(column, row));
      if (!isSurface && !isRung) continue;
      const bool hangs = isRung && isLadder(level.at(column, row + 1));
      int ledge = isSurface ? ledgeOnLeft(cell) : hangs ? at({column, row + 1}) : -1;
      if (ledge < 0) {
        ledge = firstPlatform_++;
        spans_.push_back({column, column});
      }
      spans_[ledge].right = column + 1;
      ledges_[static_cast<std::size_t>(row) * width_ + column] = ledge;
    }
  }
  if (!level.zones().empty()) addWater(level, isBarred);
}

void LedgeMap::addWater(const Level& level, const std::vector<bool>& isBarred) {
  std::vector<Cell> front;
  const auto join = [&](Cell cell) {
    if (!level.contains(cell.column, cell.row)) return;
    const std::size_t index = static_cast<std::size_t>(cell.row) * width_ + cell.column;
    if (ledges_[index] >= 0 || isBarred[index] || !isCalmWater(level, cell)) return;
    ledges_[index] = firstPlatform_;
    front.push_back(cell);
  };
  for (int index = 0; index < std::ssize(ledges_); ++index) {
    join({index % width_, index / width_});
    if (front.empty()) continue;
    Span span{width_, 0};
    while (!front.empty()) {
      const auto [column, row] = front.back();
      front.pop_back();
      span = {std::min(span.left, column), std::max(span.right, column + 1)};
      for (const Cell next :
           {Cell{column - 1, row}, Cell{column + 1, row}, Cell{column, row - 1}, Cell{column, row + 1}})
        join(next);
    }
    spans_.push_back(span);
    ++firstPlatform_;
  }
}

int LedgeMap::under(const Setup& setup, const State& state) const {
  const auto atPoint = [&](Fixed x, Fixed y) {
    const Cell cell{static_cast<int>(cellOf(x)), static_cast<int>(cellOf(y))};
    return setup.level.contains(cell.column, cell.row) ? at(cell) : -1;
  };
  if (state.mode == Mode::ledge && state.ledge.stage == LedgeStage::hanging) {
    const Box hanging = setup.rules.boxOf(state).grown(oneTile / 4, 0);
    return atPoint(state.facing > 0 ? hanging.right : hanging.left, hanging.top - oneTile / 2);
  }
  if (const int water = state.swim.active ? atPoint(toFixed(state.x), toFixed(state.y)) : -1; water >= 0) return water;
  const bool stands = state.grounded && state.vy <= 0 && state.mode == Mode::free && state.arc.windUp == WindUp::none;
  if (!stands && state.mode != Mode::ladder) return -1;
  const Box box = setup.rules.boxAt(state.x, state.y);
  const Fixed sole = stands ? box.bottom - stanceOf(setup.rules).hover - 1 : box.bottom;
  for (const Fixed x : {toFixed(state.x), box.left, box.right - 1}) {
    if (const int ledge = atPoint(x, sole); ledge >= 0) return ledge;
  }
  int ledge = -1;
  const Box feet{box.left, sole, box.right, box.bottom + 4};
  setup.level.forEachPlatformNear(feet, [&](const Platform& platform, int index) {
    const Box place = platform.boxAt(state.clock * setup.rules.dt);
    if (feet.overlaps({place.left, place.top - 1, place.right, place.top})) ledge = firstPlatform_ + index;
  });
  return ledge;
}

}  // namespace coyote
