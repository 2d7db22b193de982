// Level text: it parses or is refused with a message, and what parses can be played and written back.
#include <cstdlib>

#include "property/oracle.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace coyote;
  Result<Level> level = parseLevel({reinterpret_cast<const char*>(data), size});
  if (level.value.has_value() != level.error.empty()) std::abort();
  if (!level.value || level.value->width() * level.value->height() > 20'000) return 0;
  const std::string grid = gridText(*level.value);
  if (gridText(parseLevel(grid).value.value()) != grid) std::abort();

  Result<World> world = World::create(std::move(*level.value));
  for (std::size_t tick = 0; world.value && tick < 60; ++tick) {
    world.value->stepPacked(data[tick % size] * 0x0531U & 0x7FFFFU);
    const State& state = world.value->state();
    if (property::overlapsSolid(*world.value, state, property::boxOf(*world.value, state))) std::abort();
  }
  return 0;
}
