#pragma once

#include "coyote/controller.hpp"
#include "painter.hpp"

namespace coyote::render {

void drawSky(const Painter& painter, const Palette& palette, bool parallax);
/// The tiles in view, so the cost does not depend on the level's size.
void drawTiles(const Painter& painter, const Palette& palette, const Level& level, const State& state);
/// Where a platform is drawn, `alpha` of the way through the last tick.
[[nodiscard]] Point drawnCentre(const Platform& platform, const Rules& rules, const State& state, double alpha);
void drawPlatforms(const Painter& painter, const Palette& palette, const Setup& setup, const State& state,
                   double alpha);

}  // namespace coyote::render
