#pragma once
#include <cmath>
#include <coyote/player.hpp>

// Hold grab near the hook to be pulled to it. Add it with player.addMove(std::make_shared<Grapple>(hook)).
struct Grapple : coyote::OwnMove {
  explicit Grapple(coyote::Point place) : OwnMove("grapple"), hook(place) {}

  bool starts(coyote::Player& player, const coyote::FrameInput& input) override {
    return input.grab && distanceFrom(player) > 2 && distanceFrom(player) < 10;
  }

  bool step(coyote::Player& player, const coyote::FrameInput& input, double /*seconds*/) override {
    const double distance = distanceFrom(player);
    if (!input.grab || distance < 0.5) return false;  // It flies on, with the speed that it has.
    const coyote::Point from = player.position();
    player.setVelocity({(hook.x - from.x) / distance * 20, (hook.y - from.y) / distance * 20});
    return true;
  }

  [[nodiscard]] double distanceFrom(const coyote::Player& player) const {
    return std::hypot(hook.x - player.position().x, hook.y - player.position().y);
  }

  coyote::Point hook;
};
