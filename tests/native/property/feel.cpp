#include "feel.hpp"

#include <cmath>
#include <utility>

#include "oracle.hpp"

namespace coyote::property {

Parameters parametersAt(const World& world, const State& state) {
  if (world.level().zones().empty()) return world.parameters();
  std::optional<Rules> room;
  const Rules& rules = rulesAt(world.setup(), state, room);
  Parameters parameters;
#define COYOTE_PARAMETER(type, key, name, ...) parameters.key = rules.name;
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
  parameters.fallClamp = -rules.maxFallSpeed;
  return parameters;
}

std::string_view Critic::judge(const World& world, const State& before, const FrameInput& input) {
  const State& after = world.state();
  tuning_ = parametersAt(world, before);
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
  if (gainedSpeed(world, before)) return "speed gained by repeating a move";
  if (slidOnGround(world, before)) return "contact with ground while not grounded";
  if (hangs(world, before)) return "airborne and still for a second";
  if (lostPress(world, before, input)) return "a press lost on the ground";
  if (isStuckInMode(world, before, input)) return "a ledge or a pound that does not let go";
  if (caughtBadLedge(world, before)) return "a ledge that leads into spikes or a low gap";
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
  const Parameters& p = tuning_;
  sinceWall_ += 1.0 / p.tickRate;
  if (hasWallBeside(world, before, p.detectionRayLength + 1e-4)) sinceWall_ = 0;
  return (world.state().events & event::wallJump) != 0 && sinceWall_ > p.wallCoyoteTime + slack_ + 1e-6;
}

bool Critic::gainedSpeed(const World& world, const State& before) {
  const Parameters& p = tuning_;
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
  if (isInWater(world, before)) fastestMove_ = std::max(fastestMove_, p.swimSpeed);
  // The pull to a ledge and the step onto it have speeds of their own, which must end with them.
  if (world.state().mode == Mode::ledge) return false;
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

/// Only a tuning with no gravity, or no speed of fall, or a flow that lifts, may hold a character in the air.
bool Critic::hangs(const World& world, const State& before) {
  const State& state = world.state();
  const bool isStill = !state.grounded && state.vy < -0.01 && state.y == before.y && state.drift.y <= 0;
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

bool Critic::lostPress(const World& world, const State& before, const FrameInput& input) {
  const Parameters& p = tuning_;
  const Events events = world.state().events;
  sincePress_ = input.jumpDown ? 0 : sincePress_ + 1.0 / p.tickRate;
  pressPending_ = input.jumpDown || (pressPending_ && sincePress_ < p.jumpBuffer - slack_ - 1e-6);
  // A dash or a spring takes the place of a jump.
  if ((events & (event::anyJump | event::dropped | event::dashed | event::sprung)) != 0) pressPending_ = false;
  // So does the bounce off an enemy.
  if (before.stomp.isDue) pressPending_ = false;
  // On purpose, a press waits for a wind-up, without `jumpEndsDash` for a dash, and with no stroke for the surface.
  const State& state = world.state();
  const bool waits = state.arc.windUp != WindUp::none || (state.swim.active && p.strokeSpeed == 0) ||
                     (!p.jumpEndsDash && (state.dashing() || state.dashExit.ticksLeft > 0));
  return pressPending_ && state.grounded && !waits;
}

/// Down lets go of a ledge, and a climb or a pound gets somewhere.
bool Critic::isStuckInMode(const World& world, const State& before, const FrameInput& input) {
  const State& state = world.state();
  const bool hangs = state.mode == Mode::ledge && state.ledge.stage == LedgeStage::hanging;
  const bool isUnderWay = state.mode == Mode::pound || (state.mode == Mode::ledge && !hangs);
  const bool isStill = state.mode == before.mode && state.x == before.x && state.y == before.y;
  stillInMode_ = isUnderWay && isStill ? stillInMode_ + 1.0 / tuning_.tickRate : 0;
  return (hangs && input.y == -1) || stillInMode_ > 1 + slack_;
}

/// Climbs each ledge as it is caught, in a copy, where nothing that moves or flows can come between.
bool Critic::caughtBadLedge(const World& world, const State& before) {
  const Level& level = world.level();
  const Parameters& p = world.parameters();
  State state = world.state();
  const bool isQuiet = level.platforms().empty() && level.foes().empty() && level.zones().empty() && p.speedStep == 0;
  if (!isQuiet || state.mode != Mode::ledge || before.mode == Mode::ledge) return false;
  // A block that comes back may take the room away.
  if (state.away.count < before.away.count) return false;
  constexpr Events interruptions = event::anyJump | event::dashed | event::sprung | event::tookLadder | event::crumbled;
  for (int tick = 0; state.mode == Mode::ledge && tick < 3 * p.tickRate; ++tick) {
    const int away = state.away.count;
    step(world.setup(), state, pack({.y = 1}));
    if ((state.events & interruptions) != 0 || state.away.count < away) return false;
    if ((state.events & event::died) != 0) return true;
    // Its feet had found the ground.
    if (tick == 0 && state.grounded) return false;
  }
  const double across = (state.x - world.state().x) * state.facing;
  return state.mode == Mode::ledge || state.lowered > 0 || across < std::min(p.extentsX, 0.5);
}

}  // namespace coyote::property
