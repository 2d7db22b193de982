#include <cstddef>

#include "coyote/rules.hpp"

namespace coyote {
namespace {

/// A `Tuning` has each value where `Parameters` has it.
template <class T>
void adjust(Tuning& tuning, const Adjustment& adjustment) {
  const ParameterField& field = *adjustment.field;
  T& value = *reinterpret_cast<T*>(reinterpret_cast<char*>(&tuning) + field.offset);
  // A `Tuning` has the fastest fall without its sign.
  const double sign = field.offset == offsetof(Parameters, fallClamp) ? -1 : 1;
  const double wanted = adjustment.scales ? sign * value * adjustment.value : adjustment.value;
  value = static_cast<T>(sign * std::clamp(wanted, field.min, field.max));
}

}  // namespace

bool canBeModified(const ParameterField& field) {
  constexpr std::array fixed{offsetof(Parameters, extentsX), offsetof(Parameters, extentsY),
                             offsetof(Parameters, mover), offsetof(Parameters, tickRate),
                             offsetof(Parameters, edition)};
  return std::find(fixed.begin(), fixed.end(), field.offset) == fixed.end();
}

void Rules::apply(const Modifier& modifier, ZoneKind kind) {
  // What the modifier itself says comes first, so that one stretch of ice can have its own `iceGrip`.
  for (const Adjustment& adjustment : modifier.adjustments) {
    switch (adjustment.field->type) {
      case ParameterType::number: adjust<double>(*this, adjustment); break;
      case ParameterType::integer: adjust<int>(*this, adjustment); break;
      case ParameterType::boolean: adjust<bool>(*this, adjustment); break;
      case ParameterType::choice: break;
    }
  }
  double strength = 1;
  const double instant = std::max(topSpeed, runButton ? runSpeed : 0) * tickRate;
#define COYOTE_ZONE(...)
#define COYOTE_ZONE_SCALES(name, value, factor) \
  if (kind == ZoneKind::name) (value) *= (factor);
#define COYOTE_ZONE_GRIPS(name, value, factor) \
  if (kind == ZoneKind::name) (value) = std::min((value), instant) * (factor);
#define COYOTE_ZONE_FLOWS(name, factor) \
  if (kind == ZoneKind::name) strength = (factor);
#include "tables/zones.def"
  constexpr double fastest = Zone::maxFlow;
  flow = {std::clamp(flow.x + modifier.flow.x * strength, -fastest, fastest),
          std::clamp(flow.y + modifier.flow.y * strength, -fastest, fastest)};
  flows = flow.x != 0 || flow.y != 0;
  if (!modifier.adjustments.empty()) derive();
}

}  // namespace coyote
