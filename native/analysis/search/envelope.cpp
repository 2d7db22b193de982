#include "coyote/envelope.hpp"

#include <algorithm>
#include <functional>
#include <limits>

#include "motor/fall.hpp"

namespace coyote {
namespace {

/// After this, a flight is taken to fall no further.
constexpr std::size_t longestSeconds = 12;

/// Vertical speeds, one for each tick.
using Arc = std::vector<double>;

/// The next tick's speed, under the lightest gravity that any input or kind of jump would give.
double lightestFall(const Rules& rules, double vy) {
  double best = rules.fallResetSpeed > 0 ? -rules.fallResetSpeed : -speedLimit;
  if (rules.glide) best = std::max(best, -rules.topSpeed * rules.airTopSpeedFactor / rules.glideRatio);
  for (const JumpPace pace : {JumpPace::standing, JumpPace::walking, JumpPace::running}) {
    for (unsigned choice = 0; choice < 8; ++choice) {
      Character character{
          .vy = vy, .observedVy = vy, .jump = {.held = (choice & 1U) != 0}, .arc = {.cut = (choice & 2U) != 0}};
      character.arc.pace = pace;
      motor::findApex(rules, character);
      motor::fall(rules, {.y = (choice & 4U) != 0 ? -1.0 : 0.0}, character);
      best = std::max(best, character.vy);
    }
  }
  return best;
}

/// Adds `held` ticks at `vy`, and then its fall.
Arc withFall(const Rules& rules, Arc arc, double vy, int held) {
  const auto length = longestSeconds * static_cast<std::size_t>(rules.tickRate);
  arc.insert(arc.end(), held, vy);
  for (bool isSteady = false; arc.size() < length; arc.push_back(vy)) {
    const double next = isSteady ? vy : lightestFall(rules, vy);
    isSteady = next == vy;
    vy = next;
  }
  arc.resize(length);
  std::sort(arc.begin(), arc.end(), std::greater<>());
  return arc;
}

Arc dashArc(const Rules& rules) {
  const double upward = rules.levelDash ? 0 : 1;
  Arc arc(rules.ticksIn(rules.dashDelay), 0.0);
  arc.insert(arc.end(), rules.dashTicks, upward * rules.dashSpeed);
  const int hangs = rules.dashHang ? rules.ticksIn(rules.dashExitTime) : 0;
  return withFall(rules, std::move(arc), upward * rules.dashExitSpeed * rules.dashExitUpFactor, hangs);
}

/// However a flight shares its ticks among its arcs, it does no better than the fastest of them all, in order.
Arc bestTicksOf(const Rules& rules, const Launch& launch) {
  const double hold = std::max(rules.jumpHoldTime, rules.dashJumps ? rules.wallBounceHoldTime : 0);
  const int held = launch.isJump ? 1 + rules.ticksIn(std::max(hold, rules.jumpHoldTime * rules.airJumpHoldFactor)) : 0;
  Arc best = withFall(rules, Arc(rules.ticksIn(launch.grace), launch.graceUp), launch.up, held);
  const auto merge = [&](int count, const Arc& arc) {
    for (Arc both(2 * best.size()); count > 0; --count) {
      std::merge(best.begin(), best.end(), arc.begin(), arc.end(), both.begin(), std::greater<>());
      std::copy_n(both.begin(), best.size(), best.begin());
    }
  };
  const int airHeld = 1 + rules.ticksIn(rules.jumpHoldTime * rules.airJumpHoldFactor);
  if (launch.airJumps > 0) merge(launch.airJumps, withFall(rules, {}, rules.airJumpSpeed, airHeld));
  if (launch.dashes > 0) merge(launch.dashes, dashArc(rules));
  return best;
}

/// How much further than a run a burst of speed goes, if it is kept for `seconds` and then fades.
double headStart(const Rules& rules, double speed, double seconds) {
  const double extra = speed - cruisingSpeed(rules);
  if (extra <= 0) return 0;
  // These two keep speed by rules of their own.
  const bool mayKeep = rules.runButton || rules.slopePhysics;
  const double fade = rules.keepMomentum ? rules.momentumFade * std::min(rules.airMomentumFadeFactor, 1.0)
                                         : rules.braking * rules.airBrakingFactor * std::min(rules.turnFactor, 1.0);
  return mayKeep || fade <= 0 ? 1e9 : extra * (seconds + rules.dt + extra / (2 * fade));
}

}  // namespace

double cruisingSpeed(const Rules& rules) {
  const double top = std::max(rules.topSpeed, rules.runButton ? rules.runSpeed : 0) + rules.apexSpeedBonus;
  return top * std::max(rules.airTopSpeedFactor, 1.0) + rules.apexAcceleration * rules.dt + rules.speedStep;
}

Envelope::Envelope(const Rules& rules, const Launch& launch) {
  const double cruise = cruisingSpeed(rules);
  const double kept = rules.dashKeepsSpeed ? launch.along : 0;
  const double dash = launch.dashes > 0 ? std::max({rules.dashSpeed, rules.dashExitSpeed, kept}) : 0;
  const double fastest = std::max({cruise, launch.along, dash});
  const double lead = headStart(rules, launch.along, launch.lock) +
                      launch.dashes * headStart(rules, dash, rules.dashTime + rules.dashExitTime + rules.dt);
  const Arc speeds = bestTicksOf(rules, launch);
  double seconds = 0;
  distances_.push_back(0);
  rises_.push_back(0);
  for (const double vy : speeds) {
    seconds += rules.dt;
    distances_.push_back(launch.carried * seconds + std::min(fastest * seconds, cruise * seconds + lead));
    rises_.push_back(rises_.back() + vy * rules.dt);
  }
  if (speeds.back() > 0) rises_.back() = std::numeric_limits<double>::infinity();
  // A flight can get to a place early, and wait there to be higher.
  for (std::size_t tick = rises_.size() - 1; tick > 0; --tick)
    rises_[tick - 1] = std::max(rises_[tick - 1], rises_[tick]);
}

double Envelope::riseAt(double tiles) const {
  const auto tick = std::lower_bound(distances_.begin(), distances_.end(), tiles) - distances_.begin();
  return rises_[std::max<std::ptrdiff_t>(tick, 1) - 1];
}

}  // namespace coyote
