// What a game lays over one tick of a `World`: its own move, its modifiers, or a pause of the character alone.
// coyote/player.hpp keeps these for a game in C++. This layer has no callbacks, so another language can keep them too.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "coyote/motor.hpp"
#include "coyote/world.hpp"

namespace coyote {

// NOLINTBEGIN(readability-redundant-member-init): without the braces, GCC warns a game that leaves a member out.
struct Overrides {
  /// Stands in for the motor's tick, unless respawn is pressed. Its speed is held within `speedLimit`.
  std::optional<motor::Drive> drive{};
  /// They lie on the tuning in this order, under the level's zones.
  std::span<const Modifier> modifiers{};
  /// Platforms, foes and the timer go on. The character is left alone, and only learns whether jump is held.
  bool isSuspended = false;
};

/// After a tick with any of these, an own move is over.
inline constexpr Events endsOwnMove = event::died | event::respawned | event::sprung | event::stomped;

/// A modifier by its parameters' keys, as a zone's line has it. A switch is 0 or 1.
struct ModifierChanges {
  struct Value {
    std::string_view key;
    double value = 0;
  };
  std::vector<Value> set{};
  std::vector<Value> scale{};  ///< After `set`.
  Point flow{};                ///< In tiles/s.
};
// NOLINTEND(readability-redundant-member-init)

/// Modifiers by name, in the order added.
class NamedModifiers {
 public:
  /// One of the same name is replaced, in its place. It returns what is wrong, and then changes nothing.
  [[nodiscard]] std::string add(std::string_view name, const ModifierChanges& changes);
  void remove(std::string_view name);
  [[nodiscard]] bool has(std::string_view name) const { return placeOf(name) < names_.size(); }
  [[nodiscard]] std::span<const Modifier> all() const { return modifiers_; }

 private:
  [[nodiscard]] std::size_t placeOf(std::string_view name) const;

  std::vector<std::string> names_;
  std::vector<Modifier> modifiers_;
};

}  // namespace coyote
