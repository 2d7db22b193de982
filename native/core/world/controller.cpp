// One tick of a world: the timer, the motor on the chosen body, and death.
#include "coyote/controller.hpp"

#include "body/stepped.hpp"
#include "body/swept.hpp"
#include "coyote/motor.hpp"
#include "leftovers.hpp"
#include "triggers.hpp"

namespace coyote {
namespace {

template <Body B>
Events tickOn(const Setup& setup, const FrameInput& input, State& state) {
  B body(setup.level, setup.rules, state.clock, Triggers(setup.level, setup.rules, state));
  const Events events = motor::tick(setup.rules, body, input, state);
  body.listener().saveTo(state);
  return events;
}

Events tickOnChosenBody(const Setup& setup, const FrameInput& input, State& state) {
  switch (setup.rules.mover) {
    case Mover::stepped: return tickOn<SteppedBody<Triggers>>(setup, input, state);
    case Mover::swept: break;
  }
  return tickOn<SweptBody<Triggers>>(setup, input, state);
}

bool startsTimer(const FrameInput& input, const State& state) {
  return input.x != 0 || input.jumpDown || input.dashDown || state.mode == Mode::ladder || state.mode == Mode::climb;
}

void startOver(State& state) {
  state.finished = false;
  state.runTicks = 0;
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

  const auto tick = [&] { return tickOnChosenBody(setup, frame, state); };
  state.events |= freezesLeftovers(setup.rules, state) ? withoutLeftovers(state, tick) : tick();
  state.clock += 1;

  if ((state.events & event::died) != 0) {
    state.deaths += state.deaths < 2'000'000'000 ? 1 : 0;
    state.events |= event::respawned;
    respawn(setup, state);
  }
  state.tick += 1;
}

}  // namespace coyote
