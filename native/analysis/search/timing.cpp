#include "coyote/timing.hpp"

#include <tuple>

#include "actions.hpp"
#include "heuristic.hpp"

namespace coyote {
namespace {

struct Attempt {
  int gain;  ///< In ticks, on the tightest window so far.
  int grain;
};
/// From the boldest to the most modest. Each is repeated until it finds nothing better.
constexpr std::array attempts{Attempt{7, 1}, Attempt{5, 2}, Attempt{4, 1}, Attempt{3, 1},
                              Attempt{2, 2}, Attempt{2, 1}, Attempt{1, 1}, Attempt{1, 2}};
/// What a detour asks for in turn, in ticks, at each of the tightest few presses.
constexpr std::array detourWindows{8, 16, 24};
constexpr std::size_t mostDetoured = 3;
/// Of the budget: for one search, for them all, and for one detour.
constexpr double searchShare = 0.075;
constexpr double searchesShare = 0.6;
constexpr double detourShare = 0.015;
constexpr double sliceTicks = 10'000;

/// Tightest first. A route with fewer presses has the same as one whose others are wider than any.
std::vector<int> widthsOf(const Sweep& sweep) {
  std::vector<int> widths{widestWindow + 1};
  for (const Window& window : sweep.windows()) widths.push_back(window.ticks());
  std::sort(widths.begin(), widths.end());
  return widths;
}

}  // namespace

Timing::Timing(Setup setup, const State& start, Route route, double budget)
    : setup_(std::move(setup)),
      start_(start),
      budget_(budget),
      guide_(distancesToGoal(setup_.level)),
      candidate_(std::in_place, setup_, start_, std::move(route)) {}

bool Timing::advance(double ticks) {
  for (const double until = ticksUsed_ + ticks; ticksUsed_ < until;) {
    if (candidate_) {
      measure();
    } else if (search_) {
      search();
    } else if (detour_) {
      goRound();
    } else if (!best_ || !best_->arrives() || ticksUsed_ >= budget_ ||
               !(startSearch() || startDetour() || startEdit())) {
      return true;
    }
  }
  return false;
}

void Timing::measure() {
  if (!candidate_) return;
  const bool isWorse = best_ && (!candidate_->arrives() || candidate_->tightest() < best_->tightest());
  if (!isWorse && !candidate_->isDone()) {
    ticksUsed_ += candidate_->measureNext();
    return;
  }
  const bool isWider = !best_ || (!isWorse && candidate_->tightest() > best_->tightest());
  if (search_ && !isWider) ++failures_;
  search_.reset();
  if (!best_ || (!isWorse && widthsOf(*candidate_) > widthsOf(*best_))) {
    best_ = std::move(candidate_);
    editsSinceGain_ = 0;
  }
  candidate_.reset();
}

void Timing::search() {
  if (!search_) return;
  const double before = search_->ticksUsed();
  const SearchStatus status = search_->advance(sliceTicks);
  ticksUsed_ += search_->ticksUsed() - before;
  if (status == SearchStatus::solved) {
    candidate_.emplace(setup_, start_, search_->route());
  } else if (status != SearchStatus::searching || search_->ticksUsed() >= searchShare * budget_) {
    ++failures_;
    search_.reset();
  }
}

void Timing::goRound() {
  if (!detour_) return;
  const double before = detour_->ticksUsed();
  const SearchStatus status = detour_->advance(sliceTicks);
  ticksUsed_ += detour_->ticksUsed() - before;
  if (status == SearchStatus::solved) consider(detour_->route());
  if (status != SearchStatus::searching || detour_->ticksUsed() >= detourShare * budget_) detour_.reset();
}

void Timing::consider(Route route) {
  route.insert(route.end(), setup_.rules.tickRate, directionOf(route.back()));
  ticksUsed_ += static_cast<double>(route.size());
  candidate_.emplace(setup_, start_, std::move(route));
}

bool Timing::startSearch() {
  const int tightest = best_ ? best_->tightest() : widestWindow;
  if (tightest == widestWindow || failures_ == std::ssize(attempts) || ticksUsed_ >= searchesShare * budget_)
    return false;
  const auto [gain, grain] = attempts.at(failures_);
  search_.emplace(setup_, start_, guide_, std::min(tightest + gain, widestWindow) - 1, grains.at(grain));
  return true;
}

bool Timing::startDetour() {
  if (!best_) return false;
  std::vector<Window> windows = best_->windows();
  const auto rank = [](const Window& each) { return std::tuple(each.ticks(), each.press.tick, each.press.isDash); };
  std::sort(windows.begin(), windows.end(), [&](const Window& a, const Window& b) { return rank(a) < rank(b); });
  windows.resize(std::min(windows.size(), mostDetoured));
  for (const Window& window : windows) {
    for (const int wanted : detourWindows) {
      if (wanted <= window.ticks() ||
          !detoursTried_.insert({static_cast<int>(window.place.x), static_cast<int>(window.place.y), wanted}).second)
        continue;
      ticksUsed_ += best_->arrival();
      detour_.emplace(setup_, start_, guide_, best_->route(), window.press, wanted - 1);
      return true;
    }
  }
  return false;
}

bool Timing::startEdit() {
  constexpr std::size_t editsForEach = 4;
  const std::size_t edits = best_ ? editsForEach * best_->windows().size() : 0;
  if (!best_ || editsSinceGain_++ >= edits) return false;
  const std::size_t edit = nextEdit_++ % edits;
  const Window& window = best_->windows()[edit / editsForEach];
  const std::array<std::optional<int>, editsForEach> shifts{std::nullopt, (window.late - window.early) / 2,
                                                            -window.early, window.late};
  const std::optional<int> shift = shifts.at(edit % editsForEach);
  if (shift == 0) return true;
  consider(withPressMoved(best_->route(), window.press, shift));
  return true;
}

}  // namespace coyote
