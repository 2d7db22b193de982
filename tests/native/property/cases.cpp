#include "cases.hpp"

#include <cmath>
#include <sstream>

namespace coyote::property {
namespace {

double randomValue(Random& random, const ParameterInfo& info) {
  const double roll = random.unit();
  const double share = random.unit();
  double value = info.sliderMin + share * (info.sliderMax - info.sliderMin);
  if (roll < 0.35) value = info.min + share * (info.max - info.min);
  if (roll < 0.12) value = share < 0.5 ? info.min : info.max;
  // Round sizes are the ones that fit gaps exactly.
  if (roll > 0.8) value = std::clamp(std::round(value * 4) / 4, info.min, info.max);
  return info.type == ParameterType::number ? value : std::round(value);
}

char randomSymbol(Random& random, std::string_view symbols) {
  return symbols[random.between(0, static_cast<int>(symbols.size()) - 1)];
}

std::vector<std::string> randomRows(Random& random) {
  const int width = random.between(8, 36);
  const int height = random.between(8, 24);
  const std::string_view symbols =
      std::array{"#", "###-HH", "####/\\1234", "########--//\\\\1234^v<>SCGHH"}[random.between(0, 3)];
  std::vector<std::string> rows(height, std::string(width, '.'));
  if (random.chance(0.8)) rows.back().assign(width, '#');
  for (int stroke = random.between(0, width * height / 9); stroke > 0; --stroke) {
    const char symbol = randomSymbol(random, symbols);
    int x = random.between(0, width - 1);
    int y = random.between(0, height - 1);
    const int dx = symbol == '#' ? random.between(0, 1) : static_cast<int>(symbol != 'H');
    const int dy = symbol == '/' ? -1 : static_cast<int>(symbol == '\\' || dx == 0);
    for (int left = random.between(1, 5); left > 0 && x < width && y >= 0 && y < height; --left, x += dx, y += dy)
      rows[y][x] = symbol;
  }
  // A spawn in the very middle has no way to face that its mirror image would not share.
  const int column = random.between(0, width / 2 - 1);
  rows[random.between(0, height - 1)][column] = 'P';
  return rows;
}

Platform randomPlatform(Random& random, int width, int height) {
  Platform platform;
  platform.oneWay = random.chance(0.4);
  platform.loops = random.chance(0.3);
  platform.size.x = random.between(2, 8) / 2.0;
  platform.size.y = random.between(1, 3);
  platform.speed = random.between(1, random.chance(0.3) ? 120 : 32) / 4.0;
  platform.pause = random.between(0, 2) / 4.0;
  platform.phase = random.between(0, 7) / 8.0;
  for (int stop = random.between(1, 4); stop > 0; --stop) {
    Point place;
    place.x = random.between(0, 2 * (width - 4)) / 2.0;
    place.y = random.between(0, height - 3);
    if (!platform.stops.empty() && random.chance(0.4)) place.x = platform.stops.back().x;
    if (!platform.stops.empty() && random.chance(0.4)) place.y = platform.stops.back().y;
    platform.stops.push_back(place);
  }
  return platform;
}

Foe randomFoe(Random& random, int width, int height) {
  Foe foe{randomPlatform(random, width, height), random.chance(0.7)};
  foe.size = {random.between(1, 8) / 4.0, random.between(1, 8) / 4.0};
  return foe;
}

Zone randomZone(Random& random, int width, int height) {
  Zone zone;
  zone.kind = static_cast<ZoneKind>(random.between(0, static_cast<int>(zoneTable.size()) - 1));
  zone.area.size = {random.between(1, 2 * width) / 2.0, random.between(1, 2 * height) / 2.0};
  zone.area.corner = {
      random.between(0, static_cast<int>(2 * (width - zone.area.size.x))) / 2.0,
      random.chance(0.4) ? 0 : random.between(0, static_cast<int>(2 * (height - zone.area.size.y))) / 2.0};
  if (zone.kind == ZoneKind::conveyor || zone.kind == ZoneKind::wind || random.chance(0.2)) {
    const int most = random.chance(0.2) ? Zone::maxFlow : 12;
    zone.flow = {1.0 * random.between(-most, most), random.chance(0.5) ? 0.0 : random.between(-most, most)};
  }
  for (int left = zone.kind == ZoneKind::custom || random.chance(0.1) ? random.between(1, 12) : 0; left > 0; --left) {
    const ParameterInfo& info = parameterTable()[random.between(0, static_cast<int>(parameterTable().size()) - 1)];
    const ParameterField* field = findField(info.key);
    const bool scales = random.chance(0.3);
    if (canBeModified(*field))
      zone.adjustments.push_back({field, scales, scales ? random.between(0, 12) / 4.0 : randomValue(random, info)});
  }
  return zone;
}

void addZonesAndThings(Random& random, Case& run) {
  const int width = static_cast<int>(run.rows.front().size());
  const int height = static_cast<int>(run.rows.size());
  const double crumbliness = std::array{0.0, 0.1, 0.5, 1.0}[random.between(0, 3)];
  const double plenty = std::array{0.0, 0.02, 0.2}[random.between(0, 2)];
  for (std::string& row : run.rows) {
    for (char& symbol : row) {
      if (symbol == '#' && random.chance(crumbliness)) symbol = '%';
      if (symbol == '.' && random.chance(plenty)) symbol = randomSymbol(random, "o+");
    }
  }
  for (int left = random.between(-2, 5); left > 0; --left) run.foes.push_back(randomFoe(random, width, height));
  for (int left = random.between(-1, 5); left > 0; --left) run.zones.push_back(randomZone(random, width, height));
  for (bool* move : {&run.parameters.ledgeGrab, &run.parameters.glide, &run.parameters.groundPound})
    *move = *move || random.chance(0.6);
  for (Change& change : run.changes) {
    if (random.chance(0.2)) change.edit.tile = *tileFor(randomSymbol(random, "%%o+"));
  }
}

std::vector<FrameInput> randomInputs(Random& random, int count) {
  std::vector<FrameInput> inputs;
  FrameInput held;
  const auto axis = [&] { return random.chance(0.2) ? random.between(-64, 64) / 64.0 : random.between(-1, 1); };
  for (int tick = 0; tick < count; ++tick) {
    if (random.chance(0.06)) held.x = axis();
    if (random.chance(0.04)) held.y = random.chance(0.5) ? 0 : axis();
    held.run = held.run != random.chance(0.03);
    held.grab = held.grab != random.chance(0.03);
    inputs.push_back({held.x, held.y, random.chance(0.06), random.chance(0.04), random.chance(0.025),
                      random.chance(0.002), held.run, held.grab});
  }
  return inputs;
}

char mirrorSymbol(char symbol) {
  const std::size_t index = std::string_view("/\\1234<>").find(symbol);
  return index == std::string_view::npos ? symbol : "\\/4321><"[index];
}

std::string jsonString(const std::string& text) {
  std::string out = "\"";
  for (const char c : text) {
    if (c == '\\' || c == '\n') out += '\\';
    out += c == '\n' ? 'n' : c;
  }
  return out + '"';
}

void writeParameter(std::ostream& out, const ParameterInfo& info, double value) {
  out << jsonString(info.key) << ':';
  if (info.type == ParameterType::choice) {
    out << jsonString(info.choices()[static_cast<std::size_t>(value)]);
  } else if (info.type == ParameterType::boolean) {
    out << (value != 0);
  } else {
    out << value;
  }
}

void writeTimetable(std::ostream& out, std::string_view start, const Platform& platform) {
  out << start << platform.size.x << 'x' << platform.size.y;
  for (const Point stop : platform.stops) out << " to " << stop.x << ',' << stop.y;
  out << " speed " << platform.speed << " pause " << platform.pause << " phase " << platform.phase
      << (platform.loops ? " loop\n" : "\n");
}

void writeZone(std::ostream& out, const Zone& zone) {
  out << "zone: " << infoOf(zone.kind).name << ' ' << zone.area.size.x << 'x' << zone.area.size.y << " at "
      << zone.area.corner.x << ',' << zone.area.corner.y << " flow " << zone.flow.x << ',' << zone.flow.y;
  for (const auto& [field, scales, value] : zone.adjustments) {
    // To a few places, and still inside its range.
    const double rounded = std::round(value * 1000) / 1000;
    out << ' ' << field->key << (scales ? '*' : '=') << (scales ? value : std::clamp(rounded, field->min, field->max));
  }
  out << '\n';
}

}  // namespace

std::string Case::levelText() const {
  std::ostringstream out;
  for (const Platform& platform : platforms)
    writeTimetable(out, platform.oneWay ? "platform: one-way " : "platform: solid ", platform);
  for (const Foe& foe : foes) writeTimetable(out, foe.isEnemy ? "enemy: " : "hazard: ", foe);
  for (const Zone& zone : zones) writeZone(out, zone);
  for (const std::string& row : rows) out << row << '\n';
  return out.str();
}

Case Case::mirrored() const {
  Case mirror = *this;
  const int width = static_cast<int>(rows.front().size());
  for (std::string& row : mirror.rows) {
    std::reverse(row.begin(), row.end());
    std::transform(row.begin(), row.end(), row.begin(), mirrorSymbol);
  }
  for (Platform& platform : mirror.platforms) {
    for (Point& stop : platform.stops) stop.x = width - stop.x - platform.size.x;
  }
  for (Foe& foe : mirror.foes) {
    for (Point& stop : foe.stops) stop.x = width - stop.x - foe.size.x;
  }
  for (Zone& zone : mirror.zones) {
    zone.area.corner.x = width - zone.area.corner.x - zone.area.size.x;
    zone.flow.x = 0 - zone.flow.x;
  }
  for (FrameInput& input : mirror.inputs) input.x = -input.x;
  for (Change& change : mirror.changes) {
    if (change.push) change.push->x = -change.push->x;
    change.edit = {{width - 1 - change.edit.cell.column, change.edit.cell.row},
                   *tileFor(mirrorSymbol(tileSymbols[static_cast<std::size_t>(change.edit.tile)]))};
  }
  return mirror;
}

std::string Case::json() const {
  std::ostringstream out;
  out.precision(17);
  out << std::boolalpha << "{\"level\":" << jsonString(levelText()) << ",\"params\":{";
  for (const ParameterInfo& info : parameterTable()) {
    writeParameter(out << (&info == parameterTable().data() ? "" : ","), info, info.get(parameters));
  }
  out << "},\"inputs\":[";
  for (const FrameInput& input : inputs) {
    out << (&input == inputs.data() ? "" : ",") << "{\"x\":" << input.x << ",\"y\":" << input.y
        << ",\"jumpDown\":" << input.jumpDown << ",\"jumpUp\":" << input.jumpUp << ",\"dashDown\":" << input.dashDown
        << ",\"respawn\":" << input.respawn << ",\"run\":" << input.run << ",\"grab\":" << input.grab << '}';
  }
  out << "],\"changes\":[";
  for (const Change& change : changes) {
    out << (&change == changes.data() ? "" : ",") << "{\"tick\":" << change.tick;
    if (change.push) {
      out << R"(,"push":{"vx":)" << change.push->x << ",\"vy\":" << change.push->y << "}}";
    } else if (change.parameter != nullptr) {
      writeParameter(out << ",\"params\":{", *change.parameter, change.value);
      out << "}}";
    } else {
      out << R"(,"tiles":[{"x":)" << change.edit.cell.column << ",\"y\":" << change.edit.cell.row
          << ",\"tile\":" << jsonString(std::string(1, tileSymbols[static_cast<std::size_t>(change.edit.tile)]))
          << "}]}";
    }
  }
  return out.str() + "]}";
}

Case randomCase(std::uint64_t seed, Mover mover) {
  Random random(Random(seed).next());
  Case run;
  run.rows = randomRows(random);
  const int width = static_cast<int>(run.rows.front().size());
  const int height = static_cast<int>(run.rows.size());
  for (int left = random.chance(0.4) ? random.between(1, 5) : 0; left > 0; --left)
    run.platforms.push_back(randomPlatform(random, width, height));

  run.parameters = presets()[random.between(0, static_cast<int>(presets().size()) - 1)].parameters;
  const double wildness = std::array{0.0, 0.1, 0.4, 1.0}[random.between(0, 3)];
  for (const ParameterInfo& info : parameterTable()) {
    if (isTuned(info) && random.chance(wildness)) info.set(run.parameters, randomValue(random, info));
  }
  run.parameters.mover = mover;
  run.inputs = randomInputs(random, 1000);

  const double restlessness = random.chance(0.5) ? 0.03 : 0;
  for (std::size_t tick = 0; tick < run.inputs.size(); ++tick) {
    if (!random.chance(restlessness)) continue;
    Change change{
        tick,
        nullptr,
        0,
        {{random.between(0, width - 1), random.between(0, height - 1)}, *tileFor(randomSymbol(random, "####..-/\\2H"))},
        {}};
    const ParameterInfo& any = parameterTable()[random.between(0, static_cast<int>(parameterTable().size()) - 1)];
    if (random.chance(0.4) && isTuned(any)) change.parameter = &any;
    if (random.chance(0.2)) change.parameter = findParameter(random.chance(0.5) ? "extentsX" : "extentsY");
    if (change.parameter != nullptr) change.value = randomValue(random, *change.parameter);
    if (random.chance(0.1)) change.push = Point{random.between(-2, 2) * 12.5, random.between(-2, 2) * 12.5};
    run.changes.push_back(change);
  }
  if (random.chance(0.5)) addZonesAndThings(random, run);
  return run;
}

bool applyChange(World& world, const Change& change) {
  if (change.push) return world.push(*change.push).empty();
  if (change.parameter == nullptr) return world.setTiles({&change.edit, 1}).empty();
  Parameters parameters = world.parameters();
  change.parameter->set(parameters, change.value);
  return world.setParameters(parameters).empty();
}

}  // namespace coyote::property
