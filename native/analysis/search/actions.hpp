// What a search tries from a state, and for how long.
#pragma once

#include <cmath>

#include "coyote/grain.hpp"

namespace coyote {

inline constexpr PackedInput jumpBit = pack({.jumpDown = true});
inline constexpr PackedInput releaseBit = pack({.jumpUp = true});
inline constexpr PackedInput dashBit = pack({.dashDown = true});

inline constexpr PackedInput xBits = 0xFFU;
inline constexpr PackedInput yBits = 0xFF00U;
inline constexpr PackedInput grabBit = pack({.grab = true});

/// What of an input goes on being held.
inline PackedInput directionOf(PackedInput input) {
  const FrameInput all = unpack(input);
  return pack({.x = all.x, .y = all.y, .run = all.run, .grab = all.grab});
}

/// Whether a character that has not moved is about to.
inline bool isGatheringItself(const Character& state) {
  return state.nextDash.cooldownTicksLeft > 0 || state.arc.windUp != WindUp::none || state.dashing() ||
         state.run.slowTicksLeft > 0 || (state.mode == Mode::climb && state.climb.delayTicksLeft > 0) ||
         state.mode == Mode::pound;
}

/// Whether something may happen to a character that keeps still.
inline bool isWorthWaiting(const Level& level, const State& state) {
  return !level.platforms().empty() || !level.foes().empty() || state.away.count > 0;
}

/// The rules that decide what can be done next, since a zone can give an ability or take one away.
inline const Rules& rulesFor(const Setup& setup, const State& state, std::optional<Rules>& room) {
  return setup.level.zones().empty() ? setup.rules : rulesAt(setup, state, room);
}

/// Whether the next tick is the last on which a jump from the ground works, or one of the other moments at which a
/// press does most: a landing, an apex, the end of a dash, a stomp or a refill.
inline bool isKeyMoment(const Rules& rules, const Character& before, const State& after) {
  const bool lastOfCoyoteTime =
      !after.grounded && after.ground.coyoteAvailable && after.ground.ticksAgo + 2 == rules.coyoteTicks;
  const bool peaked = before.vy > 0 && after.vy <= 0;
  return lastOfCoyoteTime || peaked || (after.events & (event::landed | event::stomped | event::refilled)) != 0 ||
         (after.dashing() && after.dash.ticksLeft == 1);
}

inline std::uint32_t holdTicks(const Rules& rules, const Grain& grain) {
  return static_cast<std::uint32_t>(std::max(std::floor(grain.holdSeconds * rules.tickRate + 0.5), 1.0));
}

/// Steering, jumping, letting go, dashing and dropping. It calls `visit(input, needed)`, where `needed` is the events
/// of which the input must cause one to be worth following, or 0.
template <class Visit>
void forEachMove(const Level& level, const Rules& rules, const State& state, Visit visit) {
  // A press that gives no jump still begins a glide, or makes a stomp a whole jump.
  const bool holdMatters = mindsHeldJump(level, rules, state);
  const Events pressNeeds = holdMatters && !state.jump.held ? 0 : event::anyJump;
  const bool mayLetGo = state.jump.held && (holdMatters || (state.vy > 0 && !state.launched));
  const bool mayDash = !state.dashing() && rules.dashes > 0 && state.nextDash.cooldownTicksLeft <= 1 &&
                       (state.grounded || state.dashesUsed < rules.dashes);
  const auto attempt = [&](FrameInput action, Events needed) {
    action.run = rules.runButton;
    visit(action, needed);
  };
  for (const double x : {1.0, -1.0, 0.0}) {
    attempt({.x = x}, 0);
    attempt({.x = x, .jumpDown = true}, pressNeeds);
    if (mayLetGo) attempt({.x = x, .jumpUp = true}, 0);
    for (const double y : {0.0, 1.0, -1.0}) {
      if (mayDash && (x != 0 || y != 0) && (y >= 0 || !state.grounded || (rules.dashJumps && x != 0)) &&
          (y == 0 || !rules.levelDash))
        attempt({.x = x, .y = y, .dashDown = true}, event::dashed);
    }
  }
  if (state.grounded) attempt({.y = -1, .jumpDown = true}, event::dropped);
}

/// Likewise crouching, and jumping out of a crouch or a slide.
template <class Visit>
void forEachCrouch(const Rules& rules, const State& state, bool isThorough, Visit visit) {
  if (!rules.crouch || (!state.grounded && state.lowered <= 0)) return;
  for (const double x : {1.0, -1.0, 0.0}) {
    if (x == 0 && !isThorough) continue;
    visit({.x = x, .y = -1, .run = rules.runButton}, 0);
    if (!isThorough) continue;
    visit({.x = x, .y = -1, .jumpDown = true, .run = rules.runButton}, event::anyJump);
    if (state.jump.held && state.vy > 0) visit({.x = x, .y = -1, .jumpUp = true, .run = rules.runButton}, 0);
  }
}

/// Likewise ladders, and holding on to walls.
template <class Visit>
void forEachClimb(const Level& level, const Rules& rules, const State& state, Visit visit) {
  const bool hasLadders = rules.ladders && level.count(Tile::ladder) > 0;
  const bool isClimbing = state.mode == Mode::climb;
  for (const double way : {1.0, -1.0}) {
    if (hasLadders) visit({.y = way}, state.mode == Mode::ladder ? 0 : event::tookLadder);
    if (isClimbing) visit({.y = way, .grab = true}, 0);
    if (!rules.wallClimb) continue;
    if (!isClimbing && state.vy <= 0) visit({.x = way, .y = 1, .grab = true}, event::grabbedWall);
    if (isClimbing || state.wall.ticksAgo == 0) visit({.x = way, .jumpDown = true, .grab = true}, event::anyJump);
  }
  if (isClimbing) visit({.y = 1, .jumpDown = true, .grab = true}, event::anyJump);
  if (isClimbing && isWorthWaiting(level, state)) visit({.grab = true}, 0);
}

/// Likewise up and down: on a ledge, in water, and in the air, for a pound or a pause in a glide.
template <class Visit>
void forEachUpAndDown(const Level& level, const Rules& rules, const State& state, bool isThorough, Visit visit) {
  if (state.mode == Mode::ledge) {
    if (state.ledge.stage != LedgeStage::hanging) return;
    for (const double y : {1.0, -1.0}) visit({.y = y}, 0);
  } else if (rules.isInWater) {
    if (!rules.freeSwimming) return;
    for (const double y : {1.0, -1.0}) {
      for (const double x : {1.0, -1.0, 0.0}) visit({.x = x, .y = y}, 0);
    }
  } else if (rules.groundPound && state.pound.isArmed) {
    const bool doesMoreThanDrop = rules.poundBounceSpeed > 0 || level.count(Tile::crumbling) > 0;
    if (state.mode == Mode::free && !state.grounded && (isThorough || doesMoreThanDrop)) visit({.y = -1}, 0);
  } else if (rules.glide && state.jump.held && !state.grounded && state.vy < 0 && isThorough) {
    for (const double x : {1.0, -1.0}) visit({.x = x, .y = -1, .run = rules.runButton}, 0);
  }
}

/// Likewise all else. What few routes need is left for a later `pass` of the search.
template <class Visit>
void forEachStance(const Level& level, const Rules& rules, const State& state, int pass, Visit visit) {
  forEachCrouch(rules, state, pass > 0, visit);
  forEachClimb(level, rules, state, visit);
  forEachUpAndDown(level, rules, state, pass > 0, visit);
  if (pass == 0) return;
  for (const double x : {1.0, -1.0}) {
    if (rules.runButton && state.grounded) visit({.x = x}, 0);
    if (rules.runButton && state.grounded) visit({.x = x, .jumpDown = true}, event::anyJump);
    if (state.grounded) visit({.x = x, .y = -1, .jumpDown = true, .run = rules.runButton}, event::dropped);
  }
  if (pass == 1) return;
  // The least hop, and a fast fall.
  for (const double x : {1.0, -1.0, 0.0}) {
    if (state.grounded) visit({.x = x, .jumpDown = true, .jumpUp = true, .run = rules.runButton}, event::anyJump);
    if (rules.fastFallFactor > 1 && state.vy < 0 && state.lowered == 0)
      visit({.x = x, .y = -1, .run = rules.runButton}, 0);
  }
}

}  // namespace coyote
