#include "level_grid.hpp"

#include <utility>

#include "text.hpp"

namespace coyote {

std::string_view takeLine(std::string_view& text) {
  std::size_t end = 0;
  while (end < text.size() && text[end] != '\n' && text[end] != '\r') ++end;
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(end);
  if (text.starts_with('\r')) text.remove_prefix(1);
  if (text.starts_with('\n')) text.remove_prefix(1);
  return line;
}

bool gridHasDots(std::string_view text) {
  const std::size_t lastDot = text.rfind('.');
  if (lastDot == std::string_view::npos) return false;
  // The header comes first, so a last dot that is in it leaves none for the grid.
  text.remove_prefix(text.find_last_of("\r\n", lastDot) + 1);
  return findColon(takeLine(text)) == std::string_view::npos;
}

std::optional<Tile> tileFor(char symbol) {
  // A level has up to four million characters, so each is one look-up.
  static constexpr auto tiles = [] {
    std::array<std::optional<Tile>, 128> byCharacter{};
    byCharacter[' '] = std::optional(Tile::empty);
    for (std::size_t index = 0; index < tileSymbols.size(); ++index)
      byCharacter[static_cast<unsigned char>(lowered(tileSymbols[index]))] = std::optional(static_cast<Tile>(index));
    return byCharacter;
  }();
  const auto code = static_cast<unsigned char>(lowered(symbol));
  return code < tiles.size() ? tiles[code] : std::nullopt;
}

std::string fillRow(std::string_view text, int row, Level& level) {
  for (std::size_t index = 0, end = 0; index < text.size(); index = end) {
    const Cell cell{static_cast<int>(index), row};
    end = index + 1;
    if (const std::optional<Tile> tile = tileFor(text[index])) {
      while (end < text.size() && text[end] == text[index]) ++end;
      level.setRun(cell, *tile, static_cast<int>(end - index));
    } else if (lowered(text[index]) != lowered(spawnSymbol)) {
      const std::string name = text[index] == '\t' ? "tab" : quote(text.substr(index), 1);
      return join({"unknown tile ",
                   name,
                   " in column ",
                   std::to_string(cell.column + 1),
                   ". The tiles are ",
                   {&spawnSymbol, 1},
                   tileSymbols});
    } else if (std::exchange(level.spawn, cell)) {
      return "a second spawn (P). A level has one";
    }
  }
  return {};
}

std::string gridText(const Level& level) {
  std::string text(static_cast<std::size_t>(level.width() + 1) * level.height(), '\n');
  char* line = text.data();
  for (int row = level.height() - 1; row >= 0; --row, line += level.width() + 1) {
    for (int column = 0; column < level.width(); ++column)
      line[column] = tileSymbols[static_cast<std::size_t>(level.at(column, row))];
    if (level.spawn && level.spawn->row == row && level.contains(level.spawn->column, row))
      line[level.spawn->column] = spawnSymbol;
  }
  return text;
}

}  // namespace coyote
