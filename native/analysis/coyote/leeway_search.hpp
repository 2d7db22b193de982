#pragma once

#include <deque>
#include <queue>

#include "coyote/search.hpp"
#include "coyote/windows.hpp"

namespace coyote {

/// A search for a route on which any one press can be late. Beside the character it plays stragglers, each of whom made
/// one press late and all else alike. It follows only input that brings each of them to the goal or to safe ground.
class LeewaySearch {
 public:
  /// `course`, `recovery` and `guide` must outlive it. `guide` is each cell's distance from the goal.
  LeewaySearch(const Course& course, const Recovery& recovery, const State& start,
               const std::vector<std::uint16_t>& guide, int lateness, const Grain& grain);

  /// Works for about `ticks` more. It is out of budget when its tables are full.
  SearchStatus advance(double ticks);
  [[nodiscard]] double ticksUsed() const { return ticksUsed_; }
  [[nodiscard]] const Route& route() const { return route_; }

 private:
  struct Straggler {
    KeptState state;
    PackedInput press = 0;    ///< The whole input of its tick.
    PackedInput changed = 0;  ///< The held bits that it changes.
    PackedInput before = 0;   ///< What is held until it is made.
    int lateness = 0;
    int pressIn = -1;  ///< In ticks, or negative once it is made.
    int releaseIn = -1;
    bool holdsJump = false;  ///< The next release is of its press, and so is late too.
    bool isSafe = false;
  };
  struct Node {
    KeptState state;
    std::vector<Straggler> stragglers;
    std::uint32_t link = 0;
    std::uint32_t presses = 0;
    PackedInput held = 0;
    int ledge = -1;  ///< The one that it could stop on.
  };
  using Entry = std::pair<std::uint32_t, std::uint32_t>;

  void tryAction(const Node& from, const FrameInput& action, Events needed);
  /// Plays the character alone, and gives how long the action lasts, or 0 if it is of no use.
  std::uint32_t lead(State& state, PackedInput first, Events needed);
  /// Returns false if it fails. It is safe once it stops on a trusted ledge, or on `leadersLedge`.
  bool follow(Straggler& straggler, PackedInput first, std::uint32_t ticks, int leadersLedge);
  /// Drops the stragglers that tell nothing new, and returns how far the furthest is, in tiles.
  static double thinOut(Node& node);
  void push(Node node, double spread);

  const Course* course_;
  const Recovery* recovery_;
  const std::vector<std::uint16_t>* guide_;
  int lateness_;
  Grain grain_;
  SearchStatus status_ = SearchStatus::searching;
  double ticksUsed_ = 0;
  std::size_t kept_ = 0;
  Route route_;
  State leader_;  ///< Where kept states are played.
  State follower_;
  SeenStates seen_;
  std::vector<std::uint32_t> visits_;
  std::deque<RouteLink> links_{1};
  std::deque<Node> nodes_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue_;
};

}  // namespace coyote
