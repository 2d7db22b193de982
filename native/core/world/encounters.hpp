#pragma once

#include "coyote/controller.hpp"

namespace coyote {

/// What a tick's move from `from` does to coins, refills, crumbling blocks, enemies and hazards, and they to the
/// character. It comes after the motor's tick, and before the clock moves on.
Events meetThings(const Level& level, const Rules& rules, const Box& from, State& state);

/// A tick in which the character meets nothing. Blocks still crumble, and what is away still comes back.
Events letThingsWait(const Level& level, const Rules& rules, State& state);

/// Carries what a run has collected and worn away over to an edited level.
void carryThingsOver(const Level& level, std::span<const std::int32_t> coinsBefore, State& state);

}  // namespace coyote
