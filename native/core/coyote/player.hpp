// A character in a level that a game adds its own moves to, suspends, and gives modifiers.
#pragma once

#include <memory>

#include "coyote/overrides.hpp"

namespace coyote {

class Player;

/// A move of the game's own. Its functions may call any of the player's but `step`.
class OwnMove {
 public:
  explicit OwnMove(std::string name) : pose(std::move(name)) {}
  virtual ~OwnMove() = default;

  /// Asked before each tick, while no own move runs and the player is not suspended.
  virtual bool starts(Player& /*player*/, const FrameInput& /*input*/) { return false; }
  virtual void begin(Player& /*player*/) {}
  /// Before each tick, the first included. It sets the velocity or the position. False hands back, and that tick is an
  /// ordinary one.
  virtual bool step(Player& player, const FrameInput& input, double seconds) = 0;
  /// Once for each `begin`, however the move ended.
  virtual void end(Player& /*player*/) {}

  std::string pose;
  bool falls = false;     ///< Gravity acts on the velocity that it sets.
  bool crouches = false;  ///< On the ground, if the tuning can crouch.
};

/// A change returns what is wrong with it, and then changes nothing; or an empty string.
class Player {
 public:
  explicit Player(World world) : world_(std::move(world)) {}
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  ~Player() { interrupt(); }

  /// One tick. Its events include a `die` or a `respawn` since the last. Only a move's own code can allocate in it.
  Events step(const FrameInput& input);

  /// For the tuning, the level and the state. What is done to it directly ends no move.
  [[nodiscard]] World& world() { return world_; }
  [[nodiscard]] const World& world() const { return world_; }
  [[nodiscard]] const State& state() const { return world_.state(); }
  /// The running move's, the one given to `suspend`, or the name of a `Pose`.
  [[nodiscard]] std::string_view pose() const;

  /// The centre of the standing box.
  [[nodiscard]] Point position() const { return {state().x, state().y}; }
  /// A teleport, which keeps the velocity. Only while suspended can it be inside a solid.
  std::string setPosition(Point centre) { return world_.moveTo(centre, !isSuspended_); }
  /// In tiles/s. On moving ground, `x` is relative to the ground.
  [[nodiscard]] Point velocity() const { return {state().vx, state().vy}; }
  std::string setVelocity(Point speed) { return isSuspended_ ? std::string() : world_.setSpeed(speed); }

  // Each of these ends the running move, but for a push from that move itself. Only `respawn` acts while suspended.
  std::string push(Point speed);
  std::string knockBack(Point speed);
  std::string bounce(double speed);
  void stomp();
  void die();
  void respawn();

  /// Moves are asked whether they start in the order added.
  void addMove(std::shared_ptr<OwnMove> move);
  void removeMove(const std::shared_ptr<OwnMove>& move);
  /// Ends any other, and returns whether it began. It need not have been added. None begins while the player is
  /// suspended, or from the `end` of a move that is being cut short.
  bool startMove(std::shared_ptr<OwnMove> move);
  void endMove();
  /// The running one, or null.
  [[nodiscard]] const std::shared_ptr<OwnMove>& move() const { return running_; }

  /// Until `resume`, nothing moves, stops, kills or is collected by the character, and presses are dropped.
  void suspend(std::string_view pose = "idle");
  /// At rest, from where it is.
  void resume();
  [[nodiscard]] bool isSuspended() const { return isSuspended_; }

  /// The same name again replaces it. It lasts through a death and a change of tuning.
  std::string addModifier(std::string_view name, const ModifierChanges& changes) {
    return modifiers_.add(name, changes);
  }
  void removeModifier(std::string_view name) { modifiers_.remove(name); }
  [[nodiscard]] bool hasModifier(std::string_view name) const { return modifiers_.has(name); }

 private:
  void askMoves(const FrameInput& input);
  void stepMove(const FrameInput& input);
  /// Ends the running move, and lets none take its place.
  void interrupt();
  std::string pushBy(Point speed, bool knocksBack);

  World world_;
  NamedModifiers modifiers_;
  std::vector<std::shared_ptr<OwnMove>> moves_;
  std::shared_ptr<OwnMove> running_;
  std::string suspendedPose_;
  Events untold_ = 0;
  unsigned starts_ = 0;  ///< Tells one run of a move from the next.
  bool isSuspended_ = false;
  bool isInMove_ = false;
  bool isInterrupting_ = false;
};

}  // namespace coyote
