#pragma once

#include <deque>
#include <optional>
#include <vector>

#include "coyote/footing.hpp"
#include "coyote/holds.hpp"

namespace coyote {

/// Everywhere that a run could possibly get to, and a good deal more. It floods the open cells under each hold's
/// envelope, and goes on from every hold that this meets.
class Bound {
 public:
  /// Nothing if the tuning has a move, or a run could get to a zone, that it does not model, or if the level is so
  /// large that this would take longer than a short search.
  [[nodiscard]] static std::optional<Bound> of(const Course& course, const State& start);

  /// Pruning takes a hold that has been reached to have no more to give. That is not so where a run changes the level,
  /// or brings more to a hold than a run-up does.
  [[nodiscard]] static bool canPrune(const Setup& setup);

  [[nodiscard]] bool hasGoal() const;
  /// Whether the middle of the feet, or of the box, can be in a cell. Any row above the level is the same.
  [[nodiscard]] bool contains(Cell cell) const { return floodedBy_[indexOf(cell)] >= 0; }

  /// The targets of pruning are the goals, the unreached holds that lead toward them, and short ledges before those.
  void chooseTargets(const Level& level, const Footing& footing);
  /// Whether the flight that a state is in, or one from the ground that it is on, could end at a target.
  [[nodiscard]] bool isPromising(const Setup& setup, const Character& state);

 private:
  struct Flight {
    Launch launch;
    Envelope envelope;
    std::vector<double> lowest;  ///< By column, the height from which it gets to a target. It is filled in on use.
  };
  /// One of the holds in a cell.
  struct Entry {
    int hold;
    int next;
  };

  Bound(const Course& setup, const State& start);
  [[nodiscard]] std::size_t indexOf(Cell cell) const {
    return static_cast<std::size_t>(std::min(cell.row, height_)) * width_ + cell.column;
  }
  Flight& flightOf(const Rules& rules, const Launch& launch);
  /// How high the feet can get in a column, from a height in the columns from `left` to `right`.
  [[nodiscard]] double limitAt(const Envelope& envelope, double height, int left, int right, int column) const;
  [[nodiscard]] bool isOnWayToTarget(const Setup& setup, const Character& state) const;
  /// Returns the holds that it meets.
  std::vector<int> flood(const Setup& setup, int from);

  int width_;
  int height_;
  Point slack_;  ///< For the size of the box, its reach and its nudges.
  Launches launches_;
  std::deque<Flight> flights_;
  std::vector<Hold> holds_;
  std::vector<int> firstEntry_;
  std::vector<Entry> entries_;
  std::vector<int> floodedBy_;
  std::vector<std::vector<int>> sources_;  ///< For each hold, those whose floods meet it.
  std::vector<int> targets_;
  std::vector<bool> meetsTarget_;
  std::size_t work_ = 0;
};

}  // namespace coyote
