#pragma once

#include <algorithm>

#include "coyote/state.hpp"

namespace coyote::motor {

inline void advanceTimers(Character& character) {
  const auto countUp = [](Timer& timer) { timer = static_cast<Timer>(timer + (timer < longAgo ? 1 : 0)); };
  const auto countDown = [](Timer& timer) { timer = static_cast<Timer>(timer - (timer > 0 ? 1 : 0)); };
  forEachTimer(character, countUp, countDown);
}

/// Keeps each timer's length in seconds when the tick rate is multiplied by `ratio`.
inline void rescaleTimers(double ratio, Character& character) {
  const auto scaled = [ratio](int ticks) {
    return static_cast<int>(std::min<double>(ticks * ratio + 0.5, longAgo - 1));
  };
  // Each is read after the next tick has counted it on.
  const auto since = [&](Timer& timer) {
    if (timer < longAgo) timer = static_cast<Timer>(std::max(scaled(timer + 1) - 1, 0));
  };
  const auto left = [&](Timer& timer) {
    if (timer > 0) timer = static_cast<Timer>(scaled(timer - 1) + 1);
  };
  forEachTimer(character, since, left);
}

}  // namespace coyote::motor
