#include "zone_text.hpp"

#include "coyote/level.hpp"
#include "text.hpp"

namespace coyote {
namespace {

std::optional<double> parseSigned(std::string_view word) {
  const bool isNegative = word.starts_with('-');
  const std::optional<double> value = parseDecimal(word.substr(isNegative || word.starts_with('+') ? 1 : 0));
  return value && isNegative ? 0 - *value : value;
}

/// Reads `WxH at X,Y`, and returns whether it is one.
bool takeRectangle(std::string_view& rest, Rectangle& into) {
  bool isWellFormed = true;
  const auto number = [&](std::string_view word, double least) {
    const double value = parseDecimal(word).value_or(-1);
    isWellFormed = isWellFormed && value >= least && value <= Level::maxSide;
    return value;
  };
  const std::string_view size = takeWord(rest);
  const std::size_t cross = size.find_first_of("xX");
  if (cross == std::string_view::npos || !sameWord(takeWord(rest), "at")) return false;
  into.size = {number(size.substr(0, cross), 0.01), number(size.substr(cross + 1), 0.01)};
  into.corner = {number(takeWord(rest), 0), number(takeWord(rest), 0)};
  return isWellFormed;
}

std::string readAdjustment(std::string_view word, Zone& zone) {
  constexpr std::size_t mostAdjustments = 64;
  const std::size_t sign = word.find_first_of("=*");
  if (sign == std::string_view::npos)
    return join({quote(word), " is not part of a zone. After its place come flow 4,0 or key=value or key*factor"});
  const auto fields = parameterFields();
  const std::string_view key = word.substr(0, sign);
  const auto field =
      std::find_if(fields.begin(), fields.end(), [&](const auto& row) { return sameWord(key, row.key); });
  if (field == fields.end()) return join({quote(key), " is not a parameter"});
  if (!canBeModified(*field)) return join({"a zone cannot change ", field->key});
  if (zone.adjustments.size() == mostAdjustments) return "a zone changes at most 64 values";
  const std::string_view text = word.substr(sign + 1);
  const bool scales = word[sign] == '*';
  const bool isSwitch = field->type == ParameterType::boolean && !scales;
  const std::optional<double> value = isSwitch && sameWord(text, "true")    ? 1
                                      : isSwitch && sameWord(text, "false") ? 0
                                                                            : parseSigned(text);
  if (scales && (!value || *value < 0 || *value > 1000))
    return join({"a zone's factor must be a number from 0 to 1000, not ", quote(text)});
  if (!scales && (!value || !field->accepts(*value)))
    return join({quote(text), " is not a value that ", field->key, " can have"});
  zone.adjustments.push_back({&*field, scales, *value});
  return {};
}

}  // namespace

std::string readZone(std::string_view rest, std::vector<Zone>& zones) {
  if (zones.size() == Level::maxZones) return "a level has at most 256 zones";
  Zone& zone = zones.emplace_back();
  const std::string_view name = takeWord(rest);
  const auto* kind = std::find_if(zoneTable.data(), zoneTable.data() + zoneTable.size(),
                                  [&](const ZoneInfo& row) { return sameWord(name, row.name); });
  if (kind == zoneTable.data() + zoneTable.size())
    return join({"a zone is ice, mud, conveyor, water, wind or custom, not ", quote(name)});
  zone.kind = static_cast<ZoneKind>(kind - zoneTable.data());
  if (!takeRectangle(rest, zone.area)) return "a zone has a kind, a size and a place, like: ice 6x1 at 4,0";
  std::optional<Point> flow;
  for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
    if (!sameWord(word, "flow")) {
      if (std::string error = readAdjustment(word, zone); !error.empty()) return error;
      continue;
    }
    const Point more{parseSigned(takeWord(rest)).value_or(1e9), parseSigned(takeWord(rest)).value_or(1e9)};
    flow = {flow.value_or(Point{}).x + more.x, flow.value_or(Point{}).y + more.y};
    if (magnitude(flow->x) > Zone::maxFlow || magnitude(flow->y) > Zone::maxFlow)
      return "a zone's flow is two numbers from -100 to 100, like: flow -4,0";
  }
  zone.flow = flow.value_or(kind->usualFlow);
  return {};
}

std::string readRoom(std::string_view rest, std::vector<Rectangle>& rooms) {
  if (rooms.size() == Level::maxZones) return "a level has at most 256 rooms";
  const bool isWellFormed = takeRectangle(rest, rooms.emplace_back()) && takeWord(rest).empty();
  return isWellFormed ? "" : "a room has a size and a place, like: 24x14 at 0,0";
}

}  // namespace coyote
