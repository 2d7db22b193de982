#include "oracle.hpp"

#include <cmath>
#include <vector>

namespace coyote::property {
namespace {

int floorOf(double value) { return static_cast<int>(std::floor(value)); }

char symbolAt(const Level& level, int column, int row) {
  return tileSymbols[static_cast<std::size_t>(level.at(column, row))];
}

bool intersects(const Rect& a, const Rect& b) {
  return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

template <class Test>
bool anyCell(const Level& level, const Rect& area, Test test) {
  for (int row = floorOf(area.bottom); row < area.top; ++row) {
    for (int column = floorOf(area.left); column < area.right; ++column) {
      if (test(symbolAt(level, column, row), column, row)) return true;
    }
  }
  return false;
}

Rect rectOf(const World& world, const Platform& platform, const State& state) {
  const Box box = platform.boxAt(state.clock * (1.0 / world.parameters().tickRate));
  return {toTiles(box.left), toTiles(box.bottom), toTiles(box.right), toTiles(box.top)};
}

/// Whether a chain of cells that are not solid joins two points without leaving `area`.
bool connected(const Level& level, const Rect& area, Point from, Point to) {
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
    if (x < left || x >= left + width || y < bottom || y >= bottom + height || symbolAt(level, x, y) == '#') continue;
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
  return {state.x - x, state.y - y, state.x + x, state.y + y};
}

bool overlapsSolid(const World& world, const State& state, const Rect& box) {
  const bool inTile = anyCell(world.level(), box, [&](char symbol, int column, int row) {
    const std::size_t shape = std::string_view("#/\\1234").find(symbol);
    if (shape == std::string_view::npos) return false;
    constexpr std::array<std::pair<double, double>, 7> heights{
        {{1, 1}, {0, 1}, {1, 0}, {0, 0.5}, {0.5, 1}, {1, 0.5}, {0.5, 0}}};
    const auto surface = [&](double x) {
      return row + std::lerp(heights[shape].first, heights[shape].second, std::clamp(x - column, 0.0, 1.0));
    };
    return box.bottom < std::max(surface(box.left), surface(box.right));
  });
  const auto& platforms = world.level().platforms();
  return inTile || std::any_of(platforms.begin(), platforms.end(), [&](const Platform& platform) {
           return !platform.oneWay && intersects(rectOf(world, platform, state), box);
         });
}

bool holdsAnything(const World& world, const State& state, const Rect& area) {
  const auto& platforms = world.level().platforms();
  return anyCell(world.level(), area,
                 [](char symbol, int, int) {
                   return std::string_view("#-/\\1234").find(symbol) != std::string_view::npos;
                 }) ||
         std::any_of(platforms.begin(), platforms.end(),
                     [&](const Platform& platform) { return intersects(rectOf(world, platform, state), area); });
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
  if (!connected(level, area, {before.x, before.y}, {after.x, after.y})) return true;
  if (nudged) return false;

  const auto alwaysOver = [&](double left, double right) {
    return std::max(from.left, to.left) < right - margin && std::min(from.right, to.right) > left + margin;
  };
  const bool dropped = (after.events & event::dropped) != 0;
  const bool throughPlank =
      !dropped && anyCell(level, {to.left, to.bottom, to.right, from.bottom}, [&](char symbol, int column, int row) {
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
