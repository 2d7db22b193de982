// Prints the tables that TypeScript is generated from, as JSON. It runs at build time, and is in no module.
#include <cstdio>
#include <string>
#include <vector>

#include "coyote/moves.hpp"
#include "readout.hpp"

namespace {

using namespace coyote;

std::string quoted(std::string_view text) {
  std::string json = "\"";
  for (const char character : text)
    json += character == '"' || character == '\\' ? std::string{'\\', character} : std::string{character};
  return json + '"';
}

/// Each value is JSON already.
std::string objectOf(std::initializer_list<std::pair<const char*, std::string>> fields) {
  std::string json;
  for (const auto& [name, value] : fields) json += (json.empty() ? "{" : ",") + quoted(name) + ":" + value;
  return json + "}";
}

template <class Range, class Describe>
std::string listOf(const Range& range, Describe describe) {
  std::string json;
  for (const auto& item : range) json += (json.empty() ? "" : ",") + describe(item);
  return "[" + json + "]";
}

std::string listOf(std::initializer_list<std::string> items) {
  return listOf(items, [](const std::string& item) { return item; });
}

std::string number(double value) {
  std::array<char, 32> text{};
  return {text.data(), static_cast<std::size_t>(std::snprintf(text.data(), text.size(), "%.17g", value))};
}

std::string describePreset(const Preset& preset) {
  const auto valueOf = [&](const ParameterInfo& info) { return number(info.get(preset.parameters)); };
  return objectOf({{"name", quoted(preset.name)},
                   {"description", quoted(preset.description)},
                   {"level", quoted(preset.level)},
                   {"tileSize", number(preset.tileSize)},
                   {"values", listOf(parameterTable(), valueOf)}});
}

std::string describeParameter(const ParameterInfo& info) {
  return objectOf({{"key", quoted(info.key)},
                   {"label", quoted(info.label)},
                   {"help", quoted(info.help)},
                   {"group", quoted(info.group)},
                   {"unit", quoted(info.unit)},
                   {"type", quoted(nameOf(info.type))},
                   {"min", number(info.min)},
                   {"max", number(info.max)},
                   {"sliderMin", number(info.sliderMin)},
                   {"sliderMax", number(info.sliderMax)},
                   {"step", number(info.step)},
                   {"choices", listOf(info.choices(), quoted)}});
}

std::string describeField(const char* move, const char* kind, const char* name, double initial, const char* help) {
  return objectOf({{"move", quoted(move)},
                   {"type", quoted(kind)},
                   {"name", quoted(name)},
                   {"initial", number(initial)},
                   {"help", quoted(help)}});
}

/// The fields of `Character`. A timer's type is `since` or `left`.
std::string describeCharacter() {
  std::vector<std::string> fields;
  const char* owner = "";
#define COYOTE_DESCRIBE(type, name, initial, help) \
  fields.push_back(describeField(owner, type, #name, static_cast<double>(initial), help));
#define COYOTE_FIELD(slot, type, name, initial, min, max, help) COYOTE_DESCRIBE(#type, name, initial, help)
#include "tables/character.def"
#define COYOTE_MOVE(Type, move, help) owner = #move;
#define COYOTE_FIELD(slot, type, name, initial, min, max, help) COYOTE_DESCRIBE(#type, name, initial, help)
#define COYOTE_SINCE(slot, name, help) COYOTE_DESCRIBE("since", name, longAgo, help)
#define COYOTE_LEFT(slot, name, help) COYOTE_DESCRIBE("left", name, 0, help)
#define COYOTE_END_MOVE
#include "tables/moves.def"
  return listOf(fields, [](const std::string& field) { return field; });
}

/// All that the ports' data is generated from.
std::string describeMotor() {
  const std::string names = objectOf({
#define COYOTE_PARAMETER(type, key, name, ...) {#key, quoted(#name)},
#include "tables/parameters.def"
#undef COYOTE_PARAMETER
  });
  const std::string enums = objectOf({
#define COYOTE_ENUM(Name, help, ...) {#Name, objectOf({{"help", quoted(help)}, {"names", quoted(#__VA_ARGS__)}})},
#include "tables/enums.def"
  });
  const std::string eventHelp = objectOf({
#define COYOTE_EVENT(name, bit, help) {#name, quoted(help)},
#include "tables/events.def"
  });
  return objectOf({{"names", names}, {"enums", enums}, {"eventHelp", eventHelp}, {"fields", describeCharacter()}});
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape): it is built without exceptions.
  const std::string tiles = listOf({
#define COYOTE_TILE(name, symbol, shape, leftHeight, rightHeight, effect, left, bottom, right, top, kind, label) \
  objectOf({{"name", quoted(#name)},                                                                             \
            {"symbol", quoted(std::string{symbol})},                                                             \
            {"kind", quoted(kind)},                                                                              \
            {"label", quoted(label)},                                                                            \
            {"shape", quoted(#shape)},                                                                           \
            {"effect", quoted(#effect)}}),
#include "tables/tiles.def"
  });
  const std::string tileShapes = listOf({
#define COYOTE_TILE(name, symbol, shape, leftHeight, rightHeight, effect, left, bottom, right, top, ...) \
  objectOf({{"heights", listOf({#leftHeight, #rightHeight})}, {"area", listOf({#left, #bottom, #right, #top})}}),
#include "tables/tiles.def"
  });
  const std::string abilityRows = listOf({
#define COYOTE_ABILITY(key, needs, several, one, off, button) \
  objectOf({{"key", quoted(#key)},                            \
            {"several", quoted(several)},                     \
            {"one", quoted(one)},                             \
            {"needs", quoted(#needs)},                        \
            {"button", quoted(button)}}),
#include "tables/abilities.def"
  });
  const std::string zones = listOf({
#define COYOTE_ZONE(name, actsOnGround, flowX, flowY, label) \
  objectOf({{"name", quoted(#name)},                         \
            {"label", quoted(label)},                        \
            {"actsOnGround", #actsOnGround},                 \
            {"usualFlow", listOf({#flowX, #flowY})}}),
#include "tables/zones.def"
  });
  const std::string zoneRules = listOf({
#define COYOTE_ZONE(...)
#define COYOTE_ZONE_RULE(name, does, value, factor) \
  objectOf({{"zone", quoted(#name)}, {"does", quoted(does)}, {"value", quoted(value)}, {"factor", quoted(#factor)}}),
#define COYOTE_ZONE_SCALES(name, value, factor) COYOTE_ZONE_RULE(name, "scales", #value, factor)
#define COYOTE_ZONE_GRIPS(name, value, factor) COYOTE_ZONE_RULE(name, "grips", #value, factor)
#define COYOTE_ZONE_FLOWS(name, factor) COYOTE_ZONE_RULE(name, "flows", "", factor)
#include "tables/zones.def"
  });
  const std::string buttons = listOf({
#define COYOTE_BUTTON(name, bit, help) objectOf({{"name", quoted(#name)}, {"bit", #bit}, {"help", quoted(help)}}),
#include "tables/buttons.def"
  });
  const std::string json = objectOf({{"parameters", listOf(parameterTable(), describeParameter)},
                                     {"presets", listOf(presets(), describePreset)},
                                     {"tiles", tiles},
                                     {"tileShapes", tileShapes},
                                     {"spawn", quoted(std::string{spawnSymbol})},
                                     {"abilities", abilityRows},
                                     {"zones", zones},
                                     {"zoneRules", zoneRules},
                                     {"buttons", buttons},
                                     {"events", listOf(event::names, quoted)},
                                     {"motor", describeMotor()},
                                     {"anyJump", std::to_string(event::anyJump)},
                                     {"moves", listOf(moveNames, quoted)},
                                     {"columns", listOf(bindings::columnNames, quoted)},
                                     {"numbers", listOf(bindings::numberNames, quoted)},
                                     {"flags", listOf(bindings::flagNames, quoted)}});
  return std::puts(json.c_str()) < 0 ? 1 : 0;
}
