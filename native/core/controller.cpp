// One tick, with its rules in order.
#include "coyote/controller.hpp"

#include "tick.hpp"

namespace coyote {
namespace {

void advanceTimers(State& state) {
  const auto countUp = [](auto&... timers) {
    ((timers = static_cast<Timer>(timers + (timers < longAgo ? 1 : 0))), ...);
  };
  const auto countDown = [](auto&... timers) {
    if ((timers | ...) != 0) ((timers = static_cast<Timer>(timers - (timers > 0 ? 1 : 0))), ...);
  };
  countUp(state.ticksSincePress, state.ticksSinceGround, state.ticksSinceWall);
  countDown(state.holdTicksLeft, state.lockTicksLeft, state.dashTicksLeft, state.cooldownTicksLeft,
            state.dropTicksLeft);
}

Senses sense(const Tick& tick) {
  State& state = tick.state;
  const bool swept = tick.rules.mover == Mover::swept;
  Senses senses = swept ? Senses{sweptGround(tick)} : senseByRays(tick);
  const bool landed = senses.ground.found && !state.grounded;
  if (state.grounded && !senses.ground.found) state.ticksSinceGround = 0;
  if (landed) state.events |= event::landed;
  state.grounded = senses.ground.found;
  if (!state.grounded) return senses;

  // The article grants coyote time only on landing, so a jump into a low ceiling loses it.
  if (landed || swept) state.coyoteAvailable = true;
  state.airJumpsUsed = 0;
  state.lockTicksLeft = 0;
  const MovingBox* platform = senses.ground.still ? nullptr : senses.ground.platform;
  state.liftX = platform != nullptr ? toTiles(platform->dx) * tick.rules.tickRate : 0;
  state.liftY = platform != nullptr ? toTiles(platform->dy) * tick.rules.tickRate : 0;
  return senses;
}

/// Everything that comes before the jump.
Senses beginTick(const Tick& tick) {
  State& state = tick.state;
  const Rules& rules = tick.rules;
  advanceTimers(state);
  observeJumpButton(tick);
  if (tick.input.x != 0 && state.lockTicksLeft == 0 && state.dashTicksLeft == 0) {
    state.facing = tick.input.x > 0 ? 1 : -1;
  }
  const Senses senses = sense(tick);
  const bool holdsWall = senseWalls(tick);
  updateDash(tick, senses);

  if (!state.dashing()) walk(tick);
  if (state.vx != 0) {
    const int side = state.vx > 0 ? 1 : -1;
    const bool rayBlocked = side > 0 ? senses.right : senses.left;
    if (rules.mover == Mover::swept ? sweptBlockedBeside(tick, side) : rayBlocked) state.vx = 0;
  }
  const bool nearApex = !state.grounded && magnitude(state.observedVy) < rules.jumpApexThreshold;
  state.apex = nearApex ? 1 - magnitude(state.observedVy) / rules.jumpApexThreshold : 0;
  if (!state.dashing()) applyGravity(tick);
  state.wallSliding = holdsWall && !state.dashing() && state.vy < 0;
  if (state.wallSliding) state.vy = std::max(state.vy, -rules.wallSlideSpeed);
  return senses;
}

/// Everything that comes after the jump.
void endTick(const Tick& tick, const Senses& senses) {
  State& state = tick.state;
  const bool swept = tick.rules.mover == Mover::swept;
  cutJump(tick);
  if (state.vy > 0 && (swept ? sweptBlockedAbove(tick) : senses.above)) state.vy = 0;
  if (magnitude(state.vx) + magnitude(state.vy) > speedLimit) {
    state.vx = std::clamp(state.vx, -speedLimit, speedLimit);
    state.vy = std::clamp(state.vy, -speedLimit, speedLimit);
  }

  const double startY = state.y;
  if (swept) {
    moveSwept(tick);
  } else {
    moveStepped(tick);
  }
  state.observedVy = (state.y - startY) * tick.rules.tickRate;
  if (!tick.scene.platforms().empty() && !tick.happened(event::died)) movePlatforms(tick);
  if (state.y + tick.rules.extentsY < 0) state.events |= event::died;
  state.clock += 1;
}

/// Whether the present motion lands while the pending press still counts. It runs a copy on to find out.
bool landsWithinBuffer(const Tick& now, const Senses& sensesNow) {
  const Level& level = now.scene.level();
  State state = now.state;
  Scene scene(level, now.rules, state);
  const Tick tick{now.rules, scene, state, {now.input.x, now.input.y}};
  Senses senses = sensesNow;
  while (state.ticksSincePress + 1 < now.rules.bufferTicks) {
    endTick(tick, senses);
    if (tick.happened(event::died | event::sprung)) return false;
    if (!level.platforms().empty()) scene.gather(now.rules, state);
    senses = beginTick(tick);
    if (state.grounded) return true;
  }
  return false;
}

/// Returns whether there was room.
bool moveToFreePlace(const Setup& setup, State& state) {
  if (setup.rules.mover == Mover::stepped) return true;
  Scene scene(setup.level, setup.rules, state);
  const Tick tick{setup.rules, scene, state, {}};
  const std::optional<Box> place = nearestFree(scene, tick.box(), state.facing);
  if (place) tick.place(*place);
  return place.has_value();
}

}  // namespace

void respawn(const Setup& setup, State& state) {
  const auto restartAt = [&](double x, double y) {
    const bool jumpHeld = state.jumpHeld;
    static_cast<Character&>(state) = {.x = x, .y = y};
    state.jumpHeld = jumpHeld;
    state.facing = setup.home.facing;
    return moveToFreePlace(setup, state);
  };
  const double halfHeight = toTiles(setup.rules.halfHeight);
  const bool hasCheckpoint = setup.level.at(state.checkpointColumn, state.checkpointRow) == Tile::checkpoint;
  if (hasCheckpoint && restartAt(state.checkpointColumn + 0.5, state.checkpointRow + halfHeight)) return;
  // Home is clear of tiles, but platforms can cover it. They never leave the level, so above it is always free.
  if (!restartAt(setup.home.x, setup.home.y)) restartAt(setup.home.x, setup.level.height() + halfHeight);
}

void settle(const Setup& setup, State& state) {
  if (!moveToFreePlace(setup, state)) respawn(setup, state);
}

void step(const Setup& setup, State& state, PackedInput input) {
  const FrameInput frame = unpack(input);
  state.events = 0;
  if (frame.respawn) {
    if (state.finished) {
      state.finished = false;
      state.runTicks = 0;
      state.checkpointColumn = state.checkpointRow = -1;
    }
    respawn(setup, state);
    state.events = event::respawned;
  }
  const bool moves = frame.x != 0 || frame.jumpDown || frame.dashDown;
  if (!state.finished && (moves || state.runTicks > 0)) state.runTicks += 1;

  Scene scene(setup.level, setup.rules, state);
  const Tick tick{setup.rules, scene, state, frame};
  const Senses senses = beginTick(tick);
  const JumpRule rule = chooseJumpRule(tick, senses);
  // If the landing will serve the press, the player keeps the air jump.
  if (rule != JumpRule::none && (rule != JumpRule::air || !landsWithinBuffer(tick, senses))) jump(tick, senses, rule);
  endTick(tick, senses);

  if (tick.happened(event::died)) {
    state.deaths += state.deaths < 2'000'000'000 ? 1 : 0;
    state.events |= event::respawned;
    respawn(setup, state);
  }
  state.tick += 1;
}

}  // namespace coyote
