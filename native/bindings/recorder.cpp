#include <emscripten/bind.h>

#include <span>

#include "../ports/traces/recording_body.hpp"
#include "handle.hpp"

namespace coyote::bindings {
namespace {

/// The rows of the world's next tick, which it leaves untaken. The world must have the swept mover.
Numbers recordTick(const Handle& handle, PackedInput packed) {
  static std::vector<traces::Row> rows;
  rows.clear();
  const Setup& setup = handle.world().setup();
  State state = handle.world().state();
  const Triggers triggers(setup.level, setup.rules, state);
  traces::RecordingBody body({setup.level, setup.rules, state.clock, triggers}, setup.rules, rows);
  const FrameInput input = unpack(packed);
  const Events events = motor::tick(setup.rules, body, input, state);

  traces::Row& row = rows.front();
  std::tie(row.x, row.y, row.jumpDown, row.jumpUp, row.dashDown, row.run, row.grab) =
      std::tuple(input.x, input.y, input.jumpDown, input.jumpUp, input.dashDown, input.run, input.grab);
  std::tie(row.vx, row.vy, row.mode, row.facing, row.lowered, row.events) =
      std::tuple(state.vx, state.vy, static_cast<int>(state.mode), state.facing, state.lowered, events);
  row.pose = static_cast<int>(motor::poseOf(state));
  return viewOf(std::span(&row.ahead, rows.size() * sizeof(traces::Row) / sizeof(double)));
}

/// With a space after each.
std::string traceColumns() {
  return
#define COYOTE_COLUMN(name) #name " "
#include "../ports/traces/columns.def"
      ;
}

}  // namespace

EMSCRIPTEN_BINDINGS(recorder) {
  bindByAddress<recordTick>("recordTick");
  emscripten::function("traceColumns", traceColumns);
}

}  // namespace coyote::bindings
