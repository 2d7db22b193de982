#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coyote/level.hpp"

namespace coyote {

struct LevelHeader {
  LevelNotes notes;
  std::vector<Platform> platforms;
  std::vector<Foe> foes;
  std::vector<Zone> zones;
};

/// Adds one `name: value` line to `header`. Returns what is wrong with the line, or nothing.
[[nodiscard]] std::string readHeaderLine(std::string_view line, LevelHeader& header);

}  // namespace coyote
