#include "oracle.hpp"

#include <cmath>
#include <vector>

namespace coyote::property {
namespace {

int floorOf(double value) { return static_cast<int>(std::floor(value)); }

/// A level at one moment, when each crumbling block is either solid or not there.
struct Tiles {
  const Level* level;
  std::span<const Absence> away;
};

Tiles tilesOf(const World& world, const State& state) { return {&world.level(), state.away.all()}; }

char symbolAt(const Tiles& tiles, int column, int row) {
  const char symbol = tileSymbols[static_cast<std::size_t>(tiles.level->at(column, row))];
  if (symbol != '%') return symbol;
  const auto isIt = [&](const Absence& absence) { return absence.isGone && absence.thing == thingAt(column, row); };
  return std::any_of(tiles.away.begin(), tiles.away.end(), isIt) ? '.' : '#';
}

constexpr std::string_view solids = "#/\\1234";

bool isSolid(char symbol) { return solids.find(symbol) != std::string_view::npos; }

/// The height of a tile's outline at `x`, both within its cell.
double heightAt(char symbol, double x) {
  constexpr std::array<std::pair<double, double>, 7> heights{
      {{1, 1}, {0, 1}, {1, 0}, {0, 0.5}, {0.5, 1}, {1, 0.5}, {0.5, 0}}};
  if (!isSolid(symbol)) return 0;
  const auto [left, right] = heights[solids.find(symbol)];
  return std::lerp(left, right, std::clamp(x, 0.0, 1.0));
}

double highestOver(char symbol, double left, double right) {
  return std::max(heightAt(symbol, left), heightAt(symbol, right));
}

Point middleOf(const Rect& box) { return {(box.left + box.right) / 2, (box.bottom + box.top) / 2}; }

bool intersects(const Rect& a, const Rect& b) {
  return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

template <class Test>
bool anyCell(const Tiles& tiles, const Rect& area, Test test) {
  for (int row = floorOf(area.bottom); row < area.top; ++row) {
    for (int column = floorOf(area.left); column < area.right; ++column) {
      if (test(symbolAt(tiles, column, row), column, row)) return true;
    }
  }
  return false;
}

Rect rectOf(const World& world, const Platform& platform, const State& state) {
  const Box box = platform.boxAt(state.clock * (1.0 / world.parameters().tickRate));
  return {toTiles(box.left), toTiles(box.bottom), toTiles(box.right), toTiles(box.top)};
}

/// Whether a chain of cells that are not solid joins two points without leaving `area`.
bool connected(const Tiles& tiles, const Rect& area, Point from, Point to) {
  const int left = floorOf(area.left);
  const int bottom = floorOf(area.bottom);
  const int width = floorOf(area.right) - left + 1;
  const int height = floorOf(area.top) - bottom + 1;
  std::vector<bool> seen(static_cast<std::size_t>(width) * height);
  std::vector<Cell> stack{{floorOf(from.x), floorOf(from.y)}};
  while (!stack.empty()) {
    const auto [x, y] = stack.back();
    stack.pop_back();
    if (Cell{x, y} == Cell{floorOf(to.x), floorOf(to.y)}) return true;
    if (x < left || x >= left + width || y < bottom || y >= bottom + height || symbolAt(tiles, x, y) == '#') continue;
    const std::size_t index = static_cast<std::size_t>(y - bottom) * width + (x - left);
    if (seen[index]) continue;
    seen[index] = true;
    stack.insert(stack.end(), {{x - 1, y}, {x + 1, y}, {x, y - 1}, {x, y + 1}});
  }
  return false;
}

}  // namespace

Rect boxOf(const World& world, const State& state) {
  const double x = std::floor(world.parameters().extentsX * 0x1p20) / 0x1p20;
  const double y = std::floor(world.parameters().extentsY * 0x1p20) / 0x1p20;
  const double lowered =
      state.lowered > 0 ? std::min(std::nearbyint(state.lowered * 0x1p20) / 0x1p20, 2 * y - 1.0 / 16) : 0;
  return {state.x - x, state.y - y, state.x + x, state.y + y - lowered};
}

bool overlapsSolid(const World& world, const State& state, const Rect& box) {
  const bool inTile = anyCell(tilesOf(world, state), box, [&](char symbol, int column, int row) {
    return isSolid(symbol) && box.bottom < row + highestOver(symbol, box.left - column, box.right - column);
  });
  const auto& platforms = world.level().platforms();
  return inTile || std::any_of(platforms.begin(), platforms.end(), [&](const Platform& platform) {
           return !platform.oneWay && intersects(rectOf(world, platform, state), box);
         });
}

bool holdsAnything(const World& world, const State& state, const Rect& area) {
  const auto& platforms = world.level().platforms();
  return anyCell(tilesOf(world, state), area,
                 [](char symbol, int, int) {
                   return std::string_view("#-/\\1234H").find(symbol) != std::string_view::npos;
                 }) ||
         std::any_of(platforms.begin(), platforms.end(),
                     [&](const Platform& platform) { return intersects(rectOf(world, platform, state), area); });
}

bool standsOnAnything(const World& world, const State& state) {
  const Rect box = boxOf(world, state);
  const auto isUnderfoot = [&](double top) { return top <= box.bottom && box.bottom - top < 0x1p-20; };
  const auto holds = [&](char symbol, int column, int row) {
    const bool isLadderTop = symbol == 'H' && symbolAt(tilesOf(world, state), column, row + 1) != 'H';
    return symbol == '-' || isLadderTop
               ? row + 1 == box.bottom
               : isSolid(symbol) && isUnderfoot(row + highestOver(symbol, box.left - column, box.right - column));
  };
  if (anyCell(tilesOf(world, state), {box.left, box.bottom - 0.01, box.right, box.bottom + 0.01}, holds)) return true;
  const auto& platforms = world.level().platforms();
  return std::any_of(platforms.begin(), platforms.end(), [&](const Platform& platform) {
    const Rect place = rectOf(world, platform, state);
    const bool isDroppedThrough = state.drop.ticksLeft > 0 && state.drop.platform == &platform - platforms.data();
    return !isDroppedThrough && place.top == box.bottom && place.left < box.right && box.left < place.right;
  });
}

bool hasWallBeside(const World& world, const State& state, double reach) {
  const Level& level = world.level();
  const Rect box = boxOf(world, state);
  for (const int side : {-1, 1}) {
    const Rect beside = side > 0 ? Rect{box.right, box.bottom, box.right + reach, box.top}
                                 : Rect{box.left - reach, box.bottom, box.left, box.top};
    const auto hasFace = [&](char symbol, int column, int row) {
      const double x = side > 0 ? column : column + 1;
      const double top = row + heightAt(symbol, x - column);
      const double covered = row + heightAt(symbolAt(tilesOf(world, state), column - side, row), x - column + side);
      return level.contains(column, row) && x >= beside.left && x <= beside.right &&
             std::max(covered, box.bottom) < std::min(top, box.top);
    };
    // A platform counts while it is one of its own steps further off.
    const auto isNear = [&](const Platform& platform) {
      const double step = platform.speed / world.parameters().tickRate;
      return !platform.oneWay &&
             intersects(rectOf(world, platform, state), {beside.left - step, box.bottom, beside.right + step, box.top});
    };
    if (anyCell(tilesOf(world, state), beside, hasFace) ||
        std::any_of(level.platforms().begin(), level.platforms().end(), isNear))
      return true;
  }
  return false;
}

bool touchesLadder(const Level& level, const Rect& box) {
  return anyCell({&level, {}}, box, [](char symbol, int, int) { return symbol == 'H'; });
}

bool touchesSpikes(const Level& level, const Rect& box) {
  return anyCell({&level, {}}, box, [&](char symbol, int column, int row) {
    constexpr double in = 1.0 / 16;
    constexpr std::array<Rect, 4> points{
        {{in, 0, 1 - in, 0.5}, {in, 0.5, 1 - in, 1}, {0.5, in, 1, 1 - in}, {0, in, 0.5, 1 - in}}};
    const std::size_t kind = std::string_view("^v<>").find(symbol);
    return kind != std::string_view::npos &&
           intersects(points[kind], {box.left - column, box.bottom - row, box.right - column, box.top - row});
  });
}

bool isInWater(const World& world, const State& state) {
  const Level& level = world.level();
  const Point centre = middleOf(boxOf(world, state));
  return std::any_of(level.zones().begin(), level.zones().end(), [&](const Zone& zone) {
    constexpr double slack = 1e-5;
    return zone.kind == ZoneKind::water &&
           intersects({zone.area.corner.x, zone.area.corner.y, zone.area.corner.x + zone.area.size.x,
                       zone.area.corner.y + zone.area.size.y},
                      {centre.x - slack, centre.y - slack, centre.x + slack, centre.y + slack});
  });
}

bool passedThrough(const World& world, const State& before) {
  const State& after = world.state();
  const Level& level = world.level();
  const Rect from = boxOf(world, before);
  const Rect to = boxOf(world, after);
  // A nudge or a hill can take the path outside the two boxes, and around what lies between them.
  const bool nudged = (after.events & (event::ledgeNudge | event::cornerNudge)) != 0;
  const double hill = level.hasSlopes() ? std::abs(after.x - before.x) + 1 : 0;
  const double margin = (nudged ? 1 : 0) + (level.platforms().empty() ? 0 : 1);
  const Rect area{std::min(from.left, to.left) - margin, std::min(from.bottom, to.bottom) - margin - hill,
                  std::max(from.right, to.right) + margin, std::max(from.top, to.top) + margin + hill};
  if (!connected(tilesOf(world, before), area, middleOf(from), middleOf(to))) return true;
  if (nudged) return false;

  const auto alwaysOver = [&](double left, double right) {
    return std::max(from.left, to.left) < right - margin && std::min(from.right, to.right) > left + margin;
  };
  const bool dropped = (after.events & event::dropped) != 0;
  const bool throughPlank =
      !dropped &&
      anyCell({&level, {}}, {to.left, to.bottom, to.right, from.bottom}, [&](char symbol, int column, int row) {
        return symbol == '-' && from.bottom >= row + 1 && to.bottom < row + 1 && alwaysOver(column, column + 1);
      });
  return throughPlank || std::any_of(level.platforms().begin(), level.platforms().end(), [&](const Platform& platform) {
           const Rect was = rectOf(world, platform, before);
           const Rect is = rectOf(world, platform, after);
           const bool crossedDown = from.bottom >= was.top && to.top <= is.bottom;
           const bool crossedUp = from.top <= was.bottom && to.bottom >= is.top;
           const bool crossedSideways =
               (from.right <= was.left && to.left >= is.right) || (from.left >= was.right && to.right <= is.left);
           const bool alwaysBeside = std::max(from.bottom, to.bottom) + hill < was.top - margin &&
                                     std::min(from.top, to.top) - hill > was.bottom + margin;
           return !platform.oneWay && (((crossedDown || crossedUp) && alwaysOver(was.left, was.right)) ||
                                       (crossedSideways && alwaysBeside));
         });
}

}  // namespace coyote::property
