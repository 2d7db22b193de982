#pragma once
#include <coyote/player.hpp>

// On the ground, dash is a low roll. Add it with player.addMove(std::make_shared<Roll>()).
struct Roll : coyote::OwnMove {
  Roll() : OwnMove("roll") { falls = crouches = true; }

  bool starts(coyote::Player& player, const coyote::FrameInput& input) override {
    return input.dashDown && player.state().grounded;
  }

  void begin(coyote::Player& player) override {
    secondsLeft = 0.4;
    player.addModifier("roll", {.set = {{"crouch", 1}}});  // For a tuning that has no crouch.
  }

  bool step(coyote::Player& player, const coyote::FrameInput& /*input*/, double seconds) override {
    secondsLeft -= seconds;
    player.setVelocity({player.state().facing * 14.0, player.velocity().y});
    return secondsLeft > 0;
  }

  void end(coyote::Player& player) override { player.removeModifier("roll"); }

  double secondsLeft = 0;
};
