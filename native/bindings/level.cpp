#include <emscripten/bind.h>

#include "handle.hpp"

namespace coyote::bindings {
namespace {

using emscripten::val;

template <class Range, class Convert>
val listOf(const Range& range, Convert convert) {
  val list = val::array();
  for (const auto& item : range) list.set(list["length"], convert(item));
  return list;
}

val text(const char* utf8) { return val::u8string(utf8); }

val pairOf(Point point) {
  return listOf(std::array{point.x, point.y}, [](double number) { return number; });
}

val describeTimetable(const Platform& platform) {
  val row = val::object();
  row.set("loops", platform.loops);
  row.set("size", pairOf(platform.size));
  row.set("stops", listOf(platform.stops, pairOf));
  row.set("speed", platform.speed);
  row.set("pause", platform.pause);
  row.set("phase", platform.phase);
  return row;
}

val describePlatform(const Platform& platform) {
  val row = describeTimetable(platform);
  row.set("oneWay", platform.oneWay);
  return row;
}

val describeFoe(const Foe& foe) {
  val row = describeTimetable(foe);
  row.set("kind", text(foe.isEnemy ? "enemy" : "hazard"));
  return row;
}

val describeRectangle(const Rectangle& rectangle) {
  val row = val::object();
  row.set("x", rectangle.corner.x);
  row.set("y", rectangle.corner.y);
  row.set("width", rectangle.size.x);
  row.set("height", rectangle.size.y);
  return row;
}

val describeAdjustment(const Adjustment& adjustment) {
  val row = val::object();
  row.set("key", text(adjustment.field->key));
  row.set("scales", adjustment.scales);
  row.set("value", adjustment.value);
  return row;
}

val describeZone(const Zone& zone) {
  val row = describeRectangle(zone.area);
  row.set("kind", text(infoOf(zone.kind).name));
  row.set("flow", pairOf(zone.flow));
  row.set("adjustments", listOf(zone.adjustments, describeAdjustment));
  return row;
}

val describeThing(const Thing& thing) {
  val row = val::object();
  row.set("name", text(thing.name.c_str()));
  row.set("x", thing.corner.column);
  row.set("y", thing.corner.row);
  row.set("width", thing.width);
  row.set("height", thing.height);
  for (std::size_t bit = 0; bit < thingMarks.size(); ++bit) {
    if ((thing.marks >> bit & 1U) != 0) row.set(thingMarks[bit], true);
  }
  return row;
}

val describe(const Level& level) {
  const LevelNotes& notes = level.notes;
  val row = val::object();
  row.set("title", text(notes.title.c_str()));
  row.set("hint", text(notes.hint.c_str()));
  row.set("tune", listOf(notes.tune, [](const std::string& key) { return text(key.c_str()); }));
  val with = val::array();
  val without = val::array();
  for (std::size_t index = 0; index < abilities.size(); ++index) {
    if (notes.with[index]) with.set(with["length"], text(abilities[index]));
    if (notes.without[index]) without.set(without["length"], text(abilities[index]));
  }
  row.set("with", with);
  row.set("without", without);
  row.set("platforms", listOf(level.platforms(), describePlatform));
  row.set("foes", listOf(level.foes(), describeFoe));
  row.set("zones", listOf(level.zones(), describeZone));
  row.set("rooms", listOf(notes.rooms, describeRectangle));
  row.set("unsure", listOf(notes.unsure, describeThing));
  row.set("pickups", listOf(notes.pickups, describeThing));
  row.set("game", text(notes.game.c_str()));
  row.set("corrections", text(notes.corrections.c_str()));
  row.set("grid", text(gridText(level).c_str()));
  return row;
}

/// A level's parts, or a string that says what is wrong with its text.
val readLevel(const std::string& levelText) {
  const Result<Level> level = parseLevel(levelText);
  return level.value ? describe(*level.value) : text(level.error.c_str());
}

val levelOf(const Handle& handle) { return describe(handle.world().level()); }

}  // namespace

EMSCRIPTEN_BINDINGS(level) {
  emscripten::function("readLevel", readLevel);
  bindByAddress<levelOf>("levelOf");
}

}  // namespace coyote::bindings
