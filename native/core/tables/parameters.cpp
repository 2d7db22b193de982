#include "coyote/parameters.hpp"

#include <array>
#include <cmath>
#include <cstddef>
#include <type_traits>

namespace coyote {
namespace {

template <class T>
constexpr ParameterType typeOf() {
  if (std::is_same_v<T, bool>) return ParameterType::boolean;
  if (std::is_enum_v<T>) return ParameterType::choice;
  return std::is_same_v<T, int> ? ParameterType::integer : ParameterType::number;
}

template <class T>
T& fieldAt(Parameters& parameters, std::size_t offset) {
  return *reinterpret_cast<T*>(reinterpret_cast<char*>(&parameters) + offset);
}

constexpr std::array fields{
#define COYOTE_PARAMETER(type, key, name, initial, article, min, max, sliderMin, sliderMax, step, need, ...) \
  ParameterField{#key, typeOf<type>(), Need::need, min, max, offsetof(Parameters, key)},
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
};

constexpr std::array table{
#define COYOTE_PARAMETER(type, key, name, initial, article, min, max, sliderMin, sliderMax, step, need, group, label, \
                         unit, help)                                                                                  \
  ParameterInfo{{#key, typeOf<type>(), Need::need, min, max, offsetof(Parameters, key)},                              \
                group,                                                                                                \
                label,                                                                                                \
                unit,                                                                                                 \
                help,                                                                                                 \
                sliderMin,                                                                                            \
                sliderMax,                                                                                            \
                step},
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
};

constexpr std::array isExtra{
#define COYOTE_PARAMETER(...) false,
#define COYOTE_EXTRA(...) true,
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
};

constexpr std::array moverNames{"swept", "stepped"};

}  // namespace

double ParameterField::get(const Parameters& parameters) const {
  auto& values = const_cast<Parameters&>(parameters);
  switch (type) {
    case ParameterType::integer: return fieldAt<int>(values, offset);
    case ParameterType::boolean: return fieldAt<bool>(values, offset) ? 1 : 0;
    case ParameterType::choice: return static_cast<int>(fieldAt<Mover>(values, offset));
    default: return fieldAt<double>(values, offset);
  }
}

void ParameterField::set(Parameters& parameters, double value) const {
  switch (type) {
    case ParameterType::integer: fieldAt<int>(parameters, offset) = static_cast<int>(value); break;
    case ParameterType::boolean: fieldAt<bool>(parameters, offset) = value != 0; break;
    case ParameterType::choice: fieldAt<Mover>(parameters, offset) = static_cast<Mover>(static_cast<int>(value)); break;
    default: fieldAt<double>(parameters, offset) = value;
  }
}

bool ParameterField::accepts(double value) const {
  return value >= min && value <= max && (type == ParameterType::number || value == std::floor(value));
}

std::span<const char* const> ParameterField::choices() const {
  if (type == ParameterType::choice) return moverNames;
  return {};
}

std::span<const ParameterInfo> parameterTable() { return table; }

std::span<const ParameterField> parameterFields() { return fields; }

const ParameterField* findField(std::string_view key) {
  for (const ParameterField& field : fields) {
    if (key == field.key) return &field;
  }
  return nullptr;
}

const ParameterInfo* findParameter(std::string_view key) {
  const ParameterField* field = findField(key);
  return field != nullptr ? &table[static_cast<std::size_t>(field - fields.data())] : nullptr;
}

bool hasExtras(const Parameters& parameters) {
  static constexpr Parameters neutral;
  for (std::size_t row = 0; row < fields.size(); ++row) {
    if (isExtra[row] && fields[row].get(parameters) != fields[row].get(neutral)) return true;
  }
  return false;
}

std::string validate(const Parameters& parameters) {
  for (const ParameterField& info : fields) {
    if (!info.accepts(info.get(parameters))) return std::string(info.key) + " is outside its range";
  }
  return {};
}

}  // namespace coyote
