#pragma once

#include "coyote/controller.hpp"
#include "painter.hpp"
#include "settings.hpp"

namespace coyote::render {

/// The box, its rays and its next position, as the settings ask, around the drawn `centre`.
void drawOverlays(const Painter& painter, const Palette& palette, const Settings& settings, const Setup& setup,
                  const State& state, Point centre);

}  // namespace coyote::render
