#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace coyote {

enum class Mover : std::uint8_t { swept, stepped };

/// A tuning. Its initial values are the `default` preset; tables/parameters.def gives each field's unit and range.
struct Parameters {  // NOLINT(clang-analyzer-optin.performance.Padding): the table's order is the panel's.
#define COYOTE_PARAMETER(type, key, name, initial, ...) type key = initial;
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
};

enum class ParameterType : std::uint8_t { number, integer, boolean, choice };

[[nodiscard]] constexpr const char* nameOf(ParameterType type) {
  switch (type) {
    case ParameterType::integer: return "integer";
    case ParameterType::boolean: return "boolean";
    case ParameterType::choice: return "choice";
    default: return "number";
  }
}

/// What must be so for a parameter to have any effect.
enum class Need : std::uint8_t {
  nothing,
  swept,
  stepped,
  rays,
  momentum,
  apex,
  springs,
  enemies,
  crumbling,
  returning,
// For each kind of zone, that the level has one.
#define COYOTE_ZONE(name, ...) name,
#include "tables/zones.def"
// For each ability, that the level allows it, and that it is on as well.
#define COYOTE_ABILITY(key, ...) key##Allowed, key,
#include "tables/abilities.def"
};

/// What the core itself needs of a row. `get` and `set` pass a switch as 0 or 1, and a choice as its index.
struct ParameterField {
  const char* key;
  ParameterType type;
  Need need;
  double min;
  double max;
  std::size_t offset;  ///< Of its field in `Parameters`.

  [[nodiscard]] double get(const Parameters& parameters) const;
  /// `value` must be one that it accepts.
  void set(Parameters& parameters, double value) const;
  [[nodiscard]] bool accepts(double value) const;
  [[nodiscard]] std::span<const char* const> choices() const;
};

/// One whole row of the table. A program that asks only for fields links none of this text.
struct ParameterInfo : ParameterField {
  const char* group;
  const char* label;
  const char* unit;
  const char* help;
  double sliderMin;
  double sliderMax;
  double step;
};

struct Preset {
  const char* name;
  const char* description;
  Parameters parameters;
  const char* level = "";  ///< The name of a built-in level that suits it, if it has its own.
  int tileSize = 0;        ///< Pixels to a tile, if it is best read in pixels and frames.
};

[[nodiscard]] std::span<const ParameterInfo> parameterTable();
/// Null if there is no such key.
[[nodiscard]] const ParameterInfo* findParameter(std::string_view key);
/// Likewise, and in the same order.
[[nodiscard]] std::span<const ParameterField> parameterFields();
[[nodiscard]] const ParameterField* findField(std::string_view key);
/// Whether any COYOTE_EXTRA is not at its neutral value.
[[nodiscard]] bool hasExtras(const Parameters& parameters);
/// Names the first value outside its hard range. Empty if there is none.
[[nodiscard]] std::string validate(const Parameters& parameters);

[[nodiscard]] std::span<const Preset> presets();
/// Null if there is no such preset.
[[nodiscard]] const Preset* findPreset(std::string_view name);

}  // namespace coyote
