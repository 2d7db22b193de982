// One tick of a world: the timer, the motor on the chosen body, and death.
#include "coyote/controller.hpp"

#include "body/stepped.hpp"
#include "body/swept.hpp"
#include "coyote/motor.hpp"
#include "encounters.hpp"
#include "leftovers.hpp"
#include "triggers.hpp"

namespace coyote {
namespace {

template <Body B>
Events tickOn(const Level& level, const Rules& rules, const FrameInput& input, State& state) {
  B body(level, rules, state.clock, Triggers(level, rules, state), &state.away);
  const Events events = motor::tick(rules, body, input, state);
  body.listener().saveTo(state);
  return events;
}

Events tickOnChosenBody(const Level& level, const Rules& rules, const FrameInput& input, State& state) {
  switch (rules.mover) {
    case Mover::stepped: return tickOn<SteppedBody<Triggers>>(level, rules, input, state);
    case Mover::swept: break;
  }
  return tickOn<SweptBody<Triggers>>(level, rules, input, state);
}

Events tickAmongThings(const Setup& setup, const FrameInput& input, State& state) {
  std::optional<Rules> room;
  const Rules& rules = setup.level.zones().empty() ? setup.rules : rulesAt(setup, state, room);
  const Box from = rules.boxOf(state);
  const Events events = tickOnChosenBody(setup.level, rules, input, state);
  const bool meetsThings = setup.level.hasThings() && (events & event::died) == 0;
  return events | (meetsThings ? meetThings(setup.level, rules, from, state) : 0);
}

bool startsTimer(const FrameInput& input, const State& state) {
  return input.x != 0 || input.jumpDown || input.dashDown || state.mode == Mode::ladder || state.mode == Mode::climb;
}

void startOver(State& state) {
  state.finished = false;
  state.runTicks = 0;
  state.purse = {};
  state.checkpointColumn = state.checkpointRow = -1;
}

}  // namespace

void step(const Setup& setup, State& state, PackedInput input) {
  const FrameInput frame = unpack(input);
  state.events = frame.respawn ? event::respawned : 0;
  if (frame.respawn) {
    if (state.finished) startOver(state);
    respawn(setup, state);
  }
  if (!state.finished && (state.runTicks > 0 || startsTimer(frame, state))) state.runTicks += 1;

  if (setup.level.hasThings() || !setup.level.zones().empty()) {
    state.events |= tickAmongThings(setup, frame, state);
  } else {
    const auto tick = [&] { return tickOnChosenBody(setup.level, setup.rules, frame, state); };
    state.events |= freezesLeftovers(setup.rules, state) ? withoutLeftovers(state, tick) : tick();
  }
  state.clock += 1;

  if ((state.events & event::died) != 0) {
    state.deaths += state.deaths < 2'000'000'000 ? 1 : 0;
    state.events |= event::respawned;
    respawn(setup, state);
  }
  state.tick += 1;
}

}  // namespace coyote
