#include "coyote/state.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <type_traits>
#include <utility>

namespace coyote {
namespace {

/// No release has saved fewer numbers than this.
constexpr std::size_t firstSavedLength = 39;

constexpr bool fillsEverySlot() {
  auto slots = savedSlots;
  std::sort(slots.begin(), slots.end());
  for (std::size_t index = 0; index < slots.size(); ++index) {
    if (std::cmp_not_equal(slots.at(index), index < firstThingSlot ? index : index + thingSlots)) return false;
  }
  return true;
}
static_assert(fillsEverySlot(), "Each field needs a slot of its own, with none left out");

constexpr std::size_t purseWords = Purse::capacity / 32;
/// An absence is one number: its thing times this, plus its ticks times 2, plus whether it is gone, plus 1. None is 0.
constexpr std::int64_t absenceStep = 4096;

void saveThings(const State& state, std::span<double> into) {
  std::copy(state.purse.words.begin(), state.purse.words.end(), into.begin());
  std::size_t slot = purseWords;
  for (const auto& [thing, ticksLeft, isGone] : state.away.all())
    into[slot++] = static_cast<double>(thing * absenceStep + std::int64_t{ticksLeft} * 2 + (isGone ? 2 : 1));
}

void loadThings(std::span<const double> from, State& state) {
  for (std::size_t word = 0; word < purseWords; ++word)
    state.purse.count += std::popcount(state.purse.words[word] = static_cast<std::uint32_t>(from[word]));
  for (const double number : from.subspan(purseWords, Absences::capacity)) {
    const std::int64_t code = static_cast<std::int64_t>(number) - 1;
    if (code < 0) continue;
    state.away.list[state.away.count++] = {static_cast<std::int32_t>(code / absenceStep),
                                           static_cast<Timer>(code % absenceStep / 2), code % 2 == 1};
  }
}

struct Limits {
  double min;
  double max;
  bool isWhole;
};

/// By slot.
constexpr auto limits = [] {
  std::array<Limits, std::tuple_size_v<SavedState>> all{};
  for (std::size_t word = 0; word < thingSlots; ++word)
    all.at(firstThingSlot + word) = {0, word < purseWords ? 0xFFFF'FFFF : (firstFoeThing + 256.0) * absenceStep, true};
#define COYOTE_EACH_FIELD(slot, type, name, initial, min, max, ...) \
  all.at(slot) = {min, max, !std::is_same_v<type, double>};
#include "tables/every_field.def"
  return all;
}();

/// Calls `visit(slot, field)` on every field.
template <class AnyState, class Visit>
constexpr void forEachField(AnyState& state, Visit visit) {
#define COYOTE_FIELD(slot, type, name, ...) visit(slot, state.name);
#include "tables/character.def"
#define COYOTE_MOVE(Type, move, ...) \
  {                                  \
    auto& memory = state.move;
#define COYOTE_FIELD(slot, type, name, ...) visit(slot, memory.name);
#define COYOTE_END_MOVE }
#include "tables/moves.def"
#define COYOTE_FIELD(slot, type, name, ...) visit(slot, state.name);
#include "tables/run.def"
}

}  // namespace

SavedState save(const State& state) {
  SavedState saved{};
  forEachField(state, [&](std::size_t slot, auto field) { saved[slot] = static_cast<double>(field); });
  saveThings(state, std::span(saved).subspan(firstThingSlot));
  // Adding zero turns -0 into 0, which is the same state.
  for (double& number : saved) number += 0.0;
  return saved;
}

std::optional<State> load(std::span<const double> saved) {
  if (saved.size() < firstSavedLength || saved.size() > limits.size()) return std::nullopt;
  State state;
  SavedState numbers = save(state);
  for (std::size_t slot = 0; slot < saved.size(); ++slot) {
    const double value = numbers[slot] = saved[slot];
    const auto& [min, max, isWhole] = limits[slot];
    const bool isInRange = value >= min && value <= max;  // NaN is not.
    if (!isInRange || (isWhole && value != std::floor(value))) return std::nullopt;
  }
  forEachField(state, [&](std::size_t slot, auto& field) {
    using Field = std::remove_reference_t<decltype(field)>;
    using Number = std::conditional_t<std::is_enum_v<Field>, int, Field>;
    field = static_cast<Field>(static_cast<Number>(numbers[slot]));
  });
  loadThings(std::span(numbers).subspan(firstThingSlot), state);
  // The first release had no modes, and told a dash by its direction.
  if (saved.size() == firstSavedLength && (state.dash.x != 0 || state.dash.y != 0)) state.mode = Mode::dash;
  return state;
}

std::uint64_t hash(const State& state) {
  std::uint64_t value = 0xCBF29CE484222325ULL;  // FNV-1a, low byte first.
  for (const double number : save(state)) {
    const auto bits = std::bit_cast<std::uint64_t>(number);
    for (unsigned shift = 0; shift < 64; shift += 8) value = (value ^ (bits >> shift & 0xFFU)) * 0x100000001B3ULL;
  }
  return value;
}

}  // namespace coyote
