#include "coyote/parameters.hpp"

#include <array>
#include <cmath>
#include <type_traits>

namespace coyote {
namespace {

template <class T>
constexpr ParameterType typeOf() {
  if (std::is_same_v<T, bool>) return ParameterType::boolean;
  if (std::is_enum_v<T>) return ParameterType::choice;
  return std::is_same_v<T, int> ? ParameterType::integer : ParameterType::number;
}

template <auto field>
double getField(const Parameters& parameters) {
  return static_cast<double>(parameters.*field);
}

template <class T, auto field>
void setField(Parameters& parameters, double value) {
  if constexpr (std::is_same_v<T, double>) {
    parameters.*field = value;
  } else {
    parameters.*field = static_cast<T>(static_cast<int>(value));
  }
}

constexpr std::array table{
#define COYOTE_PARAMETER(type, key, initial, article, min, max, sliderMin, sliderMax, step, need, group, label, unit, help) \
  ParameterInfo{#key, group, label, unit, help, typeOf<type>(), Need::need, min, max, sliderMin, sliderMax, step, getField<&Parameters::key>, setField<type, &Parameters::key>},
#include "coyote/parameters.def"
#undef COYOTE_PARAMETER
};

constexpr std::array moverNames{"swept", "stepped"};

}  // namespace

bool ParameterInfo::accepts(double value) const {
  return value >= min && value <= max && (type == ParameterType::number || value == std::floor(value));
}

std::span<const char* const> ParameterInfo::choices() const {
  if (type == ParameterType::choice) return moverNames;
  return {};
}

std::span<const ParameterInfo> parameterTable() { return table; }

const ParameterInfo* findParameter(std::string_view key) {
  for (const ParameterInfo& info : table) {
    if (key == info.key) return &info;
  }
  return nullptr;
}

std::string validate(const Parameters& parameters) {
  for (const ParameterInfo& info : table) {
    if (!info.accepts(info.get(parameters))) return std::string(info.key) + " is outside its range";
  }
  return {};
}

}  // namespace coyote
