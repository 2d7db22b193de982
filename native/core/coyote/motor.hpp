// The motor turns input and contacts into speed. It sees a `Body`, and never a level.
//
// A tick steers, serves a press of jump, and travels. Each move has its rules in a file of motor/, and its memory in
// tables/moves.def. To get the same bits everywhere, compile it with no fast-math and no fused multiply-add.
#pragma once

#include <utility>

#include "motor/dash.hpp"
#include "motor/drift.hpp"
#include "motor/glide.hpp"
#include "motor/jump.hpp"
#include "motor/ladder.hpp"
#include "motor/ledge.hpp"
#include "motor/pose.hpp"
#include "motor/pound.hpp"
#include "motor/push.hpp"
#include "motor/run.hpp"
#include "motor/spring.hpp"
#include "motor/stomp.hpp"
#include "motor/timers.hpp"

namespace coyote::motor {

/// Running, falling and sliding down a wall.
inline void moveFreely(const Rules& rules, const GroundContact& ground, bool touchesWall, const FrameInput& input,
                       Character& character) {
  const bool launches = character.arc.windUp != WindUp::none && launchIfWoundUp(rules, ground, input, character);
  const bool sticks = sticksToWall(rules, touchesWall, input, character);
  const bool beginsStill = rules.windUpHolds && rules.windUpTime > 0 && character.grounded && input.jumpDown;
  const bool coasts = character.dashExit.ticksLeft > 0 || character.knockback.ticksLeft > 0 ||
                      holdsStill(rules, character) || beginsStill;
  if (!hopOver(rules, input, character) && !coasts)
    run(rules, ground, input, sticks ? 0 : input.x, character.grounded && !launches, character);
  findApex(rules, character);
  const double before = character.vy;
  if (!launches) fall(rules, input, character);
  slideOnWall(rules, sticks || (touchesWall && holdsToward(input, character.wall.side)), before, character);
  if (rules.glide || character.glide.active) glide(rules, input, before, character);
}

/// All of a tick that comes before the jump.
template <Body B>
GroundContact steer(const Rules& rules, B& body, const FrameInput& input, Character& character, Events& events) {
  if constexpr (BodyInTime<B>) body.look(character);
  advanceTimers(character);
  noteJumpButton(rules, input, character);
  turn(rules, input, character);
  const GroundContact ground = senseGround(rules, body, character, events);
  const bool touchesWall = senseWalls(rules, body, character);
  endBounceIfSpent(character);

  // The moves, in their order of priority. Each is asked only if it is under way or its button is held.
  beginOrEndDash(rules, input, character, events);
  if constexpr (BodyWithLadders<B>) {
    if ((body.hasLadders() && input.y != 0) || character.mode == Mode::ladder)
      climbLadder(rules, body, ground, input, character, events);
  }
  if (character.dashing()) steerDash(rules, input, character);
  if (input.grab || character.mode == Mode::climb) climbWall(rules, body, ground, input, character, events);
  if constexpr (BodyWithLedges<B>) {
    if (rules.ledgeGrab || character.mode == Mode::ledge) hangFromLedge(rules, body, input, character, events);
  }
  if (rules.groundPound || character.mode == Mode::pound) beginOrEndPound(rules, input, character, events);
  if (rules.isInWater || character.swim.active || character.swim.leaping) senseWater(rules, character);
  if (holdsDown(input) || character.dash.sliding || character.lowered > 0)
    crouchOrStand(rules, body, input, character, events);

  switch (character.mode) {
    case Mode::free:
      if (character.swim.active) {
        swim(rules, input, character);
      } else {
        moveFreely(rules, ground, touchesWall, input, character);
      }
      break;
    case Mode::pound: pound(rules, character); break;
    case Mode::dash: dash(rules, character); [[fallthrough]];
    case Mode::climb:
    case Mode::ledge:
    case Mode::ladder: findApex(rules, character); break;
  }
  stopAtWall(rules, body, input, character);
  return ground;
}

/// All of a tick that comes after the jump.
template <Body B>
void travel(const Rules& rules, B& body, const FrameInput& input, Character& character, Events& events) {
  cutJump(input, character);
  stopAtCeiling(rules, body, input, character);
  limitSpeed(character);
  slowOnRelease(rules, character);
  capOnRelease(rules, character);
  dragNearApex(rules, character);

  const Nudges nudges(rules, input, character);
  const double startY = character.y;
  // The body moves by the speed that it finds, which may not be the one that the character keeps.
  Point moving{holdsStill(rules, character) ? 0 : roundedSpeed(rules, character), character.vy};
  if (drifts(rules, character)) {
    const Point more = drift(rules, character);
    moving = {std::clamp(moving.x + more.x, -speedLimit, speedLimit),
              std::clamp(moving.y + more.y, -speedLimit, speedLimit)};
  }
  const Point kept{std::exchange(character.vx, moving.x), std::exchange(character.vy, moving.y)};
  events |= body.move(character, nudges);
  if (kept.x != moving.x) character.vx = kept.x;
  if (kept.y != moving.y && (events & event::sprung) == 0) character.vy = kept.y;
  character.observedVy = (character.y - startY) * rules.tickRate;
  if constexpr (BodyInTime<B>) {
    if ((events & event::died) == 0) events |= body.wait(character, nudges);
  }
  if ((events & event::sprung) == 0) leaveSpring(rules, character);
}

/// Whether the present motion lands while the pending press still counts. It runs a copy on to find out.
template <Body B>
bool landsWithinBuffer(const Rules& rules, B body, const FrameInput& input, Character character) {
  const FrameInput held{.x = input.x, .y = input.y, .run = input.run, .grab = input.grab};
  Events events = 0;
  if constexpr (BodyInTime<B>) body.look(character);
  while (character.press.ticksAgo + 1 < rules.bufferTicks) {
    travel(rules, body, held, character, events);
    if ((events & (event::died | event::sprung)) != 0) return false;
    steer(rules, body, held, character, events);
    if (character.grounded) return true;
  }
  return false;
}

template <Body B>
Events servePress(const Rules& rules, B& body, const GroundContact& ground, const FrameInput& input,
                  Character& character) {
  const JumpRule rule = chooseJumpRule(rules, ground, input, character);
  // If the landing will serve the press, the player keeps the air jump.
  if (rule == JumpRule::none || (rule == JumpRule::air && landsWithinBuffer(rules, body, input, character))) return 0;
  if (rule == JumpRule::drop) sinkThroughGround(rules, body, character);
  return jump(rules, ground, rule, input, character);
}

/// Advances `character` by one tick, and returns what happened. It allocates nothing.
template <Body B>
Events tick(const Rules& rules, B& body, const FrameInput& input, Character& character) {
  Events events = 0;
  const GroundContact ground = steer(rules, body, input, character, events);
  if (character.stomp.isDue) bounceOffEnemy(rules, character);
  if (character.press.ticksAgo < rules.bufferTicks) events |= servePress(rules, body, ground, input, character);
  travel(rules, body, input, character, events);
  return events;
}

/// What a game's own move asks of one tick.
struct Drive {
  /// In tiles/s. On moving ground, `x` is relative to the ground.
  Point speed;
  bool falls = false;     ///< Gravity then acts on `speed.y`.
  bool crouches = false;  ///< On the ground, if the tuning can crouch.
};

/// In place of `tick`, while a game's own move has the character. The body still collides, rides and lands, and a press
/// of jump waits in the buffer. To hand back, call `tick` again: the speed is kept, and letting go does not cut it.
template <Body B>
Events drive(const Rules& rules, B& body, const FrameInput& input, const Drive& asked, Character& character) {
  Events events = 0;
  if constexpr (BodyInTime<B>) body.look(character);
  advanceTimers(character);
  noteJumpButton(rules, input, character);
  takeOver(rules, asked.speed, character);
  senseGround(rules, body, character, events);
  senseWalls(rules, body, character);
  endBounceIfSpent(character);
  if (character.grounded) character.dashesUsed = 0;
  // Leaving or joining moving ground has added to the speed, which is the move's to say.
  character.vx = asked.speed.x;
  character.carriedX = 0;
  crouchOrStand(rules, body, {.y = asked.crouches ? -1.0 : 0.0}, character, events);
  if (asked.falls) {
    findApex(rules, character);
    fall(rules, {}, character);
  } else if (character.grounded) {
    character.vy = std::max(character.vy, 0.0);
  }
  stopAtWall(rules, body, input, character);
  travel(rules, body, input, character, events);
  return events;
}

}  // namespace coyote::motor
