// Finds inputs that take the character to a goal, by playing the real controller.
//
// It is a best-first search. A node is a real state, and an edge is an action from search/actions.hpp, held for a few
// ticks. The frontier is ordered by a heuristic, the distance to the goal through open cells, plus a penalty for each
// earlier visit to the cell. Every route that it finds therefore replays exactly. A `Course` says what counts as
// arriving and as failing.
//
// There are too many states to try them all, so states that are nearly alike count as one. A `Grain` says how nearly.
// The first pass is coarse and quick. When a pass empties the frontier, the next starts again at a finer grain.
//
// A long search works out a `Bound`: an over-estimate of everywhere that the character can get to. If no goal is inside
// it, there is no route. Otherwise it is used for pruning: a state is dropped if its flight cannot end at a goal, or at
// a hold that leads toward one and has not been reached. A hold is anything to jump from: ground, a wall, a ladder or
// a spring. With pruning, a pass starts from the seeds, a sample of the states that earlier passes had at holds.
#pragma once

#include <deque>
#include <limits>
#include <queue>
#include <vector>

#include "coyote/bound.hpp"
#include "coyote/footing.hpp"
#include "coyote/grain.hpp"
#include "coyote/kept_state.hpp"
#include "coyote/seen_states.hpp"

namespace coyote {

enum class SearchStatus : std::uint8_t { searching, solved, noRouteFound, outOfBudget };

struct SearchOptions {
  double budget = 0;    ///< In ticks, so that every machine gives the same answer.
  bool survey = false;  ///< Go everywhere, past any goal, until a pass leaves no ledge unreached.
  int passes = static_cast<int>(grains.size());
  bool bounded = true;  ///< Use a `Bound`, to rule a goal out and to prune.
};

/// In ticks. It goes with the level's size, and is a few seconds of work for a screen or two.
[[nodiscard]] double usualBudget(const Level& level);

/// How a state was reached: `input` on one tick, then its direction alone for the rest of `ticks`.
struct RouteLink {
  std::uint32_t parent;
  PackedInput input;
  std::uint32_t ticks;
};

/// The inputs from the start, which is link 0.
[[nodiscard]] std::vector<PackedInput> routeTo(std::uint32_t link, const std::deque<RouteLink>& links);

class Search {
 public:
  Search(Course course, const State& start, const SearchOptions& options);

  /// Works for about `ticks` more. How the work is split up never changes the result.
  SearchStatus advance(double ticks);

  [[nodiscard]] double ticksUsed() const { return ticksUsed_; }
  [[nodiscard]] int passesDone() const { return pass_; }
  /// Inputs that reach the goal from the start, once solved.
  [[nodiscard]] const std::vector<PackedInput>& route() const { return route_; }
  [[nodiscard]] std::vector<Ledge> ledges() const { return footing_.ledges(course_.level); }
  /// Where the character has stood that is fewest open cells from a goal. None if no such cells lead to one.
  [[nodiscard]] std::optional<Point> nearest() const { return nearest_; }
  /// Inputs that get there.
  [[nodiscard]] std::vector<PackedInput> approach() const;

 private:
  /// Most goals are found sooner than this, and so need no bound.
  static constexpr double boundTicks = 200'000;

  struct Node {
    KeptState state;
    std::uint32_t link = 0;
    int leap = 0;              ///< The direction of the leap that this is part of, or 0.
    bool isExploring = false;  ///< It is at a newly reached hold, or in flight from one.
  };
  /// A priority and a slot of `open_`. Lower goes first.
  using Entry = std::pair<std::uint32_t, std::uint32_t>;

  /// Computes the bound when it is due. Ends the search if the bound has no goal, and otherwise updates its targets.
  void consultBound();
  /// The stepped mover can get into walls, which no bound allows for.
  [[nodiscard]] bool hasLeftBound() const;
  void endPass();
  void startPass();
  /// Adds the seeds that survive pruning to the frontier.
  void queueSeeds();
  void expand(const Node& node);
  void tryAction(const Node& from, const FrameInput& action, Events needed, int leap);
  [[nodiscard]] bool survivesPruning(const Character& state);
  void push(Node node);

  Course course_;
  State start_;
  SearchOptions options_;
  SearchStatus status_ = SearchStatus::searching;
  double ticksUsed_ = 0;
  int pass_ = 0;
  Footing footing_;
  std::vector<PackedInput> route_;
  std::vector<std::uint16_t> goalDistance_;
  std::optional<Point> nearest_;
  std::uint16_t nearestDistance_ = std::numeric_limits<std::uint16_t>::max();
  std::optional<std::uint32_t> nearestLink_;  ///< Until the links are dropped, when its route goes into `approach_`.
  std::vector<PackedInput> approach_;

  bool isBoundDue_;
  bool isPruning_ = false;              ///< States that cannot reach a target of the bound are dropped.
  double nextBoundCheck_ = boundTicks;  ///< In ticks used.
  std::optional<Bound> bound_;
  /// A coarse sample of the states at holds. With pruning, each pass begins from these.
  std::deque<Node> seeds_;
  SeenStates seeded_;
  std::deque<RouteLink> links_;

  // Of the node that is being expanded.
  State expanded_;
  State played_;
  StateKey plainKey_;
  StateKey leapKey_;

  // Of the present pass.
  SeenStates seen_;
  std::vector<std::uint32_t> visits_;
  std::deque<Node> open_;
  std::vector<std::uint32_t> freeSlots_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
};

}  // namespace coyote
