#include "optimiser.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

#include "descent.hpp"
#include "recording.hpp"

namespace coyote::fit {
namespace {

/// A miss of this many standard errors costs a half.
constexpr double noisesInScale = 3;
/// In tiles. Nothing is put down to more noise than this.
constexpr double mostNoise = 0.12;
constexpr int mostRounds = 12;

struct Candidate {
  Parameters parameters;
  std::vector<bool> isOn;
  double cost = INFINITY;
};

bool isCheaper(const Candidate& a, const Candidate& b) { return a.cost < b.cost; }

class Selection {
 public:
  Selection(Evidence& evidence, const Parameters& neutral, double noise)
      : evidence_(evidence), neutral_(neutral), noise_(noise), rules_(evidence.rules(neutral)) {
    best_ = {neutral, std::vector<bool>(rules_.size())};
    best_ = withRule(0);
    history_.push_back(best_);
  }

  /// Adds the rule that explains most, if that is more than noise would. It returns whether it did.
  bool grow() {
    rescale();
    std::vector<Candidate> tried;
    for (std::size_t index = 1; index < rules_.size(); ++index) {
      if (!best_.isOn[index] && !rules_[index].starts.empty()) tried.push_back(withRule(index));
    }
    const auto isBetter = [&](const Candidate& a, const Candidate& b) { return scoreOf(a) < scoreOf(b); };
    std::sort(tried.begin(), tried.end(), isBetter);
    Candidate found = tried.empty() ? best_ : std::min(best_, tried.front(), isBetter);
    const bool pays = found.isOn != best_.isOn;
    // Two rules may be needed together, and a wrong one may be doing the work of a right one. So while much is left to
    // explain, a few are taken on trust.
    const bool isTrusted = !pays && trust_ > 0 && best_.cost > costOfNoise() && !tried.empty();
    if (isTrusted) {
      found = *std::min_element(tried.begin(), tried.end(), isCheaper);
      --trust_;
    }
    best_ = found;
    climb(best_, knobsOf(best_));
    if (pays) prune();
    history_.push_back(best_);
    return pays || isTrusted;
  }

  /// Drops the rule that is needed least, if it does not pay for itself. It returns whether it did.
  bool prune() {
    Candidate found = best_;
    for (std::size_t index = 1; index < rules_.size(); ++index) {
      if (!best_.isOn[index]) continue;
      Candidate candidate = withoutRule(best_, index);
      refit(candidate, {4, 1});
      if (candidate.cost < 1.5 * best_.cost) climb(candidate, knobsOf(candidate));
      if (scoreOf(candidate) < scoreOf(found)) found = candidate;
    }
    return std::exchange(best_, found).isOn != found.isOn;
  }

  /// A rule that was taken on trust may have led astray, so each round's tuning is judged again at the last scale.
  Explanation finish() {
    for (Candidate& candidate : history_) {
      refit(candidate, {1});
      if (scoreOf(candidate) < scoreOf(best_)) best_ = candidate;
    }
    while (prune()) continue;
    return {best_.parameters, scale_};
  }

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
      if (candidate.isOn[index]) score += values * evidence_.doubt() * (3 + 0.003 * frames_);
    }
    return score;
  }

  /// A wide scale first finds the right valley.
  void refit(Candidate& candidate, std::initializer_list<double> widths) {
    const std::vector<Knob> knobs = knobsOf(candidate);
    for (const double width : widths) {
      const double scale = std::min(width * scale_, std::max(scale_, 0.5));
      const double choices = evidence_.align(candidate.parameters, scale);
      candidate.cost = choices + descend(evidence_, knobs, scale, candidate.parameters, 8);
    }
  }

  /// Moves the knobs that have no slope, for as long as that helps.
  void climb(Candidate& candidate, std::span<const Knob> knobs) {
    for (const Knob& knob : knobs) {
      if (knob.step == 0 && knob.ratio == 0) continue;
      for (const int way : {1, -1}) {
        const double before = candidate.cost;
        for (int steps = 1; steps <= knob.reach; ++steps) {
          if (tryStep(candidate, knob, way * steps)) steps = 0;
        }
        if (candidate.cost < before && knob.reach == 1) break;
      }
    }
  }

  bool tryStep(Candidate& candidate, const Knob& knob, int steps) {
    const double value = valueOf(candidate.parameters, knob.key);
    const double next = knob.step > 0 ? value + steps * knob.step : value * std::pow(knob.ratio, steps);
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
      const double wide = std::min(8 * scale_, std::max(scale_, 0.5));
      candidate.cost = evidence_.align(candidate.parameters, wide);
      candidate.cost += descend(evidence_, knobsOf(candidate), wide, candidate.parameters, index == 0 ? 0 : 2);
      starts.push_back(candidate);
    }

    std::sort(starts.begin(), starts.end(), isCheaper);
    starts.resize(std::min<std::size_t>(starts.size(), 2));
    // One that is far behind is not worth the time.
    if (starts.size() > 1 && index > 0 && starts[1].cost > 1.15 * starts[0].cost) starts.pop_back();
    for (Candidate& candidate : starts) refit(candidate, {3, 1});
    if (starts.empty()) return {best_.parameters, best_.isOn};
    Candidate found = *std::min_element(starts.begin(), starts.end(), isCheaper);
    if (found.cost < 1.2 * best_.cost) climb(found, rules_[index].knobs);
    return found;
  }

  [[nodiscard]] Candidate withoutRule(Candidate candidate, std::size_t index) const {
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

  /// What the frames would cost, with a little to spare, if the controller explained all of them.
  [[nodiscard]] double costOfNoise() const { return choices_ + 1.1 * frames_ * costOf(noise_, scale_); }

  /// The scale follows the misses down, as far as the recording's own noise.
  void rescale() {
    Misses misses;
    choices_ = evidence_.align(best_.parameters, scale_);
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
  double choices_ = 0;
  int trust_ = 3;
  std::vector<Rule> rules_;
  Candidate best_;
  std::vector<Candidate> history_;
};

}  // namespace

Explanation explain(Evidence& evidence, const Parameters& neutral, double noise,
                    const std::function<void(double)>& onProgress) {
  Selection selection(evidence, neutral, noise);
  for (int round = 1; round <= mostRounds && selection.grow(); ++round) onProgress(1 - std::pow(0.7, round));
  return selection.finish();
}

double totalCost(Evidence& evidence, const Parameters& parameters, double scale) {
  Parameters same = parameters;
  const double choices = evidence.align(same, scale);
  return choices + descend(evidence, {}, scale, same, 0);
}

}  // namespace coyote::fit
