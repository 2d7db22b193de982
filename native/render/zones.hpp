#pragma once

#include "moment.hpp"

namespace coyote::render {

/// Water, wind and custom zones, which go behind the tiles.
void drawOpenZones(Moment& moment);
/// Ice, mud and conveyors, as a coat on the ground that they act on.
void drawGroundZones(Moment& moment);
/// The part of the water that lies over the character, and its surface.
void drawWaterInFront(Moment& moment);

}  // namespace coyote::render
