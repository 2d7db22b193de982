#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>

#include "coyote/controller.hpp"

namespace coyote {

struct TileEdit {
  Cell cell;
  Tile tile = Tile::empty;
};

/// A character in a level. Each change returns what is wrong with it, and then changes nothing; or an empty string.
class World {
 public:
  /// `start` is the centre of the box, and stands in for the level's spawn.
  [[nodiscard]] static Result<World> create(Level level, const Parameters& parameters = {},
                                            std::optional<Point> start = {});

  /// One tick.
  Events step(const FrameInput& input) { return stepPacked(pack(input)); }
  COYOTE_ALWAYS Events stepPacked(PackedInput input) {
    coyote::step(setup_, state_, input);
    return state_.events;
  }

  [[nodiscard]] const State& state() const { return state_; }
  [[nodiscard]] const Parameters& parameters() const { return parameters_; }
  [[nodiscard]] const Level& level() const { return setup_.level; }
  [[nodiscard]] const Setup& setup() const { return setup_; }

  /// Goes back to a state of this world, as rollback netcode does.
  void restore(const State& state);
  [[nodiscard]] std::string setParameters(const Parameters& parameters);
  /// Adds to the speed, in tiles/s, by at most `speedLimit` each way. Steering and braking are then off for
  /// `knockbackTime`. If that is 0 and it `knocksBack`, a sideways push turns them off for a quarter of a second.
  [[nodiscard]] std::string push(Point speed, bool knocksBack = true);
  [[nodiscard]] std::string setTiles(std::span<const TileEdit> edits);
  /// Swaps the level under the character, which stays where it is if it can.
  [[nodiscard]] std::string setLevel(Level level);

 private:
  World(Setup setup, const Parameters& parameters, std::optional<Point> start)
      : setup_(std::move(setup)), parameters_(parameters), start_(start) {}

  Setup setup_;
  Parameters parameters_;
  std::optional<Point> start_;
  State state_;
};

}  // namespace coyote
