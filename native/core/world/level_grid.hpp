// The loops over each character of level text, which are compiled for speed.
#pragma once

#include <string>
#include <string_view>

#include "coyote/level.hpp"

namespace coyote {

/// Removes the next line from `text`, with its LF, CRLF or CR.
std::string_view takeLine(std::string_view& text);
/// Whether any row of the grid has a dot.
[[nodiscard]] bool gridHasDots(std::string_view text);
/// Returns what is wrong with the row's text, or an empty string.
[[nodiscard]] std::string fillRow(std::string_view text, int row, Level& level);

}  // namespace coyote
