#include "fit.hpp"

#include <algorithm>
#include <cmath>

#include "coyote/moves.hpp"
#include "descent.hpp"

namespace coyote::fit {
namespace {

/// For each frame, how far the recording is from the controller, or NaN where the controller does not explain it.
using Explained = std::vector<double>;

Misses missesOf(Evidence& evidence, const Explanation& found) {
  Misses misses;
  evidence.align(found.parameters, found.scale);
  evidence.compare(found.parameters, misses);
  misses.centre(found.scale);
  return misses;
}

/// A window is explained until it misses three times in a row.
std::size_t explainedEnd(const Misses& misses, std::size_t begin, std::size_t end, double scale) {
  const double limit = std::max(2 * scale, 1.0 / 16);
  int run = 0;
  for (std::size_t at = begin; at < end; ++at) {
    run = std::abs(misses.values[at]) > limit ? run + 1 : 0;
    if (run == 3) return at - 2;
  }
  return end - static_cast<std::size_t>(run);
}

void note(const Misses& misses, std::size_t begin, std::size_t end, Explained& explained) {
  for (std::size_t at = begin; at < end; ++at) explained[misses.frames[at]] = misses.values[at];
}

/// Each is cut where it stops being explained.
std::vector<Arc> explainedArcs(const Recording& recording, Jumps& jumps, const Explanation& found, Explained& heights) {
  const Misses misses = missesOf(jumps, found);
  std::vector<Arc> kept;
  for (std::size_t index = 0; index < jumps.arcs.size(); ++index) {
    Arc arc = jumps.arcs[index];
    const std::size_t begin = index == 0 ? 0 : misses.ends[index - 1];
    const std::size_t end = explainedEnd(misses, begin, misses.ends[index], found.scale);
    if (end == begin || misses.frames[end - 1] - arc.from < std::min(arc.to - arc.from, recording.ticksIn(0.2)))
      continue;
    arc.to = misses.frames[end - 1];
    note(misses, begin, end, heights);
    kept.push_back(arc);
  }
  return kept;
}

JumpsSeen jumpsSeen(const Recording& recording, const Parameters& parameters, std::span<const Arc> arcs) {
  const double apex = measureFlight(parameters, Move::full).timeToApex * recording.rate;
  const int soonest = std::max<int>(windowTicks(parameters.minJumpTime, recording.rate), 1);
  JumpsSeen seen;
  for (const Arc& arc : arcs) {
    const bool hasPeaked =
        recording[arc.to].y < recording[arc.from].y + recording.heightOf(arc.from, arc.to) - recording.wobble;
    if (arc.cause != Cause::jump || !hasPeaked) continue;
    ++seen.all;
    const bool isStanding = !parameters.jumpBySpeed || arc.speed < parameters.runningJumpFrom;
    seen.held += isStanding && arc.hold >= 0.9 * apex - 1 && arc.to - arc.from >= apex ? 1 : 0;
    seen.cutShort += arc.hold < 0.7 * apex ? 1 : 0;
    seen.tapped += recording.hasJump && arc.longestHold <= soonest ? 1 : 0;
  }
  return seen;
}

/// A release near the apex changes too little to say what one does.
void forgetRelease(const Parameters& neutral, Parameters& parameters) {
  for (const char* key :
       {"jumpEndEarlyGravityModifier", "releaseFactor", "releaseCut", "releaseCap", "releaseDelay", "minJumpTime"})
    set(parameters, {key, valueOf(neutral, key)});
}

/// Returns the flights that it explains.
std::vector<Arc> fitJumps(const Recording& recording, const Phases& phases, Fit& fit, Explained& heights,
                          const std::function<void(double)>& onProgress) {
  Jumps all(recording, phases);
  const auto isJump = [](const Arc& arc) { return arc.cause == Cause::jump; };
  if (std::none_of(all.arcs.begin(), all.arcs.end(), isJump)) return {};
  Jumps some = all;
  some.thin();
  Parameters neutral = fit.parameters;
  neutral.maxFallSpeed = 1;
  neutral.windUpTime = std::min(static_cast<double>(phases.windUp) / recording.rate, 1.0);
  const Explanation found = explain(some, neutral, recording.noise, onProgress);
  Explained misses = heights;
  std::vector<Arc> arcs = explainedArcs(recording, all, found, misses);
  const JumpsSeen seen = jumpsSeen(recording, withApexGravity(found.parameters), arcs);
  if (seen.all == 0) return {};
  heights = misses;
  fit.jumps = seen;
  fit.parameters = withApexGravity(found.parameters);
  if (seen.cutShort == 0) forgetRelease(neutral, fit.parameters);
  if (phases.earliestPress > 0) fit.parameters.jumpBuffer = (phases.earliestPress + 1.0) / recording.rate;
  if (phases.latestPress > 0 && fit.parameters.airJumps == 0)
    fit.parameters.coyoteTimeThreshold = (phases.latestPress + 1.0) / recording.rate;
  return arcs;
}

/// Some games slow a run near the apex, and leave gravity alone there. So the jumps cannot have shown where that is.
Explanation explainRunning(const Recording& recording, Running& running, Parameters neutral,
                           const std::function<void(double)>& onProgress) {
  const bool hasApex = neutral.jumpApexThreshold > 0;
  if (!hasApex)
    neutral.jumpApexThreshold = neutral.releaseCut ? std::max(neutral.releaseCap, 1.0) : neutral.jumpHeight / 3;
  Explanation found = explain(running, neutral, recording.noise, onProgress);
  Parameters& parameters = found.parameters;
  if (!hasApex && parameters.apexDrag == 0 && parameters.apexSpeedBonus == 0) parameters.jumpApexThreshold = 0;
  // Past a point, a quicker start or stop makes no difference, and then it is as `plain` has it.
  for (const char* key : {"acceleration", "deAcceleration"}) {
    Parameters instant = parameters;
    set(instant, {key, valueOf(neutral, key)});
    if (totalCost(running, instant, found.scale) < totalCost(running, parameters, found.scale) + 1)
      parameters = instant;
  }
  return found;
}

void fitRunning(const Recording& recording, Running all, Fit& fit, Explained& places,
                const std::function<void(double)>& onProgress) {
  if (all.isEmpty()) return;
  Running some = all;
  some.thin();
  Explanation found = explainRunning(recording, some, fit.parameters, onProgress);
  const Misses misses = missesOf(all, found);
  Explained explained = places;
  std::size_t begin = 0;
  for (const std::size_t end : misses.ends) {
    const std::size_t good = explainedEnd(misses, begin, end, found.scale);
    if (2 * (good - begin) >= end - begin) note(misses, begin, good, explained);
    begin = end;
  }
  std::vector<bool> agrees;
  for (const double miss : explained) agrees.push_back(!std::isnan(miss));
  const RunningSeen seen = all.seen(found.parameters, agrees);
  if (seen.fastest < 0.5) return;
  // A top speed that was never reached is known only to be no less than what was.
  if (seen.atTopSpeed == 0) found.parameters.moveClamp = std::min(found.parameters.moveClamp, seen.fastest);
  places = explained;
  fit.running = seen;
  fit.parameters = found.parameters;
}

}  // namespace

Fit fitTuning(const Recording& recording, const std::function<void(double)>& onProgress) {
  const Phases phases(recording);
  Fit fit{.parameters = findPreset("plain")->parameters};
  fit.parameters.tickRate = recording.rate;
  Explained heights(recording.frames.size(), NAN);
  Explained places = heights;
  const std::vector<Arc> arcs = fitJumps(recording, phases, fit, heights, [&](double done) { onProgress(done / 2); });
  fitRunning(recording, {recording, phases, arcs}, fit, places, [&](double done) { onProgress(0.5 + done / 2); });

  for (int at = 0; at < recording.size(); ++at) {
    const Frame& frame = recording[at];
    const auto fitted = [](double recorded, double miss) { return std::isnan(miss) ? recorded : recorded - miss; };
    const bool isUsed = !std::isnan(heights[at]) || !std::isnan(places[at]);
    if (frame.isSeen())
      fit.path.push_back(isUsed ? Point{fitted(frame.x, places[at]), fitted(frame.y, heights[at])} : Point{NAN, NAN});
  }
  return fit;
}

}  // namespace coyote::fit
