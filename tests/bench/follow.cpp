// Plays a preset on ground that is described tick by tick, so that it can be held against a recording of any level.
// Each line in is: whether a move begins, its speed, the direction, jump held, on ground, and the ground's slope.
// Each line out is the position, in tiles with y up.
#include <iostream>

#include "fit/stand_in.hpp"

int main(int count, char** words) {
  using namespace coyote;
  const Preset* preset = count == 2 ? findPreset(words[1]) : nullptr;
  if (preset == nullptr) return 2;
  const Rules rules(preset->parameters);
  Character character;
  bool begins = false;
  bool holds = false;
  double speed = 0;
  double direction = 0;
  for (fit::StandIn body{false, rules.dt};
       std::cin >> begins >> speed >> direction >> holds >> body.isOnGround >> body.slope;) {
    if (begins) {
      character = {.vx = speed, .grounded = true};
      character.run.slopeShare = motor::cosineOf(body.ground(character));
    }
    const bool held = character.jump.held;
    motor::tick(rules, body, {.x = direction, .jumpDown = holds && !held, .jumpUp = held && !holds}, character);
    std::cout << character.x << ' ' << character.y << '\n';
  }
  return 0;
}
