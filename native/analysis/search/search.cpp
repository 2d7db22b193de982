#include "coyote/search.hpp"

#include <cmath>

#include "actions.hpp"
#include "body/stance.hpp"
#include "heuristic.hpp"

namespace coyote {
namespace {

// With the seen states, these keep a search under 512 MB. Reaching one counts as running out of budget.
constexpr std::size_t maxLinks = 8'000'000;
constexpr std::size_t maxFrontier = 1'000'000;
constexpr std::size_t maxSeeds = 200'000;
/// Pruning can drop a route that needs perfect timing, so a search only begins to prune after this many ticks.
constexpr double pruningTicks = 1'000'000;

/// The passes after `passesForNo` go on until the search has used this many ticks.
constexpr double extraPassTicks = 1'500'000;

bool reachedAll(const std::vector<Ledge>& ledges) {
  return std::all_of(ledges.begin(), ledges.end(), [](const Ledge& ledge) { return ledge.reached; });
}

bool isAtHold(const State& state) {
  return state.grounded || state.wall.ticksAgo == 0 || state.mode == Mode::climb || state.mode == Mode::ladder;
}

}  // namespace

double usualBudget(const Level& level) { return std::clamp(3500.0 * level.width() * level.height(), 8e6, 2e8); }

Search::Search(Course course, const State& start, const SearchOptions& options)
    : course_(std::move(course)),
      start_(start),
      options_(options),
      footing_(course_.level),
      goalDistance_(distancesToGoal(course_)),
      isBoundDue_(options.bounded && !options.survey) {
  startPass();
  // No pass would get to a goal that is walled off, unless the mover can go through walls.
  const bool walledOff = goalDistance_[cellIndexOf(course_.level, start_)] == cutOff;
  if (walledOff && !options_.survey && stanceOf(course_.rules).staysClear) status_ = SearchStatus::noRouteFound;
}

std::vector<PackedInput> Search::approach() const { return nearestLink_ ? routeTo(*nearestLink_, links_) : approach_; }

void Search::consultBound() {
  nextBoundCheck_ = std::max(1.2 * ticksUsed_, boundTicks);
  const bool staysClear = stanceOf(course_.rules).staysClear;
  // The stepped mover has a whole pass first, in which to show that it leaves the bound.
  if (isBoundDue_ && (frontier_.empty() || staysClear)) {
    isBoundDue_ = false;
    bound_ = Bound::of(course_, start_);
  }
  if (bound_ && frontier_.empty() && ((!staysClear && hasLeftBound()) || seeds_.size() >= maxSeeds)) bound_.reset();
  if (bound_ && !bound_->hasGoal()) status_ = SearchStatus::noRouteFound;
  if (!Bound::canPrune(course_)) bound_.reset();
  const bool wasPruning = std::exchange(isPruning_, bound_ && ticksUsed_ >= pruningTicks && seeds_.size() < maxSeeds);
  if (bound_ && isPruning_) bound_->chooseTargets(course_.level, footing_);
  if (isPruning_ && !wasPruning && !frontier_.empty() && pass_ > 0) queueSeeds();
}

bool Search::hasLeftBound() const {
  const int width = course_.level.width();
  // The top row stands for the sky too.
  for (int cell = 0; bound_ && cell + width < std::ssize(visits_); ++cell) {
    if (visits_[cell] > 0 && !bound_->contains({cell % width, cell / width})) return true;
  }
  return false;
}

void Search::endPass() {
  consultBound();
  ++pass_;
  if (status_ == SearchStatus::searching && pass_ < options_.passes && !(options_.survey && reachedAll(ledges()))) {
    startPass();
  } else {
    status_ = SearchStatus::noRouteFound;
  }
}

void Search::startPass() {
  seen_ = {};
  visits_.assign(goalDistance_.size(), 0);
  open_.clear();
  freeSlots_.clear();
  if (!bound_) {
    approach_ = approach();
    nearestLink_.reset();
    links_.assign(1, {});
    seeds_.clear();
  }
  push({KeptState(start_)});
  if (isPruning_) queueSeeds();
}

void Search::queueSeeds() {
  for (const Node& seed : seeds_) {
    if (survivesPruning(seed.state)) push(seed);
  }
}

SearchStatus Search::advance(double ticks) {
  const double until = ticksUsed_ + ticks;
  while (status_ == SearchStatus::searching && ticksUsed_ < until) {
    if (frontier_.empty()) {
      endPass();
    } else if (ticksUsed_ >= nextBoundCheck_) {
      consultBound();
    } else if (pass_ >= passesForNo && ticksUsed_ >= std::min(extraPassTicks, options_.budget)) {
      status_ = SearchStatus::noRouteFound;
    } else if (ticksUsed_ >= options_.budget || links_.size() >= maxLinks || frontier_.size() >= maxFrontier) {
      // Where the last of those passes is this long, it hardly ever finds what the others missed.
      const bool isThorough = pass_ == passesForNo - 1 && ticksUsed_ >= usualBudget(course_.level) && !options_.survey;
      status_ = isThorough ? SearchStatus::noRouteFound : SearchStatus::outOfBudget;
    } else {
      const std::uint32_t slot = frontier_.top().second;
      frontier_.pop();
      const Node node = std::move(open_[slot]);
      freeSlots_.push_back(slot);
      if (node.link == 0 || survivesPruning(node.state)) expand(node);
    }
  }
  return status_;
}

bool Search::survivesPruning(const Character& state) {
  return !isPruning_ || !bound_ || bound_->isPromising(course_, state);
}

void Search::push(Node node) {
  const std::size_t cell = cellIndexOf(course_.level, node.state);
  if (node.state.grounded && goalDistance_[cell] < nearestDistance_) {
    nearestDistance_ = goalDistance_[cell];
    nearest_ = {node.state.x, node.state.y};
    nearestLink_ = node.link;
  }
  // The penalty grows with each visit, so the search leaves a dead end in time. It grows more slowly on the ground,
  // where air jumps and dashes come back.
  const std::uint32_t visitPenalty = visits_[cell]++ / (node.state.grounded ? 4 : 1);
  // New holds go first. Once one is reached it is no longer a target, and the states that only led to it are pruned.
  const bool goesFirst = isPruning_ && node.isExploring && node.leap == 0;
  const std::uint32_t priority = goesFirst ? 0 : (options_.survey ? 0 : 4 * goalDistance_[cell]) + visitPenalty;
  if (freeSlots_.empty()) {
    freeSlots_.push_back(static_cast<std::uint32_t>(open_.size()));
    open_.emplace_back();
  }
  open_[freeSlots_.back()] = std::move(node);
  frontier_.emplace(priority, freeSlots_.back());
  freeSlots_.pop_back();
}

void Search::expand(const Node& node) {
  node.state.restoreTo(expanded_);
  const State& state = expanded_;
  std::optional<Rules> room;
  const Rules& rules = rulesFor(course_, state, room);
  const bool followsLeaps = grains.at(pass_).leapCellsPerTile > 0;
  plainKey_ = keyOf(course_, state, grains.at(pass_), false);
  if (followsLeaps) leapKey_ = keyOf(course_, state, grains.at(pass_), true);
  const auto attempt = [&](const FrameInput& action, Events needed) {
    const int direction = signOf(action.x);
    const bool leaps = followsLeaps && direction != 0 && !action.jumpUp && action.y >= 0 &&
                       (node.leap == direction || state.grounded || node.link == 0);
    // A leap continues only as a leap. Its other actions are tried from the ordinary node that is added below.
    if (leaps) tryAction(node, action, needed, direction);
    if (node.leap == 0) tryAction(node, action, needed, 0);
  };
  forEachMove(course_.level, rules, state, attempt);
  if (node.leap == 0)
    forEachStance(course_.level, rules, state, pass_,
                  [&](const FrameInput& action, Events needed) { tryAction(node, action, needed, 0); });
  // Any leap can also turn into ordinary play, where that is new.
  if (node.leap != 0 && seen_.insert(plainKey_)) push({node.state, node.link});
}

void Search::tryAction(const Node& from, const FrameInput& action, Events needed, int leap) {
  if (status_ != SearchStatus::searching) return;
  const Grain& grain = grains.at(pass_);
  const Rules& rules = course_.rules;
  const auto hold = holdTicks(rules, grain);
  const auto longest = static_cast<std::uint32_t>(4 * rules.tickRate);
  const PackedInput first = pack(action);
  const PackedInput rest = directionOf(first);

  State& state = played_;
  from.state.restoreTo(state);
  std::uint32_t ticks = 0;
  StateKey key;
  for (const StateKey& startKey = leap != 0 ? leapKey_ : plainKey_;;) {
    const Character before = state;
    course_.play(state, ticks++ == 0 ? first : rest);
    ++ticksUsed_;
    if ((state.events & event::finished) != 0 && !options_.survey) {
      links_.push_back({from.link, first, ticks});
      route_ = routeTo(static_cast<std::uint32_t>(links_.size() - 1), links_);
      status_ = SearchStatus::solved;
      return;
    }
    if ((state.events & event::died) != 0 || (ticks == 1 && needed != 0 && (state.events & needed) == 0)) return;
    if (state.grounded && before.grounded && state.vy <= 0) footing_.note(course_, state);
    if ((state.events & event::sprung) != 0) footing_.touch(course_, state);
    // Without coyote time, the last chance is the tick before the ground goes.
    if (leap != 0 && ticks > 2 && before.grounded && !state.grounded && state.ground.coyoteAvailable &&
        rules.coyoteTicks < 2) {
      from.state.restoreTo(state);
      ticks -= 2 - static_cast<std::uint32_t>(rules.coyoteTicks);
      for (std::uint32_t again = 0; again < ticks; ++again) course_.play(state, again == 0 ? first : rest);
      key = keyOf(course_, state, grain, true);
      key.motion = ~key.motion;  // Tells it from a nearby state that is not yet at the edge.
      break;
    }
    if (ticks % hold != 0 && !isKeyMoment(rules, before, state)) continue;
    // An action goes on until it has made a difference, or a slow character would never leave its cell.
    key = keyOf(course_, state, grain, leap != 0);
    if (key != startKey) break;
    const bool isStill = state.x == before.x && state.y == before.y && !isGatheringItself(state);
    if (ticks >= longest || (isStill && !mindsTime(course_, state, grain))) return;
  }
  // A character that is slow to gain speed has hardly parted from one that leaps the other way.
  if (leap < 0) key.motion ^= 0x5555'5555'5555'5555ULL;
  if (state.y > course_.level.height() + 200 || !survivesPruning(state) || !seen_.insert(key)) return;
  links_.push_back({from.link, first, ticks});
  const auto link = static_cast<std::uint32_t>(links_.size() - 1);
  const bool isExploring = isAtHold(state) ? footing_.touch(course_, state) : from.isExploring;
  push({KeptState(state), link, leap, isExploring});
  if ((bound_ || isBoundDue_) && (isAtHold(state) || state.spring.bouncing) && seeds_.size() < maxSeeds &&
      seeded_.insert(keyOf(course_, state, grains[1], false)))
    seeds_.push_back({KeptState(state), link, 0, isExploring && !state.grounded});
}

std::vector<PackedInput> routeTo(std::uint32_t link, const std::deque<RouteLink>& links) {
  std::vector<PackedInput> route;
  for (; link != 0; link = links[link].parent) {
    route.insert(route.end(), links[link].ticks - 1, directionOf(links[link].input));
    route.push_back(links[link].input);
  }
  std::reverse(route.begin(), route.end());
  return route;
}

}  // namespace coyote
