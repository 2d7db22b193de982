// A beam search over left, right and neither.
#include <algorithm>
#include <cmath>
#include <ranges>

#include "running.hpp"
#include "stand_in.hpp"

namespace coyote::fit {
namespace {

constexpr std::size_t beamWidth = 5;
/// Fingers are slow. Without this, any speed could be had by flickering.
constexpr double costOfChange = 1.5;

struct Guess {
  Character character;
  double cost = 0;
  int steer = 0;
  int trail = -1;
};

/// A direction, and the one before it.
struct Trail {
  int steer;
  int before;
};

}  // namespace

double inferSteering(const Recording& recording, const Phases& phases, const Rules& rules, double scale,
                     Stretch& stretch) {
  const double drift = 6.0 / recording.rate;
  std::vector<Guess> beam{{{.x = recording[stretch.from].x, .vx = stretch.speed, .grounded = true}}};
  std::vector<Guess> next;
  std::vector<const Guess*> order;
  std::vector<Trail> trails;
  for (int at = stretch.from + 1; at <= stretch.from + std::ssize(stretch.inputs); ++at) {
    next.clear();
    for (const Guess& guess : beam) {
      for (const int steer : {0, 1, -1}) {
        const double change = steer == guess.steer || guess.trail < 0 ? 0 : costOfChange;
        if (guess.cost + change > beam.front().cost + 3 * costOfChange) continue;
        Guess& tried = next.emplace_back(guess);
        tick(rules, phases.standing[at - 1], {.x = static_cast<double>(steer)}, tried.character);
        const double miss = recording[at].isSeen() ? recording[at].x - tried.character.x : 0;
        // It is drawn toward the recording, so that one mistake is not paid for for ever.
        tried.character.x += miss * (std::abs(miss) > 2 * scale ? 1 : drift);
        tried.cost += change + 2 * costOf(miss, scale);
        tried.steer = steer;
      }
    }
    order.clear();
    for (const Guess& guess : next) order.push_back(&guess);
    std::sort(order.begin(), order.end(),
              [](const Guess* a, const Guess* b) { return a->cost < b->cost || (a->cost == b->cost && a < b); });
    beam.clear();
    for (const Guess* guess : order) {
      const auto isAlike = [&](const Guess& kept) {
        return kept.steer == guess->steer && std::abs(kept.character.vx - guess->character.vx) < 1e-6 &&
               std::abs(kept.character.x - guess->character.x) < scale / 2;
      };
      const bool isNewWay =
          std::none_of(beam.begin(), beam.end(), [&](const Guess& kept) { return kept.steer == guess->steer; });
      if (!isNewWay && (beam.size() >= beamWidth || std::any_of(beam.begin(), beam.end(), isAlike))) continue;
      trails.push_back({guess->steer, guess->trail});
      beam.emplace_back(*guess).trail = static_cast<int>(trails.size()) - 1;
    }
  }
  double price = 0;
  int trail = beam.front().trail;
  for (FrameInput& input : std::views::reverse(stretch.inputs)) {
    input.x = trails[trail].steer;
    trail = trails[trail].before;
    if (trail >= 0 && trails[trail].steer != input.x) price += costOfChange;
  }
  return price;
}

}  // namespace coyote::fit
