// What a player would call a fault, though it breaks no law of collision. These hold in the latest edition, for the
// swept mover.
#pragma once

#include <string_view>

#include "coyote/world.hpp"

namespace coyote::property {

/// The tuning of the tick that moves on from `state`, with the zones that it is in.
[[nodiscard]] Parameters parametersAt(const World& world, const State& state);

/// Keeps its own account of a run, from what can be seen of it.
class Critic {
 public:
  /// Call it after each tick, which moved on from `before`. It returns what felt wrong, or nothing.
  std::string_view judge(const World& world, const State& before, const FrameInput& input);
  /// Call it after a change of tuning or tiles, with the state and tuning from before that.
  void noteChange(const World& world, const State& before, const Parameters& old);
  void notePush(Point speed);

 private:
  [[nodiscard]] bool jumpedOffNoWall(const World& world, const State& before);
  [[nodiscard]] bool gainedSpeed(const World& world, const State& before);
  [[nodiscard]] bool slidOnGround(const World& world, const State& before);
  [[nodiscard]] bool hangs(const World& world, const State& before);
  [[nodiscard]] bool missedCheckpoint(const World& world, const State& respawned) const;
  [[nodiscard]] bool lostPress(const World& world, const State& before, const FrameInput& input);
  [[nodiscard]] bool isStuckInMode(const World& world, const State& before, const FrameInput& input);
  [[nodiscard]] static bool caughtBadLedge(const World& world, const State& before);

  Parameters tuning_;  ///< Of the tick that is being judged.
  double stillInMode_ = 0;
  double sinceWall_ = 100;  ///< In seconds.
  double sincePress_ = 100;
  double stillInAir_ = 0;
  bool tookCheckpoint_ = false;  ///< Since the last change, which may have left no room there.
  double fastestMove_ = 0;       ///< That any tuning of the run so far allows, in tiles/s.
  double pushed_ = 0;            ///< All the speed that pushes have given.
  bool mayGainSpeed_ = false;
  bool hasDashed_ = false;
  bool pressPending_ = false;
  bool wasTouchingInAir_ = false;
  double slack_ = 0;  ///< Seconds by which changes of the tick rate have rounded the timers.
};

}  // namespace coyote::property
