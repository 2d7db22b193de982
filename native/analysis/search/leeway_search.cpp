#include "coyote/leeway_search.hpp"

#include "actions.hpp"
#include "heuristic.hpp"

namespace coyote {
namespace {

/// Of states, which take about 100 MB.
constexpr std::size_t maxKept = 400'000;
/// Beside one character. More than this will not come together again.
constexpr std::size_t maxStragglers = 24;

/// Whether two states differ in no way that matters but their place from side to side.
bool movesAlike(const Character& one, const Character& other) {
  const auto isNear = [](double a, double b) { return std::abs(a - b) < 0.02; };
  return isNear(one.y, other.y) && isNear(one.vx, other.vx) && isNear(one.vy, other.vy) &&
         one.grounded == other.grounded && one.mode == other.mode && one.airJumpsUsed == other.airJumpsUsed &&
         one.dashesUsed == other.dashesUsed && one.nextDash.cooldownTicksLeft == other.nextDash.cooldownTicksLeft &&
         one.arc.windUp == other.arc.windUp && one.glide.active == other.glide.active &&
         one.swim.active == other.swim.active && isNear(one.drift.x, other.drift.x) &&
         isNear(one.drift.y, other.drift.y);
}

/// In tiles, with a difference in speed counted by where it soon leads.
double gapBetween(const Character& one, const Character& other) {
  return std::hypot(one.x - other.x, one.y - other.y) + 0.05 * std::hypot(one.vx - other.vx, one.vy - other.vy);
}

}  // namespace

LeewaySearch::LeewaySearch(const Course& course, const Recovery& recovery, const State& start,
                           const std::vector<std::uint16_t>& guide, int lateness, const Grain& grain)
    : course_(&course),
      recovery_(&recovery),
      guide_(&guide),
      lateness_(lateness),
      grain_(grain),
      visits_(guide.size()) {
  push({.state = KeptState(start), .stragglers = {}, .ledge = course.restingLedge(start)}, 0);
}

SearchStatus LeewaySearch::advance(double ticks) {
  for (const double until = ticksUsed_ + ticks; status_ == SearchStatus::searching && ticksUsed_ < until;) {
    if (queue_.empty()) return status_ = SearchStatus::noRouteFound;
    if (kept_ >= maxKept) return status_ = SearchStatus::outOfBudget;
    const Node node = std::move(nodes_[queue_.top().second]);
    queue_.pop();
    const auto attempt = [&](const FrameInput& action, Events needed) { tryAction(node, action, needed); };
    State state;
    node.state.restoreTo(state);
    std::optional<Rules> room;
    const Rules& rules = rulesFor(*course_, state, room);
    forEachMove(course_->level, rules, state, attempt);
    forEachStance(course_->level, rules, state, 1, attempt);
  }
  return status_;
}

std::uint32_t LeewaySearch::lead(State& state, PackedInput first, Events needed) {
  const Rules& rules = course_->rules;
  const StateKey startKey = keyOf(*course_, state, grain_, false);
  const std::uint32_t hold = holdTicks(rules, grain_);
  // A late dash or drop must find the same direction held.
  const auto least = static_cast<std::uint32_t>((needed & (event::dashed | event::dropped)) != 0 ? lateness_ + 1 : 1);
  const auto buffer = static_cast<std::uint32_t>(needed == event::anyJump && state.vy < 0 ? rules.bufferTicks : 1);
  for (std::uint32_t ticks = 1;; ++ticks) {
    const Character before = state;
    course_->play(state, ticks == 1 ? first : directionOf(first));
    ++ticksUsed_;
    if ((state.events & needed) != 0) needed = 0;
    if (needed != 0 && (ticks >= buffer || state.finished)) return 0;
    if (state.finished) return ticks;
    if ((state.events & event::died) != 0) return 0;
    if (needed != 0 || ticks < least || (ticks % hold != 0 && !isKeyMoment(rules, before, state))) continue;
    const bool isStill = state.x == before.x && state.y == before.y && !isGatheringItself(state) &&
                         state.away.count == 0 && course_->level.foes().empty();
    if (isStill || ticks >= 4U * rules.tickRate || keyOf(*course_, state, grain_, false) != startKey) return ticks;
  }
}

bool LeewaySearch::follow(Straggler& straggler, PackedInput first, std::uint32_t ticks, int leadersLedge) {
  const PackedInput rest = directionOf(first);
  if (straggler.holdsJump && (first & releaseBit) != 0) {
    first &= ~releaseBit;
    straggler.releaseIn = straggler.lateness;
    straggler.holdsJump = false;
  }
  if ((first & jumpBit) != 0) straggler.holdsJump = false;
  State& state = follower_;
  straggler.state.restoreTo(state);
  for (std::uint32_t tick = 0; tick < ticks && !straggler.isSafe; ++tick, ++ticksUsed_) {
    PackedInput input = (tick == 0 ? first : rest) | (straggler.releaseIn-- == 0 ? releaseBit : 0);
    if (straggler.pressIn >= 0) {
      const PackedInput bits = straggler.changed | (straggler.pressIn == 0 ? straggler.press & (jumpBit | dashBit) : 0);
      input = (input & ~bits) | ((straggler.pressIn == 0 ? straggler.press : straggler.before) & bits);
    }
    --straggler.pressIn;
    course_->play(state, input);
    if ((state.events & event::died) != 0) return false;
    const bool mayRest = straggler.pressIn < 0 && ((state.events & event::landed) != 0 || tick + 1 == ticks);
    const int ledge = mayRest ? course_->restingLedge(state) : -1;
    straggler.isSafe = state.finished || recovery_->isTrusted(ledge) || (ledge >= 0 && ledge == leadersLedge);
  }
  straggler.state = KeptState(state);
  return true;
}

double LeewaySearch::thinOut(Node& node) {
  // Of those that only run ahead or behind, the two outermost stand for the rest.
  const auto isAlongside = [&](const Straggler& each) {
    return each.pressIn < 0 && each.releaseIn < 0 && movesAlike(each.state, node.state);
  };
  double left = node.state.x - 0.02;
  double right = node.state.x + 0.02;
  double spread = 0;
  for (const Straggler& straggler : node.stragglers) {
    spread = std::max(spread, gapBetween(straggler.state, node.state));
    if (!isAlongside(straggler)) continue;
    left = std::min(left, straggler.state.x);
    right = std::max(right, straggler.state.x);
  }
  std::erase_if(node.stragglers, [&](const Straggler& each) {
    return isAlongside(each) && each.state.x > left && each.state.x < right;
  });
  return spread;
}

void LeewaySearch::tryAction(const Node& from, const FrameInput& action, Events needed) {
  const PackedInput first = pack(action);
  const PackedInput buttons = first & (jumpBit | dashBit);
  // Letting go of up, down or grab is no press.
  PackedInput changed = 0;
  for (const PackedInput bits : {xBits, yBits, grabBit}) {
    if (((first ^ from.held) & bits) != 0 && (bits == xBits || (first & bits) != 0)) changed |= bits;
  }
  if (from.ledge >= 0 && buttons != dashBit) changed &= ~xBits;
  const bool isPress = buttons != 0 || changed != 0;
  from.state.restoreTo(leader_);
  const std::uint32_t ticks = status_ == SearchStatus::searching ? lead(leader_, first, needed) : 0;
  if (ticks == 0) return;
  Node node{KeptState(leader_), {}, static_cast<std::uint32_t>(links_.size()), from.presses + (isPress ? 1 : 0), first};
  node.ledge = course_->restingLedge(leader_);

  const std::uint32_t played = ticks + (node.state.finished ? course_->rules.tickRate : 0);
  node.stragglers = from.stragglers;
  for (Straggler& straggler : node.stragglers) {
    if (!follow(straggler, first, played, node.ledge)) return;
  }
  // A press that works when it is very late may still fail when it is a little late.
  const int stride = buttons != 0 ? std::max(3, lateness_ / 3) : std::max(4, lateness_ / 2);
  for (int late = (lateness_ - 1) % stride + 1; isPress && late <= lateness_; late += stride) {
    node.stragglers.push_back({from.state, first, changed, from.held, late, late, -1, buttons == jumpBit});
    if (!follow(node.stragglers.back(), first & ~buttons, played, node.ledge)) return;
  }
  std::erase_if(node.stragglers, [](const Straggler& straggler) { return straggler.isSafe; });
  if (node.state.finished && !node.stragglers.empty()) return;

  const double spread = thinOut(node);
  if (node.stragglers.size() > maxStragglers || spread > 2 + 18 * lateness_ * course_->rules.dt) return;

  StateKey key = keyOf(*course_, leader_, grain_, false);
  auto others = static_cast<std::uint64_t>(2 * spread);
  if (!node.stragglers.empty()) {
    const Straggler& last = node.stragglers.back();
    last.state.restoreTo(follower_);
    others +=
        last.pressIn >= 0 ? 64 + 64 * (last.pressIn / 8) : keyOf(*course_, follower_, grains.front(), false).motion;
  }
  key.motion ^= (others + 1) * 0x9E3779B97F4A7C15ULL;
  if (!node.state.finished && !seen_.insert(key)) return;
  links_.push_back({from.link, first, ticks});
  if (node.state.finished) {
    route_ = routeTo(node.link, links_);
    status_ = SearchStatus::solved;
  } else {
    push(std::move(node), spread);
  }
}

void LeewaySearch::push(Node node, double spread) {
  const std::size_t cell = cellIndexOf(course_->level, node.state);
  std::uint32_t distance = (*guide_)[cell];
  for (const Straggler& straggler : node.stragglers)
    distance = std::max<std::uint32_t>(distance, (*guide_)[cellIndexOf(course_->level, straggler.state)]);
  const std::uint32_t crowding = visits_[cell]++ / (node.state.grounded ? 4 : 1);
  // Each press is one more thing to go wrong.
  const std::uint32_t risk = 8 * node.presses + static_cast<std::uint32_t>(2 * node.stragglers.size()) +
                             static_cast<std::uint32_t>(4 * spread);
  const std::uint32_t priority = 4 * distance + crowding + risk;
  kept_ += 1 + node.stragglers.size();
  queue_.emplace(priority, static_cast<std::uint32_t>(nodes_.size()));
  nodes_.push_back(std::move(node));
}

}  // namespace coyote
