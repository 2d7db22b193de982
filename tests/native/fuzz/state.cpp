// Saved states: any numbers are refused, or give a state that can be played.
#include <cstdlib>
#include <cstring>

#include "property/oracle.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace coyote;
  static const World fresh =
      World::create(
          parseLevel(
              "platform: 2x1 at 0,3 to 6,1\nenemy: 1x1 at 5,1 to 7,3\nzone: water 2x2 at 6,1\nzone: wind 2x2 at 0,2\n"
              "with: ledgeGrab, glide, groundPound\n..o..+..\n%..--..%\n.P..C.S.\n#^/%%\\##\n")
              .value.value())
          .value.value();
  // Each nine bytes overwrite one field of a good state.
  SavedState saved = save(fresh.state());
  for (std::size_t at = 0; at + 9 <= size; at += 9)
    std::memcpy(&saved[data[at] % saved.size()], data + at + 1, sizeof(double));
  const std::optional<State> state = load(saved);
  if (!state) return 0;
  World world = fresh;
  world.restore(*state);
  for (std::size_t tick = 0; tick < std::min<std::size_t>(size, 20); ++tick) {
    world.stepPacked(data[tick] * 0x0531U & 0x7FFFFU);
    if (property::overlapsSolid(world, world.state(), property::boxOf(world, world.state()))) std::abort();
  }
  return 0;
}
