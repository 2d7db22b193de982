#include <coyote/world.hpp>
#include <cstdio>

int main() {
  coyote::Result<coyote::Level> level = coyote::parseLevel("P.....G\n###.###");
  if (!level.value) return std::puts(level.error.c_str()), 1;
  coyote::Result<coyote::World> made = coyote::World::create(*level.value, {.moveClamp = 9});
  if (!made.value) return std::puts(made.error.c_str()), 1;

  coyote::World& world = *made.value;
  for (int tick = 0; tick < 600 && !world.state().finished; ++tick) {
    world.step({.x = 1, .jumpDown = tick == 10, .jumpUp = tick == 14});
  }
  std::printf("finished: %d\n", static_cast<int>(world.state().finished));
}
