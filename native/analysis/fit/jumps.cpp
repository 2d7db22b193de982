#include "jumps.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "stand_in.hpp"

namespace coyote::fit {
namespace {

constexpr double longestFlight = 2.5;

/// The controller's heights in a flight. It keeps its sideways speed, which may choose the kind of jump.
class Flier {
 public:
  explicit Flier(const Parameters& parameters) : rules_(coasting(withApexGravity(parameters))) {}

  /// From the last tick before it moves.
  const std::vector<double>& heights(const Arc& arc, int hold) {
    const bool runs = motor::jumpPaceAt(rules_, arc.speed) == JumpPace::running;
    Flown& flown = flown_[{arc.cause, hold, runs}];
    if (flown.heights.empty()) {
      flown.heights = {0};
      flown.character.vx = arc.speed;
      flown.character.grounded = arc.cause == Cause::jump;
    }
    const auto wanted = static_cast<std::size_t>(arc.to - arc.from + arc.sooner) + 2;
    const int wait = arc.cause == Cause::jump ? rules_.ticksIn(rules_.windUpTime) : 0;
    for (; flown.heights.size() < wanted; ++flown.ticks) {
      const FrameInput input{.jumpDown = flown.ticks == 0 && arc.cause != Cause::ledge, .jumpUp = flown.ticks == hold};
      tick(rules_, arc.cause == Cause::jump && flown.ticks <= wait, input, flown.character);
      if (flown.ticks >= wait) flown.heights.push_back(flown.character.y);
    }
    return flown.heights;
  }

 private:
  struct Flown {
    Character character;
    int ticks = 0;
    std::vector<double> heights;
  };

  static Parameters coasting(Parameters parameters) {
    parameters.deAcceleration = 0;
    return parameters;
  }

  Rules rules_;
  std::map<std::tuple<Cause, int, bool>, Flown> flown_;
};

double heightAt(const std::vector<double>& heights, double ticks) {
  if (ticks <= 0) return 0;
  const auto whole = static_cast<std::size_t>(ticks);
  return heights[whole] + (heights[whole + 1] - heights[whole]) * (ticks - static_cast<double>(whole));
}

/// How many frames in a row are missing, going one way from `at`.
int missingFrom(const Recording& recording, int at, int way) {
  int count = 0;
  for (; at >= 0 && at < recording.size() && !recording[at].isSeen(); at += way) ++count;
  return count;
}

/// Returns false if jump was let go before the take-off, which games treat in too many ways.
bool readPresses(const Recording& recording, int windUp, Arc& arc) {
  const int unsurePress = missingFrom(recording, arc.press, 1);
  const int wait = arc.cause == Cause::jump ? windUp : 0;
  const int blur = missingFrom(recording, arc.from, -1) + missingFrom(recording, arc.from + 1, 1);
  const int expected = arc.press + wait - 1;
  if (std::abs(arc.from - expected) <= blur + unsurePress + (recording.noise > 0.025 ? 1 : 0) || arc.from < expected) {
    arc.from = expected;
    arc.later = unsurePress;
  } else {
    arc.sooner = arc.later = blur;
  }
  int release = arc.press;
  while (release < arc.to && recording[release].jump) ++release;
  const int hold = release - (arc.from + 1 - wait);
  if (release == arc.to) return true;
  arc.shortestHold = std::max(hold - arc.later, 1);
  arc.longestHold = hold + arc.sooner + missingFrom(recording, release, 1);
  return hold > 0;
}

/// A dash, a fast fall or another press is not part of a plain flight.
int lastPlainFrame(const Recording& recording, const Flight& flight) {
  const int limit = std::min(flight.to, flight.from + recording.ticksIn(longestFlight));
  for (int at = flight.from + 1; at <= limit; ++at) {
    const Frame& frame = recording[at];
    if ((frame.dash && !recording[at - 1].dash) || frame.lean < 0) return at - 1;
  }
  return limit;
}

}  // namespace

Parameters withApexGravity(Parameters parameters) {
  parameters.maxFallSpeed = std::min(parameters.maxFallSpeed * parameters.minFallSpeed, findField("maxFallSpeed")->max);
  return parameters;
}

Jumps::Jumps(const Recording& recording, const Phases& phases) : recording_(recording) {
  const int span = recording.ticksIn(0.05);
  for (const Flight& flight : phases.flights) {
    Arc arc{flight};
    arc.to = lastPlainFrame(recording, flight);
    if (flight.cause == Cause::other) continue;
    if (flight.cause == Cause::ledge) {
      arc.sooner = recording.ticksIn(0.15);
      arc.later = 1;
    } else if (!recording.hasJump) {
      arc.shortestHold = 1;
      arc.sooner = arc.later = 1 + missingFrom(recording, arc.from, -1) + missingFrom(recording, arc.from + 1, 1);
    } else if (!readPresses(recording, phases.windUp, arc)) {
      continue;
    }
    if (arc.to - arc.from < 2 * span) continue;
    const auto isFloor = [&](int at) {
      return recording.isOneTake(at, arc.from) && phases.standing[at] &&
             recording.heightOf(at, arc.from) <= recording.wobble;
    };
    while (arc.lead < span && isFloor(arc.from - arc.lead - 1)) ++arc.lead;
    arc.speed = std::abs(recording[arc.from].x - recording.near(arc.from, -span).x) * recording.rate / span;
    arcs.push_back(arc);
  }
  if (!recording.hasJump) takeHighestAsHeld();
}

double Jumps::peakOf(const Arc& arc) const {
  double peak = 0;
  for (int at = arc.from; at <= arc.to; ++at) peak = std::max(peak, recording_[at].y - recording_[arc.from].y);
  return peak;
}

/// Or else every jump could be taken for a short one, of a height that was never seen.
void Jumps::takeHighestAsHeld() {
  const auto launchOf = [&](const Arc& arc) {
    return recording_.near(arc.from, recording_.ticksIn(0.05)).y - recording_[arc.from].y;
  };
  const auto isWhole = [&](const Arc& arc) {
    return arc.cause == Cause::jump && recording_[arc.to].y < recording_[arc.from].y + peakOf(arc) - recording_.wobble;
  };
  std::vector<double> launches;
  for (const Arc& arc : arcs) {
    if (isWhole(arc)) launches.push_back(launchOf(arc));
  }
  const double springy = 1.3 * quantile(launches, 0.8);
  Arc* highest = nullptr;
  for (Arc& arc : arcs) {
    if (isWhole(arc) && launchOf(arc) <= springy && (!highest || peakOf(arc) > peakOf(*highest))) highest = &arc;
  }
  if (highest) highest->shortestHold = heldThroughout;
}

void Jumps::thin() {
  std::vector<Arc> kept;
  for (const auto& [cause, most] : {std::pair(Cause::jump, 24), {Cause::airJump, 6}, {Cause::ledge, 3}}) {
    std::vector<Arc> alike;
    for (const Arc& arc : arcs) {
      if (arc.cause != cause) continue;
      const bool isKept = !recording_.hasJump && cause == Cause::jump && arc.shortestHold == heldThroughout;
      (isKept ? kept : alike).push_back(arc);
    }
    const auto sizeOf = [&](const Arc& arc) { return arc.cause == Cause::ledge ? arc.to - arc.from : peakOf(arc); };
    std::sort(alike.begin(), alike.end(), [&](const Arc& a, const Arc& b) { return sizeOf(a) > sizeOf(b); });
    for (const Arc& arc : spread(alike, static_cast<std::size_t>(most))) kept.push_back(arc);
  }
  arcs = kept;
}

double Jumps::align(const Parameters& parameters, double scale) {
  Flier flier(parameters);
  // A clip's frames may fall between the game's ticks.
  const double stride = recording_.noise > 0.02 && !recording_.hasJump ? 0.5 : 1;
  // A faster jump that leaves a tick sooner is a false valley, so a take-off that was clearly seen stays where it is.
  const double shiftCost = stride < 1 ? 0.5 : 5;
  double price = 0;
  for (Arc& arc : arcs) {
    const std::vector<double>& held = flier.heights(arc, heldThroughout);
    const int apex = static_cast<int>(std::max_element(held.begin(), held.end()) - held.begin());
    const int lastHold = std::min(arc.longestHold, std::max(apex + 3, arc.shortestHold));
    double least = INFINITY;
    double paid = 0;
    for (int ticks = lastHold; ticks >= arc.shortestHold; --ticks) {
      const int hold = ticks == lastHold ? arc.longestHold : ticks;
      const std::vector<double>& heights = flier.heights(arc, hold);
      for (int step = 0; step * stride <= arc.sooner + arc.later; ++step) {
        const double shift = step * stride - arc.later;
        const auto missAt = [&](int at) { return recording_[at].y - heightAt(heights, at - arc.from + shift); };
        const double floor = (missAt(arc.from - arc.lead) + missAt(arc.from) + missAt(arc.from + 2)) / 3;
        const double choice = recording_.hasJump || arc.cause == Cause::ledge
                                  ? 0
                                  : (hold == heldThroughout ? 0 : 1) + shiftCost * std::abs(shift);
        double cost = choice;
        for (int at = arc.from - arc.lead; at <= arc.to && cost < least; ++at)
          cost += recording_[at].isSeen() ? costOf(missAt(at) - floor, scale) : 0;
        if (cost < least) std::tie(least, paid, arc.hold, arc.shift) = std::tuple(cost, choice, hold, shift);
      }
    }
    price += paid;
  }
  return price;
}

void Jumps::compare(const Parameters& parameters, Misses& misses) const {
  Flier flier(parameters);
  for (const Arc& arc : arcs) {
    const std::vector<double>& heights = flier.heights(arc, arc.hold);
    for (int at = arc.from - arc.lead; at <= arc.to; ++at) {
      if (recording_[at].isSeen()) misses.add(at, recording_[at].y - heightAt(heights, at - arc.from + arc.shift));
    }
    misses.ends.push_back(misses.values.size());
  }
}

std::vector<Rule> Jumps::rules(const Parameters& present) const {
  const double tick = 1.0 / recording_.rate;
  const double speed = present.jumpHeight;
  const double ratio = recording_.hasJump ? 0 : 1.12;
  const double apexTime = speed / present.minFallSpeed;
  const auto inTicks = [&](double seconds) { return recording_.ticksIn(seconds) * tick; };
  const int span = recording_.ticksIn(0.07);

  Rule parabola{{{"jumpHeight", 0.5, 200}, {"minFallSpeed", 1, 1000}}, {}};
  double fastestFall = 1;
  std::vector<double> runUps;
  int airJumps = 0;
  for (const Arc& arc : arcs) {
    int top = arc.from;
    for (int at = arc.from; at <= arc.to; ++at) top = recording_[at].y > recording_[top].y ? at : top;
    const double time = (top - arc.from + 0.5) * tick;
    if (arc.cause == Cause::jump && top > arc.from)
      parabola.starts.push_back(
          {{"jumpHeight", 2 * peakOf(arc) / time}, {"minFallSpeed", 2 * peakOf(arc) / time / time}});
    fastestFall = std::max(fastestFall, (recording_.near(arc.to, -span).y - recording_[arc.to].y) / (span * tick));
    if (arc.cause == Cause::jump) runUps.push_back(arc.speed);
    airJumps += arc.cause == Cause::airJump ? 1 : 0;
  }
  // A jump can be seen to change with speed only where there are a few slow ones, and a few fast.
  const std::size_t few = recording_.hasJump ? 2 : 3;
  std::sort(runUps.begin(), runUps.end());
  const double slow = runUps.size() >= 2 * few ? runUps[few - 1] : 0;
  const double fast = runUps.size() >= 2 * few ? runUps[runUps.size() - few] : 0;
  // The highest are the likeliest to have been held, and so to have one gravity.
  parabola.starts.resize((parabola.starts.size() + 1) / 2);
  parabola.starts = spread(parabola.starts, 5);

  const auto each = [](std::initializer_list<double> values, auto start) {
    std::vector<std::vector<Setting>> starts;
    for (const double value : values) starts.push_back(start(value));
    return starts;
  };
  const auto only = [](bool isPossible, Rule rule) {
    if (!isPossible) rule.starts.clear();
    return rule;
  };
  using Start = std::vector<Setting>;
  // With a slower start, so that it goes as high as before.
  const auto heldFor = [&](double share) {
    const double time = inTicks(share * apexTime + tick);
    const double gained = present.minFallSpeed * (time - tick);
    return Start{{"jumpHoldTime", time}, {"jumpHeight", std::hypot(speed, gained) - gained}};
  };
  const bool isCut = present.releaseCut || present.releaseFactor < 1 || present.jumpEndEarlyGravityModifier > 1 ||
                     present.jumpHoldTime > 0;
  const auto threshold = [&](double share) {
    return present.jumpApexThreshold > 0 ? present.jumpApexThreshold * share / 0.3 : share * speed;
  };
  std::vector<Start> hangs;
  for (const double share : {0.15, 0.25, 0.4}) {
    for (const double factor : {0.45, 0.75})
      hangs.push_back({{"jumpApexThreshold", share * speed}, {"apexHangGravity", factor}});
  }
  return {
      parabola,
      {{{"fallGravity", 0.1, 10}}, {{{"fallGravity", 1.3}}}},
      {{{"fallClamp", -200, -1}},
       each({0.95, 0.7},
            [&](double k) {
              return Start{{"fallClamp", -k * fastestFall}};
            })},
      {{{"jumpEndEarlyGravityModifier", 1, 20, 0, ratio, 4}},
       each({1.8, 3, 5},
            [](double k) {
              return Start{{"jumpEndEarlyGravityModifier", k}};
            })},
      {{{"releaseFactor", 0, 1, 0, ratio, 4}},
       each({0.6, 0.25},
            [](double k) {
              return Start{{"releaseFactor", k}};
            })},
      {{{"releaseCap", -20, 200, 0, ratio, 4}},
       each({0.15, 0.5},
            [&](double k) {
              return Start{{"releaseCut", 1}, {"releaseCap", k * speed}};
            })},
      {{{"jumpHoldTime", tick, 1, tick}}, each({0.1, 0.25, 0.45, 0.8}, heldFor)},
      only(isCut && recording_.hasJump, {{{"minJumpTime", tick, 1, tick}},
                                         each({0.05, 0.12},
                                              [&](double seconds) {
                                                return Start{{"minJumpTime", inTicks(seconds)}};
                                              })}),
      only(present.releaseCut && recording_.hasJump, {{{"releaseDelay", tick, 0.2, tick}}, {{{"releaseDelay", tick}}}}),
      {{{"jumpApexThreshold", 0.5, 200}, {"maxFallSpeed", 0.05, 5}},
       each({0.3, 0.6},
            [&](double k) {
              return Start{{"jumpApexThreshold", threshold(k)}, {"maxFallSpeed", 0.8}};
            })},
      {{{"jumpApexThreshold", 0.5, 200, 0.5 * present.minFallSpeed * tick}, {"apexHangGravity", 0.05, 3}}, hangs},
      only(fast > 2 && slow < fast / 2, {{{"runningJumpFrom", slow + 0.5, fast, fast / 10},
                                          {"runningJumpSpeed", 0.5, 2},
                                          {"runningJumpGravity", 0.3, 3},
                                          {"runningJumpFall", 0.3, 3}},
                                         each(
                                             {0.35, 0.75},
                                             [&](double k) {
                                               return Start{{"jumpBySpeed", 1},
                                                            {"walkingJumpGravity", 1},
                                                            {"runningJumpSpeed", 1},
                                                            {"runningJumpFrom", slow + k * (fast - slow)}};
                                             })}),
      only(airJumps > 1, {{{"airJumpSpeed", 0.5, 200}},
                          each({1, 0.75},
                               [&](double k) {
                                 return Start{{"airJumps", 1}, {"airJumpSpeed", k * speed}};
                               })}),
  };
}

}  // namespace coyote::fit
