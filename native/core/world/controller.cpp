#include "coyote/controller.hpp"

#include "coyote/motor.hpp"
#include "leftovers.hpp"
#include "stepping.hpp"

namespace coyote {
namespace {

struct OrdinaryTick {
  Events operator()(const Rules& rules, Body auto& body, const FrameInput& input, State& state) const {
    return motor::tick(rules, body, input, state);
  }
};

}  // namespace

void step(const Setup& setup, State& state, PackedInput input) {
  const FrameInput frame = unpack(input);
  beginStep(setup, state, frame);
  if (setup.level.hasThings() || !setup.level.zones().empty()) {
    state.events |= tickAmongThings(OrdinaryTick{}, setup, frame, state);
  } else {
    const auto tick = [&] { return tickOnChosenBody(OrdinaryTick{}, setup.level, setup.rules, frame, state); };
    state.events |= freezesLeftovers(setup.rules, state) ? withoutLeftovers(state, tick) : tick();
  }
  endStep(setup, state);
}

}  // namespace coyote
