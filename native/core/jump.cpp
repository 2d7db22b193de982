#include "tick.hpp"

namespace coyote {
namespace {

void dropThrough(const Tick& tick, const Ground& ground) {
  State& state = tick.state;
  // Feet below its top are all that a one-way platform needs to let go. One that sinks must also be ignored for a time.
  const Fixed depth = ground.distance + (tick.rules.mover == Mover::swept ? 1 : 8);
  const Box place = tick.box().moved(0, -depth);
  if (tick.scene.isFree(place)) tick.place(place);
  if (ground.platform != nullptr) {
    state.droppedPlatform = static_cast<std::int16_t>(ground.platform->index);
    state.dropTicksLeft = tick.rules.dropTicks;
  }
  state.events |= event::dropped;
}

void leaveWall(const Tick& tick) {
  State& state = tick.state;
  state.vx = -state.wallSide * tick.rules.wallJumpSpeedX + state.liftX;
  state.vy = tick.rules.wallJumpSpeedY + std::max(state.liftY, 0.0);
  state.facing = static_cast<std::int16_t>(-state.wallSide);
  state.pushedOff = state.wallSide;
  state.lockTicksLeft = static_cast<Timer>(tick.rules.lockTicks + 1);  // The next tick is the first of the lock.
  state.wallSliding = false;
  state.events |= event::wallJump;
}

}  // namespace

void observeJumpButton(const Tick& tick) {
  State& state = tick.state;
  if (tick.input.jumpDown) {
    state.ticksSincePress = 0;
    state.pressSpent = false;
    state.jumpHeld = true;
  }
  if (tick.input.jumpUp) state.jumpHeld = false;
}

// The order of the tests is the priority of the rules.
JumpRule chooseJumpRule(const Tick& tick, const Senses& senses) {
  const State& state = tick.state;
  const Rules& rules = tick.rules;
  if (state.ticksSincePress >= rules.bufferTicks) return JumpRule::none;
  if (state.grounded) {
    if (state.pressSpent && rules.oneJumpPerPress) return JumpRule::none;
    if (!tick.holdsDown() || senses.ground.firm) return JumpRule::ground;
    return state.pressSpent ? JumpRule::none : JumpRule::drop;
  }
  if (state.pressSpent) return JumpRule::none;
  if (tick.input.jumpDown && state.coyoteAvailable && state.ticksSinceGround < rules.coyoteTicks)
    return JumpRule::coyote;
  if (rules.wallJump && state.ticksSinceWall < rules.wallTicks) return JumpRule::wall;
  return state.airJumpsUsed < rules.airJumps ? JumpRule::air : JumpRule::none;
}

void jump(const Tick& tick, const Senses& senses, JumpRule rule) {
  State& state = tick.state;
  const Rules& rules = tick.rules;
  state.pressSpent = true;
  state.coyoteAvailable = false;
  state.ticksSinceWall = longAgo;
  if (rule == JumpRule::drop) {
    dropThrough(tick, senses.ground);
    state.ticksSincePress = longAgo;
    return;
  }
  if (state.dashing()) endDash(tick);
  if (rule == JumpRule::wall) {
    leaveWall(tick);
  } else if (rule == JumpRule::air) {
    state.vy = rules.airJumpSpeed;
    ++state.airJumpsUsed;
    state.events |= event::airJump;
  } else {
    state.vx += tick.input.x * rules.jumpBoost + state.liftX;
    state.vy = rules.jumpHeight + std::max(state.liftY, 0.0);
    state.events |= rule == JumpRule::ground ? event::groundJump : event::coyoteJump;
  }
  if (state.ticksSincePress > 0) state.events |= event::buffered;
  state.jumpCut = rules.releasedPressHops && !state.jumpHeld;
  state.launched = false;
  state.holdTicksLeft = rules.holdTicks;  // The take-off tick is the first of the hold.
}

void cutJump(const Tick& tick) {
  State& state = tick.state;
  if (tick.input.jumpUp && !state.grounded && state.observedVy > 0 && !state.launched) state.jumpCut = true;
}

}  // namespace coyote
