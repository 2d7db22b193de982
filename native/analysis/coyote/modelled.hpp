// Which parameters the search's bound allows for. With any other at work it gives way, so that a new move cannot
// make it rule out a goal that the move reaches.
#pragma once

#include <span>
#include <string_view>

#include "coyote/rules.hpp"

namespace coyote {

/// By their names in `Rules`.
[[nodiscard]] std::span<const std::string_view> modelled();

/// Not one that changes parameters, nor one that lifts or presses down. Nor any flow with the stepped mover, which
/// climbs a wall that it is blown into.
[[nodiscard]] bool isModelled(const Zone& zone, const Rules& rules);

/// The name of a parameter that is at work and is not in `listed`, or null. One with a neutral value is at work unless
/// it has that value, and any other always is.
[[nodiscard]] const char* firstUnlisted(const Rules& rules, std::span<const std::string_view> listed);

}  // namespace coyote
