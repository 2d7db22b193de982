#pragma once

#include "coyote/controller.hpp"
#include "painter.hpp"

namespace coyote::render {

void drawSky(const Painter& painter, const Palette& palette, bool parallax);
/// The tiles in view, so the cost does not depend on the level's size.
void drawTiles(const Painter& painter, const Palette& palette, const Level& level, const State& state);
/// `alpha` is the share of the last tick to show.
void drawPlatforms(const Painter& painter, const Palette& palette, const Setup& setup, const State& state,
                   double alpha);

}  // namespace coyote::render
