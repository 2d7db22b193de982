#include "checks.hpp"

#include <cmath>

#include "feel.hpp"
#include "oracle.hpp"

namespace coyote::property {
namespace {

/// Keeps its own account of presses, ground and walls, and says whether a rule allowed each jump.
class Referee {
 public:
  bool allows(const World& world, const State& before, const FrameInput& input) {
    const Parameters p = parametersAt(world, before);
    const State& after = world.state();
    const Rect box = boxOf(world, before);
    const bool swept = p.mover == Mover::swept;
    const double depth = (swept ? 0 : p.detectionRayLength) + 1e-4;
    // The article's rays can start outside a narrow box.
    const double slack = swept ? 0 : 0.5;
    const double reach = p.detectionRayLength + (world.level().platforms().empty() ? 1e-4 : 1.001);
    ++tick_;
    if (input.jumpDown) pressTick_ = tick_;
    if (holdsAnything(world, before, {box.left - reach, box.bottom - 1e-5, box.right + reach, box.top + 1e-5}))
      wallTick_ = tick_;
    const bool supported =
        holdsAnything(world, before, {box.left - slack, box.bottom - depth, box.right + slack, box.bottom + 1e-5});
    if ((after.events & event::respawned) != 0) airJumps_ = 0;
    if ((after.events & event::died) != 0) return true;
    const bool wasOnLadder = before.mode == Mode::ladder || (after.events & event::tookLadder) != 0;
    const bool hasLadder =
        p.ladders && touchesLadder(world.level(), {box.left - 0.3, box.bottom - 1e-5, box.right + 0.3, box.top});
    // A slide on a wall may refill an air jump that is made on the same tick.
    if (wasOnLadder || (p.wallRefills && wallTick_ == tick_)) airJumps_ = 0;
    const bool wasOnLedge = before.mode == Mode::ledge || (p.ledgeGrab && (after.events & event::grabbedWall) != 0);
    const bool swims = isInWater(world, before);
    if (wasOnLedge || swims || before.stomp.isDue) airJumps_ = 0;
    if (after.grounded) {
      groundTick_ = tick_;
      airJumps_ = 0;
      coyoteSpent_ = false;
    }
    const auto within = [&](int since, double seconds) {
      return tick_ == since || tick_ - since < seconds * p.tickRate;
    };
    const Events jump = after.events & event::anyJump;
    bool allowed = (!after.grounded || supported) && (jump == 0 || within(pressTick_, p.jumpBuffer));
    if (jump != 0 && p.oneJumpPerPress) allowed &= spentPress_ != pressTick_;
    if (jump == event::groundJump) allowed &= after.grounded;
    if (jump == event::coyoteJump)
      allowed &= input.jumpDown && !coyoteSpent_ && tick_ - groundTick_ - 1 < p.coyoteTimeThreshold * p.tickRate;
    if (jump == event::wallJump) allowed &= p.wallJump && within(wallTick_, p.wallCoyoteTime);
    if (jump == event::airJump) allowed &= ++airJumps_ <= p.airJumps;
    if ((jump == event::climbJump && !wasOnLedge) || after.mode == Mode::climb)
      allowed &= p.wallClimb && (input.grab || (before.mode == Mode::climb && input.jumpDown && !p.wallJump)) &&
                 wallTick_ == tick_;
    if (jump == event::ladderJump || after.mode == Mode::ladder) allowed &= wasOnLadder && hasLadder;
    if (jump == event::swam || after.swim.active) allowed &= swims;
    if (after.mode == Mode::ledge) allowed &= wasOnLedge;
    if (after.mode == Mode::pound && before.mode != Mode::pound) allowed &= p.groundPound && input.y < 0;
    if (after.glide.active) allowed &= p.glide && after.jump.held;
    if (after.lowered > before.lowered) allowed &= p.crouch;
    if (jump != 0) {
      spentPress_ = pressTick_;
      coyoteSpent_ = true;
    }
    if ((after.events & (event::sprung | event::refilled)) != 0) airJumps_ = 0;
    return allowed && (jump & (jump - 1)) == 0;
  }

  /// A change that leaves the box no room respawns it, with no event.
  void noteChange(const State& before, const State& after) {
    if (before.x != after.x || before.y != after.y) airJumps_ = std::min<int>(airJumps_, after.airJumpsUsed);
  }

  /// The windows keep their length in seconds, to the nearest tick.
  void noteRates(const Parameters& old, const Parameters& now) {
    if (now.edition < 2 || old.tickRate == now.tickRate) return;
    const bool isSpent = spentPress_ == pressTick_;
    for (int* since : {&pressTick_, &groundTick_, &wallTick_}) {
      const int age = tick_ - *since + (since == &groundTick_ ? 0 : 1);
      const int scaled =
          std::max(static_cast<int>(std::lround(std::min(1.0 * age * now.tickRate / old.tickRate, 1e4))), 1);
      if (age > 0) *since = tick_ - scaled + (since == &groundTick_ ? 0 : 1);
    }
    spentPress_ = isSpent ? pressTick_ : -1'000'000;
  }

 private:
  int tick_ = 0;
  int pressTick_ = -10000;
  int groundTick_ = -10000;
  int wallTick_ = -10000;
  int spentPress_ = 0;
  int airJumps_ = 0;
  bool coyoteSpent_ = false;
};

std::optional<World> worldOf(const Case& run) {
  Result<Level> level = parseLevel(run.levelText());
  return level.value ? World::create(std::move(*level.value), run.parameters).value : std::nullopt;
}

/// The state that a tick moves from. A press of respawn comes before the rest of its tick.
State startOfTick(const World& world, const FrameInput& input) {
  State state = world.state();
  if (input.respawn && state.finished) state.checkpointColumn = -1;
  if (input.respawn) respawn(world.setup(), state);
  return state;
}

bool isStuck(const World& world) {
  const Rect box = boxOf(world, world.state());
  // The stepped mover is in plain doubles, so it is allowed their rounding.
  const double slack = world.parameters().mover == Mover::swept ? 0 : 1e-4;
  return overlapsSolid(world, world.state(),
                       {box.left + slack, box.bottom + slack, box.right - slack, box.top - slack});
}

bool mirrors(const State& a, const State& b, int width) {
  return a.x == width - b.x && a.y == b.y && a.vx == -b.vx && a.vy == b.vy && a.events == b.events &&
         a.grounded == b.grounded && a.purse.count == b.purse.count && a.away.count == b.away.count;
}

template <class Item>
bool shrinkList(Case& run, std::vector<Item> Case::*list, const auto& fails) {
  bool shrunk = false;
  for (std::size_t index = (run.*list).size(); index-- > 0;) {
    Case smaller = run;
    (smaller.*list).erase((smaller.*list).begin() + static_cast<std::ptrdiff_t>(index));
    if (!fails(smaller)) continue;
    run = std::move(smaller);
    shrunk = true;
  }
  return shrunk;
}

}  // namespace

Verdict check(const Case& run, bool judgesFeel) {
  const Case image = run.mirrored();
  std::optional<World> world = worldOf(run);
  std::optional<World> mirror = run.parameters.mover == Mover::swept ? worldOf(image) : std::nullopt;
  if (!world) return {};
  Referee referee;
  Critic critic;
  std::size_t change = 0;
  bool isSymmetric = true;
  for (std::size_t tick = 0; tick < run.inputs.size(); ++tick) {
    const auto fail = [&](std::string_view what) { return Verdict{tick + 1, Violation{tick, what}}; };
    for (; change < run.changes.size() && run.changes[change].tick == tick; ++change) {
      const State unchanged = world->state();
      const Parameters old = world->parameters();
      applyChange(*world, run.changes[change]);
      referee.noteChange(unchanged, world->state());
      referee.noteRates(old, world->parameters());
      critic.noteChange(*world, unchanged, old);
      if (const std::optional<Point> push = run.changes[change].push) critic.notePush(*push);
      if (mirror) applyChange(*mirror, image.changes[change]);
      if (mirror && isStuck(*world)) return fail("overlap after a change");
    }
    const State before = startOfTick(*world, run.inputs[tick]);
    world->step(run.inputs[tick]);
    if (mirror) mirror->step(image.inputs[tick]);
    const State& after = world->state();
    if (!std::isfinite(after.x + after.y + after.vx + after.vy) || !load(save(after)))
      return fail("a number out of range");
    if (isStuck(*world)) return fail("overlap");
    if ((after.events & event::died) == 0 && passedThrough(*world, before)) return fail("passing through");
    if (!referee.allows(*world, before, run.inputs[tick])) return fail("a jump or ground that no rule allows");
    const std::string_view complaint = mirror && judgesFeel ? critic.judge(*world, before, run.inputs[tick]) : "";
    if (!complaint.empty()) return fail(complaint);
    // `speedStep` rounds to the left on purpose.
    isSymmetric = isSymmetric && parametersAt(*world, before).speedStep == 0;
    if (mirror && isSymmetric && !mirrors(after, mirror->state(), world->level().width()))
      return fail("a mirrored run that differs");
  }
  return {run.inputs.size(), std::nullopt};
}

Case shrink(Case run) {
  const std::string_view what = check(run).violation.value().what;
  const auto fails = [&](const Case& smaller) {
    const std::optional<Violation> violation = check(smaller).violation;
    return violation && violation->what == what;
  };
  for (bool shrunk = true; shrunk;) {
    run.inputs.resize(check(run).ticks);
    std::erase_if(run.changes, [&](const Change& change) { return change.tick >= run.inputs.size(); });
    shrunk = shrinkList(run, &Case::changes, fails);
    shrunk |= shrinkList(run, &Case::platforms, fails);
    shrunk |= shrinkList(run, &Case::foes, fails);
    shrunk |= shrinkList(run, &Case::zones, fails);
    shrunk |= shrinkList(run, &Case::inputs, fails);
    const auto tryWith = [&](auto simplify) {
      Case smaller = run;
      simplify(smaller);
      if (!fails(smaller)) return;
      run = std::move(smaller);
      shrunk = true;
    };
    for (std::size_t row = 0; row < run.rows.size(); ++row) {
      for (std::size_t column = 0; column < run.rows[row].size(); ++column) {
        if (run.rows[row][column] != '.') tryWith([&](Case& smaller) { smaller.rows[row][column] = '.'; });
      }
    }
    for (const ParameterInfo& info : parameterTable()) {
      const bool differs = isTuned(info) && info.get(run.parameters) != info.get({});
      if (differs) tryWith([&](Case& smaller) { info.set(smaller.parameters, info.get({})); });
    }
  }
  return run;
}

}  // namespace coyote::property
