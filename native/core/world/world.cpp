#include "coyote/world.hpp"

#include <tuple>
#include <vector>

#include "body/scene.hpp"
#include "body/stance.hpp"
#include "encounters.hpp"
#include "motor/push.hpp"
#include "motor/timers.hpp"
#include "text.hpp"

namespace coyote {
namespace {

/// The free place nearest to `wanted` in the whole level, with a corner of the box in a corner of a cell.
std::optional<Box> nearestFreeCorner(const Scene& tiles, const Box& wanted, int facing) {
  std::optional<Box> best;
  std::tuple<double, Fixed, Fixed> bestCost{1e18, 0, 0};
  const auto consider = [&](Fixed dx, Fixed dy) {
    const std::tuple cost{toTiles(dx) * toTiles(dx) + toTiles(dy) * toTiles(dy), -dy, -dx * facing};
    if (cost >= bestCost || !tiles.isFree(wanted.moved(dx, dy))) return;
    best = wanted.moved(dx, dy);
    bestCost = cost;
  };
  const Level& level = tiles.level();
  const auto searchRow = [&](int row) {
    const double rise = toTiles(edgeOf(row) - wanted.bottom);
    if (row < 0 || row >= level.height() || rise * rise > std::get<0>(bestCost)) return;
    for (int column = nextOpenColumn(level, 0, row); column < level.width();
         column = nextOpenColumn(level, column + 1, row)) {
      consider(edgeOf(column) - wanted.left, edgeOf(row) - wanted.bottom);
      consider(edgeOf(column + 1) - wanted.right, edgeOf(row) - wanted.bottom);
    }
  };
  // Near rows first, so that the far ones need not be looked at.
  const auto first = static_cast<int>(std::clamp<Fixed>(cellOf(wanted.bottom), 0, level.height() - 1));
  for (int away = 0; away < level.height(); ++away) {
    searchRow(first - away);
    searchRow(first + away + 1);
  }
  return best;
}

Result<Home> findHome(const Level& level, const Rules& rules, std::optional<Point> start) {
  if (!start && !level.spawn) return {std::nullopt, "The level has no spawn: put a P in it, or give a start"};
  const bool inside = !start || (start->x >= 0 && start->x <= level.width() && start->y >= 0 && start->y <= 1e6);
  if (!inside) {
    return {std::nullopt,
            join({"The start is outside the level, which is ", std::to_string(level.width()), " tiles wide"})};
  }
  const double x = start ? start->x : level.spawn->column + 0.5;
  // Toward the middle, so that a mirrored level gives a mirrored run.
  const std::int16_t facing = 2 * x > level.width() ? -1 : 1;
  const Stance stance = stanceOf(rules);
  if (!stance.staysClear) return {Home{{x, start ? start->y : level.spawn->row + stance.restingHeight}, facing}, {}};

  // It is the feet that are rounded, so that a start of 1 + extentsY stands on a floor at 1.
  const Fixed feet = start ? toFixed(start->y - rules.extentsY) : edgeOf(level.spawn->row);
  const Box wanted = rules.boxAt(x, toTiles(feet + rules.halfHeight));
  const Scene tiles(level);
  // The roof of a level that is too cramped for the box is no place to start.
  std::optional<Box> place = nearestFree(tiles, wanted, facing, std::max(edgeOf(level.height()), feet + 1));
  if (!place) place = nearestFreeCorner(tiles, wanted, facing);
  if (!place)
    return {std::nullopt, "The character's box fits nowhere in this level: make extentsX or extentsY smaller"};
  return {Home{place->centre(), facing}, {}};
}

}  // namespace

Result<World> World::create(Level level, const Parameters& parameters, std::optional<Point> start) {
  if (std::string error = validate(parameters); !error.empty()) return {std::nullopt, std::move(error)};
  const Rules rules(parameters, level.notes);
  Result<Home> home = findHome(level, rules, start);
  if (!home.value) return {std::nullopt, std::move(home.error)};
  World world({std::move(level), rules, *home.value}, parameters, start);
  coyote::respawn(world.setup_, world.state_);
  return {std::move(world), {}};
}

void World::restore(const State& state) {
  state_ = state;
  settle(setup_, state_);
}

std::string World::setParameters(const Parameters& parameters) {
  if (std::string error = validate(parameters); !error.empty()) return error;
  const Rules rules(parameters, level().notes);
  const Rules& old = setup_.rules;
  const bool sameBox = rules.extentsX == old.extentsX && rules.extentsY == old.extentsY && rules.mover == old.mover;
  const Result<Home> home = sameBox ? Result<Home>{setup_.home, {}} : findHome(level(), rules, start_);
  if (!home.value) return home.error;

  // A box that stands keeps its feet where they are, or it would sink through a one-way platform as it grew.
  if (state_.grounded) state_.y += toTiles(rules.halfHeight - old.halfHeight);
  if (rules.tickRate != old.tickRate) {
    if (rules.hasEdition(2)) motor::rescaleTimers(static_cast<double>(rules.tickRate) / old.tickRate, state_);
    for (Absence& absence : state_.away.list)
      absence.ticksLeft = static_cast<Timer>(std::min(absence.ticksLeft * rules.tickRate / old.tickRate, int{longAgo}));
    state_.clock = state_.clock * rules.tickRate / old.tickRate;
    state_.runTicks = state_.runTicks * rules.tickRate / old.tickRate;
  }
  parameters_ = parameters;
  setup_.rules = rules;
  setup_.home = *home.value;
  settle(setup_, state_);
  return {};
}

std::string World::push(Point speed, bool knocksBack) {
  const bool isInRange = magnitude(speed.x) <= speedLimit && magnitude(speed.y) <= speedLimit;
  if (!isInRange) return "A push must be from -400 to 400 tiles/s each way";
  (knocksBack ? motor::knockBack : motor::push)(setup_.rules, speed, state_);
  return {};
}

std::string World::setTiles(std::span<const TileEdit> edits) {
  Level& level = setup_.level;
  for (const TileEdit& edit : edits) {
    const bool isInside = level.contains(edit.cell.column, edit.cell.row);
    if (isInside && (level.spawn != edit.cell || edit.tile == Tile::empty)) continue;
    return join({"The tile at ", std::to_string(edit.cell.column), ",", std::to_string(edit.cell.row),
                 isInside ? " is the spawn" : " is outside the level"});
  }
  const std::vector<std::int32_t> coins = level.coins();
  std::vector<Tile> before;
  before.reserve(edits.size());
  for (const TileEdit& edit : edits) {
    before.push_back(level.at(edit.cell.column, edit.cell.row));
    level.set(edit.cell, edit.tile);
  }
  const Result<Home> home = level.count(Tile::coin) > Level::maxCoins ? Result<Home>{{}, tooManyCoins}
                                                                      : findHome(level, setup_.rules, start_);
  if (!home.value) {
    for (std::size_t index = edits.size(); index-- > 0;) level.set(edits[index].cell, before[index]);
    return home.error;
  }
  setup_.home = *home.value;
  carryThingsOver(level, coins, state_);
  settle(setup_, state_);
  return {};
}

std::string World::setLevel(Level level) {
  const Rules rules(parameters_, level.notes);
  const Result<Home> home = findHome(level, rules, start_);
  if (!home.value) return home.error;
  carryThingsOver(level, setup_.level.coins(), state_);
  setup_ = {std::move(level), rules, *home.value};
  settle(setup_, state_);
  return {};
}

}  // namespace coyote
