// A program written against the first release, with a tuning that it exported. It has what the manual shows, and must
// go on working.
#include <coyote/world.hpp>

#include "tuning.hpp.txt"

namespace {

using namespace coyote;

bool usesTheLevel(const Level& level) {
  return level.at(3, 1) == Tile::rise && tileFor('s') == Tile::spring && gridText(level).starts_with("P..");
}

bool usesTheParts(const World& world) {
  const Setup& setup = world.setup();
  const Rules rules(tuning, setup.level.notes);
  State state = world.state();
  static_cast<Character&>(state) = {.x = 1.5, .y = 1.5, .vx = 1, .facing = 1, .grounded = true};
  settle(setup, state);
  step(setup, state, pack({.x = 1, .y = 0, .jumpDown = true, .jumpUp = false, .dashDown = false, .respawn = false}));
  respawn(setup, state);
  return rules.dashes == 0 && hash(load(save(state)).value()) == hash(state) && !state.dashing() &&
         unpack(pack({.dashDown = true})).dashDown;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): a level that is refused should end the program.
int main() {
  World world = World::create(parseLevel("without: dashes\nP../\n####").value.value(), tuning).value.value();
  const bool jumps = (world.step({.jumpDown = true}) & event::anyJump) != 0;
  const bool isTuned = world.parameters().moveClamp == 9.5 && world.parameters().airJumps == 2;
  const bool hasTables = findParameter("moveClamp") == parameterTable().data() && findPreset("retro") != nullptr &&
                         std::string_view(event::names[5]) == "landed" && event::landed == 32;
  return jumps && isTuned && hasTables && usesTheLevel(world.level()) && usesTheParts(world) ? 0 : 1;
}
