#include "phases.hpp"

#include <algorithm>
#include <cmath>

namespace coyote::fit {
namespace {

/// Finds the changes of vertical speed that gravity cannot have made.
class Shape {
 public:
  explicit Shape(const Recording& recording)
      : span(recording.ticksIn(0.05)),
        recording_(recording),
        leastKick_(std::max(2.3 * recording.wobble, 2.5 * span / recording.rate)) {}

  [[nodiscard]] double rise(int at, int by) const { return recording_.near(at, by).y - recording_[at].y; }
  [[nodiscard]] bool isKicked(int at) const { return rise(at, span) + rise(at, -span) > leastKick_; }
  [[nodiscard]] bool isLevel(int from, int to) const {
    return recording_.isOneTake(from, to) && recording_.heightOf(from, to) <= recording_.wobble;
  }

  /// The last frame before each sudden rise.
  [[nodiscard]] std::vector<int> takeOffs() const {
    const auto rises = [&](int at) { return at < recording_.size() && isKicked(at) && rise(at, span) > leastKick_; };
    const auto gain = [&](int at) { return rise(at, 1) - std::max(-rise(at, -1), 0.0); };
    std::vector<int> found;
    for (int at = 1; at < recording_.size(); ++at) {
      if (!rises(at)) continue;
      int best = at;
      for (; rises(at); ++at) best = gain(at) > gain(best) + 1e-9 ? at : best;
      // A slow rise in whole pixels can have its largest step second.
      if (rise(best, -1) < -0.9 * recording_.wobble && isLevel(best - 1 - span, best - 1)) --best;
      if (found.empty() || best > found.back() + span) found.push_back(best);
    }
    return found;
  }

  /// The last free frame of a flight that can last until `limit`.
  [[nodiscard]] int endOf(int from, int limit) const {
    // The top of a floaty jump is level too, but not for this long.
    const int stay = recording_.ticksIn(0.45);
    const int pause = recording_.ticksIn(0.2);
    for (int at = from + 1; at < limit; ++at) {
      const bool isLeaving = at <= from + span;
      if (!recording_.isOneTake(at, at + 1) || (!isLeaving && isKicked(at))) return at;
      if (isLevel(at, at + stay) || (limit - at >= pause && limit - at < stay && isLevel(at, limit))) return at - 1;
    }
    return limit;
  }

  /// A slope and a ladder go down at one speed, and a fall does not.
  [[nodiscard]] bool gathersSpeed(int to, int ticks) const {
    const int third = ticks / 3;
    const double first = rise(to, -ticks) - rise(to, third - ticks);
    return third >= span && rise(to, -third) > 1.5 * std::max(first, 0.0) + recording_.wobble;
  }

  const int span;

 private:
  const Recording& recording_;
  double leastKick_;
};

bool isPress(const Recording& recording, int at) { return recording[at].jump && !recording.near(at, -1).jump; }

/// The last press that can have caused a take-off, or -1.
int pressFor(const Recording& recording, int from) {
  for (int at = from + 2; at > from - recording.ticksIn(0.3) && at > 0; --at) {
    if (at < recording.size() && isPress(recording, at)) return at;
  }
  return -1;
}

void markStanding(const Recording& recording, const Shape& shape, Phases& phases) {
  for (int at = 0; at < recording.size(); ++at) {
    const bool isLevel = shape.isLevel(at - shape.span, at) || shape.isLevel(at, at + shape.span);
    phases.standing.push_back(isLevel && !recording[at].offGround);
  }
  for (const Flight& flight : phases.flights)
    std::fill(phases.standing.begin() + flight.from + 1, phases.standing.begin() + flight.to + 1, false);
}

/// Off a wall, the character has been stopped, or is thrown the other way.
bool leavesWall(const Recording& recording, int from, int span) {
  const double before = recording[from].x - recording.near(from, -span).x;
  const double after = recording.near(from, span).x - recording[from].x;
  return std::abs(after - before) * recording.rate / span > 4 && before * after <= 0;
}

void findCauses(const Recording& recording, const Shape& shape, Phases& phases) {
  double floor = NAN;
  int seenTo = 0;
  int lastPress = -1;
  int lastFree = -recording.rate;
  for (Flight& flight : phases.flights) {
    for (; seenTo <= flight.from; ++seenTo) floor = phases.standing[seenTo] ? recording[seenTo].y : floor;
    const int press = pressFor(recording, flight.from);
    const bool isPressed = press > lastPress;
    // A character that curls up to jump has moved its centre in the frame before it rises.
    const bool stood = phases.standing[flight.from] || (isPressed && phases.standing[flight.from - 1]);
    const bool hops = std::abs(recording[flight.from].y - floor) <= recording.wobble;
    if ((stood || hops) && (isPressed || !recording.hasJump)) {
      flight.cause = Cause::jump;
      for (int at = flight.from;
           at == flight.from ||
           (at > 0 && !phases.standing[at] && shape.isLevel(at, flight.from) && at > flight.from - shape.span - 1);
           --at)
        phases.standing[at] = true;
    } else if (isPressed && press >= flight.from - 1 && flight.from > 2 &&
               !leavesWall(recording, flight.from, shape.span)) {
      // One that has just landed has slowed.
      const bool hasSlowed = shape.rise(flight.from - 2, -1) - shape.rise(flight.from, -1) > 2 * recording.wobble;
      const bool flies = lastFree >= flight.from - shape.span || shape.gathersSpeed(flight.from, 3 * shape.span);
      if (recording.hasGround ? recording[press - 1].offGround : flies && !hasSlowed) flight.cause = Cause::airJump;
    }
    if (isPressed) flight.press = lastPress = press;
    lastFree = flight.to;
  }
}

/// How long before `at` the character last stood.
int ticksAloft(const Phases& phases, int at, int most) {
  int ticks = 0;
  while (ticks < most && at - ticks > 0 && !phases.standing[at - ticks]) ++ticks;
  return ticks;
}

/// What the delays between presses and take-offs show.
void timePresses(const Recording& recording, Phases& phases) {
  const auto isTimed = [&](const Flight& flight) {
    return flight.cause == Cause::jump && flight.press > 0 && recording[flight.press - 1].isSeen() &&
           recording[flight.press].isSeen() && recording[flight.from].isSeen() &&
           recording.near(flight.from, 1).isSeen();
  };
  std::vector<double> delays;
  for (const Flight& flight : phases.flights) {
    if (isTimed(flight) && phases.standing[flight.press - 1]) delays.push_back(flight.from + 1 - flight.press);
  }
  phases.windUp = std::max(static_cast<int>(quantile(delays, 0.4)), 0);
  const int longestGrace = recording.ticksIn(0.25);
  int previous = -1;
  for (Flight& flight : phases.flights) {
    const int early = flight.from + 1 - phases.windUp - flight.press;
    if (isTimed(flight) && early > 0 && !phases.standing[flight.press - 1])
      phases.earliestPress = std::max(phases.earliestPress, early);
    const int aloft = ticksAloft(phases, flight.from, longestGrace);
    if (flight.cause == Cause::airJump && aloft < longestGrace && previous < flight.from - aloft) {
      phases.latestPress = std::max(phases.latestPress, aloft);
      flight.cause = Cause::other;
    }
    previous = flight.from;
  }
}

void addLedges(const Recording& recording, const Shape& shape, Phases& phases) {
  std::vector<Flight> all;
  auto next = phases.flights.begin();
  for (int at = 0; at + 1 < recording.size(); ++at) {
    if (next != phases.flights.end() && next->from == at) {
      all.push_back(*next++);
    } else if (phases.standing[at] && !phases.standing[at + 1] && shape.rise(at, 2 * shape.span) < -recording.wobble) {
      const int limit = next == phases.flights.end() ? recording.size() - 1 : next->from;
      const Flight fall{.cause = Cause::ledge, .from = at, .to = shape.endOf(at, limit)};
      if (shape.gathersSpeed(fall.to, fall.to - fall.from)) all.push_back(fall);
    }
  }
  phases.flights = all;
}

}  // namespace

Phases::Phases(const Recording& recording) {
  const Shape shape(recording);
  const std::vector<int> takeOffs = shape.takeOffs();
  for (std::size_t index = 0; index < takeOffs.size(); ++index) {
    const int limit = index + 1 < takeOffs.size() ? takeOffs[index + 1] : recording.size() - 1;
    flights.push_back({.from = takeOffs[index], .to = shape.endOf(takeOffs[index], limit)});
  }
  markStanding(recording, shape, *this);
  findCauses(recording, shape, *this);
  timePresses(recording, *this);
  addLedges(recording, shape, *this);
}

int countArcs(const Recording& recording) {
  const Phases phases(recording);
  return static_cast<int>(std::count_if(phases.flights.begin(), phases.flights.end(), [&](const Flight& flight) {
    const double start = recording[flight.from].y;
    const double height = recording.heightOf(flight.from, flight.to);
    return flight.cause == Cause::jump && height > 4 * recording.wobble && recording[flight.to].y < start + height / 2;
  }));
}

}  // namespace coyote::fit
