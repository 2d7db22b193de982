#include <emscripten/bind.h>

#include <span>

#include "../ports/traces/recording_body.hpp"
#include "coyote/overrides.hpp"
#include "handle.hpp"

namespace coyote::bindings {
namespace {

/// A bit for each zone that acts, in a level with at most 32 and no two of a kind under the feet at once. If it named
/// others than `rulesAt` applies, no port would agree with the trace.
std::uint32_t zonesInForce(const Setup& setup, const State& state) {
  const Box box = setup.rules.boxOf(state);
  const Ground ground = Scene(setup.level, setup.rules, state).groundBelow(box, 0);
  const Box underfoot{box.left, box.bottom - 1, box.right, box.bottom};
  const Fixed middle = (box.left + box.right) / 2 - (state.facing < 0 ? 1 : 0);
  const Box centre = Box{0, 0, 1, 1}.moved(middle, (box.bottom + box.top) / 2);
  std::uint32_t bits = 0;
  std::uint32_t bit = 1;
  for (const Zone& zone : setup.level.zones()) {
    if (infoOf(zone.kind).actsOnGround ? ground.found && zone.area.box().overlaps(underfoot)
                                       : zone.area.box().overlaps(centre))
      bits |= bit;
    bit <<= 1U;
  }
  return bits;
}

/// The rows of the world's next tick, which it then takes. The world must have the swept mover. If an own move
/// `drives`, the rest is its `motor::Drive`.
Numbers recordTick(Handle& handle, PackedInput packed, bool drives, double vx, double vy, bool falls, bool crouches) {
  static std::vector<traces::Row> rows;
  rows.clear();
  const Setup& setup = handle.world().setup();
  State state = handle.world().state();
  std::optional<Rules> room;
  const Rules& rules = rulesAt(setup, state, room);
  traces::Row& given = rows.emplace_back(traces::Row{.ahead = 0});
  if (state.stomp.isDue) given.stomp = 1;
  if ((state.events & event::refilled) != 0) given.refill = 1;
  if (rules.isInWater) given.waterDepth = rules.waterDepth;
  if (room) given.zones = zonesInForce(setup, state);

  const Triggers triggers(setup.level, rules, state);
  traces::RecordingBody body({setup.level, rules, state.clock, triggers, &state.away}, rules, rows);
  const FrameInput input = unpack(packed);
  Overrides overrides;
  if (drives) overrides.drive = {{vx, vy}, falls, crouches};
  const Events events =
      drives ? motor::drive(rules, body, input, *overrides.drive, state) : motor::tick(rules, body, input, state);
  handle.world().step(input, overrides);
  handle.publish();

  traces::Row& row = rows.front();
  if (drives)
    std::tie(row.driveVx, row.driveVy, row.driveFalls, row.driveCrouches) = std::tuple(vx, vy, falls, crouches);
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
