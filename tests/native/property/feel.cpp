#include "feel.hpp"

#include <cmath>
#include <utility>

#include "oracle.hpp"

namespace coyote::property {

std::string_view Critic::judge(const World& world, const State& before, const FrameInput& input) {
  const State& after = world.state();
  if (input.respawn) wasTouchingInAir_ = pressPending_ = false;
  if (input.respawn && missedCheckpoint(world, before)) return "a respawn elsewhere than the checkpoint";
  tookCheckpoint_ |= (after.events & event::checkpoint) != 0;
  if ((after.events & event::died) != 0) {
    if (missedCheckpoint(world, after)) return "a respawn elsewhere than the checkpoint";
    wasTouchingInAir_ = pressPending_ = false;
    return touchesSpikes(world.level(), boxOf(world, after)) ? "a respawn into a death" : "";
  }
  if (input.respawn && before.tick > 0 && touchesSpikes(world.level(), boxOf(world, before)))
    return "a respawn into a death";
  if (jumpedOffNoWall(world, before)) return "a wall jump without an upright wall";
  if (gainedSpeed(world)) return "speed gained by repeating a move";
  if (slidOnGround(world, before)) return "contact with ground while not grounded";
  if (hangs(world, before)) return "airborne and still for a second";
  if (lostPress(world, input)) return "a press lost on the ground";
  return {};
}

void Critic::noteChange(const World& world, const State& before, const Parameters& old) {
  wasTouchingInAir_ = tookCheckpoint_ = false;
  // A change that leaves the box no room respawns it, with no event.
  if (before.x != world.state().x || before.y != world.state().y) pressPending_ = false;
  if (old.tickRate != world.parameters().tickRate) slack_ += 1.0 / old.tickRate + 1.0 / world.parameters().tickRate;
}

void Critic::notePush(Point speed) { pushed_ += std::abs(speed.x); }

bool Critic::jumpedOffNoWall(const World& world, const State& before) {
  const Parameters& p = world.parameters();
  sinceWall_ += 1.0 / p.tickRate;
  if (hasWallBeside(world, before, p.detectionRayLength + 1e-4)) sinceWall_ = 0;
  return (world.state().events & event::wallJump) != 0 && sinceWall_ > p.wallCoyoteTime + slack_ + 1e-6;
}

bool Critic::gainedSpeed(const World& world) {
  const Parameters& p = world.parameters();
  // These three gain speed on purpose.
  mayGainSpeed_ |= p.boostsAddUp || p.dashKeepsSpeed || p.slopePhysics;
  if (mayGainSpeed_) return false;
  const double top = std::max(p.moveClamp, p.runButton ? p.runSpeed : 0);
  const double atApex = (top + p.apexSpeedBonus) * std::max(p.airTopSpeed, 1.0) + p.apexBonus / p.tickRate;
  const double running = std::max({p.moveClamp + p.jumpBoost, atApex + p.speedStep, p.skidKick});
  hasDashed_ |= (world.state().events & event::dashed) != 0;
  const double dashJumping =
      std::max({p.dashJumpSpeed, p.slideSpeed + p.jumpBoost, p.slideJumpSpeedX, p.wallBounceSpeedX});
  const double dashing =
      hasDashed_ ? std::max({p.dashSpeed + p.jumpBoost, p.dashExitSpeed, p.dashJumps ? dashJumping : 0}) : 0;
  const double toLadder = world.level().count(Tile::ladder) > 0 ? 1 : 0;
  fastestMove_ = std::max({fastestMove_, running, dashing, toLadder, p.wallJump ? p.wallJumpSpeedX : 0});
  double fastestPlatform = 0;
  for (const Platform& platform : world.level().platforms())
    fastestPlatform = std::max(fastestPlatform, platform.speed);
  return std::abs(world.state().vx) > fastestMove_ + pushed_ + fastestPlatform + 1e-3;
}

/// Feet may brush past a ledge, or be caught up with, on one tick. By the next, they must have left it or landed.
bool Critic::slidOnGround(const World& world, const State& before) {
  const bool touchesInAir = !world.state().grounded && standsOnAnything(world, before);
  return std::exchange(wasTouchingInAir_, touchesInAir && (world.state().events & event::sprung) == 0) && touchesInAir;
}

/// Only a tuning with no gravity, or no speed of fall, may hold a character in the air.
bool Critic::hangs(const World& world, const State& before) {
  const State& state = world.state();
  const bool isStill = !state.grounded && state.vy < -0.01 && state.y == before.y;
  stillInAir_ = isStill ? stillInAir_ + 1.0 / world.parameters().tickRate : 0;
  return stillInAir_ >= 1;
}

/// A platform that is passing may push the box aside.
bool Critic::missedCheckpoint(const World& world, const State& respawned) const {
  if (!tookCheckpoint_ || respawned.checkpointColumn < 0 || !world.level().platforms().empty()) return false;
  const Rect box = boxOf(world, respawned);
  const double left = respawned.checkpointColumn;
  const double bottom = respawned.checkpointRow;
  return box.right <= left || box.left >= left + 1 || box.top <= bottom || box.bottom >= bottom + 1;
}

bool Critic::lostPress(const World& world, const FrameInput& input) {
  const Parameters& p = world.parameters();
  const Events events = world.state().events;
  sincePress_ = input.jumpDown ? 0 : sincePress_ + 1.0 / p.tickRate;
  pressPending_ = input.jumpDown || (pressPending_ && sincePress_ < p.jumpBuffer - slack_ - 1e-6);
  // A dash or a spring takes the place of a jump.
  if ((events & (event::anyJump | event::dropped | event::dashed | event::sprung)) != 0) pressPending_ = false;
  // On purpose, a press waits for a wind-up, and without `jumpEndsDash`, for a dash.
  const State& state = world.state();
  const bool waits =
      state.arc.windUp != WindUp::none || (!p.jumpEndsDash && (state.dashing() || state.dashExit.ticksLeft > 0));
  return pressPending_ && state.grounded && !waits;
}

}  // namespace coyote::property
