#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coyote/zone.hpp"

namespace coyote {

// Each reads what follows the colon of a header line, and returns what is wrong with it, or nothing.
[[nodiscard]] std::string readZone(std::string_view rest, std::vector<Zone>& zones);
[[nodiscard]] std::string readRoom(std::string_view rest, std::vector<Rectangle>& rooms);

}  // namespace coyote
