#pragma once
#include <cmath>
#include <coyote/player.hpp>

// Carries the player to a place, through whatever is in the way, as down a pipe.
class Cutscene {
 public:
  Cutscene(coyote::Player& player, coyote::Point to) : from_(player.position()), to_(to) { player.suspend("crouch"); }

  // Call it on each tick, beside player.step, until it returns false.
  bool play(coyote::Player& player, double seconds) {
    if (!player.isSuspended()) return false;  // A respawn has ended it.
    done_ = std::min(done_ + seconds / length, 1.0);
    player.setPosition({std::lerp(from_.x, to_.x, done_), std::lerp(from_.y, to_.y, done_)});
    if (done_ == 1) player.resume();
    return done_ < 1;
  }

 private:
  static constexpr double length = 1.5;  // In seconds.
  coyote::Point from_;
  coyote::Point to_;
  double done_ = 0;
};
