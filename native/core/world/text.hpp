// Small helpers for reading level text. None depends on the locale.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "coyote/geometry.hpp"

namespace coyote {

inline constexpr std::string_view blanks = " \t";

inline constexpr const char* tooManyCoins = "A level has at most 1024 coins";

/// What a Chinese or Japanese keyboard types for a colon, U+FF1A.
inline constexpr std::string_view wideColon = "\xEF\xBC\x9A";

/// Where the name of a header line ends. A row of the grid has no colon.
COYOTE_RARE inline std::size_t findColon(std::string_view line) {
  return std::min(line.find(':'), line.find(wideColon));
}

constexpr char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

constexpr bool sameWord(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return false;
  for (std::size_t index = 0; index < a.size(); ++index) {
    if (lowered(a[index]) != lowered(b[index])) return false;
  }
  return true;
}

constexpr std::string_view trimmed(std::string_view text) {
  const std::size_t first = text.find_first_not_of(blanks);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

/// Removes the next word from `text`. Blanks and commas part words. Empty at the end.
constexpr std::string_view takeWord(std::string_view& text) {
  constexpr std::string_view separators = " \t,";
  text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
}

/// An unsigned decimal such as `2.5`. It has at most 15 digits, so the one division rounds correctly.
constexpr std::optional<double> parseDecimal(std::string_view word) {
  double digits = 0;
  double scale = 1;
  int count = 0;
  bool afterPoint = false;
  for (const char c : word) {
    if (c == '.' && !afterPoint) {
      afterPoint = true;
      continue;
    }
    if (c < '0' || c > '9' || ++count > 15) return std::nullopt;
    digits = digits * 10 + (c - '0');
    if (afterPoint) scale *= 10;
  }
  return count > 0 ? std::optional(digits / scale) : std::nullopt;
}

constexpr bool continuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80U; }

/// A message from its parts. Joining them with + would repeat the code for that at each place.
COYOTE_RARE inline std::string join(std::initializer_list<std::string_view> parts) {
  std::string text;
  for (const std::string_view part : parts) text += part;
  return text;
}

/// The user's text for a message, in quotes, cut after `characters` whole UTF-8 characters.
inline std::string quote(std::string_view text, int characters = 40) {
  std::size_t end = 0;
  for (; end < text.size() && characters > 0; --characters) {
    const std::size_t limit = std::min(text.size(), end + 4);
    for (++end; end < limit && continuesCharacter(text[end]);) ++end;
  }
  return join({"\"", text.substr(0, end), "\""});
}

}  // namespace coyote
