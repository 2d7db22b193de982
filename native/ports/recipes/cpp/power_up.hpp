#pragma once
#include <coyote/player.hpp>

// Boots that give a faster run and two air jumps, for ten seconds. A second pair starts the time again.
struct PowerUp {
  void collect(coyote::Player& player) {
    player.addModifier("boots", {.set = {{"airJumps", 2}}, .scale = {{"moveClamp", 1.5}}});
    secondsLeft = 10;
  }

  // Call it on each tick.
  void wear(coyote::Player& player, double seconds) {
    secondsLeft -= seconds;
    if (secondsLeft <= 0) player.removeModifier("boots");
  }

  double secondsLeft = 0;
};
