#include <utility>

#include "coyote/level.hpp"
#include "level_grid.hpp"
#include "level_header.hpp"
#include "text.hpp"

namespace coyote {
namespace {

struct Grid {
  std::vector<std::string_view> rows;
  int firstLine = 0;
  std::size_t width = 0;
};

std::string onLine(int line, std::string_view problem) {
  return join({"Level line ", std::to_string(line), ": ", problem});
}

/// Parts the header from the grid. Empty lines before the grid, and blank ones after it, are dropped.
std::string splitLevel(std::string_view text, LevelHeader& header, Grid& grid) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  const std::size_t lastInk = text.find_last_not_of(" \t\r\n");
  if (lastInk == std::string_view::npos) return "The level is empty";
  text = text.substr(0, text.find_first_of("\r\n", lastInk));
  const bool hasDots = gridHasDots(text);
  for (int number = 1; !text.empty(); ++number) {
    std::string_view line = takeLine(text);
    if (findColon(line) != std::string_view::npos) {
      const auto isBlank = [](std::string_view row) { return trimmed(row).empty(); };
      if (!std::all_of(grid.rows.begin(), grid.rows.end(), isBlank))
        return onLine(number, "a header line must come before the grid");
      grid = {};
      if (const std::string error = readHeaderLine(line, header); !error.empty()) return onLine(number, error);
      continue;
    }
    if (grid.rows.empty() && line.empty()) continue;
    if (grid.rows.empty()) grid.firstLine = number;
    // In a level that is drawn with dots, spaces at the end of a row are an editor's leavings and not tiles.
    line = line.substr(0, line.find_last_not_of(hasDots ? blanks : "\t") + 1);
    grid.rows.push_back(line);
    grid.width = std::max(grid.width, line.size());
    if (grid.rows.size() > Level::maxSide || grid.width > Level::maxSide)
      return "The level is too large: the limit is 4096 tiles a side";
  }
  if (grid.width == 0) return "The level is empty";
  return grid.width * grid.rows.size() > Level::maxTiles ? "The level is too large: the limit is 4 million tiles" : "";
}

bool staysInside(const Platform& platform, const Level& level) {
  return std::all_of(platform.stops.begin(), platform.stops.end(), [&](Point stop) {
    return stop.x + platform.size.x <= level.width() && stop.y + platform.size.y <= level.height();
  });
}

}  // namespace

Result<Level> parseLevel(std::string_view text) {
  LevelHeader header;
  Grid grid;
  if (std::string error = splitLevel(text, header, grid); !error.empty()) return {std::nullopt, std::move(error)};

  Level level(static_cast<int>(grid.width), static_cast<int>(grid.rows.size()));
  level.notes = std::move(header.notes);
  for (int index = 0; index < level.height(); ++index) {
    const std::string error = fillRow(grid.rows[index], level.height() - 1 - index, level);
    if (!error.empty()) return {std::nullopt, onLine(grid.firstLine + index, error)};
  }
  for (Platform& platform : header.platforms) {
    if (!staysInside(platform, level)) {
      return {std::nullopt, join({"Moving platform ", std::to_string(static_cast<int>(level.platforms().size()) + 1),
                                  " leaves the level"})};
    }
    level.addPlatform(std::move(platform));
  }
  for (Foe& foe : header.foes) {
    if (!staysInside(foe, level)) {
      return {std::nullopt, join({"Enemy or hazard ", std::to_string(static_cast<int>(level.foes().size()) + 1),
                                  " leaves the level"})};
    }
    level.addFoe(std::move(foe));
  }
  for (Zone& zone : header.zones) {
    if (zone.area.corner.x >= level.width()) {
      return {std::nullopt,
              join({"Zone ", std::to_string(static_cast<int>(level.zones().size()) + 1), " is outside the level"})};
    }
    level.addZone(std::move(zone));
  }
  if (level.count(Tile::coin) > Level::maxCoins) return {std::nullopt, tooManyCoins};
  return {std::move(level), {}};
}

}  // namespace coyote
