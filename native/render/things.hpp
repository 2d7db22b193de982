#pragma once

#include "moment.hpp"

namespace coyote::render {

/// Coins, refills and crumbling blocks.
void drawTileThings(Moment& moment);
/// The ways of enemies and hazards, which go behind the tiles.
void drawFoeTracks(const Moment& moment);
void drawFoes(Moment& moment);

}  // namespace coyote::render
