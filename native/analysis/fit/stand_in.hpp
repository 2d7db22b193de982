#pragma once

#include <vector>

#include "coyote/motor.hpp"

namespace coyote::fit {

/// The recorded game's level is unknown, so this body is told whether there is ground, and nothing is in its way.
struct StandIn {
  bool isOnGround;
  double dt;
  double slope = 0;

  [[nodiscard]] GroundContact ground(const Character& /*character*/) const {
    return {.found = isOnGround, .slope = slope};
  }
  [[nodiscard]] static std::optional<WallContact> wall(const Character& /*character*/, int /*side*/) { return {}; }
  [[nodiscard]] static bool blocked(const Character& /*character*/, Side /*way*/, const Nudges& /*nudges*/) {
    return false;
  }
  [[nodiscard]] static bool fits(const Character& /*character*/, double /*lowered*/) { return true; }
  Events move(Character& character, const Nudges& /*nudges*/) const {
    character.x += character.vx * dt;
    character.y += character.vy * dt;
    return 0;
  }
};

inline void tick(const Rules& rules, bool isOnGround, const FrameInput& input, Character& character) {
  StandIn body{isOnGround, rules.dt};
  motor::tick(rules, body, input, character);
}

/// At most `most` of `all`, evenly spread.
template <class Item>
[[nodiscard]] std::vector<Item> spread(const std::vector<Item>& all, std::size_t most) {
  std::vector<Item> some;
  const std::size_t count = std::min(all.size(), most);
  some.reserve(count);
  for (std::size_t index = 0; index < count; ++index)
    some.push_back(all[count == 1 ? 0 : index * (all.size() - 1) / (count - 1)]);
  return some;
}

}  // namespace coyote::fit
