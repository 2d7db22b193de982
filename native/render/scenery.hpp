#pragma once

#include "coyote/controller.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

void drawSky(const Painter& painter, const Palette& palette, bool parallax);
/// The sky of a flat look, ruled into tiles if the palette has a colour for that.
void drawPaper(const Painter& painter, const Palette& palette);
/// The tiles in view, so the cost does not depend on the level's size.
void drawTiles(const Painter& painter, const Settings& settings, const Level& level, const State& state);
/// The unsure things and pick-ups of an imported level.
void drawThings(const Painter& painter, const Palette& palette, const Level& level);
/// The stops of a platform or a foe, and the way between them.
void drawTrack(const Painter& painter, const Platform& platform, Colour colour);
void drawPlatforms(const Painter& painter, const Palette& palette, const Setup& setup, const State& state,
                   double alpha);

}  // namespace coyote::render
