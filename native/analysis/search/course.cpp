#include "coyote/course.hpp"

#include "body/stance.hpp"

namespace coyote {
namespace {

/// Things that are higher than this over the level are out of any real tuning's reach.
constexpr int mostRowsOfSky = 256;

Box areaOf(const Thing& thing) {
  const auto [column, row] = thing.corner;
  return {edgeOf(column), edgeOf(row), edgeOf(column + thing.width), edgeOf(row + thing.height)};
}

Cell cellOfCoin(const Level& level, int coin) {
  return {level.coins()[coin] % Level::maxSide, level.coins()[coin] / Level::maxSide};
}

/// By number.
std::vector<int> coinsIn(const Level& level, std::span<const Thing> things) {
  std::vector<int> coins;
  for (int coin = 0; coin < std::ssize(level.coins()); ++coin) {
    const Cell cell = cellOfCoin(level, coin);
    const auto covers = [&](const Thing& thing) { return areaOf(thing).overlaps(Box::ofCell(cell.column, cell.row)); };
    if (std::any_of(things.begin(), things.end(), covers)) coins.push_back(coin);
  }
  return coins;
}

bool hasAnyOf(const Purse& purse, const std::vector<int>& coins) {
  return std::any_of(coins.begin(), coins.end(), [&](int coin) { return purse.has(coin); });
}

std::span<const Thing> goalPickups(const Level& level) {
  return level.count(Tile::goal) == 0 ? level.notes.pickups : std::span<const Thing>();
}

std::vector<Thing> withoutCoins(const Level& level, std::span<const Thing> things) {
  std::vector<Thing> others;
  for (const Thing& thing : things) {
    if (coinsIn(level, {&thing, 1}).empty()) others.push_back(thing);
  }
  return others;
}

/// The cells in which nobody can stop for long: the unsure ones, and those that a foe may come through.
std::vector<bool> barredCells(const Level& level, const CellSet& cells) {
  std::vector<bool> mask(static_cast<std::size_t>(level.width()) * level.height());
  for (std::size_t index = 0; !cells.isEmpty() && index < mask.size(); ++index)
    mask[index] = cells.has(static_cast<Fixed>(index % level.width()), static_cast<Fixed>(index / level.width()));
  for (const Foe& foe : level.foes()) {
    const Box& range = foe.range();
    for (Fixed row = cellOf(range.bottom); row <= cellOf(range.top - 1); ++row) {
      for (Fixed column = cellOf(range.left); column <= cellOf(range.right - 1); ++column) {
        if (level.contains(column, row)) mask[static_cast<std::size_t>(row * level.width() + column)] = true;
      }
    }
  }
  return mask;
}

/// Calls `visit(from, to)` for each tick of a route, with the box before and after it. Returns the coins that it had
/// by the last of those.
template <class Visit>
Purse forEachStretch(const Setup& setup, State state, const Route& route, Visit visit) {
  for (const PackedInput input : route) {
    const Box from = setup.rules.boxOf(state);
    const Purse purse = state.purse;
    step(setup, state, input);
    if ((state.events & event::died) != 0) return purse;
    visit(from, setup.rules.boxOf(state));
  }
  return state.purse;
}

std::vector<int> indexesWhere(const std::vector<bool>& flags) {
  std::vector<int> indexes;
  for (int index = 0; index < std::ssize(flags); ++index) {
    if (flags[index]) indexes.push_back(index);
  }
  return indexes;
}

}  // namespace

CellSet::CellSet(const Level& level, std::span<const Thing> things) : width_(level.width()) {
  int height = 0;
  for (const Thing& thing : things) height = std::max(height, thing.corner.row + thing.height);
  height = std::min(height, level.height() + mostRowsOfSky);
  cells_.resize(static_cast<std::size_t>(width_) * height);
  for (const Thing& thing : things) {
    const int left = std::min(thing.corner.column, width_);
    for (int row = thing.corner.row; row < std::min(thing.corner.row + thing.height, height); ++row)
      std::fill_n(cells_.begin() + (std::ptrdiff_t{row} * width_ + left), std::min(thing.width, width_ - left), true);
  }
}

bool CellSet::overlaps(const Box& box) const {
  for (Fixed row = cellOf(box.bottom); row <= cellOf(box.top - 1); ++row) {
    for (Fixed column = cellOf(box.left); column <= cellOf(box.right - 1); ++column) {
      if (has(column, row)) return true;
    }
  }
  return false;
}

Course::Course(Setup setup, std::vector<int> goalLedges)
    : Setup(std::move(setup)),
      unsure_(level, level.notes.unsure),
      pickups_(level, withoutCoins(level, goalPickups(level))),
      coins_(coinsIn(level, goalPickups(level))),
      ledges_(*this, barredCells(level, unsure_)) {
  setGoalLedges(std::move(goalLedges));
}

void Course::setGoalLedges(std::vector<int> goalLedges) {
  goalLedges_ = std::move(goalLedges);
  std::sort(goalLedges_.begin(), goalLedges_.end());
}

/// Standing on a thing touches it. So does coming within reach of one that is solid, since that can be jumped off.
template <class Visit>
bool Course::anyUnsure(const Box& path, Visit visit) const {
  const Box body{path.left, path.bottom - stanceOf(rules).hover - 1, path.right, path.top};
  const Box reach = body.joined(path.grown(rules.wallReach, stanceOf(rules).hover + 1));
  for (Fixed row = cellOf(reach.bottom); row <= cellOf(reach.top - 1); ++row) {
    for (Fixed column = cellOf(reach.left); column <= cellOf(reach.right - 1); ++column) {
      if (!unsure_.has(column, row)) continue;
      const Box cell = Box::ofCell(column, row);
      if ((body.overlaps(cell) || isSolidOrSlope(level.at(column, row))) && visit(cell)) return true;
    }
  }
  return false;
}

void Course::playSafely(State& state, PackedInput input) const {
  if (unsure_.isEmpty()) {
    step(*this, state, input);
  } else {
    const Box from = rules.boxOf(state);
    step(*this, state, input);
    const bool isAlive = (state.events & event::died) == 0;
    if (isAlive && anyUnsure(from.joined(rules.boxOf(state)), [](const Box&) { return true; }))
      state.events |= event::died;
  }
  if ((state.events & event::died) == 0) return;
  state.events &= ~event::finished;
  state.finished = false;
}

void Course::play(State& state, PackedInput input) const {
  playSafely(state, input);
  if ((pickups_.isEmpty() && coins_.empty() && goalLedges_.empty()) || state.finished ||
      (state.events & event::died) != 0)
    return;
  const bool isOnGoalLedge =
      !goalLedges_.empty() && std::binary_search(goalLedges_.begin(), goalLedges_.end(), ledges_.under(*this, state));
  const bool hasCoin = (state.events & event::collected) != 0 && hasAnyOf(state.purse, coins_);
  if (!hasCoin && !pickups_.overlaps(rules.boxOf(state)) && (!isOnGoalLedge || restingLedge(state) < 0)) return;
  state.finished = true;
  state.events |= event::finished;
}

int Course::arrivalOf(State state, const Route& route) const {
  for (int tick = 0; tick < std::ssize(route); ++tick) {
    play(state, route[tick]);
    if ((state.events & event::finished) != 0) return tick + 1;
    if ((state.events & event::died) != 0) break;
  }
  return 0;
}

std::vector<int> Course::unsureOn(const State& start, const Route& route) const {
  const std::vector<Thing>& things = level.notes.unsure;
  std::vector<bool> isTouched(things.size());
  forEachStretch(*this, start, route, [&](const Box& from, const Box& to) {
    anyUnsure(from.joined(to), [&](const Box& cell) {
      for (std::size_t index = 0; index < things.size(); ++index)
        isTouched[index] = isTouched[index] || areaOf(things[index]).overlaps(cell);
      return false;
    });
  });
  return indexesWhere(isTouched);
}

std::vector<int> Course::pickupsOn(const State& start, const Route& route) const {
  const std::vector<Thing>& things = level.notes.pickups;
  std::vector<bool> isTouched(things.size());
  const Purse purse = forEachStretch(*this, start, route, [&](const Box&, const Box& box) {
    for (std::size_t index = 0; index < things.size(); ++index)
      isTouched[index] = isTouched[index] || areaOf(things[index]).overlaps(box);
  });
  for (std::size_t index = 0; index < things.size(); ++index) {
    const std::vector<int> coins = coinsIn(level, {&things[index], 1});
    if (!coins.empty()) isTouched[index] = hasAnyOf(purse, coins);
  }
  return indexesWhere(isTouched);
}

int Course::restingLedge(const State& start, Route* braking) const {
  const int ledge = ledges_.under(*this, start);
  if (ledge < 0) return -1;
  State state = start;
  const int way = state.mode == Mode::free ? signOf(state.vx) : 0;
  // `grounded` is a tick old, so the character must stay for two more.
  for (int ticks = 0, stillTicks = 0; stillTicks < 2; ++ticks) {
    const bool brakes = stillTicks == 0 && state.vx * way > 0.5;
    const PackedInput input = pack({.x = brakes ? -way : 0.0});
    playSafely(state, input);
    if (braking != nullptr) braking->push_back(input);
    const bool hasLeft = (state.events & event::died) != 0 || ledges_.under(*this, state) != ledge;
    if (hasLeft || ticks > 4 * rules.tickRate) return -1;
    stillTicks += brakes ? 0 : 1;
  }
  return ledge;
}

std::vector<Cell> Course::goalCells() const {
  const auto isGoalLedge = [&](int ledge) { return std::binary_search(goalLedges_.begin(), goalLedges_.end(), ledge); };
  const int top = level.height() - 1;
  std::vector<Cell> cells;
  cells.reserve(coins_.size());
  for (const int coin : coins_) cells.push_back(cellOfCoin(level, coin));
  for (int row = 0; row <= top + (pickups_.isEmpty() ? 0 : mostRowsOfSky); ++row) {
    for (int column = 0; column < level.width(); ++column) {
      const Tile tile = level.at(column, row);
      if (effectOf(tile) == TileEffect::finishes || (pickups_.has(column, row) && !isLastingBlock(tile)))
        cells.push_back({column, row});
      if (row <= top && !goalLedges_.empty() && isGoalLedge(ledges_.at({column, row})))
        cells.push_back({column, shapeOf(tile) == TileShape::open ? row : row + 1});
    }
  }
  for (const int ledge : goalLedges_) {
    if (ledges_.platformOf(ledge) < 0) continue;
    const Box range = level.platforms()[ledges_.platformOf(ledge)].range();
    for (auto row = static_cast<int>(cellOf(range.bottom)); row <= cellOf(range.top); ++row) {
      for (auto column = static_cast<int>(cellOf(range.left)); column <= cellOf(range.right - 1); ++column)
        cells.push_back({column, row});
    }
  }
  return cells;
}

}  // namespace coyote
