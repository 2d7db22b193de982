#include "coyote/bound.hpp"

#include <cmath>
#include <limits>

#include "body/stance.hpp"
#include "coyote/modelled.hpp"

namespace coyote {
namespace {

/// In visits to cells, which is about a third of a second.
constexpr std::size_t mostWork = 30'000'000;
constexpr int mostCells = 500'000;

template <class Visit>
void forEachCell(const Hold& hold, Visit visit) {
  for (int row = hold.low.row; row <= hold.high.row; ++row) {
    for (int column = hold.low.column; column <= hold.high.column; ++column) visit(Cell{column, row});
  }
}

bool wasUsed(const Level& level, const Hold& hold, const Footing& footing) {
  bool used = true;
  switch (hold.kind) {
    case Hold::Kind::start: return true;
    case Hold::Kind::midAir:
    case Hold::Kind::unmodelled:
    case Hold::Kind::goal: return false;
    case Hold::Kind::platform: return footing.rode(hold.platform);
    case Hold::Kind::slope: return footing.stoodOn(hold.low);
    case Hold::Kind::wall:
    case Hold::Kind::ladder:
    case Hold::Kind::spring: return footing.touched(hold.low);
    case Hold::Kind::ground:
      forEachCell(hold, [&](Cell cell) {
        const TileEffect effect = effectOf(level.at(cell.column, cell.row));
        const bool isCovered = effect == TileEffect::kills || effect == TileEffect::launches;
        used = used && (isCovered || footing.stoodOn({cell.column, cell.row - 1}));
      });
  }
  return used;
}

}  // namespace

Bound::Bound(const Course& setup, const State& start)
    : width_(setup.level.width()),
      height_(setup.level.height()),
      launches_(setup, start),
      holds_(holdsOf(setup, start)),
      firstEntry_(static_cast<std::size_t>(width_) * (height_ + 1), -1),
      floodedBy_(firstEntry_),
      sources_(holds_.size()) {
  const Rules& rules = setup.rules;
  const double reach = rules.wallJump || rules.wallClimb ? rules.detectionRayLength : 0;
  slack_ = {2 * (rules.extentsX + reach + rules.cornerNudge) + 0.1,
            std::max(rules.ledgeNudge, rules.cornerNudge) + 2 * toTiles(stanceOf(rules).hover) + 0.1};
  // Ground that the hands reach is as good as stood on.
  if (rules.ledgeGrab) slack_ = {slack_.x + 0.25, slack_.y + 2 * rules.extentsY + rules.ledgeReach};
  // Where the stepped mover would end in a wall, it is pushed out by as much as a step.
  if (!stanceOf(rules).staysClear) slack_ = {slack_.x + 1, slack_.y + 1};
}

std::optional<Bound> Bound::of(const Course& course, const State& start) {
  const Setup& setup = course;
  if (setup.level.width() * setup.level.height() > mostCells || firstUnlisted(setup.rules, modelled()) != nullptr)
    return std::nullopt;
  Bound bound(course, start);
  for (int index = 1; index < std::ssize(bound.holds_); ++index) {
    forEachCell(bound.holds_[index], [&](Cell cell) {
      int& first = bound.firstEntry_[bound.indexOf(cell)];
      bound.entries_.push_back({index, first});
      first = static_cast<int>(bound.entries_.size() - 1);
    });
    if (bound.entries_.size() > mostWork / 8) return std::nullopt;
  }
  for (std::vector<int> waiting{0}; !waiting.empty();) {
    const int from = waiting.back();
    waiting.pop_back();
    for (const int hold : bound.flood(setup, from)) {
      if (bound.holds_[hold].kind == Hold::Kind::unmodelled) return std::nullopt;
      if (bound.sources_[hold].empty() && bound.holds_[hold].kind != Hold::Kind::goal) waiting.push_back(hold);
      bound.sources_[hold].push_back(from);
    }
    if (bound.work_ > mostWork) return std::nullopt;
  }
  return bound;
}

bool Bound::canPrune(const Setup& setup) {
  const auto& [level, rules, home] = setup;
  const bool hasThings = level.count(Tile::crumbling) + level.count(Tile::refill) > 0 || !level.foes().empty();
  const bool poundBounces = rules.groundPound && rules.poundBounceSpeed > 0;
  return !hasThings && level.zones().empty() && !rules.ledgeGrab && !poundBounces;
}

Bound::Flight& Bound::flightOf(const Rules& rules, const Launch& launch) {
  for (Flight& flight : flights_) {
    if (flight.launch == launch) return flight;
  }
  return flights_.emplace_back(Flight{launch, Envelope(rules, launch), {}});
}

double Bound::limitAt(const Envelope& envelope, double height, int left, int right, int column) const {
  const int between = std::max(left - column, column - right) - 1;
  return height + envelope.riseAt(between - slack_.x) + slack_.y;
}

std::vector<int> Bound::flood(const Setup& setup, int from) {
  const Hold& source = holds_[from];
  const Envelope& envelope = flightOf(setup.rules, launches_.from(setup, source)).envelope;
  std::vector<double> limits(width_, std::numeric_limits<double>::quiet_NaN());
  std::vector<bool> isMet(holds_.size());
  std::vector<int> met;
  std::vector<Cell> front;
  const auto enter = [&](Cell cell) {
    if (cell.column < 0 || cell.column >= width_ || cell.row < 0 || cell.row > height_) return;
    const std::size_t index = indexOf(cell);
    if (floodedBy_[index] == from || isLastingBlock(setup.level.at(cell.column, cell.row))) return;
    double& limit = limits[cell.column];
    if (std::isnan(limit)) limit = limitAt(envelope, source.height, source.low.column, source.high.column, cell.column);
    if (cell.row > limit + 2 * setup.rules.extentsY) return;
    floodedBy_[index] = from;
    front.push_back(cell);
    for (int entry = firstEntry_[index]; entry >= 0; entry = entries_[entry].next, ++work_) {
      const int hold = entries_[entry].hold;
      if (isMet[hold] || holds_[hold].needs > limit) continue;
      isMet[hold] = true;
      met.push_back(hold);
    }
  };
  forEachCell(source, enter);
  for (work_ += (width_ + holds_.size()) / 16; !front.empty(); ++work_) {
    const auto [column, row] = front.back();
    front.pop_back();
    for (const Cell next : {Cell{column - 1, row}, Cell{column + 1, row}, Cell{column, row - 1}, Cell{column, row + 1}})
      enter(next);
  }
  return met;
}

bool Bound::hasGoal() const {
  for (std::size_t index = 0; index < holds_.size(); ++index) {
    if (holds_[index].kind == Hold::Kind::goal && !sources_[index].empty()) return true;
  }
  return false;
}

void Bound::chooseTargets(const Level& level, const Footing& footing) {
  std::vector<bool> isSettled(holds_.size());
  targets_.clear();
  meetsTarget_.assign(holds_.size(), false);
  for (std::size_t index = 0; index < holds_.size(); ++index) {
    const Hold& hold = holds_[index];
    const Hold& last = holds_[index > 0 ? index - 1 : 0];
    const bool isSlidTo = hold.kind == Hold::Kind::wall && last.kind == hold.kind && isSettled[index - 1] &&
                          last.low == Cell{hold.low.column, hold.low.row + 1};
    isSettled[index] = isSlidTo || hold.kind == Hold::Kind::goal || wasUsed(level, hold, footing);
    if (hold.kind == Hold::Kind::goal && !sources_[index].empty()) targets_.push_back(static_cast<int>(index));
  }
  for (std::size_t next = 0; next < targets_.size(); ++next) {
    for (const int source : sources_[targets_[next]]) {
      if (!isSettled[source]) targets_.push_back(source);
      isSettled[source] = meetsTarget_[source] = true;
    }
  }
  // What can be done from a short ledge or a spring depends on how the character comes to it.
  const std::vector<bool> isLast = meetsTarget_;
  for (int index = 0; index < std::ssize(holds_); ++index) {
    const Hold& hold = holds_[index];
    const bool isShort = hold.kind == Hold::Kind::ground && hold.high.column - hold.low.column < 4;
    const bool keepsSpeed = isShort || hold.kind == Hold::Kind::spring;
    if (!isLast[index] || !keepsSpeed || !wasUsed(level, hold, footing)) continue;
    targets_.push_back(index);
    for (const int source : sources_[index]) meetsTarget_[source] = true;
  }
  for (Flight& flight : flights_) flight.lowest.clear();
}

bool Bound::isOnWayToTarget(const Setup& setup, const Character& state) const {
  const Rules& rules = setup.rules;
  const auto cellAt = [&](double x, double y) {
    return Cell{static_cast<int>(std::clamp(x, 0.0, width_ - 1.0)),
                static_cast<int>(std::clamp(y, 0.0, 1.0 * height_))};
  };
  const double feet = state.y - rules.extentsY;
  // It was on the ground as the last tick began.
  const double reach = rules.extentsX + std::abs(state.vx) * rules.dt + 0.01;
  bool isOnWay = false;
  forEachCell({.low = cellAt(state.x - reach, feet - 0.5), .high = cellAt(state.x + reach, feet + 0.5)},
              [&](Cell cell) {
                for (int entry = firstEntry_[indexOf(cell)]; entry >= 0; entry = entries_[entry].next) {
                  const int hold = entries_[entry].hold;
                  isOnWay = isOnWay || meetsTarget_[hold];
                }
              });
  return isOnWay;
}

bool Bound::isPromising(const Setup& setup, const Character& state) {
  // A run-up can be of any length.
  if (state.grounded && state.vy <= 0) return isOnWayToTarget(setup, state);
  Flight& flight = flightOf(setup.rules, launches_.of(setup, state));
  flight.lowest.resize(width_, std::numeric_limits<double>::quiet_NaN());
  const int column = std::clamp(static_cast<int>(state.x), 0, width_ - 1);
  double& lowest = flight.lowest[column];
  if (std::isnan(lowest)) {
    lowest = std::numeric_limits<double>::infinity();
    for (const int target : targets_) {
      const Hold& hold = holds_[target];
      lowest = std::min(lowest, hold.needs - limitAt(flight.envelope, 0, hold.low.column, hold.high.column, column));
    }
  }
  return state.y - setup.rules.extentsY >= lowest;
}

}  // namespace coyote
