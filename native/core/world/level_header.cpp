#include "level_header.hpp"

#include <utility>

#include "coyote/parameters.hpp"
#include "text.hpp"
#include "zone_text.hpp"

namespace coyote {
namespace {

/// Reads the size, stops and timing that platforms, enemies and hazards share.
class TimetableReader {
 public:
  /// `name` has its article, as in "an enemy".
  TimetableReader(const char* name, bool isPlatform, std::string_view rest, Platform& into)
      : name_(name), isPlatform_(isPlatform), rest_(rest), into_(into) {}

  std::string read() {
    for (std::string_view word = takeWord(rest_); !word.empty(); word = takeWord(rest_)) {
      if (std::string error = readWord(word); !error.empty()) return error;
    }
    return into_.stops.empty() ? join({name_, " needs a place, such as: at 4,2"}) : "";
  }

 private:
  std::string readNumber(std::string_view word, const char* what, double min, double max, const char* range,
                         double& into) const {
    const std::optional<double> value = parseDecimal(word);
    if (!value || *value < min || *value > max)
      return join({name_, "'s ", what, " must be a number from ", range, ", not ", quote(word)});
    into = *value;
    return {};
  }

  std::string readPair(std::string_view x, std::string_view y, const char* what, double min, Point& into) const {
    const char* range = min >= 1 ? "1 to 4096" : min > 0 ? "0.25 to 4096" : "0 to 4096";
    if (std::string error = readNumber(x, what, min, Level::maxSide, range, into.x); !error.empty()) return error;
    return readNumber(y, what, min, Level::maxSide, range, into.y);
  }

  std::string readWord(std::string_view word) {
    if (isPlatform_ && (sameWord(word, "solid") || sameWord(word, "one-way"))) {
      into_.oneWay = sameWord(word, "one-way");
      return {};
    }
    if (sameWord(word, "loop")) {
      into_.loops = true;
      return {};
    }
    if (sameWord(word, "at") || sameWord(word, "to")) {
      if (into_.stops.size() == Platform::maxStops) return join({name_, " has at most 32 stops"});
      const std::string_view x = takeWord(rest_);
      return readPair(x, takeWord(rest_), "stop", 0, into_.stops.emplace_back());
    }
    if (sameWord(word, "speed"))
      return readNumber(takeWord(rest_), "speed", 0.1, Platform::maxSpeed, "0.1 to 30", into_.speed);
    if (sameWord(word, "pause")) return readNumber(takeWord(rest_), "pause", 0, 60, "0 to 60", into_.pause);
    if (sameWord(word, "phase")) return readNumber(takeWord(rest_), "phase", 0, 1, "0 to 1", into_.phase);
    const std::size_t cross = word.find_first_of("xX");
    if (cross == std::string_view::npos) {
      return join({quote(word), " is not part of ", name_, ". Write one like: ", isPlatform_ ? "solid 3x1" : "1x1",
                   " at 4,2 to 10,2 speed 4"});
    }
    return readPair(word.substr(0, cross), word.substr(cross + 1), "size", isPlatform_ ? 1 : 0.25, into_.size);
  }

  const char* name_;
  bool isPlatform_;
  std::string_view rest_;
  Platform& into_;
};

std::string readPlatform(std::string_view rest, std::vector<Platform>& platforms) {
  if (platforms.size() == Level::maxPlatforms) return "a level has at most 256 moving platforms";
  return TimetableReader("a platform", true, rest, platforms.emplace_back()).read();
}

std::string readFoe(std::string_view rest, bool isEnemy, std::vector<Foe>& foes) {
  if (foes.size() == Level::maxFoes) return "a level has at most 256 enemies and hazards";
  Foe& foe = foes.emplace_back();
  foe.isEnemy = isEnemy;
  return TimetableReader(isEnemy ? "an enemy" : "a hazard", false, rest, foe).read();
}

/// Removes the last word from `text`.
std::string_view takeLastWord(std::string_view& text, std::string_view separators) {
  text = text.substr(0, text.find_last_not_of(separators) + 1);
  const std::string_view word = text.substr(text.find_last_of(separators) + 1);
  text.remove_suffix(word.size());
  return word;
}

/// It is read from its end, since a name can be any text.
std::string readThing(std::string_view rest, std::vector<Thing>& things) {
  if (things.size() == Level::maxThings) return "a level has at most 10,000 unsure things, and as many pick-ups";
  Thing& thing = things.emplace_back();
  bool isWellFormed = true;
  const auto wholeNumber = [&](std::string_view word, int least) {
    const double value = parseDecimal(word).value_or(-1);
    const int whole = static_cast<int>(std::min<double>(value, Level::maxSide + 1));
    isWellFormed = isWellFormed && whole == value && whole >= least && whole <= Level::maxSide;
    return whole;
  };
  std::string_view word = takeLastWord(rest, " \t,");
  for (std::size_t bit = 0; bit < thingMarks.size();) {
    if (!sameWord(word, thingMarks[bit++])) continue;
    thing.marks |= 1U << (std::exchange(bit, 0) - 1);
    word = takeLastWord(rest, " \t,");
  }
  thing.corner.row = wholeNumber(word, 0);
  thing.corner.column = wholeNumber(takeLastWord(rest, " \t,"), 0);
  isWellFormed = sameWord(takeLastWord(rest, blanks), "at") && isWellFormed;
  thing.height = wholeNumber(takeLastWord(rest, " \txX"), 1);
  rest = rest.substr(0, rest.find_last_of("xX"));
  thing.width = wholeNumber(takeLastWord(rest, blanks), 1);
  thing.name = trimmed(rest);
  if (thing.name.size() > 400) return "a thing's name has at most 400 bytes";
  return isWellFormed && !thing.name.empty()
             ? ""
             : "a thing has a name, a size and a place in whole tiles, like: laser 1x4 at 20,1";
}

std::string readTune(std::string_view rest, std::vector<std::string>& keys) {
  for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
    const auto rows = parameterFields();
    const auto info = std::find_if(rows.begin(), rows.end(), [&](const auto& row) { return sameWord(word, row.key); });
    if (info == rows.end()) return join({quote(word), " is not a parameter"});
    if (std::find(keys.begin(), keys.end(), info->key) == keys.end()) keys.emplace_back(info->key);
  }
  return {};
}

std::string readAbilities(std::string_view rest, bool with, LevelNotes& notes) {
  for (std::string_view word = takeWord(rest); !word.empty(); word = takeWord(rest)) {
    const auto isNamed = [&](const char* key) { return sameWord(word, key); };
    const auto row =
        static_cast<std::size_t>(std::find_if(abilities.begin(), abilities.end(), isNamed) - abilities.begin());
    if (row < abilities.size()) {
      (with ? notes.with : notes.without)[row] = true;
      if (notes.with[row] && notes.without[row]) return join({"a level cannot go both with and without ", quote(word)});
      continue;
    }
    std::string names;
    for (const char* const& key : abilities)
      names = join({names, names.empty() ? "" : &key == &abilities.back() ? " or " : ", ", key});
    return join({with ? "a level can go with " : "a level can go without ", names, ", not ", quote(word)});
  }
  return {};
}

}  // namespace

std::string readHeaderLine(std::string_view line, LevelHeader& header) {
  const std::size_t colon = findColon(line);
  const std::string_view name = trimmed(line.substr(0, colon));
  const std::string_view value = trimmed(line.substr(colon + (line[colon] == ':' ? 1 : wideColon.size())));
  if (sameWord(name, "platform")) return readPlatform(value, header.platforms);
  if (sameWord(name, "enemy") || sameWord(name, "hazard")) return readFoe(value, sameWord(name, "enemy"), header.foes);
  if (sameWord(name, "zone")) return readZone(value, header.zones);
  if (sameWord(name, "room")) return readRoom(value, header.notes.rooms);
  if (sameWord(name, "tune")) return readTune(value, header.notes.tune);
  if (sameWord(name, "with") || sameWord(name, "without"))
    return readAbilities(value, sameWord(name, "with"), header.notes);
  if (sameWord(name, "unsure")) return readThing(value, header.notes.unsure);
  if (sameWord(name, "pickup")) return readThing(value, header.notes.pickups);
  if (sameWord(name, "corrections")) {
    header.notes.corrections = value;
    return {};
  }
  std::string* text = sameWord(name, "title")  ? &header.notes.title
                      : sameWord(name, "hint") ? &header.notes.hint
                      : sameWord(name, "game") ? &header.notes.game
                                               : nullptr;
  if (text == nullptr) {
    return join({quote(name),
                 " is not a header. The headers are title, hint, tune, with, without, platform, enemy, hazard, zone, "
                 "room, unsure, pickup, game and corrections"});
  }
  if (value.size() > 1000) return "a title, hint or game has at most 1000 bytes";
  *text = value;
  return {};
}

}  // namespace coyote
