#include "running.hpp"

#include <algorithm>
#include <cmath>

#include "stand_in.hpp"

namespace coyote::fit {
namespace {

// In seconds.

constexpr double windowTime = 0.5;

/// A direction is held, and has been for long enough to show, but the character stays where it is.
bool isBlocked(const Recording& recording, int at) {
  const int wait = recording.ticksIn(0.25);
  const int steer = recording[at].steer;
  if (steer == 0 || !recording.isOneTake(at, at + wait)) return false;
  const auto isPushing = [&](const Frame& frame) {
    return frame.steer == steer && std::abs(frame.x - recording[at].x) <= recording.wobble / 2;
  };
  return std::all_of(recording.frames.begin() + at, recording.frames.begin() + at + wait, isPushing);
}

/// For each frame, whether only the controller moved the character sideways.
std::vector<bool> freeFrames(const Recording& recording, const Phases& phases, std::span<const Arc> arcs) {
  std::vector<bool> isFree = phases.standing;
  const int tail = recording.ticksIn(0.05) + 1;
  for (const Arc& arc : arcs) {
    for (int at = arc.from; at <= arc.to + tail && at < recording.size(); ++at) isFree[at] = true;
  }
  for (int at = 0; at < recording.size(); ++at) {
    if (recording[at].lean < 0) isFree[at] = false;
    if (isBlocked(recording, at)) std::fill_n(isFree.begin() + at, recording.ticksIn(0.25), false);
  }
  return isFree;
}

/// Jump is pressed only where it is known to have worked.
std::vector<FrameInput> inputsOf(const Recording& recording, const Phases& phases, std::span<const Arc> arcs) {
  std::vector<FrameInput> inputs;
  for (int at = 0; at < recording.size(); ++at) {
    const Frame& frame = recording[at];
    inputs.push_back({.x = static_cast<double>(frame.steer),
                      .dashDown = frame.dash && !recording.near(at, -1).dash,
                      .run = frame.run});
  }
  for (const Arc& arc : arcs) {
    const int press = arc.from + 1 - (arc.cause == Cause::jump ? phases.windUp : 0);
    if (arc.cause == Cause::ledge || press < 0) continue;
    inputs[press].jumpDown = true;
    if (press + arc.hold <= arc.to) inputs[press + arc.hold].jumpUp = true;
  }
  return inputs;
}

}  // namespace

Running::Running(const Recording& recording, const Phases& phases, std::span<const Arc> arcs)
    : recording_(recording), phases_(phases) {
  const std::vector<bool> isFree = freeFrames(recording, phases, arcs);
  const std::vector<FrameInput> inputs = inputsOf(recording, phases, arcs);
  const int rest = recording.ticksIn(0.3);
  // An error of speed lasts to the end of a stretch. Exact positions give the speed afresh, and so allow short ones.
  const int longest = recording.ticksIn(recording.isExact() ? 0.4 : 3);
  const auto rests = [&](int at) {
    return recording.isOneTake(at, at + rest) && recording[at + rest / 2].steer == 0 &&
           std::abs(recording[at + rest].x - recording[at].x) +
                   std::abs(recording[at + rest / 2].x - recording[at].x) <=
               recording.wobble / 2;
  };
  for (int from = 0; from + 1 < recording.size(); ++from) {
    if (!isFree[from] || !phases.standing[from] || rests(from)) continue;
    int to = from;
    while (recording.isOneTake(from, to + 1) && isFree[to + 1]) {
      ++to;
      const bool isLong = to - from >= longest;
      if (phases.standing[to] && (isLong || (to - from > rest && rests(to - rest / 3)))) break;
    }
    if (to - from >= recording.ticksIn(0.15))
      stretches_.push_back({from, {inputs.begin() + from + 1, inputs.begin() + to + 1}});
    from = std::max(from, to - 1);
  }
}

void Running::thin() {
  const double most = recording_.hasSteering ? 1800 : 1000;
  double frames = 1;
  for (const Stretch& stretch : stretches_) frames += static_cast<double>(stretch.inputs.size());
  const double count = static_cast<double>(stretches_.size()) * most / frames;
  stretches_ = spread(stretches_, static_cast<std::size_t>(count) + 1);
}

template <class Visit>
void Running::play(const Rules& rules, const Stretch& stretch, Visit visit) const {
  Character character{
      .vx = stretch.speed, .facing = static_cast<std::int16_t>(stretch.speed < 0 ? -1 : 1), .grounded = true};
  int at = stretch.from;
  for (const FrameInput& input : stretch.inputs) {
    const double before = character.vx;
    tick(rules, phases_.standing[at], input, character);
    if (!visit(++at, input, before, character)) return;
  }
}

void Running::findSpeed(const Rules& rules, double scale, Stretch& stretch) const {
  const int from = stretch.from;
  const auto slope = [&](int by) { return (recording_.near(from, by).x - recording_[from].x) * recording_.rate / by; };
  double least = INFINITY;
  double best = 0;
  const auto attempt = [&](double speed) {
    stretch.speed = speed;
    double cost = 0;
    play(rules, stretch, [&](int at, const FrameInput& /*input*/, double /*before*/, const Character& character) {
      cost += costOf(recording_[at].x - recording_[from].x - character.x, 2 * scale);
      return cost < least && at - from < recording_.ticksIn(windowTime);
    });
    if (cost < least) std::tie(least, best) = std::tuple(cost, speed);
  };
  const int span = recording_.ticksIn(0.07);
  const bool wasStill = std::abs(recording_.near(from, -3 * span).x - recording_[from].x) <= recording_.wobble / 2;
  if (recording_.isExact() && recording_.isOneTake(from - 1, from) && recording_[from - 1].isSeen()) {
    best = slope(-1);
  } else if (!wasStill || !recording_.isOneTake(from - span, from)) {
    for (const double speed : {slope(-1), slope(-span), slope(span)}) attempt(speed);
    for (int halving = 0; halving < 4 && recording_.hasSteering; ++halving) {
      const double middle = best;
      for (const int way : {1, -1}) attempt(middle + way * std::ldexp(8 * scale, -halving));
    }
  }
  stretch.speed = best;
}

double Running::align(const Parameters& parameters, double scale) {
  const Rules rules(parameters);
  double price = 0;
  for (Stretch& stretch : stretches_) {
    if (recording_.hasSteering) {
      findSpeed(rules, scale, stretch);
    } else {
      const int span = recording_.ticksIn(0.07);
      const double way = recording_.near(stretch.from, span / 2).x - recording_.near(stretch.from, span / 2 - span).x;
      stretch.speed = way * recording_.rate / span;
      price += inferSteering(recording_, phases_, rules, scale, stretch);
    }
  }
  return price;
}

void Running::compare(const Parameters& parameters, Misses& misses) const {
  const Rules rules(parameters);
  const int window = recording_.ticksIn(windowTime);
  for (const Stretch& stretch : stretches_) {
    play(rules, stretch, [&](int at, const FrameInput& /*input*/, double /*before*/, const Character& character) {
      const Frame& frame = recording_[at];
      if (frame.isSeen()) misses.add(at, frame.x - character.x);
      // A press among missing frames may be out by a tick, which moves all that follows.
      const bool isUnsure = !frame.isSeen() && frame.steer != recording_[at - 1].steer;
      if (isUnsure || (at - stretch.from) % window == 0) misses.endWindow();
      return true;
    });
    misses.endWindow();
  }
}

RunningSeen Running::seen(const Parameters& parameters, const std::vector<bool>& agrees) const {
  const Rules rules(parameters);
  RunningSeen seen;
  for (const Stretch& stretch : stretches_) {
    play(rules, stretch, [&](int at, const FrameInput& input, double before, const Character& character) {
      if (!agrees[at] || character.dashing() || input.run) return true;
      const double speed = std::abs(character.vx);
      const bool changes = character.vx != before;
      seen.fastest = std::max(seen.fastest, speed);
      if (input.x == 0) {
        seen.braking += character.grounded && before != 0 ? 1 : 0;
      } else if (std::abs(speed - rules.topSpeed) < 1e-9 && !changes) {
        ++seen.atTopSpeed;
      } else if (changes) {
        (character.grounded ? seen.speedingUp : seen.steeringAloft) += 1;
      }
      return true;
    });
  }
  return seen;
}

/// The commonest speed, and one of the highest.
std::vector<double> Running::likelyTopSpeeds() const {
  const int span = recording_.ticksIn(0.2);
  std::vector<double> speeds;
  for (const Stretch& stretch : stretches_) {
    for (int at = stretch.from; at + span <= stretch.from + std::ssize(stretch.inputs); ++at) {
      const double speed = std::abs(recording_[at + span].x - recording_[at].x) * recording_.rate / span;
      if (speed > 0.5 && !recording_[at].run) speeds.push_back(speed);
    }
  }
  std::sort(speeds.begin(), speeds.end());
  std::ptrdiff_t most = 0;
  double commonest = 1;
  for (auto slow = speeds.begin(); slow != speeds.end(); ++slow) {
    const std::ptrdiff_t count = std::upper_bound(slow, speeds.end(), 1.08 * *slow) - slow;
    if (count >= most) std::tie(most, commonest) = std::tuple(count, slow[count / 2]);
  }
  const double high = quantile(speeds, 0.97);
  return high > 1.08 * commonest ? std::vector{commonest, high} : std::vector{commonest};
}

std::vector<Rule> Running::rules(const Parameters& present) const {
  const double tick = 1.0 / recording_.rate;
  const double top = present.moveClamp;
  const bool hasButtons = recording_.hasSteering;
  const double ratio = hasButtons ? 0 : 1.5;
  const auto isHeld = [&](bool FrameInput::*button) {
    return std::any_of(stretches_.begin(), stretches_.end(), [&](const Stretch& stretch) {
      return std::any_of(stretch.inputs.begin(), stretch.inputs.end(),
                         [&](const FrameInput& input) { return input.*button; });
    });
  };
  const auto only = [](bool isPossible, Rule rule) {
    if (!isPossible) rule.starts.clear();
    return rule;
  };
  const auto factor = [&](const char* key, double most) {
    Rule rule{{{key, 0, most, 0, ratio}}, {{{key, 0.4}}, {{key, 2}}}};
    if (hasButtons) rule.starts.push_back({{key, 0.05}});
    return rule;
  };

  Rule ground{{{"moveClamp", 0.2, 200}, {"acceleration", 0.5, 2000, 0, ratio}, {"deAcceleration", 0, 2000, 0, ratio}},
              {}};
  for (const double speed : likelyTopSpeeds()) {
    for (const double up : {0.012, 0.05, 0.15, 0.5, 1.5}) {
      for (const double down : {0.025, 0.12, 0.6}) {
        if (hasButtons || down == 0.12)
          ground.starts.push_back({{"moveClamp", speed},
                                   {"acceleration", speed / up},
                                   {"deAcceleration", speed / (hasButtons ? down : up)}});
      }
    }
  }
  const Rule airTopSpeed{{{"airTopSpeed", 0.1, 4}}, {{{"airTopSpeed", 0.97}}}};
  if (!hasButtons) return {ground, factor("airAcceleration", 10), airTopSpeed};

  // What has been found so far may be the air's value, and not the ground's.
  const auto inAir = [&](const char* key, Setting onGround) {
    Rule rule = factor(key, 10);
    for (const double share : {0.1, 0.35, 2.0})
      rule.starts.push_back({{key, share}, {onGround.key, onGround.value / share}});
    return rule;
  };

  // The jumps may have found where the apex is already.
  Rule drag{{{"apexDrag", 0, 20}}, {}};
  Rule bonus{{{"apexSpeedBonus", 0, 200}}, {}};
  if (present.jumpApexThreshold > 0) {
    drag.starts = {{{"apexDrag", 1}}};
    bonus.starts = {{{"apexSpeedBonus", 0.1 * top}}};
  }
  return {
      ground,
      factor("turnFactor", 20),
      inAir("airAcceleration", {"acceleration", present.acceleration}),
      inAir("airBraking", {"deAcceleration", present.deAcceleration}),
      factor("airTurnFactor", 10),
      airTopSpeed,
      {{{"jumpBoost", 0, 200}}, {{{"jumpBoost", 0.1 * top}}}},
      {{{"momentumFade", 0, 1000}, {"jumpBoost", 0, 200}},
       {{{"keepMomentum", 1}, {"momentumFade", 3 * top}, {"jumpBoost", std::max(present.jumpBoost, 0.1 * top)}}}},
      {{{"airTurnFactor", 0, 10}, {"turnFactor", 0, 20}},
       {{{"turnFactor", 4}, {"airTurnFactor", 0.25}}, {{"turnFactor", 10}, {"airTurnFactor", 0.1}}}},
      {{{"skidKick", 0, 200}}, {{{"skidKick", 0.1 * top}}}},
      {{{"slowStartTime", tick, 0.5, tick}, {"slowStartSpeed", 0, 200}},
       {{{"slowStartTime", recording_.ticksIn(0.1) * tick}, {"slowStartSpeed", 0.1 * top}}}},
      only(phases_.windUp > 0, {{}, {{{"windUpHolds", 1}}}}),
      drag,
      bonus,
      only(isHeld(&FrameInput::run),
           {{{"runSpeed", 0.2, 200}, {"runAcceleration", 0.5, 1000}},
            {{{"runButton", 1}, {"runSpeed", 1.3 * top}, {"runAcceleration", present.acceleration}},
             {{"runButton", 1}, {"runSpeed", 1.8 * top}, {"runAcceleration", present.acceleration}}}}),
      only(isHeld(&FrameInput::dashDown),
           {{{"dashSpeed", 1, 200}, {"dashTime", tick, 1, tick}, {"dashExitSpeed", 0, 200}},
            {{{"dashes", 1},
              {"dashSpeed", 2.5 * top},
              {"dashTime", recording_.ticksIn(0.13) * tick},
              {"dashExitSpeed", top}},
             {{"dashes", 1},
              {"dashSpeed", 2.5 * top},
              {"dashTime", recording_.ticksIn(0.25) * tick},
              {"dashExitSpeed", top}}}}),
  };
}

}  // namespace coyote::fit
