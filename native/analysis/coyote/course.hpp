#pragma once

#include <span>
#include <vector>

#include "coyote/ledge_map.hpp"

namespace coyote {

using Route = std::vector<PackedInput>;

/// A crumbling block is both ground and a way through.
[[nodiscard]] constexpr bool isLastingBlock(Tile tile) { return isBlock(tile) && tile != Tile::crumbling; }

/// The cells that some things cover, which may be above the level.
class CellSet {
 public:
  CellSet(const Level& level, std::span<const Thing> things);

  [[nodiscard]] bool isEmpty() const { return cells_.empty(); }
  [[nodiscard]] bool has(Fixed column, Fixed row) const {
    const bool isInside = column >= 0 && column < width_ && row >= 0 && row * width_ < std::ssize(cells_);
    return isInside && cells_[static_cast<std::size_t>(row * width_ + column)];
  }
  [[nodiscard]] bool overlaps(const Box& box) const;

 private:
  int width_;
  std::vector<bool> cells_;
};

/// A set-up with the terms on which a route through it is judged. To touch an unsure thing is to fail, as dying is. To
/// arrive is to touch a goal tile, or in a level with none, a pick-up; or to come to a stop on one of the goal ledges.
/// A pick-up that has coins in it is touched by collecting one.
class Course : public Setup {
 public:
  explicit Course(Setup setup, std::vector<int> goalLedges = {});

  /// One tick. After it the events have `died` for any failure, or `finished` for any arrival, and never both.
  void play(State& state, PackedInput input) const;
  /// How many ticks of a route it takes to arrive. It is 0 if the route fails first, or ends.
  [[nodiscard]] int arrivalOf(State state, const Route& route) const;
  /// The indexes of the unsure things and of the pick-ups that a route touches, if it is played on regardless.
  [[nodiscard]] std::vector<int> unsureOn(const State& start, const Route& route) const;
  [[nodiscard]] std::vector<int> pickupsOn(const State& start, const Route& route) const;

  /// The ledge on which the character could brake to a safe stop from here, or -1. `braking` gets the inputs.
  [[nodiscard]] int restingLedge(const State& start, Route* braking = nullptr) const;
  [[nodiscard]] const LedgeMap& ledges() const { return ledges_; }
  void setGoalLedges(std::vector<int> goalLedges);

  /// The cells that the box can be in as it arrives. Some may be above the level.
  [[nodiscard]] std::vector<Cell> goalCells() const;
  [[nodiscard]] bool isUnsure(Cell cell) const { return unsure_.has(cell.column, cell.row); }

 private:
  /// `play`, with no arriving but at a goal tile.
  void playSafely(State& state, PackedInput input) const;
  /// Calls `visit(cell)` on each unsure cell that a box touches along `path`, until it returns true.
  template <class Visit>
  bool anyUnsure(const Box& path, Visit visit) const;

  CellSet unsure_;
  // These two are empty unless pick-ups are the goals.
  CellSet pickups_;         ///< Those with no coins.
  std::vector<int> coins_;  ///< Of the others, by number.
  LedgeMap ledges_;
  std::vector<int> goalLedges_;  ///< In rising order.
};

}  // namespace coyote
