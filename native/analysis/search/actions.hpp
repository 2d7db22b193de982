// What a search tries from a state, and for how long.
#pragma once

#include <cmath>

#include "coyote/grain.hpp"

namespace coyote {

inline constexpr PackedInput jumpBit = pack({.jumpDown = true});
inline constexpr PackedInput releaseBit = pack({.jumpUp = true});
inline constexpr PackedInput dashBit = pack({.dashDown = true});

/// What of an input goes on being held.
inline PackedInput directionOf(PackedInput input) {
  const FrameInput all = unpack(input);
  return pack({.x = all.x, .y = all.y, .run = all.run, .grab = all.grab});
}

/// Whether a character that has not moved is about to.
inline bool isGatheringItself(const State& state) {
  return state.nextDash.cooldownTicksLeft > 0 || state.arc.windUp != WindUp::none || state.dashing() ||
         state.run.slowTicksLeft > 0 || (state.mode == Mode::climb && state.climb.delayTicksLeft > 0);
}

/// Whether the next tick is the last on which a jump from the ground works, or one of the other moments at which a
/// press does most: a landing, an apex, the end of a dash.
inline bool isKeyMoment(const Rules& rules, const State& before, const State& after) {
  const bool lastOfCoyoteTime =
      !after.grounded && after.ground.coyoteAvailable && after.ground.ticksAgo + 2 == rules.coyoteTicks;
  const bool peaked = before.vy > 0 && after.vy <= 0;
  return lastOfCoyoteTime || peaked || (after.events & event::landed) != 0 ||
         (after.dashing() && after.dash.ticksLeft == 1);
}

inline std::uint32_t holdTicks(const Rules& rules, const Grain& grain) {
  return static_cast<std::uint32_t>(std::max(std::floor(grain.holdSeconds * rules.tickRate + 0.5), 1.0));
}

/// Steering, jumping, letting go, dashing and dropping. It calls `visit(input, needed)`, where `needed` is the events
/// of which the input must cause one to be worth following, or 0.
template <class Visit>
void forEachMove(const Rules& rules, const State& state, Visit visit) {
  const bool mayDash = !state.dashing() && rules.dashes > 0 && state.nextDash.cooldownTicksLeft <= 1 &&
                       (state.grounded || state.dashesUsed < rules.dashes);
  const auto attempt = [&](FrameInput action, Events needed) {
    action.run = rules.runButton;
    visit(action, needed);
  };
  for (const double x : {1.0, -1.0, 0.0}) {
    attempt({.x = x}, 0);
    attempt({.x = x, .jumpDown = true}, event::anyJump);
    if (state.jump.held && state.vy > 0 && !state.launched) attempt({.x = x, .jumpUp = true}, 0);
    for (const double y : {0.0, 1.0, -1.0}) {
      if (mayDash && (x != 0 || y != 0) && (y >= 0 || !state.grounded || (rules.dashJumps && x != 0)) &&
          (y == 0 || !rules.levelDash))
        attempt({.x = x, .y = y, .dashDown = true}, event::dashed);
    }
  }
  if (state.grounded) attempt({.y = -1, .jumpDown = true}, event::dropped);
}

/// Likewise crouching, ladders, climbing and, if it `walks`, going without the run button.
template <class Visit>
void forEachStance(const Setup& setup, const State& state, bool walks, Visit visit) {
  const Rules& rules = setup.rules;
  const bool hasLadders = rules.ladders && setup.level.count(Tile::ladder) > 0;
  for (const double way : {1.0, -1.0}) {
    if (rules.runButton && state.grounded && walks) visit({.x = way}, 0);
    if (rules.crouch && state.grounded) visit({.x = way, .y = -1}, 0);
    if (hasLadders) visit({.y = way}, state.mode == Mode::ladder ? 0 : event::tookLadder);
    if (state.mode == Mode::climb) {
      visit({.y = way, .grab = true}, 0);
    } else if (rules.wallClimb && state.vy <= 0) {
      visit({.x = way, .y = 1, .grab = true}, event::grabbedWall);
    }
  }
  if (state.mode == Mode::climb) visit({.y = 1, .jumpDown = true, .grab = true}, event::anyJump);
}

}  // namespace coyote
