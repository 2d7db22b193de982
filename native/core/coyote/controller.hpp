#pragma once

#include "coyote/input.hpp"
#include "coyote/rules.hpp"

namespace coyote {

/// Where the box starts, and respawns until it reaches a checkpoint.
struct Home : Point {
  std::int16_t facing = 1;
};

/// The part of a run that a tick reads and never changes.
struct Setup {
  Level level;
  Rules rules;
  Home home;
};

/// The rules of the next tick: the set-up's, with those of the zones that the character is in. If there are any, the
/// result is kept in `room`.
[[nodiscard]] const Rules& rulesAt(const Setup& setup, const State& state, std::optional<Rules>& room);

/// Advances `state` by one tick. It allocates nothing, and depends on nothing but its arguments.
void step(const Setup& setup, State& state, PackedInput input);

/// Puts the character, at rest, at its checkpoint or at home.
void respawn(const Setup& setup, State& state);

/// With the swept mover, moves a box that overlaps something to the nearest free place, or else respawns it.
void settle(const Setup& setup, State& state);

}  // namespace coyote
