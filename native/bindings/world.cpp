#include <emscripten/bind.h>
#include <emscripten/heap.h>

#include <cstdlib>

#include "handle.hpp"
#include "motor/timers.hpp"

namespace coyote::bindings {

Numbers numbersOf(const Parameters& parameters) {
  static std::array<double, sizeof(Parameters)> room;  // No parameter is smaller than a byte.
  const std::span values(room.data(), parameterFields().size());
  for (std::size_t index = 0; index < values.size(); ++index) values[index] = parameterFields()[index].get(parameters);
  return viewOf(values);
}

namespace {

std::string published(Handle& handle, std::string error) {
  if (error.empty()) handle.publish();
  return error;
}

std::string open(Handle& handle, const std::string& text, const std::string& values, bool hasStart, double x,
                 double y) {
  Result<Level> level = parseLevel(text);
  if (!level.value) return level.error;
  Result<World> world = World::create(std::move(*level.value), parametersFrom(values),
                                      hasStart ? std::optional(Point{x, y}) : std::nullopt);
  handle.slot = std::move(world.value);
  return published(handle, world.error);
}

std::string setParameters(Handle& handle, const std::string& values) {
  return published(handle, handle.world().setParameters(parametersFrom(values)));
}

std::string push(Handle& handle, double vx, double vy, bool knocksBack) {
  return published(handle, handle.world().push({vx, vy}, knocksBack));
}

std::string setTiles(Handle& handle, const std::string& bytes) {
  std::vector<TileEdit> edits;
  if (std::string error = readTileEdits(bytes, edits); !error.empty()) return error;
  return published(handle, handle.world().setTiles(edits));
}

Numbers parameters(const Handle& handle) { return numbersOf(handle.world().parameters()); }

/// `new` aborts the module when memory runs out. So near the limit, room for the largest level is asked for first.
bool hasRoomForWorld() {
  constexpr std::size_t room = std::size_t{64} << 20U;
  if (emscripten_get_heap_size() < emscripten_get_heap_max() - 2 * room) return true;
  void* volatile block = std::malloc(room);  // Without `volatile`, the compiler assumes that it succeeds.
  const bool hasRoom = block != nullptr;
  std::free(block);
  return hasRoom;
}

std::string setLevel(Handle& handle, const std::string& text) {
  Result<Level> level = parseLevel(text);
  return level.value ? published(handle, handle.world().setLevel(std::move(*level.value))) : level.error;
}

Numbers saveState(const Handle& handle) {
  static SavedState saved;
  saved = save(handle.world().state());
  return viewOf(saved);
}

bool restoreState(Handle& handle, const std::string& bytes) {
  const std::optional<State> state = load(arrayFrom<double>(bytes));
  if (state) handle.world().restore(*state);
  handle.publish();
  return state.has_value();
}

/// Puts `ghost` where `leader` is, feet to feet, keeping its own time.
void rejoin(Handle& ghost, Address leaderAt) {
  const Handle& leader = at(leaderAt);
  State state = leader.world().state();
  const Rules& own = ghost.world().setup().rules;
  const Rules& other = leader.world().setup().rules;
  state.y += toTiles(own.halfHeight - other.halfHeight);
  if (own.tickRate != other.tickRate) motor::rescaleTimers(static_cast<double>(own.tickRate) / other.tickRate, state);
  for (Absence& absence : state.away.list)
    absence.ticksLeft = static_cast<Timer>(std::min(absence.ticksLeft * own.tickRate / other.tickRate, int{longAgo}));
  state.clock = state.clock * own.tickRate / other.tickRate;
  state.tick = ghost.world().state().tick;
  ghost.world().restore(state);
  ghost.publish();
}

std::string hashText(const Handle& handle) {
  std::string digits(16, '0');
  std::uint64_t bits = hash(handle.world().state());
  for (auto digit = digits.rbegin(); digit != digits.rend(); ++digit, bits >>= 4U)
    *digit = "0123456789abcdef"[bits & 15U];
  return digits;
}

Numbers readout(const Handle& handle) { return viewOf(handle.readout); }

}  // namespace

EMSCRIPTEN_BINDINGS(world) {
  emscripten::register_type<Numbers>("ArrayLike<number>");
  emscripten::function("hasRoomForWorld", hasRoomForWorld);
  emscripten::function("createWorld", create<Handle>);
  emscripten::function("destroyWorld", destroy<Handle>);
  bindByAddress<open>("openWorld");
  bindByAddress<setParameters>("setParameters");
  bindByAddress<parameters>("parameters");
  bindByAddress<push>("push");
  bindByAddress<setTiles>("setTiles");
  bindByAddress<setLevel>("setLevel");
  bindByAddress<saveState>("save");
  bindByAddress<restoreState>("restore");
  bindByAddress<rejoin>("rejoin");
  bindByAddress<hashText>("hash");
  bindByAddress<readout>("readout");
}

}  // namespace coyote::bindings
