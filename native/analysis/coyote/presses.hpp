#pragma once

#include <optional>
#include <vector>

#include "coyote/course.hpp"

namespace coyote {

/// What a player does at one moment of a route. It is named for the first of these that is part of it.
/// Up and down are named `pound` or `swim` only in a window, which knows the state.
enum class Control : std::uint8_t { jump, dash, grab, crouch, turn, pound, swim };

/// All that begins on one tick of a route: a button goes down, the direction changes, or both.
struct Press {
  int tick = 0;
  Control control = Control::turn;
  int release = -1;  ///< The tick on which its jump is let go, if that is before the next jump.
  int turnEnd = 0;   ///< The next tick on which left or right changes, if they changed on this one.
  int holdEnd = 0;   ///< Likewise for up, down or grab, if one began on this one.
};

[[nodiscard]] std::vector<Press> pressesOf(const Route& route);
/// One tick's input, once a press has been moved with its releases. With no `shift`, the press is left out.
[[nodiscard]] PackedInput inputWithPressMoved(const Route& route, int tick, const Press& press,
                                              std::optional<int> shift);
[[nodiscard]] Route withPressMoved(const Route& route, const Press& press, std::optional<int> shift);

}  // namespace coyote
