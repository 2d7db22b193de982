#include "optimiser.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

#include "descent.hpp"
#include "recording.hpp"

namespace coyote::fit {
namespace {

/// A miss of this many standard errors costs a half.
constexpr double noisesInScale = 3;
/// In tiles. Nothing is put down to more noise than this.
constexpr double mostNoise = 0.12;
constexpr int mostRules = 9;

struct Candidate {
  Parameters parameters;
  std::vector<bool> isOn;
  double cost = INFINITY;
};

class Selection {
 public:
  Selection(Evidence& evidence, const Parameters& neutral, double noise)
      : evidence_(evidence), neutral_(neutral), noise_(noise), rules_(evidence.rules(neutral)) {
    best_ = {neutral, std::vector<bool>(rules_.size())};
    best_ = withRule(0);
  }

  /// Adds the rule that explains most, if that is more than noise would. It returns whether it did.
  bool grow() {
    rescale();
    Candidate found = best_;
    for (std::size_t index = 1; index < rules_.size(); ++index) {
      if (best_.isOn[index]) continue;
      const Candidate candidate = withRule(index);
      if (scoreOf(candidate) < scoreOf(found)) found = candidate;
    }
    const bool grows = found.isOn != best_.isOn;
    best_ = found;
    climb(best_, knobsOf(best_));
    return prune() || grows;
  }

  [[nodiscard]] Explanation result() const { return {best_.parameters, scale_}; }

 private:
  [[nodiscard]] std::vector<Knob> knobsOf(const Candidate& candidate) const {
    std::vector<Knob> knobs;
    for (std::size_t index = 0; index < rules_.size(); ++index) {
      for (const Knob& knob : rules_[index].knobs) {
        const auto isSame = [&](const Knob& other) { return std::strcmp(other.key, knob.key) == 0; };
        if (candidate.isOn[index] && std::none_of(knobs.begin(), knobs.end(), isSame)) knobs.push_back(knob);
      }
    }
    return knobs;
  }

  /// Like jumps are rounded alike, so their errors are not independent, and the price of a value grows with the frames.
  [[nodiscard]] double scoreOf(const Candidate& candidate) const {
    double score = candidate.cost;
    for (std::size_t index = 1; index < rules_.size(); ++index) {
      const auto values = static_cast<double>(std::max<std::size_t>(rules_[index].knobs.size(), 1));
      if (candidate.isOn[index]) score += values * (3 + 0.003 * frames_);
    }
    return score;
  }

  /// A wide scale first finds the right valley.
  void refit(Candidate& candidate, std::initializer_list<double> widths) {
    const std::vector<Knob> knobs = knobsOf(candidate);
    for (const double width : widths) {
      const double scale = std::min(width * scale_, std::max(scale_, 0.5));
      const double choices = evidence_.align(candidate.parameters, scale);
      candidate.cost = choices + descend(evidence_, knobs, scale, candidate.parameters);
    }
  }

  /// Moves the knobs that have no slope, for as long as that helps.
  void climb(Candidate& candidate, std::span<const Knob> knobs) {
    for (const Knob& knob : knobs) {
      if (knob.step == 0 && knob.ratio == 0) continue;
      for (const int way : {1, -1}) {
        const double before = candidate.cost;
        while (tryStep(candidate, knob, way)) continue;
        if (candidate.cost < before) break;
      }
    }
  }

  bool tryStep(Candidate& candidate, const Knob& knob, int way) {
    const double value = valueOf(candidate.parameters, knob.key);
    const double next = knob.step > 0 ? value + way * knob.step : value * std::pow(knob.ratio, way);
    if (next < knob.least - 1e-9 || next > knob.most) return false;
    Candidate trial = candidate;
    set(trial.parameters, {knob.key, next});
    if (knob.step > 0) refit(trial, {3});
    refit(trial, {1});
    if (trial.cost > candidate.cost - 0.2) return false;
    candidate = trial;
    return true;
  }

  /// Only the two most promising starts are followed to the end.
  Candidate withRule(std::size_t index) {
    std::vector<Candidate> starts;
    for (const std::vector<Setting>& start : rules_[index].starts) {
      Candidate candidate = best_;
      candidate.isOn[index] = true;
      for (const Setting& setting : start) set(candidate.parameters, setting);
      const double wide = std::min(5 * scale_, std::max(scale_, 0.5));
      candidate.cost = evidence_.align(candidate.parameters, wide);
      candidate.cost +=
          descend(evidence_, index == 0 ? std::vector<Knob>() : knobsOf(candidate), wide, candidate.parameters);
      starts.push_back(candidate);
    }
    const auto isCheaper = [](const Candidate& a, const Candidate& b) { return a.cost < b.cost; };
    std::sort(starts.begin(), starts.end(), isCheaper);
    starts.resize(std::min<std::size_t>(starts.size(), 2));
    for (Candidate& candidate : starts) refit(candidate, {2.5, 1});
    if (starts.empty()) return {best_.parameters, best_.isOn};
    Candidate found = *std::min_element(starts.begin(), starts.end(), isCheaper);
    if (found.cost < best_.cost) climb(found, rules_[index].knobs);
    return found;
  }

  [[nodiscard]] Candidate withoutRule(std::size_t index) const {
    Candidate candidate = best_;
    candidate.isOn[index] = false;
    const std::vector<Knob> left = knobsOf(candidate);
    const auto turnOff = [&](const char* key) {
      if (std::none_of(left.begin(), left.end(), [&](const Knob& knob) { return std::strcmp(knob.key, key) == 0; }))
        set(candidate.parameters, {key, valueOf(neutral_, key)});
    };
    for (const Knob& knob : rules_[index].knobs) turnOff(knob.key);
    for (const std::vector<Setting>& start : rules_[index].starts) {
      for (const Setting& setting : start) turnOff(setting.key);
    }
    return candidate;
  }

  /// Drops a rule that later ones have made needless, and returns whether there was one.
  bool prune() {
    for (std::size_t index = 1; index < rules_.size(); ++index) {
      if (!best_.isOn[index]) continue;
      Candidate candidate = withoutRule(index);
      refit(candidate, {3, 1});
      if (scoreOf(candidate) >= scoreOf(best_)) continue;
      best_ = candidate;
      return true;
    }
    return false;
  }

  /// The scale follows the misses down, as far as the recording's own noise.
  void rescale() {
    Misses misses;
    evidence_.align(best_.parameters, scale_);
    evidence_.compare(best_.parameters, misses);
    misses.centre(scale_);
    for (double& miss : misses.values) miss = std::abs(miss);
    frames_ = static_cast<double>(misses.values.size());
    scale_ = noisesInScale * std::max(noise_, std::min(quantile(misses.values, 0.5) / 0.8, mostNoise));
    rules_ = evidence_.rules(best_.parameters);
    refit(best_, {1});
  }

  Evidence& evidence_;
  Parameters neutral_;
  double noise_;
  double scale_ = noisesInScale * mostNoise / 2;
  double frames_ = 0;
  std::vector<Rule> rules_;
  Candidate best_;
};

}  // namespace

Explanation explain(Evidence& evidence, const Parameters& neutral, double noise,
                    const std::function<void(double)>& onProgress) {
  Selection selection(evidence, neutral, noise);
  for (int round = 1; round <= mostRules && selection.grow(); ++round) onProgress(1 - std::pow(0.7, round));
  return selection.result();
}

double totalCost(Evidence& evidence, const Parameters& parameters, double scale) {
  Parameters same = parameters;
  const double choices = evidence.align(same, scale);
  return choices + descend(evidence, {}, scale, same);
}

}  // namespace coyote::fit
