#pragma once

#include "coyote/rules.hpp"

namespace coyote {

/// Where a checkpoint puts the centre of the box.
[[nodiscard]] inline Point placeAt(Cell checkpoint, const Rules& rules) {
  return {checkpoint.column + 0.5, checkpoint.row + toTiles(rules.halfHeight)};
}

/// A character at rest at a checkpoint, crouched if it cannot stand there. None if it has no safe room there at all.
[[nodiscard]] std::optional<Character> restingAt(const Level& level, const Rules& rules, Cell checkpoint);

/// Applies the effects of the tiles that the box passes through, and keeps the progress that they make.
class Triggers {
 public:
  Triggers(const Level& level, const Rules& rules, const State& state)
      : level_(level),
        rules_(rules),
        checkpoint_{state.checkpointColumn, state.checkpointRow},
        finished_(state.finished) {}

  Events touch(const Box& path, Character& character) { return level_.hasTriggers() ? apply(path, character) : 0; }

  void saveTo(State& state) const {
    state.checkpointColumn = static_cast<std::int16_t>(checkpoint_.column);
    state.checkpointRow = static_cast<std::int16_t>(checkpoint_.row);
    state.finished = finished_;
  }

 private:
  [[nodiscard]] bool isSafe(Cell checkpoint) const;
  Events apply(const Box& path, Character& character);

  const Level& level_;
  const Rules& rules_;
  Cell checkpoint_;
  bool finished_;
};

}  // namespace coyote
