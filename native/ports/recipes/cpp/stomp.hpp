#pragma once
#include <cmath>
#include <coyote/player.hpp>

// An enemy of the game's own, one tile square. Coming down on it is a stomp, and any other touch kills.
struct Slime {
  // Call it after each player.step.
  void meet(coyote::Player& player) {
    if (!isAlive || player.isSuspended()) return;
    const coyote::Parameters& tuning = player.world().parameters();
    const coyote::Point at = player.position();
    if (std::abs(at.x - centre.x) >= tuning.extentsX + 0.5 || std::abs(at.y - centre.y) >= tuning.extentsY + 0.5)
      return;
    if (player.velocity().y < 0 && at.y > centre.y) {
      isAlive = false;
      player.stomp();  // As high as a jump, if jump is held.
    } else {
      player.die();
    }
  }

  coyote::Point centre;
  bool isAlive = true;
};
