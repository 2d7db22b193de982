#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "coyote/things.hpp"

namespace coyote {

/// What happened in a tick, as a set of `event::` bits.
using Events = std::uint32_t;

namespace event {
#define COYOTE_EVENT(name, bit, ...) inline constexpr Events name = Events{1} << (bit);
#include "tables/events.def"
inline constexpr Events anyJump = groundJump | coyoteJump | wallJump | airJump | climbJump | ladderJump | swam;

inline constexpr std::size_t count =
    std::array{
#define COYOTE_EVENT(name, bit, ...) name,
#include "tables/events.def"
    }
        .size();

/// Indexed by bit.
inline constexpr std::array<const char*, count> names = [] {
  std::array<const char*, count> all{};
#define COYOTE_EVENT(name, bit, ...) all.at(bit) = #name;
#include "tables/events.def"
  return all;
}();
}  // namespace event

/// A count of ticks that stops at `longAgo`, which is beyond every window.
using Timer = std::int16_t;
inline constexpr Timer longAgo = 1000;

/// The number of an enumeration's last name.
template <class Enum>
inline constexpr int last = 0;

#define COYOTE_ENUM(Name, help, ...)              \
  enum class Name : std::uint8_t { __VA_ARGS__ }; \
  template <>                                     \
  inline constexpr int last<Name> =               \
      [](std::string_view names) { return std::count(names.begin(), names.end(), ','); }(#__VA_ARGS__);
#include "tables/enums.def"

#define COYOTE_MOVE(Type, ...) struct Type {
#define COYOTE_FIELD(slot, type, name, initial, ...) type name = initial;
#define COYOTE_END_MOVE \
  }                     \
  ;
#include "tables/moves.def"

/// The part of the state that a respawn starts afresh, and all that the motor knows.
struct Character {
#define COYOTE_FIELD(slot, type, name, initial, ...) type name = initial;
#include "tables/character.def"

#define COYOTE_MOVE(Type, move, ...) Type move{};
#define COYOTE_FIELD(...)
#define COYOTE_END_MOVE
#include "tables/moves.def"

  [[nodiscard]] constexpr bool dashing() const { return mode == Mode::dash; }
};

/// Calls `since` on each timer that counts up, and `left` on each that counts down.
template <class Since, class Left>
constexpr void forEachTimer(Character& character, Since since, Left left) {
#define COYOTE_MOVE(Type, move, ...) \
  {                                  \
    [[maybe_unused]] Type& memory = character.move;
#define COYOTE_FIELD(...)
#define COYOTE_SINCE(slot, name, ...) since(memory.name);
#define COYOTE_LEFT(slot, name, ...) left(memory.name);
#define COYOTE_END_MOVE }
#include "tables/moves.def"
}

/// A state but for the level's things.
struct BareState : Character {
#define COYOTE_FIELD(slot, type, name, initial, ...) type name = initial;
#include "tables/run.def"
};

/// Everything that changes between ticks. It is a small value: copy it to save it.
struct State : BareState {
  /// A respawn brings back all that is away, and leaves the coins collected.
  Absences away;
  Purse purse;
};

inline constexpr std::array savedSlots{
#define COYOTE_EACH_FIELD(slot, ...) slot,
#include "tables/every_field.def"
};

/// The words of the purse, and then what is away.
inline constexpr std::size_t firstThingSlot = 85;
inline constexpr std::size_t thingSlots = Purse::capacity / 32 + Absences::capacity;

/// A state as plain numbers, with no padding and no dependence on the compiler's layout. Later releases add to its end.
using SavedState = std::array<double, savedSlots.size() + thingSlots>;

[[nodiscard]] SavedState save(const State& state);
/// Nothing if the numbers are not a saved state. What one from an earlier release lacks gets its initial value.
[[nodiscard]] std::optional<State> load(std::span<const double> saved);
/// Equal for equal states, on every platform. It may change from one release to the next.
[[nodiscard]] std::uint64_t hash(const State& state);

}  // namespace coyote
