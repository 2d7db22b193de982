#include "coyote/windows.hpp"

#include <utility>

#include "actions.hpp"

namespace coyote {
namespace {

constexpr int ticksBetweenMarks = 16;
/// In seconds. A player who aims for a window is seldom further off than this.
constexpr double nearMiss = 0.2;

}  // namespace

Sweep::Sweep(const Course& course, Recovery& recovery, const State& start, Route route)
    : course_(&course), recovery_(&recovery), route_(std::move(route)), arrival_(course.arrivalOf(start, route_)) {
  if (!arrives()) return;
  latest_ = arrival_;
  route_.resize(arrival_);
  State state = start;
  for (int tick = 0; tick < arrival_; ++tick) {
    if (tick % ticksBetweenMarks == 0) marks_.push_back(state);
    const int ledge = course.restingLedge(state);
    restingLedges_.push_back(ledge);
    if (ledge >= 0) {
      recovery.trust(ledge);
      if (!rests_.empty() && rests_.back().ledge == ledge) rests_.pop_back();
      rests_.push_back({ledge, tick, state.x});
    }
    course.play(state, route_[tick]);
  }
  presses_ = pressesOf(route_);
  std::erase_if(presses_,
                [&](const Press& press) { return press.control == Control::turn && restingLedges_[press.tick] >= 0; });
  // Setting off must be timed against a jump, or any gap would look easy from a standstill on its very edge.
  for (Press& press : presses_) {
    if (press.control == Control::jump && restingLedges_[press.tick] >= 0) press.turnEnd = 0;
  }
  route_.insert(route_.end(), course.rules.tickRate, directionOf(route_.back()));
}

std::optional<Sweep::Outcome> Sweep::outcomeAt(const State& state, const Press& press, double& ticks) {
  if ((state.events & event::died) != 0) return Outcome::fails;
  if (state.finished) return Outcome::getsOn;
  const int ledge = recovery_->ledgeToGoOnFrom(state, ticks);
  if (ledge < 0) return std::nullopt;
  const auto isLater = [&](const Rest& rest) { return rest.ledge == ledge && rest.lastTick > press.tick + 1; };
  return std::any_of(rests_.begin(), rests_.end(), isLater) ? Outcome::getsOn : Outcome::triesAgain;
}

Sweep::Outcome Sweep::outcomeOn(const Route& route, const Press& press, int shift, double& ticks) {
  // A press before the route begins is as one made on the spot, since a player can wait before setting off.
  shift = std::max(shift, -press.tick);
  const int moved = press.tick + shift;
  const int mark = std::min(press.tick, moved) / ticksBetweenMarks;
  State state = marks_[mark];
  // When the route's inputs run out, the character is left to land.
  for (int tick = mark * ticksBetweenMarks; tick < static_cast<int>(route.size()) + 3 * course_->rules.tickRate;
       ++tick, ++ticks) {
    course_->play(state, tick < std::ssize(route) ? inputWithPressMoved(route, tick, press, shift) : 0);
    if (state.finished) latest_ = std::clamp<int>(tick + 1, latest_, static_cast<int>(route_.size()));
    if (tick < moved && !state.finished && (state.events & event::died) == 0) continue;
    if (const std::optional<Outcome> outcome = outcomeAt(state, press, ticks)) return *outcome;
  }
  return Outcome::fails;
}

double Sweep::measureNext() {
  const Press& press = presses_[windows_.size()];
  State state = marks_[press.tick / ticksBetweenMarks];
  for (int tick = press.tick - press.tick % ticksBetweenMarks; tick < press.tick; ++tick)
    course_->play(state, route_[tick]);
  Window window{press, {state.x, state.y}};
  if (press.control == Control::crouch || press.control == Control::grab) {
    course_->play(state, route_[press.tick]);
    if (state.mode == Mode::pound) window.press.control = Control::pound;
    if (state.swim.active) window.press.control = Control::swim;
  }
  double ticks = 0;
  // A player who lands late does not set about the next leg in mid-air.
  const auto rest =
      std::find_if(restingLedges_.begin() + press.tick + 1, restingLedges_.end(), [](int ledge) { return ledge >= 0; });
  Route leg(route_.begin(), route_.begin() + (rest - restingLedges_.begin()));
  leg.insert(leg.end(), course_->rules.tickRate, directionOf(leg.back()));
  const auto outcomeOf = [&](int shift) {
    const Outcome alone = outcomeOn(leg, press, shift, ticks);
    return alone == Outcome::getsOn || rest == restingLedges_.end()
               ? alone
               : std::max(alone, outcomeOn(route_, press, shift, ticks));
  };
  // By turns, so that a window which is cut off at the widest is about its press.
  for (bool later = true, earlier = true; later || earlier;) {
    later = later && window.ticks() < widestWindow && outcomeOf(window.late + 1) == Outcome::getsOn;
    window.late += later ? 1 : 0;
    earlier = earlier && window.ticks() < widestWindow && outcomeOf(-window.early - 1) == Outcome::getsOn;
    window.early += earlier ? 1 : 0;
  }
  window.canFail = false;
  for (int miss = 1; miss <= course_->rules.ticksIn(nearMiss) && !window.canFail; miss += 1 + miss / 4)
    window.canFail =
        outcomeOf(window.late + miss) == Outcome::fails || outcomeOf(-window.early - miss) == Outcome::fails;
  windows_.push_back(window);
  return ticks;
}

int Sweep::tightest() const {
  int least = widestWindow;
  for (const Window& window : windows_) least = std::min(least, window.ticks());
  return least;
}

}  // namespace coyote
