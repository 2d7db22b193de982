#include "coyote/windows.hpp"

#include <utility>

#include "actions.hpp"

namespace coyote {
namespace {

constexpr int ticksBetweenMarks = 16;

/// A tick's input, once a press has been moved.
PackedInput inputAt(const Route& route, int tick, const Press& press, std::optional<int> shift) {
  const PackedInput down = press.isDash ? dashBit : jumpBit;
  PackedInput input = route[tick] & ~(tick == press.tick ? down : 0) & ~(tick == press.release ? releaseBit : 0);
  if (shift && tick == press.tick + *shift) input |= down;
  if (shift && press.release >= 0 && tick == press.release + *shift) input |= releaseBit;
  return input;
}

}  // namespace

std::vector<Press> pressesOf(const Route& route) {
  std::vector<Press> presses;
  std::optional<std::size_t> held;
  for (int tick = 0; tick < std::ssize(route); ++tick) {
    if ((route[tick] & jumpBit) != 0) {
      held = presses.size();
      presses.push_back({tick});
    }
    if ((route[tick] & releaseBit) != 0 && held) presses[*std::exchange(held, std::nullopt)].release = tick;
    if ((route[tick] & dashBit) != 0) presses.push_back({tick, true});
  }
  return presses;
}

Route withPressMoved(Route route, const Press& press, std::optional<int> shift) {
  for (int tick = 0; tick < std::ssize(route); ++tick) route[tick] = inputAt(route, tick, press, shift);
  return route;
}

Sweep::Sweep(const Setup& setup, const State& start, Route route) : setup_(&setup), route_(std::move(route)) {
  State state = start;
  for (int tick = 0; tick < std::ssize(route_) && !arrives(); ++tick) {
    if (tick % ticksBetweenMarks == 0) marks_.push_back(state);
    step(setup, state, route_[tick]);
    if ((state.events & event::finished) != 0) latest_ = arrival_ = tick + 1;
    if ((state.events & event::died) != 0) break;
  }
  if (!arrives()) return;
  route_.resize(arrival_);
  presses_ = pressesOf(route_);
  route_.insert(route_.end(), setup.rules.tickRate, directionOf(route_.back()));
}

bool Sweep::arrivesWith(const Press& press, int shift, double& ticks) {
  if (press.tick + shift < 0) return false;
  const int mark = std::min(press.tick, press.tick + shift) / ticksBetweenMarks;
  const int lastChange = std::max(press.tick, press.release) + std::max(shift, 0);
  State state = marks_[mark];
  for (int tick = mark * ticksBetweenMarks; tick < std::ssize(route_); ++tick, ++ticks) {
    // A wall or a wait can put it back on the route.
    const bool isAtMark = tick > lastChange && tick < arrival_ && tick % ticksBetweenMarks == 0;
    if (isAtMark && state.x == marks_[tick / ticksBetweenMarks].x &&
        save(state) == save(marks_[tick / ticksBetweenMarks]))
      return true;
    step(*setup_, state, inputAt(route_, tick, press, shift));
    if ((state.events & event::finished) != 0) {
      latest_ = std::max(latest_, tick + 1);
      return true;
    }
    if ((state.events & event::died) != 0) break;
  }
  return false;
}

double Sweep::measureNext() {
  const Press& press = presses_[windows_.size()];
  State state = marks_[press.tick / ticksBetweenMarks];
  for (int tick = press.tick - press.tick % ticksBetweenMarks; tick < press.tick; ++tick)
    step(*setup_, state, route_[tick]);
  Window window{press, {state.x, state.y}};
  double ticks = 0;
  // By turns, so that a window which is cut off at the widest is about its press.
  for (bool later = true, earlier = true; later || earlier;) {
    later = later && window.ticks() < widestWindow && arrivesWith(press, window.late + 1, ticks);
    window.late += later ? 1 : 0;
    earlier = earlier && window.ticks() < widestWindow && arrivesWith(press, -window.early - 1, ticks);
    window.early += earlier ? 1 : 0;
  }
  windows_.push_back(window);
  return ticks;
}

int Sweep::tightest() const {
  int least = widestWindow;
  for (const Window& window : windows_) least = std::min(least, window.ticks());
  return least;
}

}  // namespace coyote
