// The parts of one tick of a world: the timer, the motor on the chosen body, and death.
//
// `Motor` is called with the rules, a body, the input and the state. Give it a type that is private to its file, so
// that the compiler is free to inline the whole tick.
#pragma once

#include "body/stepped.hpp"
#include "body/swept.hpp"
#include "coyote/controller.hpp"
#include "encounters.hpp"
#include "triggers.hpp"

namespace coyote {

template <Body B, class Motor>
Events tickOn(Motor motor, const Level& level, const Rules& rules, const FrameInput& input, State& state) {
  B body(level, rules, state.clock, Triggers(level, rules, state), &state.away);
  const Events events = motor(rules, body, input, state);
  body.listener().saveTo(state);
  return events;
}

template <class Motor>
Events tickOnChosenBody(Motor motor, const Level& level, const Rules& rules, const FrameInput& input, State& state) {
  switch (rules.mover) {
    case Mover::stepped: return tickOn<SteppedBody<Triggers>>(motor, level, rules, input, state);
    case Mover::swept: break;
  }
  return tickOn<SweptBody<Triggers>>(motor, level, rules, input, state);
}

template <class Motor>
Events tickAmongThings(Motor motor, const Setup& setup, const FrameInput& input, State& state) {
  std::optional<Rules> room;
  const Rules& rules = setup.level.zones().empty() ? setup.rules : rulesAt(setup, state, room);
  const Box from = rules.boxOf(state);
  const Events events = tickOnChosenBody(motor, setup.level, rules, input, state);
  const bool meetsThings = setup.level.hasThings() && (events & event::died) == 0;
  return events | (meetsThings ? meetThings(setup.level, rules, from, state) : 0);
}

inline bool startsTimer(const FrameInput& input, const State& state) {
  return input.x != 0 || input.jumpDown || input.dashDown || state.mode == Mode::ladder || state.mode == Mode::climb;
}

/// What the respawn button does.
COYOTE_ALWAYS inline void respawnOrStartOver(const Setup& setup, State& state) {
  if (state.finished) {
    state.finished = false;
    state.runTicks = 0;
    state.purse = {};
    state.checkpointColumn = state.checkpointRow = -1;
  }
  respawn(setup, state);
}

COYOTE_ALWAYS inline void respawnAfterDeath(const Setup& setup, State& state) {
  state.deaths += state.deaths < 2'000'000'000 ? 1 : 0;
  state.events |= event::respawned;
  respawn(setup, state);
}

/// What comes before the motor.
COYOTE_ALWAYS inline void beginStep(const Setup& setup, State& state, const FrameInput& input) {
  state.events = input.respawn ? event::respawned : 0;
  if (input.respawn) respawnOrStartOver(setup, state);
  if (!state.finished && (state.runTicks > 0 || startsTimer(input, state))) state.runTicks += 1;
}

COYOTE_ALWAYS inline void endStep(const Setup& setup, State& state) {
  state.clock += 1;
  if ((state.events & event::died) != 0) respawnAfterDeath(setup, state);
  state.tick += 1;
}

}  // namespace coyote
