// Hanging from a ledge, and climbing onto it.
#pragma once

#include "wall.hpp"

namespace coyote::motor {

inline void letGoOfLedge(const Rules& rules, Character& character) {
  enter(Mode::free, rules, character);
  character.vx = character.carriedX;
  character.vy = character.grounded ? 0 : character.liftY;
}

/// The second half of a climb. The ledge is under the feet now, and no longer beside them.
inline void stepOntoLedge(const Rules& rules, Character& character) {
  constexpr double settling = 0.5;
  const double across = std::min(2 * rules.extentsX, 1.0);
  character.carriedX = character.grounded ? 0 : character.liftX;
  character.vx = character.facing * across / std::max(rules.ledgeClimbTime / 2, rules.dt) + character.carriedX;
  character.vy = character.grounded ? 0 : std::min(character.liftY, 0.0) - settling;
}

/// It goes along with the ledge, and brings its hands or its feet level with the top.
inline void holdLedge(const Rules& rules, const LedgeContact& ledge, Character& character) {
  constexpr double pullSpeed = 12;
  const double height = 2 * rules.extentsY;
  const bool climbs = character.ledge.stage == LedgeStage::rising;
  const double way = climbs ? ledge.top + 2 * magnitude(ledge.speed.y) * rules.dt : ledge.top - height;
  // A hair more, so that rounding does not decide on which tick the feet arrive.
  const double fastest = climbs ? 1.001 * height / std::max(rules.ledgeClimbTime / 2, rules.dt) : pullSpeed;
  character.liftX = character.carriedX = ledge.speed.x;
  character.liftY = ledge.speed.y;
  character.vx = character.facing * std::min(ledge.distance * rules.tickRate, pullSpeed) + ledge.speed.x;
  character.vy = std::clamp(way * rules.tickRate, -fastest, fastest) + ledge.speed.y;
  character.airJumpsUsed = character.dashesUsed = 0;
  character.ground.coyoteAvailable = false;
}

[[nodiscard]] inline bool wantsLedge(const Rules& rules, const FrameInput& input, const Character& character) {
  return character.mode == Mode::free && !character.grounded && holdsToward(input, character.facing) &&
         !holdsDown(input) && character.ledge.regrabTicksLeft == 0 && character.lowered == 0 &&
         character.arc.windUp == WindUp::none && character.knockback.ticksLeft == 0 && character.hop.ticksLeft == 0 &&
         !(input.grab && rules.wallClimb) && !character.stomp.isDue;
}

/// Takes hold of the ledge ahead, hangs, climbs or lets go.
template <BodyWithLedges B>
COYOTE_RARE void hangFromLedge(const Rules& rules, const B& body, const FrameInput& input, Character& character,
                               Events& events) {
  LedgeMemory& memory = character.ledge;
  const bool isOn = character.mode == Mode::ledge;
  if (isOn && memory.stage == LedgeStage::crossing) {
    if (memory.crossTicksLeft > 0) return stepOntoLedge(rules, character);
    return letGoOfLedge(rules, character);
  }
  const bool holds = isOn ? !holdsDown(input) && (!character.grounded || memory.stage == LedgeStage::rising)
                          : wantsLedge(rules, input, character);
  const std::optional<LedgeContact> ledge = rules.ledgeGrab && holds ? body.ledge(character) : std::nullopt;
  if (!ledge) {
    if (isOn) letGoOfLedge(rules, character);
    return;
  }
  if (!isOn) {
    // A fast fall would pass the hands' reach within a tick.
    const double fall = (ledge->speed.y - character.vy) * rules.dt;
    const bool isInReach = 2 * rules.extentsY - ledge->top <= std::max(rules.ledgeReach, fall);
    if (fall < 0 || !isInReach || !ledge->hasRoom) return;
    enter(Mode::ledge, rules, character);
    events |= event::grabbedWall;
  } else if (!ledge->hasRoom) {
    memory.stage = LedgeStage::hanging;
  } else if (memory.stage == LedgeStage::hanging && holdsUp(input)) {
    memory.stage = LedgeStage::rising;
  } else if (memory.stage == LedgeStage::rising && ledge->top <= 0) {
    memory.stage = LedgeStage::crossing;
    memory.crossTicksLeft = std::max<Timer>(rules.ticksIn(rules.ledgeClimbTime / 2), 1);
    events |= event::hoppedOver;
    return stepOntoLedge(rules, character);
  }
  holdLedge(rules, *ledge, character);
}

}  // namespace coyote::motor
