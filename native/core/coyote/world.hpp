#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>

#include "coyote/controller.hpp"

namespace coyote {

struct Overrides;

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
  /// One tick with what coyote/overrides.hpp describes. It allocates nothing either.
  Events step(const FrameInput& input, const Overrides& overrides);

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
  /// Sets the speed outright, in tiles/s. It ends a dash or a climb, and letting go of jump does not cut it.
  [[nodiscard]] std::string setSpeed(Point speed);
  /// Puts the centre of the box there, with its speed. If it `settles`, a box with no room goes to the nearest free
  /// place, or else respawns.
  [[nodiscard]] std::string moveTo(Point centre, bool settles = true);
  /// Right for a `side` above 0, and left for one below.
  void face(int side);
  /// At rest where it is, in no move and with no press waiting.
  void stop();
  /// Throws it up as a spring does, at that many tiles/s.
  [[nodiscard]] std::string bounce(double speed);
  /// The next tick bounces, as off an enemy.
  void stomp();
  /// Counts a death, and respawns.
  void die();
  /// As the button does.
  void respawn();
  [[nodiscard]] std::string setTiles(std::span<const TileEdit> edits);
  /// Swaps the level under the character, which stays where it is if it can.
  [[nodiscard]] std::string setLevel(Level level);
  /// As `Level`'s, for a solid that a game moves by itself. `restore` then moves the box out of it.
  void setLoosePlatform(int index, Platform platform) { setup_.level.setLoosePlatform(index, std::move(platform)); }

 private:
  World(Setup setup, const Parameters& parameters, std::optional<Point> start)
      : setup_(std::move(setup)), parameters_(parameters), start_(start) {}

  Setup setup_;
  Parameters parameters_;
  std::optional<Point> start_;
  State state_;
};

}  // namespace coyote
